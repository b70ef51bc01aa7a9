//! The tilt for tiles that are cheap to copy.
//!
//! Every cell is copied to the first free place of its line, and that place advances only after a
//! tile. So no branch depends on a cell.

use alloc::vec;
use core::array;

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;

/// Columns that are tilted together. They are gathered in scratch space, because rows that lie a
/// power of two apart would evict one another from the cache.
const STRIP: usize = 128;

pub(super) fn settle<T: Clone + Eq>(grid: &mut Grid<T>, direction: Direction) {
    let width = grid.width();
    let (cells, empty) = grid.parts_mut();
    let rows = cells.chunks_exact_mut(width);
    match direction {
        Direction::Left => rows.for_each(|row| pack_left(row, empty.clone())),
        Direction::Right => rows.for_each(|row| pack_right(row, empty.clone())),
        Direction::Up | Direction::Down => pack_columns(cells, width, empty.clone(), direction),
    }
}

fn pack_left<T: Clone + Eq>(row: &mut [T], empty: T) {
    let mut free = 0;
    for column in 0..row.len() {
        let cell = row[column].clone();
        let is_tile = cell != empty;
        row[free] = cell;
        free += usize::from(is_tile);
    }
    row[free..].fill(empty);
}

fn pack_right<T: Clone + Eq>(row: &mut [T], empty: T) {
    let mut taken = row.len();
    for column in (0..row.len()).rev() {
        let cell = row[column].clone();
        let is_tile = cell != empty;
        row[taken - 1] = cell;
        taken -= usize::from(is_tile);
    }
    row[..taken].fill(empty);
}

fn pack_columns<T: Clone + Eq>(cells: &mut [T], width: usize, empty: T, direction: Direction) {
    let height = cells.len() / width;
    let row_at = |depth| if direction.is_toward_start() { depth } else { height - 1 - depth };
    let mut scratch = vec![];
    for left in (0..width).step_by(STRIP) {
        let strip = STRIP.min(width - left);
        scratch.clear();
        scratch.resize(strip * height, empty.clone());
        let mut free: [u32; STRIP] = array::from_fn(|column| column as u32);
        for depth in 0..height {
            let row = &cells[row_at(depth) * width + left..][..strip];
            for (cell, &free) in row.iter().zip(&free) {
                scratch[free as usize] = cell.clone();
            }
            // A loop of its own, which the compiler vectorises.
            for (cell, free) in row.iter().zip(&mut free) {
                *free += u32::from(*cell != empty) * strip as u32;
            }
        }
        for (depth, packed) in scratch.chunks_exact(strip).enumerate() {
            cells[row_at(depth) * width + left..][..strip].clone_from_slice(packed);
        }
    }
}
