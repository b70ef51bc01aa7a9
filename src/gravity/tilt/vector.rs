//! The tilt for bytes and characters, in vector code.
//!
//! A row is packed a vector at a time. Columns are transposed into rows, packed, and transposed
//! back. Both entry points decline other cells, and grids that are too small for a vector.

use alloc::vec;
use alloc::vec::Vec;
use core::any::Any;

use fearless_simd::Level;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u32x8};

use crate::gravity::cell_type::{cast, narrow, widen, widen_into};
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::simd::dispatch;

/// The side of the squares that are transposed. A grid must hold at least one.
const BLOCK: usize = 16;

/// Columns that are transposed together: one cache line of each row.
const STRIP: usize = 64;

/// Above this many cells the processor forgets a row's page before the next strip needs it, and
/// wider strips are worth their larger scratch space.
const MANY_CELLS: usize = 1 << 21;
const WIDE_STRIP: usize = 256;

/// Tilts into a new grid, which saves copying the old one first.
pub(super) fn try_tilt<T: 'static>(
    level: Level,
    grid: &Grid<T>,
    direction: Direction,
) -> Option<Grid<T>> {
    if !holds_a_vector(grid, direction) {
        return None;
    }
    if direction.is_vertical() {
        return tilt_columns_as_bytes(level, grid, direction).map(|bytes| widen(&bytes));
    }
    let grid: &dyn Any = grid;
    if let Some(bytes) = grid.downcast_ref::<Grid<u8>>() {
        return cast(tilt_rows(level, bytes, direction));
    }
    let chars = grid.downcast_ref::<Grid<char>>()?;
    cast(tilt_rows(level, chars, direction))
}

/// Tilts in place, and says whether it did.
pub(super) fn try_settle<T: 'static>(
    level: Level,
    grid: &mut Grid<T>,
    direction: Direction,
) -> bool {
    if !holds_a_vector(grid, direction) {
        return false;
    }
    let width = grid.width();
    let grid: &mut dyn Any = grid;
    if let Some(bytes) = grid.downcast_mut() {
        settle_bytes(level, bytes, direction);
        return true;
    }
    let Some(chars) = grid.downcast_mut::<Grid<char>>() else { return false };
    if direction.is_vertical() {
        let Some(bytes) = tilt_columns_as_bytes(level, chars, direction) else { return false };
        widen_into(&bytes, chars);
    } else {
        let (cells, &empty) = chars.parts_mut();
        settle_rows(level, cells, width, empty, direction);
    }
    true
}

fn holds_a_vector<T>(grid: &Grid<T>, direction: Direction) -> bool {
    grid.width() >= BLOCK && (!direction.is_vertical() || grid.height() >= BLOCK)
}

/// Only bytes are cheap enough to transpose.
fn tilt_columns_as_bytes<T: 'static>(
    level: Level,
    grid: &Grid<T>,
    direction: Direction,
) -> Option<Grid<u8>> {
    let mut bytes = narrow(grid)?;
    settle_bytes(level, &mut bytes, direction);
    Some(bytes)
}

fn tilt_rows<T: Lane<N>, const N: usize>(
    level: Level,
    grid: &Grid<T>,
    direction: Direction,
) -> Grid<T> {
    let mut cells = Vec::with_capacity(grid.as_slice().len());
    dispatch!(level, simd => {
        let mut packer = Packer::new(simd, grid.width(), *grid.empty(), direction);
        for row in grid.rows() {
            packer.pack_onto(row, &mut cells);
        }
    });
    Grid::from_vec(grid.width(), cells, *grid.empty()).expect("the size of a grid")
}

fn settle_rows<T: Lane<N>, const N: usize>(
    level: Level,
    cells: &mut [T],
    width: usize,
    empty: T,
    direction: Direction,
) {
    dispatch!(level, simd => {
        let mut packer = Packer::new(simd, width, empty, direction);
        for row in cells.chunks_exact_mut(width) {
            packer.pack_in_place(row);
        }
    });
}

fn settle_bytes(level: Level, grid: &mut Grid<u8>, direction: Direction) {
    let width = grid.width();
    let (cells, &empty) = grid.parts_mut();
    if direction.is_vertical() {
        dispatch!(level, simd => pack_columns(simd, cells, width, empty, direction));
    } else {
        settle_rows(level, cells, width, empty, direction);
    }
}

#[inline(always)]
fn pack_columns<S: Simd>(simd: S, cells: &mut [u8], width: usize, empty: u8, direction: Direction) {
    let strip = if cells.len() > MANY_CELLS { WIDE_STRIP } else { STRIP };
    let strip = strip.min(width);
    let height = cells.len() / width;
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
            let (low, high) = before[index].interleave(before[index + BLOCK / 2]);
            rows[2 * index] = low;
            rows[2 * index + 1] = high;
        }
    }
    for (index, row) in rows.iter().enumerate() {
        row.store_slice(&mut to[index * to_stride..][..BLOCK]);
    }
}

