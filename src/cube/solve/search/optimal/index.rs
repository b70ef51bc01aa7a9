//! Where a cube's entry is.

use crate::cube::{
    packed::spread::Planes,
    solve::search::optimal::{
        corners::CornerClasses, flips::Flips, layout::Layout, rows::Rows, upright::Upright,
    },
};

/// An entry's place in the table. It may not fit a `usize`, though that of its byte does.
pub(super) type Entry = u64;

pub(super) struct Index {
    pub(super) layout: Layout,
    pub(super) rows: Rows,
    pub(super) corners: CornerClasses,
    pub(super) flips: Flips,
    lines_per_row: usize,
    entries_per_line: Entry,
}

impl Index {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            rows: Rows::new(),
            corners: CornerClasses::new(layout.corners),
            flips: Flips::new(layout.flips),
            lines_per_row: layout.corners.classes(),
            entries_per_line: 1 << layout.flips.bits(),
        }
    }

    pub(super) fn entry(&self, cube: Planes) -> Entry {
        self.entry_in(self.rows.find(cube.twisted(), cube.slice()), cube)
    }

    /// The entry of a cube whose row has been found.
    #[inline(always)]
    pub(super) fn entry_in(&self, (row, upright): (usize, Upright), cube: Planes) -> Entry {
        let corners = match self.lines_per_row {
            1 => 0,
            _ => self.corners.image(self.corners.class(cube.corner_homes()), upright),
        };
        let flips = self.flips.number(cube.flipped(), cube.slice(), upright);
        (row * self.lines_per_row + corners) as Entry * self.entries_per_line + Entry::from(flips)
    }

    pub(super) const fn row_of(&self, entry: Entry) -> usize {
        (entry / (self.lines_per_row as Entry * self.entries_per_line)) as usize
    }
}
