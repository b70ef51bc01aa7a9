//! A rectangle of cells.

mod positions;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};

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
/// The tilts ask for tiles that are `'static`, because they look at the tile's type to choose
/// vector code for `u8` and `char`, and stable Rust can only tell such types apart. For borrowed
/// tiles, [`map`](Self::map) them to indices or to owned values.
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
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid<T = char> {
    width: usize,
    height: usize,
    empty: T,
    cells: Vec<T>,
}

/// A size or a list of cells that makes no [`Grid`], [`Board2048`] or [`TiltPuzzle`].
///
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

/// The ending of a noun that follows this number.
pub(super) const fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// The number of cells in a grid of this size, if it is within the limit.
pub(super) fn cell_count(width: usize, height: usize) -> Result<usize, GridError> {
    let cells = width.checked_mul(height).filter(|&cells| cells <= MAX_CELLS);
    cells.ok_or(GridError::TooLarge { width, height, max_cells: MAX_CELLS })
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

    /// A grid of these rows, from the top. [`Reader`](super::Reader) reads rows of text.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or there are more than [`MAX_CELLS`] cells, with a row of
    /// none counted as one. No row is taken after the first that is at fault.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let grid = Grid::from_rows([[0, 7], [5, 0]], 0)?;
    /// assert_eq!(grid.tilt(Direction::Down).into_rows(), [[0, 0], [5, 7]]);
    /// assert!(Grid::from_rows([vec![0, 7], vec![5]], 0).is_err());
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item: IntoIterator<Item = T>>,
        empty: T,
    ) -> Result<Self, GridError> {
        let (mut cells, mut width) = (Vec::new(), 0);
        for (row, items) in rows.into_iter().enumerate() {
            let mut items = items.into_iter().take(MAX_CELLS + 1);
            if row == 0 {
                cell_count(items.size_hint().0, 1)?;
                cells.extend(items);
                width = cell_count(cells.len(), 1)?;
                continue;
            }
            cell_count(width.max(1), row + 1)?;
            let start = cells.len();
            cells.extend(items.by_ref().take(width));
            let taken = cells.len() - start;
            let found = if taken == width { width + items.count() } else { taken };
            if found != width {
                return Err(GridError::UnevenRow { row, width, cells: found });
            }
        }
        Self::from_vec(width, cells, empty)
    }

    /// The rows, from the top, as [`from_rows`](Self::from_rows) takes them. For rows of text,
    /// use [`to_rows`](Grid::to_rows).
    #[must_use]
    pub fn into_rows(self) -> Vec<Vec<T>> {
        let mut cells = self.cells.into_iter();
        (0..self.height).map(|_| cells.by_ref().take(self.width).collect()).collect()
    }

    /// A grid of the same size, with each cell converted. `convert` gets the cells row after row,
    /// and then the empty value, from which it makes the new one.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Grid;
    ///
    /// let digits = "2 \n 4".parse::<Grid>()?.map(|cell| cell.to_digit(10).unwrap_or(0));
    /// assert_eq!((digits.as_slice(), digits.empty()), (&[2, 0, 0, 4][..], &0));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(&mut convert).collect();
        Grid { width: self.width, height: self.height, empty: convert(&self.empty), cells }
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
            let Self { width, height, .. } = *self;
            let (rows, columns) = (plural(height), plural(width));
            panic!("{position:?} is outside {height} row{rows} and {width} column{columns}")
        };
        offset
    }
}

/// `clone_from` keeps the buffer if it is large enough, so a search need not allocate.
impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self { empty: self.empty.clone(), cells: self.cells.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        (self.width, self.height) = (source.width, source.height);
        self.empty.clone_from(&source.empty);
    }
}

/// Only the cells are hashed, since the boards of one search share their size and empty value.
impl<T: Hash> Hash for Grid<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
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
