//! Packs columns of bytes, by transposing them into lines and back.

use alloc::vec;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::gravity::direction::Direction;
use crate::gravity::tilt::vector::line::Packer;

/// The side of the squares that are transposed. A grid must hold at least one.
pub(super) const BLOCK: usize = 16;

/// Columns that are transposed together: one cache line of each row.
const STRIP: usize = 64;

/// Above this many cells the processor forgets a row's page before the next strip needs it, and
/// wider strips are worth their larger scratch space.
const MANY_CELLS: usize = 1 << 21;
const WIDE_STRIP: usize = 256;

#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    cells: &mut [u8],
    width: usize,
    empty: u8,
    direction: Direction,
) {
    let strip = if cells.len() > MANY_CELLS { WIDE_STRIP } else { STRIP };
    let (height, strip) = (cells.len() / width, strip.min(width));
    // The padding keeps the columns from lying a power of two apart.
    let stride = height + BLOCK;
    let mut columns = vec![0; strip * stride];
    let mut packer = Packer::new(simd, height, empty, direction);
    for left in cover(width, strip) {
        for row in cover(height, BLOCK) {
            for column in cover(strip, BLOCK) {
                let block = &cells[row * width + left + column..];
                transpose(simd, block, width, &mut columns[column * stride + row..], stride);
            }
        }
        for column in columns.chunks_exact_mut(stride) {
            packer.pack_in_place(&mut column[..height]);
        }
        for row in cover(height, BLOCK) {
            for column in cover(strip, BLOCK) {
                let block = &columns[column * stride + row..];
                transpose(simd, block, stride, &mut cells[row * width + left + column..], width);
            }
        }
    }
}

/// The starts of pieces of length `piece` that cover `len`. The last may overlap the one before,
/// which is harmless: to copy or to tilt twice is to do it once.
#[inline(always)]
fn cover(len: usize, piece: usize) -> impl Iterator<Item = usize> {
    (0..len).step_by(piece).map(move |start| start.min(len - piece))
}

/// Copies a 16×16 block and mirrors it in its diagonal.
#[inline(always)]
fn transpose<S: Simd>(simd: S, from: &[u8], from_stride: usize, to: &mut [u8], to_stride: usize) {
    let mut rows = [u8x16::splat(simd, 0); BLOCK];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = u8x16::from_slice(simd, &from[index * from_stride..][..BLOCK]);
    }
    // A perfect shuffle rotates the eight bits of a cell's index by one, so four exchange its row
    // and its column.
    for _ in 0..4 {
        let before = rows;
        for index in 0..BLOCK / 2 {
            (rows[2 * index], rows[2 * index + 1]) =
                before[index].interleave(before[index + BLOCK / 2]);
        }
    }
    for (index, row) in rows.iter().enumerate() {
        row.store_slice(&mut to[index * to_stride..][..BLOCK]);
    }
}
