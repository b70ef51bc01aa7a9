//! Decides, on the real cube, which of the sequences that the tables let through are solutions.

use alloc::vec::Vec;

use crate::cube::geometry::{Move, MoveBits, bits_of};
use crate::cube::solve::rules::share_an_axis;
use crate::cube::stage::{Goal, Target};
use crate::cube::state::{Algorithm, HeldCube};

/// The moves that may not be in a solution's first run, and in its last.
#[derive(Clone, Copy, Default)]
pub(super) struct ForbiddenMoves {
    pub(super) first: MoveBits,
    pub(super) last: MoveBits,
}

pub(super) struct Judge<'a> {
    cube: HeldCube,
    target: &'a Target,
    /// By start: the index in the target of the goal that it leads to.
    goal_of_start: Vec<usize>,
    forbidden: ForbiddenMoves,
}

impl<'a> Judge<'a> {
    pub(super) const fn new(
        cube: HeldCube,
        target: &'a Target,
        goal_of_start: Vec<usize>,
        forbidden: ForbiddenMoves,
    ) -> Self {
        Self { cube, target, goal_of_start, forbidden }
    }

    /// The steps charged for judging one sequence.
    pub(super) fn steps(&self) -> u64 {
        16 + (self.target.goals().len() * self.target.adjustments().len()) as u64
    }

    /// Whether moves that the tables let through from a start are a solution.
    pub(super) fn accepts(&self, start: usize, moves: &Algorithm) -> bool {
        // A sequence that meets several goals counts only for the first, so that it is given once.
        self.first_goal_met_by(self.cube.apply(moves)) == Some(self.goal_of_start[start])
            && self.has_proper_ends(moves.as_slice())
    }

    fn first_goal_met_by(&self, end: HeldCube) -> Option<usize> {
        let goals = self.target.goals();
        self.goal_of_start.iter().copied().find(|&goal| self.meets(end, &goals[goal]))
    }

    fn meets(&self, end: HeldCube, goal: &Goal) -> bool {
        let adjustments = self.target.adjustments();
        adjustments.iter().any(|adjustment| goal.is_met_by(end.apply(adjustment).at_home()))
    }

    /// Whether the first and last runs are allowed, and the target needs each move of the last.
    fn has_proper_ends(&self, moves: &[Move]) -> bool {
        let first_run = moves.chunk_by(share_an_axis).next().unwrap_or_default();
        let last_run = moves.chunk_by(share_an_axis).next_back().unwrap_or_default();
        bits_of(first_run.iter().copied()) & self.forbidden.first == 0
            && bits_of(last_run.iter().copied()) & self.forbidden.last == 0
            && (moves.len() - last_run.len()..moves.len()).all(|at| self.is_needed(moves, at))
    }

    /// Whether the target is missed without the move at this index.
    fn is_needed(&self, moves: &[Move], at: usize) -> bool {
        let others = moves[..at].iter().chain(&moves[at + 1..]);
        !self.target.is_met_by(others.copied().fold(self.cube, HeldCube::turn))
    }
}
