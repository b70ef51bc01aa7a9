//! Which cells hold a tile, as a spin goes on. Labels play no part in that, so a cell is one bit.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::gravity::sequences::{ROUND, Spin};
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::bits::Bits;
use crate::gravity::walled::fall::Scratch;

/// The grid either as it is or transposed.
struct Bitmap {
    tiles: Bits,
    /// The cells that are not walls.
    open: Bits,
}

/// The occupied cells after some tilts of a spin.
///
/// Bits can only be tilted along columns, so the grid is kept both as it is and transposed. The
/// one that takes fewer words is the *pattern*, by which two moments are compared.
pub(super) struct Occupancy {
    /// The bitmap in which the next tilt runs along the columns.
    current: Bitmap,
    /// The same grid, transposed.
    other: Bitmap,
    spin: Spin,
    width: usize,
    /// Whether the pattern is the transposed bitmap.
    is_transposed: bool,
    done: u64,
    scratch: Scratch,
}

impl Occupancy {
    pub(super) fn new<T: Eq>(walled: &WalledGrid<T>, spin: Spin) -> Self {
        let grid = walled.as_grid();
        let walls = walled.walls().as_slice();
        let cells = grid.as_slice();
        let width = grid.width();
        let open = Bits::new(grid.height(), width, |row, column| !walls[row * width + column]);
        let tiles = Bits::new(grid.height(), width, |row, column| {
            let offset = row * width + column;
            !walls[offset] & (cells[offset] != *grid.empty())
        });
        let transposed = Bitmap { tiles: tiles.transposed(), open: open.transposed() };
        let upright = Bitmap { tiles, open };
        let is_transposed = transposed.tiles.words().len() < upright.tiles.words().len();
        let (current, other) =
            if spin.after(0).is_vertical() { (upright, transposed) } else { (transposed, upright) };
        Self { current, other, spin, width, is_transposed, done: 0, scratch: Scratch::default() }
    }

    /// The number of tilts so far.
    pub(super) fn done(&self) -> u64 {
        self.done
    }

    pub(super) fn spin(&self) -> Spin {
        self.spin
    }

    pub(super) fn pattern(&self) -> &Bits {
        if self.is_pattern_current() { &self.current.tiles } else { &self.other.tiles }
    }

    fn is_pattern_current(&self) -> bool {
        self.spin.after(self.done).is_vertical() != self.is_transposed
    }

    /// Goes to the pattern that it had after `done` tilts, whole rounds from now or ago.
    pub(super) fn rewind(&mut self, done: u64, pattern: &Bits) {
        let (same, transposed) = if self.is_pattern_current() {
            (&mut self.current, &mut self.other)
        } else {
            (&mut self.other, &mut self.current)
        };
        same.tiles.combine(pattern, |_, word| word);
        pattern.transpose_into(&mut transposed.tiles);
        self.done = done;
    }

    /// Visits the offset of each cell that is set in `bits`, which is laid out as a pattern is.
    #[inline]
    pub(super) fn for_each_cell(&self, bits: &Bits, visit: impl FnMut(usize)) {
        self.for_each_set(bits, self.is_transposed, visit);
    }

    #[inline]
    fn for_each_set(&self, bits: &Bits, is_transposed: bool, mut visit: impl FnMut(usize)) {
        let row_stride = if is_transposed { 1 } else { self.width };
        let column_stride = if is_transposed { self.width } else { 1 };
        bits.for_each_set(|row, column| visit(row * row_stride + column * column_stride));
    }

    /// The offset of each tile, in the order of the lines that the next tilt runs along.
    pub(super) fn tile_offsets(&self) -> Vec<u32> {
        let tiles = &self.other.tiles;
        let is_transposed = self.spin.after(self.done).is_vertical();
        let mut offsets = Vec::with_capacity(tiles.row_counts().sum::<u32>() as usize);
        self.for_each_set(tiles, is_transposed, |offset| offsets.push(offset as u32));
        offsets
    }

    pub(super) fn tilt_round(&mut self) {
        for _ in 0..ROUND {
            self.tilt();
        }
    }

    pub(super) fn tilt(&mut self) {
        let is_reversed = !self.spin.after(self.done).is_toward_start();
        let Bitmap { tiles, open } = &mut self.current;
        self.scratch.settle(tiles, open, is_reversed);
        tiles.transpose_into(&mut self.other.tiles);
        mem::swap(&mut self.current, &mut self.other);
        self.done += 1;
    }

    /// Makes `count` tilts, and gives the offset that each tile came from, in the order of
    /// [`tile_offsets`](Self::tile_offsets).
    ///
    /// A tilt keeps the tiles of each line in order, so it leaves that list as it is. The list has
    /// only to be sorted by the crossing lines for the next tilt, which a counting sort does.
    pub(super) fn follow(&mut self, count: u64) -> Vec<u32> {
        let mut origins = self.tile_offsets();
        let mut sorted = vec![0; origins.len()];
        let mut next_in_line = Vec::new();
        for _ in 0..count {
            self.tilt();
            let mut total = 0;
            next_in_line.clear();
            next_in_line.extend(self.other.tiles.row_counts().map(|tiles| {
                total += tiles;
                total - tiles
            }));
            let mut taken = 0;
            self.current.tiles.for_each_set(|_, line| {
                let next = &mut next_in_line[line];
                sorted[*next as usize] = origins[taken];
                *next += 1;
                taken += 1;
            });
            mem::swap(&mut origins, &mut sorted);
        }
        origins
    }
}
