//! A grid in which some cells never move.
//!
//! The modules below make a long spin, and `spin` is the place to start reading.

mod bits;
mod fall;
mod laps;
mod occupancy;
mod spin;
mod survey;

use alloc::boxed::Box;
#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};
use core::{fmt, mem};

use crate::gravity::direction::Direction;
use crate::gravity::grid::{Grid, Reorientation};
use crate::gravity::sequences::Tilts;
use crate::gravity::tilt::tilt_among_walls;

/// A [`Grid`] in which some cells are walls: they never move, and tiles stop against them.
///
/// A wall is a place, not a value. It shows whatever value its cell holds, and only
/// [`set_wall`](Self::set_wall) and [`clear_wall`](Self::clear_wall) make or remove one. Copies of a
/// grid share their walls until then.
///
/// Walls break the closed forms of [`Grid`], so a long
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
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WalledGrid<T = char> {
    grid: Grid<T>,
    walls: Shared<Walls>,
}

impl<T: Clone> Grid<T> {
    /// This grid with a wall at each cell that `is_wall` picks. It is asked once for each cell,
    /// row after row.
    #[must_use]
    pub fn with_walls(&self, is_wall: impl FnMut(&T) -> bool) -> WalledGrid<T> {
        WalledGrid::new(self.clone(), self.as_slice().iter().map(is_wall).collect())
    }
}

impl<T> WalledGrid<T> {
    /// `walls` has an entry for each cell.
    pub(super) fn new(grid: Grid<T>, walls: Vec<bool>) -> Self {
        Self { walls: Shared::new(Walls::new(&grid, walls)), grid }
    }

    /// The cells, for their size, values and neighbours. If that grid is tilted, the walls slide.
    #[must_use]
    pub const fn as_grid(&self) -> &Grid<T> {
        &self.grid
    }

    /// The cells, with the walls forgotten. They are not copied.
    #[must_use]
    pub fn into_grid(self) -> Grid<T> {
        self.grid
    }

    /// The same walls, with each cell converted as in [`Grid::map`].
    #[must_use]
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> WalledGrid<U> {
        WalledGrid { grid: self.grid.map(convert), walls: self.walls.clone() }
    }

    /// Whether there is a wall at `(row, column)`. There is none outside the grid.
    #[must_use]
    pub fn is_wall(&self, position: (usize, usize)) -> bool {
        self.grid.offset(position).is_some_and(|offset| self.walls.at(offset))
    }

    /// The cell at `(row, column)`, or `None` outside the grid.
    #[must_use]
    pub fn get(&self, position: (usize, usize)) -> Option<&T> {
        self.grid.get(position)
    }

    /// Puts a wall that shows `value` at `(row, column)`. Gives what the cell held, or `None`
    /// outside the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let mut level = " #  a".parse::<Grid>()?.with_walls(|cell| *cell == '#');
    /// assert_eq!(level.clear_wall((0, 1)), Some('#'));
    /// assert_eq!(level.tilt(Direction::Left).to_string(), "a    ");
    /// level.set_wall((0, 2), '#');
    /// assert_eq!(level.tilt(Direction::Left).to_string(), "  #a ");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn set_wall(&mut self, position: (usize, usize), value: T) -> Option<T> {
        let offset = self.grid.offset(position)?;
        Shared::make_mut(&mut self.walls).set(&self.grid, offset, true);
        Some(mem::replace(&mut self.grid[position], value))
    }

    /// Takes away the wall at `(row, column)`, and leaves the cell empty. Gives what the wall showed.
    /// If there is no wall there, it gives `None` and changes nothing.
    pub fn clear_wall(&mut self, position: (usize, usize)) -> Option<T>
    where
        T: Clone,
    {
        let offset = self.grid.offset(position)?;
        if !self.walls.at(offset) {
            return None;
        }
        Shared::make_mut(&mut self.walls).set(&self.grid, offset, false);
        let (cells, empty) = self.grid.parts_mut();
        Some(mem::replace(&mut cells[offset], empty.clone()))
    }

    /// The cell at `(row, column)`, to be changed, or `None` outside the grid. To make or remove a wall,
    /// use [`set_wall`](Self::set_wall) or [`clear_wall`](Self::clear_wall).
    #[must_use]
    pub fn get_mut(&mut self, position: (usize, usize)) -> Option<&mut T> {
        self.grid.get_mut(position)
    }

    pub(super) fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The grid, to be changed but not resized, and the walls.
    pub(super) fn parts_mut(&mut self) -> (&mut Grid<T>, &Walls) {
        (&mut self.grid, &self.walls)
    }
}

