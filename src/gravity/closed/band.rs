//! A staircase, a few columns at a time.
//!
//! A column of a wide grid touches a page of memory for each cell or two. So a band of columns is
//! copied out, row by row, to where its cells lie close together.

use alloc::vec::Vec;
use core::ops::Range;

use crate::gravity::cheap::is_cheap;
use crate::gravity::closed::staircase::{Frame, Place, Staircase};

/// The columns in a band. Not a power of two, at which its rows would collide in the cache.
const WIDTH: u32 = 192;

/// The least distance between rows that repays the copy. It also keeps a band to a small share of
/// the grid.
const FAR: usize = 8 * WIDTH as usize;

#[derive(Debug)]
pub(super) struct Band {
    pub(super) columns: Range<u32>,
    /// Where the places lie in the copy, or in the grid if none is made.
    pub(super) frame: Frame,
    /// The rows to copy, the lowest offset in the grid of the first, and the distance to the next.
    rows: u32,
    first: usize,
    down: isize,
}

impl Band {
    /// The bands of a staircase of `T`s, in order. If no copy is worth making, there is only one.
    pub(super) fn all<T>(shape: &Staircase) -> impl Iterator<Item = Self> {
        let Frame { down, across, .. } = shape.frame;
        let is_copied = is_cheap::<T>() && down.unsigned_abs() >= FAR;
        let width = if is_copied { WIDTH } else { u32::MAX };
        (0..shape.width()).step_by(width as usize).map(move |start| {
            let columns = start..shape.width().min(start.saturating_add(width));
            if !is_copied {
                return Self { columns, frame: shape.frame, rows: 0, first: 0, down };
            }
            // A row of the copy runs the same way as in the grid.
            let column = if across > 0 { start } else { columns.end - 1 };
            let corner = 0usize.wrapping_add_signed(-across * column as isize);
            let frame = Frame { corner, down: columns.len() as isize, across };
            let first = shape.frame.offset(Place { row: 0, column });
            Self { columns, frame, rows: shape.height(start), first, down }
        })
    }

    /// Says whether this band is one to be copied.
    pub(super) fn copy_out<T: Clone>(&self, cells: &[T], copy: &mut Vec<T>) -> bool {
        copy.clear();
        copy.reserve_exact(self.rows as usize * self.columns.len());
        for row in self.spans() {
            copy.extend_from_slice(&cells[row]);
        }
        self.rows > 0
    }

    pub(super) fn copy_back<T: Clone>(&self, copy: &[T], cells: &mut [T]) {
        for (row, copy) in self.spans().zip(copy.chunks_exact(self.columns.len())) {
            cells[row].clone_from_slice(copy);
        }
    }

    /// The offsets in the grid of each row to copy.
    fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let start = |row| self.first.wrapping_add_signed(row as isize * self.down);
        (0..self.rows).map(start).map(|start| start..start + self.columns.len())
    }
}
