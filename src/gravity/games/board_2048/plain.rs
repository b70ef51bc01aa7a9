//! A 2048 board as one byte for each cell, and its moves in scalar code.

use core::array;

use crate::gravity::direction::Direction;
use crate::gravity::games::merge::merge_cells;
use crate::gravity::lines::Lines;

pub(super) const SIDE: usize = 4;
pub(super) const CELLS: usize = SIDE * SIDE;

/// That of 131,072.
pub(super) const MAX_EXPONENT: u8 = 17;

/// Each cell's power of two, or 0 if it is empty, row after row.
pub(super) type Exponents = [u8; CELLS];

#[inline]
pub(super) const fn tile_of(exponent: u8) -> u32 {
    (1 << exponent) & !1
}

#[inline]
pub(super) fn rows(cells: Exponents) -> [[u32; SIDE]; SIDE] {
    array::from_fn(|row| array::from_fn(|column| tile_of(cells[row * SIDE + column])))
}

/// The board after a move, and the score.
#[inline]
pub(super) fn merge(mut cells: Exponents, direction: Direction) -> (Exponents, u32) {
    let mut score = 0;
    let double = |[&ahead, &behind]: [&u8; 2]| {
        if ahead != behind || ahead == MAX_EXPONENT {
            return None;
        }
        score += tile_of(ahead + 1);
        Some(ahead + 1)
    };
    let lines = Lines::new(SIDE, SIDE, direction);
    merge_cells(&mut cells, &0, lines, |_| false, double, |_, _, _| {});
    (cells, score)
}

/// Turns the columns into rows.
#[inline]
pub(super) fn transpose(cells: Exponents) -> Exponents {
    array::from_fn(|offset| cells[offset % SIDE * SIDE + offset / SIDE])
}

/// The exponents of every possible row or column.
#[inline]
pub(super) fn all_lines() -> impl Iterator<Item = [u8; SIDE]> {
    const BASE: u32 = MAX_EXPONENT as u32 + 1;
    let digits = |number| array::from_fn(|place| (number / BASE.pow(place as u32) % BASE) as u8);
    (0..BASE.pow(SIDE as u32)).map(digits)
}