impl<T: Clone> WalledGrid<T> {
    /// As [`Grid::turn_clockwise`]. The walls go with their cells.
    #[must_use]
    pub fn turn_clockwise(&self) -> Self {
        self.reoriented(Reorientation::CLOCKWISE)
    }

    /// As [`Grid::turn_counterclockwise`]. The walls go with their cells.
    #[must_use]
    pub fn turn_counterclockwise(&self) -> Self {
        self.reoriented(Reorientation::COUNTERCLOCKWISE)
    }

    /// As [`Grid::mirror_left_right`]. The walls go with their cells.
    #[must_use]
    pub fn mirror_left_right(&self) -> Self {
        self.reoriented(Reorientation::LEFT_RIGHT)
    }

    /// As [`Grid::mirror_up_down`]. The walls go with their cells.
    #[must_use]
    pub fn mirror_up_down(&self) -> Self {
        self.reoriented(Reorientation::UP_DOWN)
    }

    fn reoriented(&self, reorientation: Reorientation) -> Self {
        let grid = self.grid.reoriented(reorientation);
        let walls = reorientation.arrange(&self.grid, self.walls.as_slice());
        Self::new(grid, walls)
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

    /// [`tilt`](Self::tilt) in place. Says whether any tile moved. It allocates nothing.
    pub fn tilt_in_place(&mut self, direction: Direction) -> bool {
        let walls = self.walls.as_slice();
        tilt_among_walls(&mut self.grid, |offset| walls[offset], direction)
    }
}

/// `clone_from` keeps the buffer if it is large enough, so a search need not allocate.
impl<T: Clone> Clone for WalledGrid<T> {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), walls: self.walls.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        if !Shared::ptr_eq(&self.walls, &source.walls) {
            self.walls = source.walls.clone();
        }
    }
}

/// Only the cells are hashed, since the boards of one search share their walls.
impl<T: Hash> Hash for WalledGrid<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.grid.hash(state);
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

/// As its [`Grid`]: a wall shows the value that it holds.
impl<T> fmt::Display for WalledGrid<T>
where
    Grid<T>: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.grid, f)
    }
}

/// The most cells of a grid that fits a mask of one bit a cell.
pub(super) const MASK_CELLS: usize = u128::BITS as usize;

/// One `bool` for each cell, row after row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Walls {
    cells: Box<[bool]>,
    /// For each direction, the walls of a small grid in tilt order, as `Lines::index` counts it.
    masks: [u128; 4],
}

impl Walls {
    fn new<T>(grid: &Grid<T>, cells: Vec<bool>) -> Self {
        let mut walls = Self { cells: cells.into(), masks: [0; 4] };
        if walls.cells.len() <= MASK_CELLS {
            for offset in 0..walls.cells.len() {
                if walls.at(offset) {
                    walls.flip_masks(grid, offset);
                }
            }
        }
        walls
    }

    fn set<T>(&mut self, grid: &Grid<T>, offset: usize, is_wall: bool) {
        if self.cells.len() <= MASK_CELLS && self.at(offset) != is_wall {
            self.flip_masks(grid, offset);
        }
        self.cells[offset] = is_wall;
    }

    fn flip_masks<T>(&mut self, grid: &Grid<T>, offset: usize) {
        for (mask, direction) in self.masks.iter_mut().zip(Direction::ALL) {
            *mask ^= 1 << grid.lines(direction).index(grid.position(offset));
        }
    }

    #[inline]
    pub(super) fn at(&self, offset: usize) -> bool {
        self.cells[offset]
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[bool] {
        &self.cells
    }

    /// Only for a grid of up to [`MASK_CELLS`].
    #[inline]
    pub(super) fn mask(&self, direction: Direction) -> u128 {
        self.masks[direction.index()]
    }
}
