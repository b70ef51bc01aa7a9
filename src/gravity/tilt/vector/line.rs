//! Packs contiguous lines, a vector at a time.

use alloc::vec;
use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u32x8};

use crate::gravity::direction::Direction;

/// A cell of which `N` make a vector.
pub(super) trait Lane<const N: usize>: Copy + Eq {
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
        (cells.compress(is_tile).to_array(), (is_tile.to_bitmask() as u16).count_ones() as usize)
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
pub(super) struct Packer<S, T, const N: usize> {
    simd: S,
    empty: T,
    direction: Direction,
    /// The tiles of the latest line, and then anything.
    tiles: Vec<T>,
}

impl<S: Simd, T: Lane<N>, const N: usize> Packer<S, T, N> {
    #[inline(always)]
    pub(super) fn new(simd: S, len: usize, empty: T, direction: Direction) -> Self {
        Self { simd, empty, direction, tiles: vec![empty; len] }
    }

    #[inline(always)]
    pub(super) fn pack_in_place(&mut self, line: &mut [T]) {
        let count = self.gather(line);
        let start = self.start(count);
        line[..start].fill(self.empty);
        line[start..start + count].copy_from_slice(&self.tiles[..count]);
        line[start + count..].fill(self.empty);
    }

    #[inline(always)]
    pub(super) fn pack_onto(&mut self, line: &[T], output: &mut Vec<T>) {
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
