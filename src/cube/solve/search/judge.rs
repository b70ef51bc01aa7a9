//! Decides, on the real cube, which of the sequences that the tables let through are solutions.

use alloc::vec::Vec;
use core::ptr;

use crate::cube::geometry::{Move, MoveBits, bits_of};
use crate::cube::solve::rules::share_an_axis;
use crate::cube::stage::{Goal, Target};
use crate::cube::state::{Algorithm, HeldCube};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Forbidden {
    pub(super) first: MoveBits,
    pub(super) last: MoveBits,
}

pub(super) struct Judge<'a> {
    pub(super) cube: HeldCube,
    pub(super) target: &'a Target,
    /// The goal that each of the query's starts leads to.
    pub(super) aims: Vec<&'a Goal>,
    pub(super) forbidden: Forbidden,
}

impl Judge<'_> {
    /// The budget steps charged for judging one sequence.
    pub(super) fn steps(&self) -> u64 {
        16 + (self.target.goals().len() * self.target.adjustments().len()) as u64
    }

    /// Whether moves that the tables let through from a start are a solution.
    pub(super) fn accepts(&self, start: usize, moves: &Algorithm) -> bool {
        let end = self.cube.apply(moves);
        let is_met = |goal: &&Goal| {
            self.target
                .adjustments()
                .iter()
                .any(|adjustment| goal.is_met_by(end.apply(adjustment).at_home()))
        };
        // A sequence that meets several goals counts only for the first, so that it is reported
        // once. The target holds each goal once, so their addresses tell them apart.
        self.aims.iter().copied().find(is_met).is_some_and(|goal| ptr::eq(goal, self.aims[start]))
            && self.is_wanted(moves.as_slice())
    }

    /// Whether a sequence that meets the target is allowed and needs its last moves.
    fn is_wanted(&self, moves: &[Move]) -> bool {
        let runs = moves.chunk_by(share_an_axis);
        let [first, last] = [runs.clone().next(), runs.last()].map(Option::unwrap_or_default);
        let can_be_dropped = |dropped: usize| {
            let kept = moves[..dropped].iter().chain(&moves[dropped + 1..]);
            self.target.is_met_by(kept.copied().fold(self.cube, HeldCube::turn))
        };
        bits_of(first.iter().copied()) & self.forbidden.first == 0
            && bits_of(last.iter().copied()) & self.forbidden.last == 0
            && !(moves.len() - last.len()..moves.len()).any(can_be_dropped)
    }
}
