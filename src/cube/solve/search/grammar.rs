//! Which moves a search may make next, and what each costs.

use super::options::SearchOptions;
use crate::cube::{
    geometry::{Move, MoveBits, MoveSet, bits_of},
    state::Algorithm,
};

/// A half turn of a slice, in quarter turns.
const MOST_COST: usize = 4;

/// The rule of [`Move::may_follow`] and the costs of a metric, as tables by move.
pub(super) struct Grammar {
    pub(super) moves: MoveSet,
    costs: [u8; 54],
    successors: [MoveBits; 54],
    /// By cost.
    affordable: [MoveBits; MOST_COST + 1],
}

impl Grammar {
    pub(super) fn new(SearchOptions { moves, metric, .. }: SearchOptions) -> Self {
        let costs = Move::ALL.map(|step| Algorithm::from_iter([step]).count(metric) as u8);
        let those = |test: &dyn Fn(Move) -> bool| bits_of(moves.iter().filter(|&step| test(step)));
        Self {
            moves,
            costs,
            successors: Move::ALL.map(|last| those(&|step| step.may_follow(last))),
            affordable: core::array::from_fn(|most| {
                those(&|step| usize::from(costs[step.index()]) <= most)
            }),
        }
    }

    #[inline]
    pub(super) const fn cost(&self, step: Move) -> u8 {
        self.costs[step.index()]
    }

    #[inline]
    pub(super) const fn successors(&self, last: Move) -> MoveBits {
        self.successors[last.index()]
    }

    pub(super) fn predecessors(&self, next: Move) -> MoveBits {
        bits_of(self.moves.iter().filter(|&step| next.may_follow(step)))
    }

    /// The moves that cost no more than is left.
    #[inline]
    pub(super) fn affordable(&self, left: u8) -> MoveBits {
        self.affordable[usize::from(left).min(MOST_COST)]
    }
}
