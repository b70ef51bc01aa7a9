//! The sizes that the table comes in.

use crate::cube::{
    solve::search::optimal::{corners::CornerDetail, flips::FlipDetail, rows::ROWS},
    state::Metric,
};

pub(super) const ENTRIES_PER_BYTE: usize = 4;

/// Covers all but the entries: the index, the floors, the filter and one task of the filling.
const OVERHEAD: u64 = 3 << 19;

/// What the table sees of a cube, beside its twists and the slots of its slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(super) corners: CornerDetail,
    pub(super) flips: FlipDetail,
    /// In half turns and in quarter turns. The best is about two below the mean distance, so it
    /// rises by one as the table grows by the number of turns that can follow a turn.
    bases: [u8; 2],
}

impl Layout {
    /// Smallest first.
    pub(super) const ALL: [Self; 10] = {
        use CornerDetail::*;
        use FlipDetail::*;
        [
            Self { corners: Nothing, flips: UpToSlice, bases: [7, 8] },
            Self { corners: Nothing, flips: UpToAll, bases: [7, 8] },
            Self { corners: Nothing, flips: Exact, bases: [7, 8] },
            Self { corners: Layers, flips: UpToSlice, bases: [8, 9] },
            Self { corners: Layers, flips: UpToAll, bases: [8, 9] },
            Self { corners: Layers, flips: Exact, bases: [8, 10] },
            Self { corners: NamedLayers, flips: Exact, bases: [8, 10] },
            Self { corners: Diagonals, flips: UpToAll, bases: [9, 10] },
            Self { corners: Diagonals, flips: Exact, bases: [9, 11] },
            Self { corners: NamedDiagonals, flips: Exact, bases: [9, 11] },
        ]
    };

    pub(crate) fn largest_within(memory: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|layout| layout.least_memory() <= memory as u64)
    }

    pub(crate) const fn least_memory(self) -> u64 {
        ROWS as u64 * self.row_bytes() as u64 + OVERHEAD
    }

    /// A line has an entry for each number of the flips.
    pub(super) const fn line_bytes(self) -> usize {
        (1 << self.flips.bits()) / ENTRIES_PER_BYTE
    }

    /// A row has a line for each class of the corners.
    pub(super) const fn row_bytes(self) -> usize {
        self.corners.classes() * self.line_bytes()
    }

    /// The greatest distance that an entry does not tell from those below it.
    pub(super) fn base(self, metric: Metric) -> u8 {
        self.bases[usize::from(metric == Metric::QuarterTurn)]
    }
}
