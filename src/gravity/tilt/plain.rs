//! The tilt for any tile, with or without walls. It neither clones nor allocates.

use core::hint::select_unpredictable;

use crate::gravity::{Direction, Grid, lines::Lines};

/// Lines that advance together, so that a tilt down the columns uses the cache lines it loads.
const ABREAST: usize = 8;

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

pub(in crate::gravity) fn settle<T: Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
) {
    let lines = Lines::new(grid, direction);
    let (cells, empty) = grid.parts_mut();
    for first in (0..lines.count).step_by(ABREAST) {
        let mut free_depths = [0; ABREAST];
        for depth in 0..lines.len {
            for (line, free) in (first..lines.count).zip(&mut free_depths) {
                // No branch: a wall changes places with itself, and an empty cell with another.
                let from = lines.offset(line, depth);
                let (is_wall, is_filled) = (is_wall(from), cells[from] != *empty);
                let rest = select_unpredictable(is_wall, depth, *free);
                cells.swap(from, lines.offset(line, rest));
                *free = rest + usize::from(is_wall | is_filled);
            }
        }
    }
}
