//! What a game's move sees of a grid, with or without walls.

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::walled::WalledGrid;
use crate::gravity::walls::Walls;

/// One type for both kinds of grid, so that a rule is compiled once.
pub(super) struct Board<'a, T> {
    pub(super) grid: &'a mut Grid<T>,
    pub(super) walls: AnyWalls<'a>,
}

/// The walls, if there are any.
#[derive(Clone, Copy)]
pub(super) struct AnyWalls<'a>(Option<&'a Walls>);

impl AnyWalls<'_> {
    #[inline]
    pub(super) fn at(self, offset: usize) -> bool {
        self.0.is_some_and(|walls| walls[offset])
    }

    #[inline]
    pub(super) fn mask(self, direction: Direction) -> u128 {
        self.0.map_or(0, |walls| walls.mask(direction))
    }
}

impl<'a, T> From<&'a mut Grid<T>> for Board<'a, T> {
    fn from(grid: &'a mut Grid<T>) -> Self {
        Self { grid, walls: AnyWalls(None) }
    }
}

impl<'a, T> From<&'a mut WalledGrid<T>> for Board<'a, T> {
    fn from(walled: &'a mut WalledGrid<T>) -> Self {
        Self { grid: &mut walled.grid, walls: AnyWalls(Some(&walled.walls)) }
    }
}
