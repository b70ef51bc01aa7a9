//! The board of the standard game of 2048, as a small value.

mod plain;
#[cfg(feature = "simd")]
mod vector;

use alloc::boxed::Box;
use alloc::vec;
use core::cmp::Ordering;
use core::fmt;
use core::iter::FusedIterator;

use self::plain::{CELLS, Exponents, MAX_EXPONENT, SIDE, tile_of};
use crate::constant::const_array;
use crate::gravity::direction::Direction;
use crate::gravity::error::GridError;
use crate::gravity::grid::Grid;

/// The entries in a table of lines.
const SLOTS: usize = 1 << 17;

/// The 4×4 board of 2048, in 16 bytes, for a player's search. The default is the empty board.
///
/// A cell is 0 for empty, or a power of two from 2 to 131,072, which is the largest tile that the
/// game can reach. Boards are ordered as their [`rows`](Self::rows) are, and print as a [`Grid`]
/// does. For another size or rule, use [`Grid::merge_in_place`].
///
/// # Examples
///
/// ```
/// use tumble::gravity::{Board2048, Direction, Grid};
///
/// let board = Board2048::new([[2, 2, 0, 4], [0; 4], [0; 4], [0; 4]])?;
/// let (moved, score) = board.merge(Direction::Left);
/// assert_eq!((moved.rows()[0], score), ([4, 4, 0, 0], 4));
///
/// let position = moved.empty_cells().next().expect("a move leaves room");
/// let next = moved.with_tile(position, 2)?;
/// assert_eq!(next.to_string(), "4 4 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
/// assert_eq!(Board2048::try_from(Grid::from(next))?, next);
/// # Ok::<(), tumble::gravity::GridError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board2048 {
    /// The [`Exponents`], little-endian. Unlike an array, an integer stays in registers.
    cells: u128,
}

impl Board2048 {
    /// The board with these rows, from the top. An empty cell is 0.
    ///
    /// # Errors
    ///
    /// If any other number is not a power of two from 2 to 131,072.
    pub fn new(rows: [[u32; 4]; 4]) -> Result<Self, GridError> {
        let mut board = Self::default();
        for (offset, &tile) in rows.as_flattened().iter().enumerate() {
            board = board.with_tile(position_of(offset), tile)?;
        }
        Ok(board)
    }

    /// The rows, as [`new`](Self::new) takes them.
    #[inline]
    #[must_use]
    pub fn rows(self) -> [[u32; 4]; 4] {
        #[cfg(feature = "simd")]
        if let Some(simd) = crate::simd::baseline() {
            return vector::rows(simd, self.exponents());
        }
        plain::rows(self.exponents())
    }

    /// The board after a move, and the move's score: the sum of the tiles that merging made. The
    /// game allows the move only if the board changes.
    ///
    /// Equal tiles merge in pairs, starting at the edge that they slide toward, and none merges
    /// twice. Two tiles of 131,072, which no game can hold at once, stay apart.
    // Inlined, the four moves of one board share their work, and an unused score costs nothing.
    #[inline(always)]
    #[must_use]
    pub fn merge(self, direction: Direction) -> (Self, u32) {
        #[cfg(feature = "simd")]
        if let Some(simd) = crate::simd::baseline() {
            let (exponents, score) = vector::merge(simd, self.exponents(), direction);
            return (Self::from_exponents(exponents), score);
        }
        let (exponents, score) = plain::merge(self.exponents(), direction);
        (Self::from_exponents(exponents), score)
    }

    /// The `(row, column)` of each empty cell, row after row.
    #[inline]
    #[must_use]
    pub fn empty_cells(
        self,
    ) -> impl ExactSizeIterator<Item = (usize, usize)> + FusedIterator + Clone {
        EmptyCells::of(self)
    }

    /// This board with `tile` at `(row, column)`, in place of what was there. 0 empties the cell.
    ///
    /// # Errors
    ///
    /// If the position is outside the board, or [`new`](Self::new) would refuse the number.
    #[inline]
    pub fn with_tile(self, position: (usize, usize), tile: u32) -> Result<Self, GridError> {
        /// A lookup is faster than a shift of two words.
        static CELL_MASKS: [u128; CELLS] = const_array!([0; CELLS], |offset| 0xff << (8 * offset));

        let (row, column) = position;
        if row >= SIDE || column >= SIDE {
            return Err(GridError::OutOfBounds { position });
        }
        let exponent =
            exponent_of(tile).ok_or(GridError::InvalidTile { position, number: tile })?;
        let everywhere = Self::from_exponents([exponent; CELLS]);
        let mask = CELL_MASKS[row * SIDE + column];
        Ok(Self { cells: self.cells & !mask | everywhere.cells & mask })
    }

