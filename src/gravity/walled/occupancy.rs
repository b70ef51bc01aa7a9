//! Which cells hold a tile, as a spin goes on. Labels play no part in that, so a cell is one bit.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::gravity::spin::{ROUND, Spin};
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::bits::Bits;
use crate::gravity::walled::fall::Scratch;

/// The grid either as it is or transposed.
#[derive(Debug)]
struct View {
    tiles: Bits,
    /// The cells that are not walls.
    open: Bits,
}

#[derive(Debug)]
pub(super) struct Occupancy {
    /// The view in which the next tilt runs along the columns.
    current: View,
    /// The same grid, transposed.
    other: View,
    spin: Spin,
    width: usize,
    /// Whether a pattern is transposed, because it takes fewer words so.
    is_transposed: bool,
    done: u64,
    scratch: Scratch,
}

impl Occupancy {
    pub(super) fn new<T: Eq>(walled: &WalledGrid<T>, spin: Spin) -> Self {
        let (grid, walls) = (&walled.grid, &walled.walls[..]);
        let (cells, width, height) = (grid.as_slice(), grid.width(), grid.height());
        let is_open = |row: usize, column: usize| !walls[row * width + column];
        let is_tile =
            |row, column| is_open(row, column) & (cells[row * width + column] != *grid.empty());
        let upright = View {
            tiles: Bits::new(height, width, is_tile),
            open: Bits::new(height, width, is_open),
        };
        let transposed =
            View { tiles: upright.tiles.transposed(), open: upright.open.transposed() };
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

    /// The occupied cells, in the fewest words.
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
        let (across, along) = if is_transposed { (1, self.width) } else { (self.width, 1) };
        bits.for_each_set(|line, depth| visit(line * across + depth * along));
    }

    /// The offset of each tile, in the order of the lines that the next tilt runs along.
    pub(super) fn places(&self) -> Vec<u32> {
        let (tiles, is_transposed) = (&self.other.tiles, self.spin.after(self.done).is_vertical());
        let mut places = Vec::with_capacity(tiles.row_counts().sum::<u32>() as usize);
        self.for_each_set(tiles, is_transposed, |place| places.push(place as u32));
        places
    }

    pub(super) fn tilt_round(&mut self) {
        (0..ROUND).for_each(|_| self.tilt());
    }

    pub(super) fn tilt(&mut self) {
        let is_reversed = !self.spin.after(self.done).is_toward_start();
        let View { tiles, open } = &mut self.current;
        self.scratch.settle(tiles, open, is_reversed);
        tiles.transpose_into(&mut self.other.tiles);
        mem::swap(&mut self.current, &mut self.other);
        self.done += 1;
    }

    /// Makes `count` tilts, and gives the cell that each tile came from, in the order of
    /// [`places`](Self::places).
    ///
    /// A tilt keeps the tiles of each line in order, so it leaves that list as it is. The list has
    /// only to be dealt into the crossing lines for the next tilt.
    pub(super) fn follow(&mut self, count: u64) -> Vec<u32> {
        let mut origins = self.places();
        let mut dealt = vec![0; origins.len()];
        let mut next_in_line = Vec::new();
        for _ in 0..count {
            self.tilt();
            let mut total = 0;
            let start_line = |tiles| {
                total += tiles;
                total - tiles
            };
            next_in_line.clear();
            next_in_line.extend(self.other.tiles.row_counts().map(start_line));
            let mut taken = 0;
            self.current.tiles.for_each_set(|_, line| {
                let next = &mut next_in_line[line];
                dealt[*next as usize] = origins[taken];
                (*next, taken) = (*next + 1, taken + 1);
            });
            mem::swap(&mut origins, &mut dealt);
        }
        origins
    }
}
