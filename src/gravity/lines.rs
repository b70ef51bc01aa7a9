//! The cells of a rectangle in the order in which a tilt takes them.

use crate::gravity::direction::Direction;

/// The rows for a horizontal tilt, or the columns for a vertical one.
///
/// The *leading edge* is the one that tiles slide toward, and a cell's *depth* is its distance from
/// that edge. Its *offset* is its index in the list of all cells, row after row.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    count: usize,
    len: usize,
    direction: Direction,
    /// The offset of line 0 at depth 0.
    first: usize,
    /// How the offset grows with the line.
    line_stride: usize,
    /// How the offset grows with the depth.
    depth_stride: isize,
}

impl Lines {
    #[inline]
    pub(super) fn new(width: usize, height: usize, direction: Direction) -> Self {
        let is_vertical = direction.is_vertical();
        let count = if is_vertical { width } else { height };
        let len = if is_vertical { height } else { width };
        let line_stride = if is_vertical { 1 } else { width };
        let stride = if is_vertical { width } else { 1 };

        let is_reversed = !direction.is_toward_start();
        let first = if is_reversed { len.saturating_sub(1) * stride } else { 0 };
        let depth_stride = if is_reversed { -(stride as isize) } else { stride as isize };
        Self { count, len, direction, first, line_stride, depth_stride }
    }

    /// The number of lines.
    #[inline]
    pub(super) fn count(self) -> usize {
        self.count
    }

    /// The number of cells in a line.
    #[inline]
    pub(super) fn len(self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn offset(self, line: usize, depth: usize) -> usize {
        let at_edge = self.first + line * self.line_stride;
        at_edge.wrapping_add_signed(depth as isize * self.depth_stride)
    }

    /// The row and the column of a cell.
    #[inline]
    pub(super) fn position(self, line: usize, depth: usize) -> (usize, usize) {
        let along = if self.direction.is_toward_start() { depth } else { self.len - 1 - depth };
        if self.direction.is_vertical() { (along, line) } else { (line, along) }
    }

    /// The inverse of [`position`](Self::position).
    #[inline]
    pub(super) fn line_and_depth(self, (row, column): (usize, usize)) -> (usize, usize) {
        let line = if self.direction.is_vertical() { column } else { row };
        let along = if self.direction.is_vertical() { row } else { column };
        let depth = if self.direction.is_toward_start() { along } else { self.len - 1 - along };
        (line, depth)
    }

    /// The index of a position in *tilt order*: line after line, each from its leading edge.
    #[inline]
    pub(super) fn index(self, position: (usize, usize)) -> usize {
        let (line, depth) = self.line_and_depth(position);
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
        offset.wrapping_add_signed(self.depth_stride)
    }
}
