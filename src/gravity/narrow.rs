//! Characters below U+0100 as bytes, which take a quarter of the memory and tilt fastest.

use alloc::vec::Vec;
use core::any::Any;

use crate::gravity::cheap::FEW_CELLS;
use crate::gravity::grid::Grid;

/// The grid in bytes, if it is a large one of `char`s that all fit.
pub(super) fn narrow<T: 'static>(grid: &Grid<T>) -> Option<Grid<u8>> {
    narrow_chars((grid as &dyn Any).downcast_ref()?)
}

fn narrow_chars(grid: &Grid<char>) -> Option<Grid<u8>> {
    /// It works piece by piece, so as to give up early.
    const PIECE: usize = 4096;
    let (cells, empty) = (grid.as_slice(), u8::try_from(*grid.empty()).ok()?);
    if cells.len() <= FEW_CELLS {
        return None;
    }
    let mut bytes = Vec::with_capacity(cells.len());
    for piece in cells.chunks(PIECE) {
        let mut bits = 0;
        bytes.extend(piece.iter().map(|&cell| {
            bits |= u32::from(cell);
            cell as u8
        }));
        u8::try_from(bits).ok()?;
    }
    Grid::from_vec(grid.width(), bytes, empty).ok()
}

/// The inverse of [`narrow`], for a `T` that it took.
pub(super) fn widen<T: 'static>(bytes: &Grid<u8>) -> Grid<T> {
    let mut chars = Some(bytes.map(|&byte| char::from(byte)));
    let same = (&mut chars as &mut dyn Any).downcast_mut().and_then(Option::take);
    same.expect("only characters are narrowed")
}

/// [`widen`] into the grid that was narrowed.
pub(super) fn widen_into<T: 'static>(bytes: &Grid<u8>, grid: &mut Grid<T>) {
    let chars: &mut Grid<char> =
        (grid as &mut dyn Any).downcast_mut().expect("only characters are narrowed");
    for (cell, &byte) in chars.parts_mut().0.iter_mut().zip(bytes.as_slice()) {
        *cell = char::from(byte);
    }
}
