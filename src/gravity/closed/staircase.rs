//! The shape of tiles that are packed into a corner, and what a round of tilts does to them.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::spin::Spin;

/// The tilts of a spin that pack any grid into a corner.
pub(super) const PACKING: u64 = 2;

/// A tile's place, counted from the corner that holds the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) row: u32,
    pub(super) column: u32,
}

/// Where places lie in a list of cells: the corner's offset, and how that grows with the row and
/// with the column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) corner: usize,
    pub(super) down: isize,
    pub(super) across: isize,
}

impl Frame {
    #[inline]
    pub(super) fn offset(self, Place { row, column }: Place) -> usize {
        self.corner.wrapping_add_signed(row as isize * self.down + column as isize * self.across)
    }
}

/// Counted from its corner, a staircase is the same in every corner. A horizontal tilt reverses
/// each of its rows, and a vertical one each column.
///
/// Its rows may be the grid's columns: it is transposed if that gives it larger [`Bulk`]s.
#[derive(Debug)]
pub(super) struct Staircase {
    /// The tiles in each row that has any.
    rows: Vec<u32>,
    /// The same for the columns.
    columns: Vec<u32>,
    /// Where it lies in its grid.
    pub(super) frame: Frame,
    /// Whether [`next`](Self::next) gives where a tile goes, and not where it comes from.
    pub(super) is_forward: bool,
}

/// The rows of a column on which [`Staircase::next`] just adds `step` to the row.
#[derive(Clone, Debug)]
pub(super) struct Bulk {
    pub(super) rows: Range<u32>,
    pub(super) step: i32,
}

impl Staircase {
    /// The shape of `grid`, which has had `done` tilts of `spin`, and at least [`PACKING`].
    pub(super) fn new<T: Eq>(grid: &Grid<T>, spin: Spin, done: u64) -> Self {
        let (width, height, next) = (grid.width(), grid.height(), spin.after(done));
        // The tiles lie against the edges that the next two tilts lead away from.
        let axis = |len: usize, stride: usize, start: Direction| {
            if next == start || spin.after(done + 1) == start {
                (len.saturating_sub(1) * stride, -(stride as isize))
            } else {
                (0, stride as isize)
            }
        };
        let (top, down) = axis(height, width, Direction::Up);
        let (left, across) = axis(width, 1, Direction::Left);
        let is_forward = !next.is_vertical();
        let frame = Frame { corner: top + left, down, across };
        let is_tile =
            |row, column| grid.as_slice()[frame.offset(Place { row, column })] != *grid.empty();
        let rows = lengths(height as u32, width as u32, is_tile);
        let columns = lengths(width as u32, height as u32, |column, row| is_tile(row, column));
        let mut shape = Self { rows, columns, frame, is_forward };
        let upright = shape.runs_and_columns();
        shape.transpose();
        if shape.runs_and_columns() > upright {
            shape.transpose();
        }
        shape
    }

    fn transpose(&mut self) {
        mem::swap(&mut self.rows, &mut self.columns);
        mem::swap(&mut self.frame.down, &mut self.frame.across);
        self.is_forward = !self.is_forward;
    }

    /// A measure of the work of walking this shape: each tile outside a bulk ends a run.
    fn runs_and_columns(&self) -> usize {
        (0..self.width()).map(|column| self.entries(column) as usize + 1).sum()
    }

    /// The number of columns that hold tiles.
    pub(super) fn width(&self) -> u32 {
        self.columns.len() as u32
    }

    pub(super) fn tiles(&self) -> usize {
        self.columns.iter().sum::<u32>() as usize
    }

    /// The number of tiles in a column.
    pub(super) fn height(&self, column: u32) -> u32 {
        self.columns[column as usize]
    }

    /// One round: the rows are reversed, then the columns, and then both again.
    #[inline]
    pub(super) fn next(&self, place: Place) -> Place {
        let two_tilts = |Place { row, column }| {
            let column = self.rows[row as usize] - 1 - column;
            Place { row: self.columns[column as usize] - 1 - row, column }
        };
        two_tilts(two_tilts(place))
    }

    /// A tile that is in a full row at both horizontal tilts goes to the mirror image of its column
    /// and back. It is reversed in the two columns, which moves it by their difference in length.
    #[inline]
    pub(super) fn bulk(&self, column: u32) -> Bulk {
        let last = self.columns.len() - 1;
        let (full_rows, mirror) = (self.columns[last], self.columns[last - column as usize]);
        let step = self.columns[column as usize] as i32 - mirror as i32;
        Bulk { rows: full_rows.min(mirror - full_rows)..full_rows, step }
    }

    /// The number of a column's tiles that do not follow one of its bulk.
    pub(super) fn entries(&self, column: u32) -> u32 {
        self.columns[column as usize] - self.bulk(column).len()
    }
}

impl Bulk {
    #[inline]
    pub(super) fn len(&self) -> u32 {
        self.rows.end - self.rows.start
    }

    /// The row of the column's entry number `entry`. The entries are the rows that the bulk does
    /// not step onto.
    #[inline]
    pub(super) fn row_of(&self, entry: u32) -> u32 {
        entry + if self.is_above(entry) { 0 } else { self.len() }
    }

    /// The inverse of [`row_of`](Self::row_of).
    #[inline]
    pub(super) fn entry_of(&self, row: u32) -> u32 {
        row - if self.is_above(row) { 0 } else { self.len() }
    }

    /// Whether a row is above those that the bulk steps onto.
    #[inline]
    fn is_above(&self, row: u32) -> bool {
        (row as i32) < self.rows.start as i32 + self.step
    }

    /// The steps that take an entry's row out of the bulk.
    #[inline]
    pub(super) fn steps_from(&self, row: u32) -> u32 {
        if !self.rows.contains(&row) {
            return 0;
        }
        let room = if self.step > 0 { self.rows.end - 1 - row } else { row - self.rows.start };
        room / self.step.unsigned_abs() + 1
    }
}

/// The tiles in each of `count` lines, up to the first empty one. It walks down the staircase's edge.
fn lengths(count: u32, mut len: u32, is_tile: impl Fn(u32, u32) -> bool) -> Vec<u32> {
    let mut lengths = Vec::with_capacity(count as usize);
    lengths.extend((0..count).map_while(|line| {
        len = (0..len).rfind(|&depth| is_tile(line, depth))? + 1;
        Some(len)
    }));
    lengths
}