/// A cell of which `N` make a vector.
trait Lane<const N: usize>: Copy + Eq {
    /// Moves the tiles to the first lanes, and counts them. The other lanes hold anything.
    fn compress<S: Simd>(simd: S, cells: [Self; N], empty: Self) -> ([Self; N], usize);

    /// [`gather_vectors`] for four, which share one bounds check.
    #[inline(always)]
    fn gather_four<S: Simd>(
        simd: S,
        vectors: &[[Self; N]; 4],
        empty: Self,
        target: &mut [Self],
    ) -> usize {
        gather_vectors(simd, vectors, empty, target)
    }
}

/// Writes the tiles of some vectors to the start of `target`, and counts them.
#[inline(always)]
fn gather_vectors<S: Simd, T: Lane<N>, const N: usize>(
    simd: S,
    vectors: &[[T; N]],
    empty: T,
    target: &mut [T],
) -> usize {
    let target = &mut target[..vectors.len() * N];
    let mut count = 0;
    for &cells in vectors {
        let (tiles, found) = T::compress(simd, cells, empty);
        target[count..count + N].copy_from_slice(&tiles);
        count += found;
    }
    count
}

impl Lane<16> for u8 {
    #[inline(always)]
    fn compress<S: Simd>(simd: S, cells: [u8; 16], empty: u8) -> ([u8; 16], usize) {
        let cells = u8x16::load_array(simd, cells);
        let is_tile = cells.simd_ne(empty);
        let count = (is_tile.to_bitmask() as u16).count_ones() as usize;
        (cells.compress(is_tile).to_array(), count)
    }

    #[inline(always)]
    fn gather_four<S: Simd>(
        simd: S,
        vectors: &[[u8; 16]; 4],
        empty: u8,
        target: &mut [u8],
    ) -> usize {
        // Where one register does not hold them all, the parts would only have to be joined.
        if S::u8s::LEN < 64 {
            return gather_vectors(simd, vectors, empty, target);
        }
        let cells = u8x64::from_slice(simd, vectors.as_flattened());
        let is_tile = cells.simd_ne(empty);
        cells.compress(is_tile).store_slice(&mut target[..64]);
        is_tile.to_bitmask().count_ones() as usize
    }
}

impl Lane<8> for char {
    #[inline(always)]
    fn compress<S: Simd>(simd: S, mut cells: [char; 8], empty: char) -> ([char; 8], usize) {
        let codes = u32x8::load_array(simd, cells.map(u32::from));
        let is_tile = codes.simd_ne(u32::from(empty));
        for (cell, code) in cells.iter_mut().zip(codes.compress(is_tile).to_array()) {
            *cell = char::from_u32(code).unwrap_or('\0');
        }
        (cells, (is_tile.to_bitmask() as u8).count_ones() as usize)
    }
}

/// Packs lines of one length toward one end.
struct Packer<S, T, const N: usize> {
    simd: S,
    empty: T,
    direction: Direction,
    /// The tiles of the latest line, and then anything.
    tiles: Vec<T>,
}

impl<S: Simd, T: Lane<N>, const N: usize> Packer<S, T, N> {
    #[inline(always)]
    fn new(simd: S, len: usize, empty: T, direction: Direction) -> Self {
        Self { simd, empty, direction, tiles: vec![empty; len] }
    }

    #[inline(always)]
    fn pack_in_place(&mut self, line: &mut [T]) {
        let count = self.gather(line);
        let start = self.start(count);
        line[..start].fill(self.empty);
        line[start..start + count].copy_from_slice(&self.tiles[..count]);
        line[start + count..].fill(self.empty);
    }

    #[inline(always)]
    fn pack_onto(&mut self, line: &[T], output: &mut Vec<T>) {
        let before = output.len();
        output.resize(before + line.len(), self.empty);
        let count = self.gather(line);
        output[before + self.start(count)..][..count].copy_from_slice(&self.tiles[..count]);
    }

    /// Where in a packed line its `count` tiles start.
    #[inline(always)]
    fn start(&self, count: usize) -> usize {
        if self.direction.is_toward_start() { 0 } else { self.tiles.len() - count }
    }

    /// Collects the tiles of a line, and counts them.
    #[inline(always)]
    fn gather(&mut self, line: &[T]) -> usize {
        let (vectors, last_cells) = line.as_chunks::<N>();
        let (fours, last_vectors) = vectors.as_chunks::<4>();
        let mut count = 0;
        for four in fours {
            count += T::gather_four(self.simd, four, self.empty, &mut self.tiles[count..]);
        }
        count += gather_vectors(self.simd, last_vectors, self.empty, &mut self.tiles[count..]);
        for &cell in last_cells {
            self.tiles[count] = cell;
            count += usize::from(cell != self.empty);
        }
        count
    }
}
