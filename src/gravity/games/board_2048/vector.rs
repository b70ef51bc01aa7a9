//! The moves of 2048 in vector code, with no table and no branch.
//!
//! A board has 16 lines to merge: four for each direction. Each gets one lane of a vector, and a
//! vector holds the cells at one depth from the leading edge. So one pass makes all four moves.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, i8x16, i32x4, u8x16, u16x8, u32x4, u64x2};

use super::plain::{Exponents, MAX_EXPONENT, SIDE};
use crate::gravity::direction::Direction;

/// A vector for each depth. Its lanes are the four lines of up, of left, of down and of right.
type Depths<S> = [i8x16<S>; SIDE];

/// The board after a move, and the score. Only the last choice depends on the direction, so the
/// compiler shares the rest between the moves of one board.
#[inline(always)]
pub(super) fn merge<S: Simd>(simd: S, cells: Exponents, direction: Direction) -> (Exponents, u32) {
    let mut depths = to_depths(load(simd, cells));
    // An odd-even sort, which keeps the tiles in order.
    for depth in [0, 2, 1, 0, 2, 1] {
        fill_gap(&mut depths, depth);
    }
    let first = merge_pair(&mut depths, 0);
    let second = merge_pair(&mut depths, 1);
    let third = merge_pair(&mut depths, 2);
    fill_gap(&mut depths, 1);
    fill_gap(&mut depths, 2);
    // The first two pairs overlap, so no line merges both.
    let scores = scores(first | second, third);
    let board = to_boards(depths)[direction.index()];
    (board.to_bytes().to_array(), scores[usize::from(!direction.is_vertical())])
}

#[inline(always)]
pub(super) fn rows<S: Simd>(simd: S, cells: Exponents) -> [[u32; SIDE]; SIDE] {
    let (upper, lower) = u8x16::load_array(simd, cells).widen();
    let [a, b] = to_tiles(upper);
    let [c, d] = to_tiles(lower);
    [a.to_array(), b.to_array(), c.to_array(), d.to_array()]
}

/// Turns the columns into rows.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, cells: Exponents) -> Exponents {
    to_columns(load(simd, cells)).to_bytes().to_array()
}

#[inline(always)]
fn load<S: Simd>(simd: S, cells: Exponents) -> i8x16<S> {
    u8x16::load_array(simd, cells).bitcast()
}

/// Each step zips lanes of another width. The compiler would fuse two steps of one width into a
/// general shuffle, which SSE2 takes 22 instructions for.
#[inline(always)]
fn to_columns<S: Simd>(board: i8x16<S>) -> u32x4<S> {
    let rows: u32x4<S> = board.bitcast();
    let even: i8x16<S> = rows.unzip_low(rows).bitcast();
    let odd: i8x16<S> = rows.unzip_high(rows).bitcast();
    let pairs = even.zip_low(odd);
    pairs.bitcast::<u16x8<S>>().zip_low(swap_halves(pairs).bitcast::<u16x8<S>>()).bitcast()
}

#[inline(always)]
fn swap_halves<S: Simd>(bytes: i8x16<S>) -> i8x16<S> {
    bytes.bitcast::<u64x2<S>>().reverse().bitcast()
}

#[inline(always)]
fn to_depths<S: Simd>(board: i8x16<S>) -> Depths<S> {
    let rows: u32x4<S> = board.bitcast();
    let columns = to_columns(board);
    // Each half is a row with the column of the same number.
    let near: u64x2<S> = rows.zip_low(columns).bitcast();
    let far: u64x2<S> = rows.zip_high(columns).bitcast::<u64x2<S>>().reverse();
    let outer: i8x16<S> = near.zip_low(far).bitcast();
    let inner: i8x16<S> = near.zip_high(far).bitcast();
    [outer, inner, swap_halves(inner), swap_halves(outer)]
}

