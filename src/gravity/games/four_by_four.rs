//! The merge on 2048's own board. Every line takes the same steps, with selections in place of
//! branches, so under a simple rule the compiler does all four at once in vectors.

use core::array;
use core::hint::select_unpredictable;

use crate::gravity::cheap::is_cheap;
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// One item for each cell, by its depth from the leading edge and then by its line.
type ByDepth<T> = [[T; SIDE]; SIDE];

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
    let before: ByDepth<T> = with_offsets(
        direction,
        #[inline(always)]
        |offsets| {
            array::from_fn(|depth| array::from_fn(|line| cells[offsets[depth][line]].clone()))
        },
    );
    let mut after = before.clone();
    merge_lines(&mut after, empty, rule);
    let after = after.as_flattened();
    with_offsets(
        direction,
        #[inline(always)]
        |offsets| {
            for (&offset, tile) in offsets.as_flattened().iter().zip(after) {
                cells[offset] = tile.clone();
            }
        },
    );
    Some(before.as_flattened().iter().zip(after).fold(false, |any, (old, new)| any | (old != new)))
}

/// Compiles `work` once for each direction, so that its offsets are constants.
#[inline(always)]
fn with_offsets<R>(direction: Direction, mut work: impl FnMut(&ByDepth<usize>) -> R) -> R {
    match direction {
        Direction::Up => work(&[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]),
        Direction::Right => work(&[[3, 7, 11, 15], [2, 6, 10, 14], [1, 5, 9, 13], [0, 4, 8, 12]]),
        Direction::Down => work(&[[12, 13, 14, 15], [8, 9, 10, 11], [4, 5, 6, 7], [0, 1, 2, 3]]),
        Direction::Left => work(&[[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]]),
    }
}

/// Inlined among its caller's loads and stores, it would not be vectorised.
#[inline(never)]
fn merge_lines<T: Clone + Eq>(
    board: &mut ByDepth<T>,
    empty: T,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) {
    for line in 0..SIDE {
        let mut tiles = array::from_fn(|depth| board[depth][line].clone());
        pack(&mut tiles, &empty);
        merge_pairs(&mut tiles, &empty, rule);
        pack(&mut tiles, &empty);
        for (cells, tile) in board.iter_mut().zip(tiles) {
            cells[line] = tile;
        }
    }
}

/// Closes each gap, the farthest first.
#[inline(always)]
fn pack<T: Clone + Eq>(line: &mut [T; SIDE], empty: &T) {
    for gap in (0..SIDE - 1).rev() {
        let is_gap = line[gap] == *empty;
        for depth in gap..SIDE {
            let behind = line.get(depth + 1).unwrap_or(empty).clone();
            line[depth] = select_unpredictable(is_gap, behind, line[depth].clone());
        }
    }
}

/// Merges the neighbours of a packed line, and leaves a gap behind each new tile.
#[inline(always)]
fn merge_pairs<T: Clone + Eq>(
    line: &mut [T; SIDE],
    empty: &T,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) {
    for depth in 0..SIDE - 1 {
        let (ahead, behind) = (line[depth].clone(), line[depth + 1].clone());
        let tile =
            if (ahead != *empty) & (behind != *empty) { rule(&ahead, &behind) } else { None };
        let (has_merged, tile) = (tile.is_some(), tile.unwrap_or_else(|| empty.clone()));
        line[depth] = select_unpredictable(has_merged, tile, ahead);
        line[depth + 1] = select_unpredictable(has_merged, empty.clone(), behind);
    }
}
