//! A grid as a tilt sees it: parallel lines, each counted from the edge that tiles slide toward.

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    /// The number of lines.
    pub(super) count: usize,
    /// The cells in a line.
    pub(super) len: usize,
    direction: Direction,
    first: usize,
    across: usize,
    along: isize,
}

impl Lines {
    pub(super) fn new<T>(grid: &Grid<T>, direction: Direction) -> Self {
        Self::of_size(grid.width(), grid.height(), direction)
    }

    #[inline]
    pub(super) fn of_size(width: usize, height: usize, direction: Direction) -> Self {
        let (count, len, across, stride) = if direction.is_vertical() {
            (width, height, 1, width)
        } else {
            (height, width, width, 1)
        };
        let (first, along) = if direction.is_toward_start() {
            (0, stride as isize)
        } else {
            (len.saturating_sub(1) * stride, -(stride as isize))
        };
        Self { count, len, direction, first, across, along }
    }

    /// The offset of the cell that is `depth` cells from the leading edge of a line.
    #[inline]
    pub(super) fn offset(self, line: usize, depth: usize) -> usize {
        (self.first + line * self.across).wrapping_add_signed(depth as isize * self.along)
    }

    /// The row and the column of the same cell.
    #[inline]
    pub(super) fn position(self, line: usize, depth: usize) -> (usize, usize) {
        let along = if self.direction.is_toward_start() { depth } else { self.len - 1 - depth };
        if self.direction.is_vertical() { (along, line) } else { (line, along) }
    }

    /// The inverse of [`position`](Self::position): the line and the depth.
    #[inline]
    pub(super) fn place(self, (row, column): (usize, usize)) -> (usize, usize) {
        let (line, along) =
            if self.direction.is_vertical() { (column, row) } else { (row, column) };
        (line, if self.direction.is_toward_start() { along } else { self.len - 1 - along })
    }

    /// The place of a position in tilt order: line after line, each from its leading edge.
    #[inline]
    pub(super) fn index(self, position: (usize, usize)) -> usize {
        let (line, depth) = self.place(position);
        line * self.len + depth
    }

    /// The position of the next cell toward the leading edge.
    #[inline]
    pub(super) fn ahead(self, (row, column): (usize, usize)) -> (usize, usize) {
        const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = STEPS[self.direction.index()];
        (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
    }

    /// The offset of the next cell of a line, away from its leading edge.
    #[inline]
    pub(super) fn behind(self, offset: usize) -> usize {
        offset.wrapping_add_signed(self.along)
    }
}
