//! The lengths that a cube's solutions can have.

use super::rig::Cost;
use crate::cube::state::{Cube, Metric};
use crate::{ArrayPermutation, Parity};

/// Each quarter turn changes the parity of the corners. So in the quarter-turn metric a cube's
/// solutions have only every other length, and the rest need no search.
#[derive(Clone, Copy)]
pub(super) enum Lengths {
    Any,
    Even,
    Odd,
}

impl Lengths {
    pub(super) fn of(cube: Cube, metric: Metric) -> Self {
        if metric != Metric::QuarterTurn {
            return Self::Any;
        }
        match ArrayPermutation::new_unchecked(cube.0.corners.pieces()).parity() {
            Parity::Even => Self::Even,
            Parity::Odd => Self::Odd,
        }
    }

    const fn contain(self, length: Cost) -> bool {
        match self {
            Self::Any => true,
            Self::Even => length.is_multiple_of(2),
            Self::Odd => !length.is_multiple_of(2),
        }
    }

    /// The greatest that is at most `length`, or 0 if there is none.
    pub(super) const fn round_down(self, length: Cost) -> Cost {
        if self.contain(length) { length } else { length.saturating_sub(1) }
    }

    /// The least that is at least `length`.
    pub(super) const fn round_up(self, length: Cost) -> Cost {
        if self.contain(length) { length } else { length + 1 }
    }
}
