//! What the type of a grid's cells allows.
//!
//! Small plain values can be copied without a branch. Characters below U+0100 can be *narrowed* to
//! bytes, which take a quarter of the memory and tilt fastest.

use alloc::vec::Vec;
use core::any::Any;
use core::mem;

use crate::gravity::grid::Grid;

/// Up to this many cells, a faster kernel would not repay its scratch space. The docs promise that
/// such a grid tilts in place without allocating.
pub(super) const FEW_CELLS: usize = 256;

/// Whether a tile is a small plain value, which is quicker to clone than to branch on.
pub(super) const fn is_cheap<T>() -> bool {
    size_of::<T>() <= size_of::<u64>() && !mem::needs_drop::<T>()
}

/// The grid in bytes, if it is a large one of `char`s that all fit.
pub(super) fn narrow<T: 'static>(grid: &Grid<T>) -> Option<Grid<u8>> {
    narrow_chars((grid as &dyn Any).downcast_ref()?)
}

fn narrow_chars(grid: &Grid<char>) -> Option<Grid<u8>> {
    /// The cells that are converted between checks, so that a wide character ends the work early.
    const CHUNK: usize = 4096;

    let cells = grid.as_slice();
    let empty = u8::try_from(*grid.empty()).ok()?;
    if cells.len() <= FEW_CELLS {
        return None;
    }
    let mut bytes = Vec::with_capacity(cells.len());
    for chunk in cells.chunks(CHUNK) {
        let mut bits = 0;
        bytes.extend(chunk.iter().map(|&cell| {
            bits |= u32::from(cell);
            cell as u8
        }));
        if bits > u32::from(u8::MAX) {
            return None;
        }
    }
    Grid::from_vec(grid.width(), bytes, empty).ok()
}

/// The inverse of [`narrow`], for a `T` that it took.
pub(super) fn widen<T: 'static>(bytes: &Grid<u8>) -> Grid<T> {
    cast(bytes.map(|&byte| char::from(byte))).expect("only characters are narrowed")
}

/// [`widen`] into the grid that was narrowed.
pub(super) fn widen_into<T: 'static>(bytes: &Grid<u8>, grid: &mut Grid<T>) {
    let chars: &mut Grid<char> =
        (grid as &mut dyn Any).downcast_mut().expect("only characters are narrowed");
    for (cell, &byte) in chars.cells_mut().iter_mut().zip(bytes.as_slice()) {
        *cell = char::from(byte);
    }
}

/// The same grid, if `T` and `U` are one type.
pub(super) fn cast<T: 'static, U: 'static>(grid: Grid<T>) -> Option<Grid<U>> {
    let slot: &mut dyn Any = &mut Some(grid);
    slot.downcast_mut::<Option<Grid<U>>>()?.take()
}
