//! A grid in which some cells never move.

mod bits;
mod occupancy;
mod repeat;
mod spin;

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::gravity::{
    direction::Direction,
    grid::Grid,
    slide::{self, Slide},
    tilt::plain,
    tilts::Tilts,
};

/// A [`Grid`] in which some cells are walls: they never move, and tiles stop against them.
///
/// A wall is a place, not a value. It keeps whatever value its cell holds, and writing to a cell
/// neither makes nor removes one. Walls break the closed forms of [`Grid`], so a long
/// [`spin`](Self::spin) is a search, and can run out of budget. Walled grids are compared
/// by their grids and then by their walls.
///
/// # Examples
///
/// ```
/// use tumble::gravity::{Direction, Grid};
///
/// let grid: Grid = " a# b c".parse()?;
/// let walled = grid.with_walls(|cell| *cell == '#');
/// assert_eq!(walled.tilt(Direction::Left).to_string(), "a #bc  ");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WalledGrid<T = char> {
    pub(super) grid: Grid<T>,
    /// One for each cell.
    pub(super) walls: Vec<bool>,
}

impl<T: Clone> Grid<T> {
    /// This grid with a wall at each cell that `is_wall` picks. It is asked once for each cell,
    /// row after row.
    #[must_use]
    pub fn with_walls(&self, is_wall: impl FnMut(&T) -> bool) -> WalledGrid<T> {
        WalledGrid { grid: self.clone(), walls: self.as_slice().iter().map(is_wall).collect() }
    }
}

impl<T> WalledGrid<T> {
    /// The cells, for their size, rows and values. That grid knows no walls: tilted, they slide.
    #[must_use]
    pub const fn as_grid(&self) -> &Grid<T> {
        &self.grid
    }

    /// The cells, with the walls forgotten. They are not copied.
    #[must_use]
    pub fn into_grid(self) -> Grid<T> {
        self.grid
    }

    /// Whether there is a wall at `(row, column)`. There is none outside the grid.
    #[must_use]
    pub fn is_wall(&self, position: (usize, usize)) -> bool {
        self.grid.offset(position).is_some_and(|offset| self.walls[offset])
    }

    /// The cell at `(row, column)`, or `None` outside the grid.
    #[must_use]
    pub fn get(&self, position: (usize, usize)) -> Option<&T> {
        self.grid.get(position)
    }

    /// The cell at `(row, column)`, to be changed, or `None` outside the grid.
    #[must_use]
    pub fn get_mut(&mut self, position: (usize, usize)) -> Option<&mut T> {
        self.grid.get_mut(position)
    }
}

impl<T: Clone + Eq + 'static> WalledGrid<T> {
    /// The grid after every tile has slid as far as the edge, the walls and other tiles let it.
    #[must_use]
    pub fn tilt(&self, direction: Direction) -> Self {
        let mut tilted = self.clone();
        tilted.tilt_in_place(direction);
        tilted
    }

    /// The grid after a sequence of tilts. Among walls there is no short cut, so each is made.
    #[must_use]
    pub fn apply(&self, tilts: &Tilts) -> Self {
        let mut tilted = self.clone();
        for direction in tilts {
            tilted.tilt_in_place(direction);
        }
        tilted
    }

    /// [`tilt`](Self::tilt) in place. Says whether any tile moved.
    pub fn tilt_in_place(&mut self, direction: Direction) -> bool {
        let walls = self.walls.as_slice();
        let moves = plain::has_room(&self.grid, |offset| walls[offset], direction);
        if moves {
            plain::settle(&mut self.grid, |offset| walls[offset], direction);
        }
        moves
    }

    /// The move of each tile that a [`tilt`](Self::tilt) would move, as in [`Grid::slides`].
    #[must_use]
    pub fn slides(&self, direction: Direction) -> Vec<Slide> {
        self.tilt_merging(direction, |_, _| None).1
    }

    /// A tilt in which tiles merge, as in [`Grid::tilt_merging`]. Nothing merges with a wall, or
    /// through one.
    #[must_use]
    pub fn tilt_merging(
        &self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
    ) -> (Self, Vec<Slide>) {
        let mut tilted = self.clone();
        let slides = slide::merge(&mut tilted.grid, |offset| self.walls[offset], direction, rule);
        (tilted, slides)
    }
}

/// The cell at `(row, column)`. As with a slice, an index outside the grid panics, and
/// [`get`](WalledGrid::get) does not.
impl<T> Index<(usize, usize)> for WalledGrid<T> {
    type Output = T;

    fn index(&self, position: (usize, usize)) -> &T {
        &self.grid[position]
    }
}

impl<T> IndexMut<(usize, usize)> for WalledGrid<T> {
    fn index_mut(&mut self, position: (usize, usize)) -> &mut T {
        &mut self.grid[position]
    }
}
