//! A rectangle of cells: how it is made, read and reoriented.
//!
//! Its tilts are in `tilt`, `closed_form` and `games`, and its text in `reader` and `display`.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::iter::{Enumerate, FusedIterator};
use core::ops::{Index, IndexMut};
use core::{fmt, slice};

use crate::gravity::direction::Direction;
use crate::gravity::error::{GridError, MAX_CELLS, cell_count, plural};
use crate::gravity::lines::Lines;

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
        let mut cells = Vec::new();
        let mut width = 0;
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

    /// The position one step from `(row, column)`, or `None` if either is outside the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let grid: Grid = "ab\ncd".parse()?;
    /// assert_eq!(grid.neighbour((0, 1), Direction::Down), Some((1, 1)));
    /// assert_eq!(grid.neighbour((0, 1), Direction::Right), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn neighbour(
        &self,
        position: (usize, usize),
        direction: Direction,
    ) -> Option<(usize, usize)> {
        self.offset(position)?;
        let (row, column) = position;
        let next = match direction {
            Direction::Up => (row.checked_sub(1)?, column),
            Direction::Right => (row, column + 1),
            Direction::Down => (row + 1, column),
            Direction::Left => (row, column.checked_sub(1)?),
        };
        self.offset(next).map(|_| next)
    }

    /// Each [`neighbour`](Self::neighbour) of `(row, column)`, clockwise from up. The iterator
    /// does not borrow the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Grid;
    ///
    /// let grid: Grid = "abc\ndef".parse()?;
    /// assert_eq!(grid.neighbours((0, 1)).map(|next| grid[next]).collect::<String>(), "cea");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn neighbours(
        &self,
        position: (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + Clone + use<T> {
        let neighbours = Direction::ALL.map(|direction| self.neighbour(position, direction));
        neighbours.into_iter().flatten()
    }

    /// Each position with its cell, row after row. Empty cells are included.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Grid;
    ///
    /// let grid: Grid = "a \n b".parse()?;
    /// let tiles = grid.cells().filter(|(_, cell)| *cell != grid.empty());
    /// assert!(tiles.eq([((0, 0), &'a'), ((1, 1), &'b')]));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = ((usize, usize), &T)> + DoubleEndedIterator + FusedIterator + Clone
    {
        Cells { grid: self, rest: self.as_slice().iter().enumerate() }
    }

    /// The first position, row after row, whose cell holds `value`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Grid;
    ///
    /// let grid: Grid = "ab\nOO".parse()?;
    /// assert_eq!((grid.position_of(&'O'), grid.position_of(&'z')), (Some((1, 0)), None));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn position_of(&self, value: &T) -> Option<(usize, usize)>
    where
        T: PartialEq,
    {
        let offset = self.as_slice().iter().position(|cell| cell == value)?;
        Some(self.position(offset))
    }

    /// Where a position lies in the list of cells.
    pub(super) fn offset(&self, (row, column): (usize, usize)) -> Option<usize> {
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }

    /// The inverse of [`offset`](Self::offset).
    pub(super) fn position(&self, offset: usize) -> (usize, usize) {
        (offset / self.width, offset % self.width)
    }

    pub(super) fn lines(&self, direction: Direction) -> Lines {
        Lines::new(self.width, self.height, direction)
    }

    pub(super) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells, to be changed, and the empty value.
    pub(super) fn parts_mut(&mut self) -> (&mut [T], &T) {
        (&mut self.cells, &self.empty)
    }

    #[track_caller]
    fn offset_inside(&self, position: (usize, usize)) -> usize {
        let Some(offset) = self.offset(position) else {
            let Self { width, height, .. } = *self;
            panic!(
                "{position:?} is outside {height} row{} and {width} column{}",
                plural(height),
                plural(width)
            )
        };
        offset
    }
}

