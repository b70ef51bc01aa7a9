//! The limit on a grid's size, and the ways in which cells can fail to make a grid or a board.

use crate::permutation::Permutation;

/// The most cells in a grid: 2<sup>26</sup>, which is 8192×8192.
pub const MAX_CELLS: usize = Permutation::MAX_LEN;

/// A size or a list of cells that makes no [`Grid`], [`Board2048`] or [`TiltPuzzle`].
///
/// [`Grid`]: super::Grid
/// [`Board2048`]: super::Board2048
/// [`TiltPuzzle`]: super::TiltPuzzle
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are too many cells.
    #[error("found a size of {width}×{height}, expected at most {max_cells} cells")]
    #[non_exhaustive]
    TooLarge {
        /// The cells in a row.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The limit: [`MAX_CELLS`], or 64 for a tilt puzzle.
        max_cells: usize,
    },
    /// The cells do not fill whole rows.
    #[error("found {cells} cell{}, expected a multiple of the width, {width}", plural(*cells))]
    #[non_exhaustive]
    Ragged {
        /// The cells in a row.
        width: usize,
        /// The number of cells given.
        cells: usize,
    },
    /// A row is not as long as the first.
    #[error("found {cells} cell{} in row {row}, expected {width} as in row 0", plural(*cells))]
    #[non_exhaustive]
    UnevenRow {
        /// The row, from 0.
        row: usize,
        /// The cells in the first row.
        width: usize,
        /// The cells in this row, counted up to one more than [`MAX_CELLS`].
        cells: usize,
    },
    /// A grid is not the size of a 2048 board.
    #[error("found a size of {width}×{height}, expected 4×4")]
    #[non_exhaustive]
    WrongSize {
        /// The cells in a row.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// A number is neither empty nor a tile of 2048.
    #[error(
        "found {number} at {position:?}, expected an empty cell or a power of two from 2 to 131072"
    )]
    #[non_exhaustive]
    InvalidTile {
        /// The row and the column, from 0.
        position: (usize, usize),
        /// The number given.
        number: u32,
    },
    /// A position is outside a 2048 board.
    #[error("found the position {position:?}, expected a row and a column from 0 to 3")]
    #[non_exhaustive]
    OutOfBounds {
        /// The row and the column given.
        position: (usize, usize),
    },
    /// A cell of a tilt puzzle is not empty, a wall, a listed kind of tile or a hole that takes one.
    #[error(
        "found an unknown value at {position:?}, expected an empty cell, a wall, a hole or a listed kind of tile"
    )]
    #[non_exhaustive]
    UnknownCell {
        /// The row and the column, from 0.
        position: (usize, usize),
    },
    /// A tilt puzzle's kind of tile is listed twice, or is the empty value.
    #[error(
        "found that kind {index} is the empty value or an earlier kind, expected a value of its own"
    )]
    #[non_exhaustive]
    RepeatedKind {
        /// Its place in the list, from 0.
        index: usize,
    },
}

/// The suffix of a noun that follows this number.
pub(super) const fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// The number of cells in a grid of this size, if it is within the limit.
pub(super) fn cell_count(width: usize, height: usize) -> Result<usize, GridError> {
    match width.checked_mul(height) {
        Some(cells) if cells <= MAX_CELLS => Ok(cells),
        _ => Err(GridError::TooLarge { width, height, max_cells: MAX_CELLS }),
    }
}
