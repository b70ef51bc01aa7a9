//! A rectangle of cells.

use alloc::{vec, vec::Vec};
use core::{
    fmt,
    ops::{Index, IndexMut},
};

use crate::permutation::Permutation;

/// The most cells in a grid: 2<sup>26</sup>, which is 8192×8192.
pub const MAX_CELLS: usize = Permutation::MAX_LEN;

/// A rectangle of cells, with one value that means empty. Every other value is a tile.
///
/// A position is `(row, column)`, counted from 0 at the top left. A grid with no cells is 0×0.
/// Grids are compared by width, height, empty value and cells, in that order.
///
/// `parse` reads a `Grid<char>` in which a space is empty; [`Reader`](super::Reader) has the other
/// ways to read text.
///
/// # Examples
///
/// ```
/// use tumble::gravity::{Direction, Grid};
///
/// let letters: Grid = "ab c\n d e".parse()?;
/// assert_eq!(letters.tilt(Direction::Right).to_string(), " abc\n  de");
///
/// let numbers = Grid::from_vec(2, vec![0, 7, 5, 0], 0)?;
/// assert_eq!(numbers[(0, 1)], 7);
/// assert_eq!(numbers.tilt(Direction::Down).into_vec(), [0, 0, 5, 7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T = char> {
    width: usize,
    height: usize,
    empty: T,
    cells: Vec<T>,
}

/// A size or a list of cells that makes no [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are more than [`MAX_CELLS`] cells.
    #[error("found a size of {width}×{height}, expected at most {MAX_CELLS} cells")]
    #[non_exhaustive]
    TooLarge {
        /// The cells in a row.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// The cells do not fill whole rows.
    #[error("found {cells} cells, expected a multiple of the width, {width}")]
    #[non_exhaustive]
    Ragged {
        /// The cells in a row.
        width: usize,
        /// The number of cells given.
        cells: usize,
    },
}

/// The number of cells in a grid of this size, if it is within the limit.
pub(super) fn cell_count(width: usize, height: usize) -> Result<usize, GridError> {
    let cells = width.checked_mul(height).filter(|&cells| cells <= MAX_CELLS);
    cells.ok_or(GridError::TooLarge { width, height })
}

impl<T> Grid<T> {
    /// A grid with every cell empty.
    ///
    /// # Errors
    ///
    /// If that is more than [`MAX_CELLS`] cells.
    pub fn new(width: usize, height: usize, empty: T) -> Result<Self, GridError>
    where
        T: Clone,
    {
        let cells = vec![empty.clone(); cell_count(width, height)?];
        Self::from_vec(width, cells, empty)
    }

    /// A grid of these cells, row after row. They are not copied.
    ///
    /// # Errors
    ///
    /// If the cells do not fill whole rows, or there are more than [`MAX_CELLS`].
    pub fn from_vec(width: usize, cells: Vec<T>, empty: T) -> Result<Self, GridError> {
        if cells.is_empty() {
            return Ok(Self { width: 0, height: 0, empty, cells });
        }
        if !cells.len().is_multiple_of(width) {
            return Err(GridError::Ragged { width, cells: cells.len() });
        }
        let height = cells.len() / width;
        cell_count(width, height)?;
        Ok(Self { width, height, empty, cells })
    }

    /// The cells, row after row. They are not copied.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The cells, row after row.
    #[must_use]
    pub const fn as_slice(&self) -> &[T] {
        self.cells.as_slice()
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> usize {
        self.height
    }

    /// The value that means empty.
    #[must_use]
    pub const fn empty(&self) -> &T {
        &self.empty
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> + DoubleEndedIterator + Clone {
        self.cells.chunks_exact(self.width.max(1))
    }

    /// The cell at `(row, column)`, or `None` outside the grid.
    #[must_use]
    pub fn get(&self, position: (usize, usize)) -> Option<&T> {
        self.offset(position).map(|offset| &self.cells[offset])
    }

    /// The cell at `(row, column)`, to be changed, or `None` outside the grid.
    #[must_use]
    pub fn get_mut(&mut self, position: (usize, usize)) -> Option<&mut T> {
        self.offset(position).map(|offset| &mut self.cells[offset])
    }

    /// Where a position lies in the list of cells.
    pub(super) fn offset(&self, (row, column): (usize, usize)) -> Option<usize> {
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }

    /// The inverse of [`offset`](Self::offset).
    pub(super) fn position(&self, offset: usize) -> (usize, usize) {
        (offset / self.width, offset % self.width)
    }

    /// The cells, to be changed, and the empty value.
    pub(super) fn parts_mut(&mut self) -> (&mut [T], &T) {
        (&mut self.cells, &self.empty)
    }

    #[track_caller]
    fn offset_inside(&self, position: (usize, usize)) -> usize {
        let Some(offset) = self.offset(position) else {
            panic!("{position:?} is outside {} rows and {} columns", self.height, self.width)
        };
        offset
    }
}

/// The cell at `(row, column)`. As with a slice, an index outside the grid panics, and
/// [`get`](Grid::get) does not.
impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, position: (usize, usize)) -> &T {
        &self.cells[self.offset_inside(position)]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    fn index_mut(&mut self, position: (usize, usize)) -> &mut T {
        let offset = self.offset_inside(position);
        &mut self.cells[offset]
    }
}

impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Keeps a row on one line under `{:#?}` too.
        struct Row<'a, T>(&'a [T]);

        impl<T: fmt::Debug> fmt::Debug for Row<'_, T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:?}", self.0)
            }
        }

        let rows: Vec<_> = self.rows().map(Row).collect();
        f.debug_struct("Grid").field("empty", &self.empty).field("rows", &rows).finish()
    }
}
