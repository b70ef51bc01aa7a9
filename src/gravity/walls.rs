//! Where the walls of a grid are.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Deref;

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;

/// The most cells of a grid that fits a mask of one bit a cell.
pub(super) const MASK_CELLS: usize = u128::BITS as usize;

/// One `bool` for each cell, row after row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Walls {
    cells: Box<[bool]>,
    /// For each direction, the walls of a small grid in [tilt order](Lines::index).
    masks: [u128; 4],
}

impl Walls {
    pub(super) fn new<T>(grid: &Grid<T>, cells: Vec<bool>) -> Self {
        let mut walls = Self { cells: cells.into(), masks: [0; 4] };
        if walls.len() <= MASK_CELLS {
            for offset in 0..walls.len() {
                if walls[offset] {
                    walls.flip_masks(grid, offset);
                }
            }
        }
        walls
    }

    pub(super) fn set<T>(&mut self, grid: &Grid<T>, offset: usize, is_wall: bool) {
        if self.len() <= MASK_CELLS && self[offset] != is_wall {
            self.flip_masks(grid, offset);
        }
        self.cells[offset] = is_wall;
    }

    fn flip_masks<T>(&mut self, grid: &Grid<T>, offset: usize) {
        for (mask, direction) in self.masks.iter_mut().zip(Direction::ALL) {
            *mask ^= 1 << Lines::new(grid, direction).index(grid.position(offset));
        }
    }

    /// Only for a grid of up to [`MASK_CELLS`].
    #[inline]
    pub(super) fn mask(&self, direction: Direction) -> u128 {
        self.masks[direction.index()]
    }
}

impl Deref for Walls {
    type Target = [bool];

    #[inline]
    fn deref(&self) -> &[bool] {
        &self.cells
    }
}
