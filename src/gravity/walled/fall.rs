//! A tilt of the occupied cells, along the columns of a matrix of bits.
//!
//! A *gap* is an empty cell. A tile falls as far as there are gaps between it and the wall ahead.
//! Pass `k` moves by `2^k` the tiles for which that number has bit `k`. The bit is the parity of
//! the gaps ahead that are still marked, since each pass unmarks every other one.

use alloc::vec::Vec;
use core::array;

use crate::gravity::walled::bits::Bits;

/// Each row of a strip waits on the row before, so a vector takes its lanes from this many strips.
const LANES: usize = 4;

/// One row of that many strips.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row {
    tiles: [u64; LANES],
    open: [u64; LANES],
    gaps: [u64; LANES],
}

/// The buffers that one tilt hands on to the next.
#[derive(Default)]
pub(super) struct Scratch {
    gaps: Vec<u64>,
    rows: Vec<Row>,
}

impl Scratch {
    /// Slides the tiles toward the first row, or if reversed the last. `open` is left as it was.
    pub(super) fn settle(&mut self, tiles: &mut Bits, open: &mut Bits, is_reversed: bool) {
        let height = tiles.rows();
        let mut tiles = tiles.words_mut().chunks_exact_mut(LANES * height);
        let mut open = open.words_mut().chunks_exact_mut(LANES * height);
        for (tiles, open) in tiles.by_ref().zip(&mut open) {
            self.settle_strips(tiles, open, is_reversed);
        }
        let last_tiles = tiles.into_remainder().chunks_exact_mut(height);
        let last_open = open.into_remainder().chunks_exact_mut(height);
        for (tiles, open) in last_tiles.zip(last_open) {
            if is_reversed {
                tiles.reverse();
                open.reverse();
            }
            fall_in_strip(tiles, open, &mut self.gaps);
            if is_reversed {
                tiles.reverse();
                open.reverse();
            }
        }
    }

    /// Settles [`LANES`] strips together.
    fn settle_strips(&mut self, tiles: &mut [u64], open: &[u64], is_reversed: bool) {
        let height = tiles.len() / LANES;
        let row_at = |depth| if is_reversed { height - 1 - depth } else { depth };
        self.rows.clear();
        self.rows.extend((0..height).map(row_at).map(|row| {
            let tiles = array::from_fn(|strip| tiles[strip * height + row]);
            let open = array::from_fn(|strip| open[strip * height + row]);
            Row { tiles, open, gaps: array::from_fn(|strip| open[strip] & !tiles[strip]) }
        }));
        fall_in_strips(&mut self.rows);
        for (strip, tiles) in tiles.chunks_exact_mut(height).enumerate() {
            for (depth, row) in self.rows.iter().enumerate() {
                tiles[row_at(depth)] = row.tiles[strip];
            }
        }
    }
}

/// Slides the tiles of 64 columns toward row 0.
fn fall_in_strip(tiles: &mut [u64], open: &[u64], gaps: &mut Vec<u64>) {
    /// Rows that are worked on together, which bounds the scratch space.
    const CHUNK: usize = 128;

    gaps.clear();
    gaps.extend(open.iter().zip(&*tiles).map(|(open, tiles)| open & !tiles));
    let mut moving = [0; CHUNK];
    for distance in (0..usize::BITS).map(|pass| 1 << pass) {
        let mut parity = 0;
        let mut still_marked = 0;
        for (gaps, top) in gaps.chunks_mut(CHUNK).zip((0..).step_by(CHUNK)) {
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

/// [`fall_in_strip`] for several strips at once.
fn fall_in_strips(rows: &mut [Row]) {
    #[cfg(feature = "simd")]
    if let Some(level) = crate::simd::level() {
        return crate::simd::dispatch!(level, _ => make_passes(rows));
    }
    make_passes(rows);
}

#[inline(always)]
fn make_passes(rows: &mut [Row]) {
    for distance in (0..usize::BITS).map(|pass| 1 << pass) {
        let mut parity = [0; LANES];
        let mut still_marked = [0; LANES];
        for depth in 0..rows.len() {
            let Row { tiles, open, gaps } = &mut rows[depth];
            let mut moving = [0; LANES];
            for strip in 0..LANES {
                parity[strip] = (parity[strip] ^ gaps[strip]) & open[strip];
                gaps[strip] &= !parity[strip];
                still_marked[strip] |= gaps[strip];
                moving[strip] = parity[strip] & tiles[strip];
                tiles[strip] ^= moving[strip];
            }
            // Nothing moves from the first `distance` rows.
            let ahead = &mut rows[depth.saturating_sub(distance)].tiles;
            *ahead = array::from_fn(|strip| ahead[strip] | moving[strip]);
        }
        if still_marked == [0; LANES] {
            break;
        }
    }
}

#[test]
fn tiles_fall_as_they_do_a_cell_at_a_time() {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    let mut random = StdRng::seed_from_u64(1);
    // Four strips together, and two alone.
    const COLUMNS: usize = 350;
    for (rows, walls) in [(1, 0.1), (127, 0.1), (128, 0.0), (129, 0.01), (700, 0.0), (700, 0.005)] {
        for is_reversed in [false, true] {
            let is_wall: Vec<_> = (0..rows * COLUMNS).map(|_| random.random_bool(walls)).collect();
            let is_filled: Vec<_> = (0..rows * COLUMNS).map(|_| random.random_bool(0.3)).collect();
            let mut open = Bits::new(rows, COLUMNS, |row, column| !is_wall[row * COLUMNS + column]);
            let mut tiles =
                Bits::new(rows, COLUMNS, |row, column| is_filled[row * COLUMNS + column]);
            tiles.combine(&open, |tiles, open| tiles & open);
            let mut expected = tiles.clone();
            for (tiles, open) in
                expected.words_mut().chunks_mut(rows).zip(open.words().chunks(rows))
            {
                for row in (0..rows).flat_map(|_| 1..rows) {
                    let (from, to) = if is_reversed { (row - 1, row) } else { (row, row - 1) };
                    let moving = tiles[from] & open[to] & !tiles[to];
                    tiles[from] ^= moving;
                    tiles[to] |= moving;
                }
            }
            Scratch::default().settle(&mut tiles, &mut open, is_reversed);
            assert!(tiles == expected, "{rows} rows");
        }
    }
}
