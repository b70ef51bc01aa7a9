//! The one rule for which move may follow which in a search.

use crate::cube::geometry::Move;

impl Move {
    /// Moves about one axis commute, and two of one layer merge. So within a run, a search tries
    /// layers only in the order of [`Layer::ALL`](crate::cube::Layer::ALL).
    #[inline]
    pub(crate) const fn may_follow(self, last: Self) -> bool {
        self.layer().axis() != last.layer().axis() || self.layer().index() > last.layer().index()
    }
}

pub(crate) fn share_an_axis(one: &Move, other: &Move) -> bool {
    one.layer().axis() == other.layer().axis()
}
