//! The tilt for bytes, in vector code. A row is packed 16 cells at a step, and columns are
//! transposed into rows.

use alloc::{vec, vec::Vec};
use core::any::Any;

use fearless_simd::{Level, prelude::*, u8x16};

use crate::{
    gravity::{Direction, Grid},
    simd::{self, dispatch},
};

const LANES: usize = 16;

/// Columns that are transposed together: one cache line of each row.
const STRIP: usize = 64;

/// Tilts a grid whose cells are bytes, or characters that fit in bytes. Says whether it did.
pub(super) fn try_settle<T: 'static>(grid: &mut Grid<T>, direction: Direction) -> bool {
    let Some(level) = simd::level().filter(|_| suits(grid, direction)) else { return false };
    let width = grid.width();
    let grid: &mut dyn Any = grid;
    if let Some(grid) = grid.downcast_mut::<Grid<u8>>() {
        let (cells, &empty) = grid.parts_mut();
        settle(level, cells, width, empty, direction);
        return true;
    }
    let Some((cells, &empty)) = grid.downcast_mut::<Grid<char>>().map(Grid::parts_mut) else {
        return false;
    };
    let (Ok(empty), Some(mut bytes)) = (u8::try_from(empty), narrow(level, cells)) else {
        return false;
    };
    settle(level, &mut bytes, width, empty, direction);
    widen(level, &bytes, cells);
    true
}

/// Whether a grid holds a whole vector, or a whole block where it has to be transposed.
pub(super) fn suits<T>(grid: &Grid<T>, direction: Direction) -> bool {
    grid.width() >= LANES && (grid.height() >= LANES || !direction.is_vertical())
}

/// Works piece by piece, so as to give up early on characters that do not fit.
fn narrow(level: Level, cells: &[char]) -> Option<Vec<u8>> {
    let mut bytes = vec![0; cells.len()];
    let all_fit = dispatch!(level, _ => {
        cells.chunks(4096).zip(bytes.chunks_mut(4096)).all(#[inline(always)] |(cells, bytes)| {
            let mut bits = 0;
            for (&cell, byte) in cells.iter().zip(bytes) {
                bits |= u32::from(cell);
                *byte = cell as u8;
            }
            u8::try_from(bits).is_ok()
        })
    });
    all_fit.then_some(bytes)
}

fn widen(level: Level, bytes: &[u8], cells: &mut [char]) {
    dispatch!(level, _ => {
        for (cell, &byte) in cells.iter_mut().zip(bytes) {
            *cell = char::from(byte);
        }
    });
}

pub(super) fn settle(
    level: Level,
    cells: &mut [u8],
    width: usize,
    empty: u8,
    direction: Direction,
) {
    dispatch!(level, simd => {
        if direction.is_vertical() {
            pack_columns(simd, cells, width, empty, direction);
        } else {
            for row in cells.chunks_exact_mut(width) {
                pack(simd, row, empty, direction);
            }
        }
    });
}

#[inline(always)]
fn pack<S: Simd>(simd: S, line: &mut [u8], empty: u8, direction: Direction) {
    if direction.is_toward_start() {
        pack_toward_start(simd, line, empty);
    } else {
        pack_toward_end(simd, line, empty);
    }
}

/// The tiles of a vector in its first lanes, and their number.
#[inline(always)]
fn tiles_first<S: Simd>(simd: S, cells: u8x16<S>, empty: u8) -> (u8x16<S>, usize) {
    let is_tile = cells.simd_ne(u8x16::splat(simd, empty));
    (cells.compress(is_tile), is_tile.to_bitmask().count_ones() as usize)
}

/// Whole vectors are stored. Their spare lanes fall on cells that have been read already.
#[inline(always)]
fn pack_toward_start<S: Simd>(simd: S, line: &mut [u8], empty: u8) {
    let (mut read, mut free) = (0, 0);
    while let Some(cells) = line.get(read..read + LANES) {
        let (tiles, count) = tiles_first(simd, u8x16::from_slice(simd, cells), empty);
        tiles.store_slice(&mut line[free..free + LANES]);
        (read, free) = (read + LANES, free + count);
    }
    for read in read..line.len() {
        let cell = line[read];
        line[free] = cell;
        free += usize::from(cell != empty);
    }
    line[free..].fill(empty);
}

#[inline(always)]
fn pack_toward_end<S: Simd>(simd: S, line: &mut [u8], empty: u8) {
    let (mut unread, mut taken) = (line.len(), line.len());
    while let Some(cells) = line[..unread].last_chunk::<LANES>() {
        let (tiles, count) = tiles_first(simd, u8x16::from_slice(simd, cells).reverse(), empty);
        tiles.reverse().store_slice(&mut line[taken - LANES..taken]);
        (unread, taken) = (unread - LANES, taken - count);
    }
    for read in (0..unread).rev() {
        let cell = line[read];
        line[taken - 1] = cell;
        taken -= usize::from(cell != empty);
    }
    line[..taken].fill(empty);
}

#[inline(always)]
fn pack_columns<S: Simd>(simd: S, cells: &mut [u8], width: usize, empty: u8, direction: Direction) {
    let (height, strip) = (cells.len() / width, STRIP.min(width));
    // The padding keeps the columns from lying a power of two apart.
    let stride = height + LANES;
    let mut columns = vec![0; strip * stride];
    for left in cover(width, strip) {
        for row in cover(height, LANES) {
            for column in cover(strip, LANES) {
                let block = &cells[row * width + left + column..];
                transpose(simd, block, width, &mut columns[column * stride + row..], stride);
            }
        }
        for column in columns.chunks_exact_mut(stride) {
            pack(simd, &mut column[..height], empty, direction);
        }
        for row in cover(height, LANES) {
            for column in cover(strip, LANES) {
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
    let mut rows = [u8x16::splat(simd, 0); LANES];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = u8x16::from_slice(simd, &from[index * from_stride..][..LANES]);
    }
    // A perfect shuffle rotates the eight bits of a cell's index by one, so four exchange its row
    // and its column.
    for _ in 0..4 {
        let before = rows;
        for index in 0..LANES / 2 {
            (rows[2 * index], rows[2 * index + 1]) =
                before[index].interleave(before[index + LANES / 2]);
        }
    }
    for (index, row) in rows.iter().enumerate() {
        row.store_slice(&mut to[index * to_stride..][..LANES]);
    }
}
