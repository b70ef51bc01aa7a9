//! The tilt for any tile, with or without walls. It never allocates.

use core::hint::select_unpredictable;
use core::{array, mem};

use crate::gravity::cheap::is_cheap;
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;

/// Columns that advance together, so that a tilt uses the cache lines it loads.
const ABREAST: usize = 16;

/// Whether some tile has an empty cell directly ahead of it.
pub(in crate::gravity) fn has_room<T: Eq>(
    grid: &Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
) -> bool {
    let (cells, empty) = (grid.as_slice(), grid.empty());
    // Neighbours are taken in the order of memory, whatever the direction.
    let (gap, run) =
        if direction.is_vertical() { (grid.width(), cells.len()) } else { (1, grid.width()) };
    let can_step = |earlier: usize| {
        let later = earlier + gap;
        let (from, to) =
            if direction.is_toward_start() { (later, earlier) } else { (earlier, later) };
        cells[from] != *empty && cells[to] == *empty && !is_wall(from) && !is_wall(to)
    };
    (0..cells.len()).step_by(run.max(1)).any(|start| (start..start + run - gap).any(can_step))
}

pub(in crate::gravity) fn settle<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
) {
    let lines = Lines::new(grid, direction);
    let (cells, empty) = grid.parts_mut();
    // Takes a cell to the first free place of its line, and gives the next. No branch depends on
    // the cell: a wall moves onto itself, and an empty cell onto another.
    let mut slide = |from: usize, free: usize| {
        let (is_wall, is_filled) = (is_wall(from), cells[from] != *empty);
        let to = select_unpredictable(is_wall, from, free);
        if is_cheap::<T>() {
            cells[to] = mem::replace(&mut cells[from], empty.clone());
        } else {
            cells.swap(from, to);
        }
        select_unpredictable(is_wall | is_filled, lines.behind(to), to)
    };
    if direction.is_vertical() {
        for first in (0..lines.count).step_by(ABREAST) {
            let mut free: [_; ABREAST] = array::from_fn(|line| lines.offset(first + line, 0));
            let free = &mut free[..ABREAST.min(lines.count - first)];
            for depth in 0..lines.len {
                for (from, free) in (lines.offset(first, depth)..).zip(&mut *free) {
                    *free = slide(from, *free);
                }
            }
        }
    } else {
        for line in 0..lines.count {
            let mut free = lines.offset(line, 0);
            for depth in 0..lines.len {
                free = slide(lines.offset(line, depth), free);
            }
        }
    }
}