/// The board that each direction's lanes make, in the order of [`Direction::ALL`].
#[inline(always)]
fn to_boards<S: Simd>([a, b, c, d]: Depths<S>) -> [i8x16<S>; 4] {
    let left = a.zip_low(b).bitcast::<u16x8<S>>().zip_high(c.zip_low(d).bitcast::<u16x8<S>>());
    let right = d.zip_high(c).bitcast::<u16x8<S>>().zip_high(b.zip_high(a).bitcast::<u16x8<S>>());

    // In a vertical move, the four lanes at one depth are already a row.
    let [a, b, c, d]: [u32x4<S>; SIDE] = [a.bitcast(), b.bitcast(), c.bitcast(), d.bitcast()];
    let up = a.zip_low(c).zip_low(b.zip_low(d));
    let down = d.zip_high(b).zip_low(c.zip_high(a));
    [up.bitcast(), right.bitcast(), down.bitcast(), left.bitcast()]
}

/// Where the cell at `depth` is empty, moves the one behind it up.
#[inline(always)]
fn fill_gap<S: Simd>(depths: &mut Depths<S>, depth: usize) {
    let moving = depths[depth].simd_eq(0).to_vector() & depths[depth + 1];
    depths[depth] |= moving;
    depths[depth + 1] ^= moving;
}

/// Merges the tile at `depth` with an equal one behind it, which leaves a gap. Gives the new tiles,
/// and 0 elsewhere.
#[inline(always)]
fn merge_pair<S: Simd>(depths: &mut Depths<S>, depth: usize) -> i8x16<S> {
    let ahead = depths[depth];
    // Neither empty nor the largest, in one comparison: the sum is -128 for 1, and 127 for 0.
    let can_grow = (ahead + i8::MAX).simd_lt(i8::MIN + (MAX_EXPONENT as i8 - 1));
    // A lane is -1 for true.
    let merges = (can_grow & ahead.simd_eq(depths[depth + 1])).to_vector();
    depths[depth] = ahead - merges;
    depths[depth + 1] &= !merges;
    depths[depth] & merges
}

/// The sum of the new tiles in a vertical move, and in a horizontal one. Opposite moves score the
/// same, so only the lanes of up and left are read.
#[inline(always)]
fn scores<S: Simd>(first: i8x16<S>, second: i8x16<S>) -> [u32; 2] {
    let tiles: u8x16<S> =
        first.bitcast::<u32x4<S>>().zip_low(second.bitcast::<u32x4<S>>()).bitcast();
    let (up, left) = tiles.widen();
    let [up, more_up] = to_tiles(up);
    let [left, more_left] = to_tiles(left);
    [(up + more_up).reduce_sum(), (left + more_left).reduce_sum()]
}

/// SSE2 cannot shift each lane by its own count, but a float's exponent field makes a power of two:
/// there `n` means 2 to the power of `n` − 127, and 0 means zero.
#[inline(always)]
fn to_tiles<S: Simd>(exponents: u16x8<S>) -> [u32x4<S>; 2] {
    const UNBIAS: f32 = (1u128 << 127) as f32;
    // Each lane becomes the upper half of a float, whose exponent field starts at its bit 7.
    let (first, second) = u16x8::splat(exponents.simd, 0).interleave(exponents << 7);
    let first: i32x4<S> = (first.bitcast::<f32x4<S>>() * UNBIAS).to_int();
    let second: i32x4<S> = (second.bitcast::<f32x4<S>>() * UNBIAS).to_int();
    [first.bitcast(), second.bitcast()]
}

#[test]
fn every_line_is_as_in_scalar_code() {
    use super::plain;

    let Some(simd) = crate::simd::baseline() else { return };
    let lines: alloc::vec::Vec<_> = plain::all_lines().collect();
    for index in 0..lines.len() {
        let board = [1, 5, 7, 11].map(|step| lines[index * step % lines.len()]);
        let cells = board.as_flattened().try_into().unwrap();
        assert_eq!(rows(simd, cells), plain::rows(cells));
        assert_eq!(transpose(simd, cells), plain::transpose(cells));
        for direction in Direction::ALL {
            assert_eq!(merge(simd, cells, direction), plain::merge(cells, direction));
        }
    }
}
