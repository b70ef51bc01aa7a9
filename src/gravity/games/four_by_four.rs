//! The merge on 2048's own board. A line is held in registers, and packed with no branch.

use core::{array, hint::select_unpredictable};

use crate::gravity::{cheap::is_cheap, direction::Direction, grid::Grid};

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// For each of [`Direction::ALL`], the offsets of each line's cells from its leading edge.
const LINES: [[[u8; SIDE]; SIDE]; 4] = [
    [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]],
    [[3, 2, 1, 0], [7, 6, 5, 4], [11, 10, 9, 8], [15, 14, 13, 12]],
    [[12, 8, 4, 0], [13, 9, 5, 1], [14, 10, 6, 2], [15, 11, 7, 3]],
    [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]],
];

/// Says whether anything changed. It declines other sizes, and tiles that are dear to clone.
#[inline]
pub(super) fn try_merge<T: Clone + Eq>(
    grid: &mut Grid<T>,
    direction: Direction,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) -> Option<bool> {
    if !is_cheap::<T>() || grid.width() != SIDE {
        return None;
    }
    let (cells, empty) = grid.parts_mut();
    let (cells, empty): (&mut [T; CELLS], T) = (cells.try_into().ok()?, empty.clone());
    let mut has_changed = false;
    for offsets in &LINES[direction.index()] {
        // The remainder spares a bounds check.
        let offsets = offsets.map(|offset| usize::from(offset) % CELLS);
        let mut line: [T; SIDE] = array::from_fn(|depth| cells[offsets[depth]].clone());
        for depth in (0..SIDE - 1).rev() {
            let is_gap = line[depth] == empty;
            close_up(&mut line, depth, is_gap, &empty);
        }
        merge_pairs(&mut line, &empty, rule);
        for (offset, cell) in offsets.into_iter().zip(line) {
            has_changed |= cells[offset] != cell;
            cells[offset] = cell;
        }
    }
    Some(has_changed)
}

/// Merges the neighbours of a packed line.
#[inline(always)]
fn merge_pairs<T: Clone + Eq>(
    line: &mut [T; SIDE],
    empty: &T,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) {
    let mut has_merged = false;
    for depth in 0..SIDE - 1 {
        if (line[depth] != *empty) & (line[depth + 1] != *empty)
            && let Some(tile) = rule(&line[depth], &line[depth + 1])
        {
            (line[depth], line[depth + 1]) = (tile, empty.clone());
            has_merged = true;
        }
    }
    if has_merged {
        for depth in (0..SIDE - 1).rev() {
            let is_gap = line[depth] == *empty;
            close_up(line, depth, is_gap, empty);
        }
    }
}

#[inline(always)]
fn close_up<T: Clone>(line: &mut [T; SIDE], gap: usize, is_gap: bool, empty: &T) {
    for depth in gap..SIDE {
        let behind = line.get(depth + 1).unwrap_or(empty).clone();
        line[depth] = select_unpredictable(is_gap, behind, line[depth].clone());
    }
}
