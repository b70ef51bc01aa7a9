//! The views of a cube: each axis upright, for the cube and for its inverse. Their first phases are
//! unrelated, so searching all finds a short one far sooner than searching one.

use alloc::vec::Vec;

use super::keys::Keys;
use super::options::SolveOptions;
use super::rig::{Cost, Rig};
use super::run::{Run, RunSet};
use crate::cube::geometry::{Move, MoveBits, Symmetry, bits_of, moves_in};
use crate::cube::packed::Cubies;
use crate::cube::solve::rules::SymmetrySet;
use crate::cube::state::{Algorithm, Cube};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    /// The view is of the inverse cube, whose solutions are the cube's backwards.
    Inverse,
}

pub(super) struct View {
    pub(super) cube: Cubies,
    /// The runs that a solution may start with, and end with.
    pub(super) first: RunSet,
    pub(super) last: RunSet,
    /// The rig's symmetries, other than the identity, that leave those three as they are.
    pub(super) symmetries: SymmetrySet,
    pub(super) direction: Direction,
    /// How many rounds it runs behind. A view near the subgroup has far more first phases of each cost
    /// than the others, and would otherwise take all the time.
    pub(super) lag: Cost,
    stance: Symmetry,
}

impl View {
    /// Every view, less any that is an image of an earlier one and would repeat its search. Those of
    /// the inverse come last.
    pub(super) fn distinct(rig: &Rig, keys: &Keys, cube: Cube, options: SolveOptions) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::with_capacity(2 * rig.stances.len());
        for direction in [Direction::Forward, Direction::Inverse] {
            for &stance in &rig.stances {
                let mut view = Self::new(rig, cube, options, stance, direction);
                if !views.iter().any(|earlier| !view.symmetries_to(earlier, rig, keys).is_empty()) {
                    let symmetries = view.symmetries_to(&view, rig, keys);
                    view.symmetries = symmetries.filter(|&it| it != Symmetry::IDENTITY).collect();
                    views.push(view);
                }
            }
        }
        views
    }

    /// The rig's symmetries that take this view to another.
    fn symmetries_to(&self, other: &Self, rig: &Rig, keys: &Keys) -> SymmetrySet {
        let takes_there = |&symmetry: &Symmetry| {
            symmetry.of_pieces(self.cube) == other.cube
                && rig.images(symmetry, self.first) == other.first
                && rig.images(symmetry, self.last) == other.last
        };
        let candidates = keys.symmetries_between(self.cube.corners, other.cube.corners);
        candidates.map(|at| rig.symmetries[at]).filter(takes_there).collect()
    }

    fn new(
        rig: &Rig,
        cube: Cube,
        options: SolveOptions,
        stance: Symmetry,
        direction: Direction,
    ) -> Self {
        let (cube, not_first, not_last) = match direction {
            Direction::Forward => (cube, options.not_first, options.not_last),
            Direction::Inverse => (cube.inverse(), options.not_last, options.not_first),
        };
        Self {
            cube: stance.of_pieces(cube.0),
            first: rig.avoiding(image(not_first, stance, direction)),
            last: rig.avoiding(image(not_last, stance, direction)),
            symmetries: SymmetrySet::default(),
            direction,
            lag: 0,
            stance,
        }
    }

    /// The solution of the original cube that these runs stand for, unless two of them would merge or
    /// one is forbidden.
    pub(super) fn translate(&self, rig: &Rig, mut runs: Vec<Run>) -> Option<Algorithm> {
        let is_allowed = self.first.contains(*runs.first()?)
            && self.last.contains(*runs.last()?)
            && runs.is_sorted_by(|&run, &next| rig[run].successors.contains(next));
        if !is_allowed {
            return None;
        }
        if self.direction == Direction::Inverse {
            runs.reverse();
        }
        let moves = |run: Run| image(rig[run].moves, self.stance.inverse(), self.direction);
        Some(runs.into_iter().flat_map(|run| moves_in(moves(run))).collect())
    }
}

fn image(moves: MoveBits, symmetry: Symmetry, direction: Direction) -> MoveBits {
    let images = moves_in(moves).map(|step| step.transform(symmetry));
    match direction {
        Direction::Forward => bits_of(images),
        Direction::Inverse => bits_of(images.map(Move::inverse)),
    }
}
