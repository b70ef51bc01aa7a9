//! The tilt for bytes and characters, in vector code. Each entry declines other cells, and grids
//! that are too narrow.

mod columns;
mod line;

use alloc::vec::Vec;
use core::any::Any;

use fearless_simd::Level;

use self::line::{Lane, Packer};
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::narrow::{narrow, widen, widen_into};
use crate::simd::dispatch;

/// Tilts into a new grid, which saves copying the old one first.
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
    if !holds_a_vector(grid, direction) {
        return None;
    }
    if direction.is_vertical() {
        return tilt_columns_as_bytes(level, grid, direction).map(|bytes| widen(&bytes));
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
    if !holds_a_vector(grid, direction) {
        return false;
    }
    let (width, grid): (_, &mut dyn Any) = (grid.width(), grid);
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
    grid.width() >= columns::BLOCK && (!direction.is_vertical() || grid.height() >= columns::BLOCK)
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
        dispatch!(level, simd => columns::pack(simd, cells, width, empty, direction));
    } else {
        settle_rows(level, cells, width, empty, direction);
    }
}
