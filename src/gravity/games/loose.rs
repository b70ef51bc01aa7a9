//! Finds the tiles of a small board that have room to move. It works on one bit for each cell, so
//! no branch depends on a cell.

use core::hint::select_unpredictable;

use crate::constant::const_array;
use crate::gravity::direction::Direction;
use crate::gravity::games::board::Board;
use crate::gravity::lines::Lines;
use crate::gravity::walls::MASK_CELLS;

/// A lookup is faster than a shift of two words.
static BITS: [u128; MASK_CELLS] = const_array!([0; MASK_CELLS], |index| 1 << index);

/// A tile that may move.
#[derive(Clone, Copy)]
pub(super) struct Loose {
    pub(super) line: usize,
    pub(super) depth: usize,
    /// A depth that it cannot pass, with no wall between.
    pub(super) gap: usize,
}

/// The tiles with an empty cell between them and the wall ahead. Masks are in [tilt order](Lines::index).
pub(super) struct LooseTiles {
    to_come: u128,
    /// The walls, and the tiles that are not loose.
    fixed: u128,
    len: Divisor,
}

impl LooseTiles {
    /// Declines a board of over 128 cells.
    #[inline]
    pub(super) fn of<T: Eq>(board: &Board<'_, T>, direction: Direction) -> Option<Self> {
        let (cells, empty) = (board.grid.as_slice(), board.grid.empty());
        if cells.len() > MASK_CELLS {
            return None;
        }
        // A tilt to the left takes the cells in the order of memory.
        let tiles = filled(cells, empty) & !board.walls.mask(Direction::Left);
        let lines = Lines::new(board.grid, direction);
        Some(Self::new(tiles, board.walls.mask(direction), board.grid.width(), lines))
    }

    #[inline]
    fn new(mut tiles: u128, walls: u128, width: usize, lines: Lines) -> Self {
        let (width, mut taken, mut anchors) = (Divisor::new(width), walls, walls);
        while let Some(offset) = take_lowest(&mut tiles) {
            let (line, depth) = lines.place(width.divide(offset));
            let bit = BITS[(line * lines.len + depth) % MASK_CELLS];
            taken |= bit;
            anchors |= select_unpredictable(depth == 0, bit, 0);
        }
        // An anchor is a wall, or a tile at the edge. Adding it sends a carry through the taken
        // cells behind it.
        let fixed = ((taken.wrapping_add(anchors) ^ taken) | anchors) & taken;
        Self { to_come: taken & !fixed, fixed, len: Divisor::new(lines.len) }
    }
}

impl Iterator for LooseTiles {
    type Item = Loose;

    #[inline]
    fn next(&mut self) -> Option<Loose> {
        let index = take_lowest(&mut self.to_come)?;
        let (line, depth) = self.len.divide(index);
        let behind_fixed = MASK_CELLS - (self.fixed & (BITS[index] - 1)).leading_zeros() as usize;
        Some(Loose { line, depth, gap: behind_fixed.saturating_sub(index - depth) })
    }
}

/// Divides by multiplying, which is exact for numbers of up to 128.
#[derive(Clone, Copy)]
struct Divisor {
    value: usize,
    reciprocal: usize,
}

impl Divisor {
    #[inline]
    fn new(value: usize) -> Self {
        static RECIPROCALS: [u16; MASK_CELLS] =
            const_array!([0; MASK_CELLS], |index| (1 << 15) / (index as u16 + 1) + 1);
        Self { value, reciprocal: RECIPROCALS[value.wrapping_sub(1) % MASK_CELLS].into() }
    }

    /// The quotient and the remainder.
    #[inline]
    fn divide(self, number: usize) -> (usize, usize) {
        let quotient = (number * self.reciprocal) >> 15;
        (quotient, number - quotient * self.value)
    }
}

#[inline]
fn take_lowest(bits: &mut u128) -> Option<usize> {
    let lowest = (*bits != 0).then(|| bits.trailing_zeros() as usize)?;
    *bits &= *bits - 1;
    Some(lowest)
}

/// A bit for each of up to 128 cells that is not empty.
#[inline]
fn filled<T: Eq>(cells: &[T], empty: &T) -> u128 {
    let (low, high) = cells.split_at(cells.len().min(u64::BITS as usize));
    let high = if high.is_empty() { 0 } else { filled_word(high, empty) };
    u128::from(high) << u64::BITS | u128::from(filled_word(low, empty))
}

#[inline]
fn filled_word<T: Eq>(cells: &[T], empty: &T) -> u64 {
    /// One multiplication shifts the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // A loop of its own, which the compiler vectorises.
    let mut flags = [[0; 8]; 8];
    for (flag, cell) in flags.as_flattened_mut().iter_mut().zip(cells) {
        *flag = u8::from(cell != empty);
    }
    let used = flags.iter().take(cells.len().div_ceil(8));
    used.rfold(0, |word, &flags| word << 8 | u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56)
}

#[test]
fn every_division_is_exact() {
    for (number, value) in (0..=128).flat_map(|number| (1..=128).map(move |value| (number, value)))
    {
        assert_eq!(Divisor::new(value).divide(number), (number / value, number % value));
    }
}