    /// Makes a table of what `rate` gives for every possible line, so that a search can judge a
    /// board in eight lookups. The function that it returns reads the table for a board: each row
    /// from the top, and then each column from the left.
    ///
    /// `rate` is called once for each of the 104,976 lines, and the table has room for 131,072 values,
    /// so make it once and keep it. A row is read from left to right, and a column downward.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Board2048;
    ///
    /// let are_sorted = Board2048::line_table(|line| line.is_sorted());
    ///
    /// let board = Board2048::new([[0, 0, 0, 2], [0, 0, 4, 0], [0; 4], [2, 4, 8, 16]])?;
    /// assert_eq!(are_sorted(board), [true, false, true, true, true, true, false, false]);
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    pub fn line_table<V: Copy + Default + 'static>(
        mut rate: impl FnMut([u32; 4]) -> V,
    ) -> impl Fn(Self) -> [V; 8] + 'static {
        let mut table = vec![V::default(); SLOTS];
        for line in plain::all_lines() {
            table[slot(u32::from_le_bytes(line))] = rate(line.map(tile_of));
        }
        // With the length in its type, no lookup needs a bounds check.
        let table: Box<[V; SLOTS]> = table.try_into().ok().expect("a value for each slot");
        #[inline(always)]
        move |board| {
            let columns = board.transpose();
            let mut values = [V::default(); 2 * SIDE];
            for line in 0..SIDE {
                values[line] = table[slot(board.row_bytes(line))];
                values[SIDE + line] = table[slot(columns.row_bytes(line))];
            }
            values
        }
    }

    #[inline]
    const fn row_bytes(self, row: usize) -> u32 {
        (self.cells >> (32 * row)) as u32
    }

    #[inline]
    fn transpose(self) -> Self {
        #[cfg(feature = "simd")]
        if let Some(simd) = crate::simd::baseline() {
            return Self::from_exponents(vector::transpose(simd, self.exponents()));
        }
        Self::from_exponents(plain::transpose(self.exponents()))
    }

    #[inline]
    const fn from_exponents(exponents: Exponents) -> Self {
        Self { cells: u128::from_le_bytes(exponents) }
    }

    #[inline]
    const fn exponents(self) -> Exponents {
        self.cells.to_le_bytes()
    }
}

#[inline]
const fn position_of(offset: usize) -> (usize, usize) {
    (offset / SIDE, offset % SIDE)
}

/// The inverse of [`tile_of`].
#[inline]
fn exponent_of(tile: u32) -> Option<u8> {
    let exponent = tile.checked_ilog2().unwrap_or(0) as u8;
    (exponent <= MAX_EXPONENT && tile_of(exponent) == tile).then_some(exponent)
}

/// Where a table keeps the line with these four bytes.
#[inline]
const fn slot(line: u32) -> usize {
    /// Gives each line a slot of its own. It was found by trying multipliers in turn.
    const MAGIC: u32 = 0x6_0c2b;
    (line.wrapping_mul(MAGIC) >> (u32::BITS - SLOTS.ilog2())) as usize
}

#[derive(Clone)]
struct EmptyCells {
    /// A bit for each cell.
    to_come: u16,
    /// Counting the bits would be slower, since not every processor has an instruction for it.
    len: u8,
}

impl EmptyCells {
    #[inline]
    fn of(board: Board2048) -> Self {
        /// A product with this has the low bit of each byte in its top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;

        let upper = flag_empty(board.cells as u64);
        let lower = flag_empty((board.cells >> u64::BITS) as u64);
        let masks = [top_byte(upper.wrapping_mul(GATHER)), top_byte(lower.wrapping_mul(GATHER))];
        let len = top_byte((upper + lower).wrapping_mul(ONES));
        Self { to_come: u16::from_le_bytes(masks), len }
    }
}

/// A product with this has the sum of the other factor's bytes in its top byte.
const ONES: u64 = 0x0101_0101_0101_0101;

/// 1 for each byte that is 0, and 0 for the rest: 128 less an exponent keeps its top bit only for 0.
#[inline]
const fn flag_empty(exponents: u64) -> u64 {
    ((ONES << 7) - exponents) >> 7 & ONES
}

#[inline]
const fn top_byte(word: u64) -> u8 {
    (word >> 56) as u8
}

impl Iterator for EmptyCells {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        if self.to_come == 0 {
            return None;
        }
        let offset = self.to_come.trailing_zeros() as usize;
        self.to_come &= self.to_come - 1;
        self.len -= 1;
        Some(position_of(offset))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = usize::from(self.len);
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for EmptyCells {}

impl FusedIterator for EmptyCells {}

impl Ord for Board2048 {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.exponents().cmp(&other.exponents())
    }
}

impl PartialOrd for Board2048 {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A grid in which 0 is empty.
impl From<Board2048> for Grid<u32> {
    fn from(board: Board2048) -> Self {
        let cells = board.rows().as_flattened().to_vec();
        Self::from_vec(SIDE, cells, 0).expect("four whole rows")
    }
}

/// The grid must be 4×4, and its tiles those of the game. Its empty value need not be 0.
impl TryFrom<&Grid<u32>> for Board2048 {
    type Error = GridError;

    fn try_from(grid: &Grid<u32>) -> Result<Self, GridError> {
        if grid.width() != SIDE || grid.height() != SIDE {
            return Err(GridError::WrongSize { width: grid.width(), height: grid.height() });
        }
        let mut board = Self::default();
        for (position, &number) in grid.cells() {
            if number == *grid.empty() {
                continue;
            }
            if number == 0 {
                return Err(GridError::InvalidTile { position, number });
            }
            board = board.with_tile(position, number)?;
        }
        Ok(board)
    }
}

/// As from a reference.
impl TryFrom<Grid<u32>> for Board2048 {
    type Error = GridError;

    fn try_from(grid: Grid<u32>) -> Result<Self, GridError> {
        Self::try_from(&grid)
    }
}

/// As a `Grid<u32>`: aligned columns, or with `{:#}` no padding.
impl fmt::Display for Board2048 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Grid::from(*self), f)
    }
}

impl fmt::Debug for Board2048 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board2048({:?})", self.rows())
    }
}