impl<T: Clone> Grid<T> {
    /// The grid given a quarter turn, so that its top row is the last column. No tile slides.
    ///
    /// # Examples
    ///
    /// ```
    /// let grid: tumble::gravity::Grid = "abc\ndef".parse()?;
    /// assert_eq!(grid.turn_clockwise().to_rows(), ["da", "eb", "fc"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn turn_clockwise(&self) -> Self {
        self.reoriented(Reorientation::CLOCKWISE)
    }

    /// The grid given a quarter turn, so that its top row is the first column. No tile slides.
    ///
    /// # Examples
    ///
    /// ```
    /// let grid: tumble::gravity::Grid = "abc\ndef".parse()?;
    /// assert_eq!(grid.turn_counterclockwise().to_rows(), ["cf", "be", "ad"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn turn_counterclockwise(&self) -> Self {
        self.reoriented(Reorientation::COUNTERCLOCKWISE)
    }

    /// The grid with each row reversed.
    ///
    /// # Examples
    ///
    /// ```
    /// let grid: tumble::gravity::Grid = "abc\ndef".parse()?;
    /// assert_eq!(grid.mirror_left_right().to_rows(), ["cba", "fed"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn mirror_left_right(&self) -> Self {
        self.reoriented(Reorientation::LEFT_RIGHT)
    }

    /// The grid with each column reversed.
    ///
    /// # Examples
    ///
    /// ```
    /// let grid: tumble::gravity::Grid = "abc\ndef".parse()?;
    /// assert_eq!(grid.mirror_up_down().to_rows(), ["def", "abc"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn mirror_up_down(&self) -> Self {
        self.reoriented(Reorientation::UP_DOWN)
    }

    pub(super) fn reoriented(&self, reorientation: Reorientation) -> Self {
        let width = self.lines(reorientation.left).len();
        let cells = reorientation.arrange(self, &self.cells);
        Self::from_vec(width, cells, self.empty.clone()).expect("as many cells as before")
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
        self.width = source.width;
        self.height = source.height;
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

/// A turn or a mirroring, as the two edges that become the top and the left.
#[derive(Clone, Copy)]
pub(super) struct Reorientation {
    top: Direction,
    left: Direction,
}

impl Reorientation {
    pub(super) const CLOCKWISE: Self = Self { top: Direction::Left, left: Direction::Down };
    pub(super) const COUNTERCLOCKWISE: Self = Self { top: Direction::Right, left: Direction::Up };
    pub(super) const LEFT_RIGHT: Self = Self { top: Direction::Up, left: Direction::Right };
    pub(super) const UP_DOWN: Self = Self { top: Direction::Down, left: Direction::Left };

    /// The items, one for each cell of `grid`, in their new order.
    pub(super) fn arrange<T, U: Clone>(self, grid: &Grid<T>, items: &[U]) -> Vec<U> {
        // A new row is a line of the tilt toward the new left edge.
        let lines = grid.lines(self.left);
        let mut arranged = Vec::with_capacity(items.len());
        for row in 0..lines.count() {
            let line = if self.top.is_toward_start() { row } else { lines.count() - 1 - row };
            arranged.extend((0..lines.len()).map(|depth| items[lines.offset(line, depth)].clone()));
        }
        arranged
    }
}

/// The iterator of [`Grid::cells`]. Unlike a `map`, it skips and counts in constant time.
struct Cells<'a, T> {
    grid: &'a Grid<T>,
    rest: Enumerate<slice::Iter<'a, T>>,
}

impl<T> Clone for Cells<'_, T> {
    fn clone(&self) -> Self {
        Self { grid: self.grid, rest: self.rest.clone() }
    }
}

impl<'a, T> Iterator for Cells<'a, T> {
    type Item = ((usize, usize), &'a T);

    fn next(&mut self) -> Option<Self::Item> {
        self.rest.next().map(|(offset, cell)| (self.grid.position(offset), cell))
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.rest.nth(skipped).map(|(offset, cell)| (self.grid.position(offset), cell))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rest.size_hint()
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }
}

impl<T> DoubleEndedIterator for Cells<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        self.rest.nth_back(skipped).map(|(offset, cell)| (self.grid.position(offset), cell))
    }
}

impl<T> ExactSizeIterator for Cells<'_, T> {}

impl<T> FusedIterator for Cells<'_, T> {}
