//! Which cells hold a tile, as a spin goes on. Labels play no part in that, so a cell is one bit.

use alloc::{vec, vec::Vec};
use core::mem;

use crate::gravity::{
    spin::{ROUND, Spin},
    walled::{WalledGrid, bits::Bits},
};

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
    scratch: Vec<u64>,
}

impl Occupancy {
    pub(super) fn new<T: Eq>(walled: &WalledGrid<T>, spin: Spin) -> Self {
        let WalledGrid { grid, walls } = walled;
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
        Self { current, other, spin, width, is_transposed, done: 0, scratch: Vec::new() }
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
        for (tiles, open) in tiles.strips_mut().zip(open.strips_mut()) {
            if is_reversed {
                tiles.reverse();
                open.reverse();
            }
            fall(tiles, open, &mut self.scratch);
            if is_reversed {
                tiles.reverse();
                open.reverse();
            }
        }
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

/// Slides the tiles of 64 columns toward row 0.
///
/// A tile falls as far as there are empty cells, or gaps, between it and the wall ahead.
/// Pass `k` moves by `2^k` the tiles for which that number has bit `k`. The bit is the parity of
/// the gaps ahead that are still marked, since each pass unmarks every other one.
fn fall(tiles: &mut [u64], open: &[u64], gaps: &mut Vec<u64>) {
    /// Rows that are worked on together, which bounds the scratch space.
    const BAND: usize = 128;
    gaps.clear();
    gaps.extend(open.iter().zip(&*tiles).map(|(open, tiles)| open & !tiles));
    let mut moving = [0; BAND];
    for distance in (0..usize::BITS).map(|pass| 1 << pass) {
        let (mut parity, mut still_marked) = (0, 0);
        for (gaps, top) in gaps.chunks_mut(BAND).zip((0..).step_by(BAND)) {
            let moving = &mut moving[..gaps.len()];
            // Only this loop waits on the row before. Kept apart from it, the others vectorise.
            for ((moving, gaps), open) in moving.iter_mut().zip(&*gaps).zip(&open[top..]) {
                parity = (parity ^ gaps) & open;
                *moving = parity;
            }
            for ((moving, gaps), tiles) in moving.iter_mut().zip(gaps).zip(&mut tiles[top..]) {
                *gaps &= !*moving;
                still_marked |= *gaps;
                *moving &= *tiles;
                *tiles ^= *moving;
            }
            // Nothing moves from the first `distance` rows.
            let moving = moving.get(usize::saturating_sub(distance, top)..).unwrap_or_default();
            for (tiles, moving) in tiles[top.saturating_sub(distance)..].iter_mut().zip(moving) {
                *tiles |= moving;
            }
        }
        if still_marked == 0 {
            break;
        }
    }
}

#[test]
fn tiles_fall_across_bands_as_they_do_a_cell_at_a_time() {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    let mut random = StdRng::seed_from_u64(1);
    for (rows, walls) in [(1, 0.1), (127, 0.1), (128, 0.0), (129, 0.01), (700, 0.0), (700, 0.005)] {
        let mut word =
            |chance| (0..64).fold(0, |word, _| word << 1 | u64::from(random.random_bool(chance)));
        let open: Vec<u64> = (0..rows).map(|_| !word(walls)).collect();
        let mut tiles: Vec<u64> = open.iter().map(|open| open & word(0.3)).collect();
        let mut expected = tiles.clone();
        for row in (0..rows).flat_map(|_| 1..rows) {
            let moving = expected[row] & open[row - 1] & !expected[row - 1];
            expected[row] ^= moving;
            expected[row - 1] |= moving;
        }
        fall(&mut tiles, &open, &mut Vec::new());
        assert_eq!(tiles, expected, "{rows} rows");
    }
}
