//! The tilt for bytes and characters, in vector code. Each entry declines other cells, and grids
//! that are too narrow.

mod columns;
mod line;

use alloc::vec::Vec;
use core::any::Any;

use fearless_simd::Level;

use self::line::{Lane, Packer};
use crate::{
    gravity::{direction::Direction, grid::Grid},
    simd::dispatch,
};

/// Tilts along the rows into a new grid, which saves copying the old one first.
pub(super) fn try_tilt<T: 'static>(
    level: Level,
    grid: &Grid<T>,
    direction: Direction,
) -> Option<Grid<T>> {
    fn try_as<T: 'static, U: Lane<N> + 'static, const N: usize>(
        level: Level,
        grid: &dyn Any,
        direction: Direction,
    ) -> Option<Grid<T>> {
        let mut tilted = Some(tilt_rows::<U, N>(level, grid.downcast_ref()?, direction));
        (&mut tilted as &mut dyn Any).downcast_mut::<Option<Grid<T>>>()?.take()
    }
    if direction.is_vertical() || grid.width() < columns::BLOCK {
        return None;
    }
    try_as::<T, u8, 16>(level, grid, direction)
        .or_else(|| try_as::<T, char, 8>(level, grid, direction))
}

/// Tilts in place, and says whether it did.
pub(super) fn try_settle<T: 'static>(
    level: Level,
    grid: &mut Grid<T>,
    direction: Direction,
) -> bool {
    let width = grid.width();
    if width < columns::BLOCK || (direction.is_vertical() && grid.height() < columns::BLOCK) {
        return false;
    }
    let grid: &mut dyn Any = grid;
    if let Some((cells, &empty)) = grid.downcast_mut::<Grid<u8>>().map(Grid::parts_mut) {
        settle_bytes(level, cells, width, empty, direction);
        true
    } else if let Some((cells, &empty)) = grid.downcast_mut::<Grid<char>>().map(Grid::parts_mut) {
        try_settle_chars(level, cells, width, empty, direction)
    } else {
        false
    }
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

fn settle_bytes(level: Level, cells: &mut [u8], width: usize, empty: u8, direction: Direction) {
    if direction.is_vertical() {
        dispatch!(level, simd => columns::pack(simd, cells, width, empty, direction));
    } else {
        settle_rows(level, cells, width, empty, direction);
    }
}

fn try_settle_chars(
    level: Level,
    cells: &mut [char],
    width: usize,
    empty: char,
    direction: Direction,
) -> bool {
    if !direction.is_vertical() {
        settle_rows(level, cells, width, empty, direction);
        return true;
    }
    // Only bytes are cheap enough to transpose.
    let Ok(empty) = u8::try_from(empty) else { return false };
    let Some(mut bytes) = narrow(level, cells) else { return false };
    settle_bytes(level, &mut bytes, width, empty, direction);
    dispatch!(level, _ => {
        for (cell, &byte) in cells.iter_mut().zip(&bytes) {
            *cell = char::from(byte);
        }
    });
    true
}

/// The characters as bytes, if they all fit. It works piece by piece, so as to give up early.
fn narrow(level: Level, cells: &[char]) -> Option<Vec<u8>> {
    const PIECE: usize = 4096;
    let mut bytes = Vec::with_capacity(cells.len());
    dispatch!(level, _ => {
        for piece in cells.chunks(PIECE) {
            let start = bytes.len();
            bytes.resize(start + piece.len(), 0);
            let mut bits = 0;
            for (&cell, byte) in piece.iter().zip(&mut bytes[start..]) {
                bits |= u32::from(cell);
                *byte = cell as u8;
            }
            u8::try_from(bits).ok()?;
        }
        Some(bytes)
    })
}
