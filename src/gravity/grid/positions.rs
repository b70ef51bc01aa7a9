//! Getting about in a grid: neighbours, and cells with their positions.

use core::iter::{Enumerate, FusedIterator};
use core::slice;

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;

impl<T> Grid<T> {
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
        Direction::ALL.map(|direction| self.neighbour(position, direction)).into_iter().flatten()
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
        self.as_slice().iter().position(|cell| cell == value).map(|offset| self.position(offset))
    }
}

/// Unlike a `map`, it skips and counts in constant time.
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
