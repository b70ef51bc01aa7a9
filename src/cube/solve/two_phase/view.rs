//! The views of a cube: each axis upright, for the cube and for its inverse. Their first phases are
//! unrelated, so searching all finds a short one far sooner than searching one.

use alloc::vec::Vec;

use super::keys::Keys;
use super::node::{Parent, PhaseNode, Trail};
use super::options::SolveOptions;
use super::rig::{Cost, Phase, Rig};
use super::run::{RunId, RunSet};
use super::tables::{LookupBatch, PruningTables};
use crate::cube::geometry::{Move, MoveBits, Symmetry, bits_of, moves_in};
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::spread;
use crate::cube::solve::rules::SymmetrySet;
use crate::cube::state::{Algorithm, Cube};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forward,
    /// The view is of the inverse cube, whose solutions are the cube's backwards.
    Inverse,
}

pub(super) struct View {
    cube: Cubies,
    /// The runs that a solution may start with, and end with.
    first: RunSet,
    last: RunSet,
    /// The rig's symmetries, other than the identity, that leave those three as they are.
    symmetries: SymmetrySet,
    direction: Direction,
    /// How many rounds it runs behind. A view near the subgroup has far more first phases of each cost
    /// than the others, and would otherwise take all the time.
    lag: Cost,
    /// Makes its axis upright.
    rotation: Symmetry,
}

impl View {
    /// Every view, less any that is an image of an earlier one and would repeat its search. Those of
    /// the inverse come last.
    pub(super) fn distinct(rig: &Rig, keys: &Keys, cube: Cube, options: SolveOptions) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::with_capacity(2 * rig.rotations().len());
        for direction in [Direction::Forward, Direction::Inverse] {
            for &rotation in rig.rotations() {
                let mut view = Self::new(rig, cube, options, rotation, direction);
                if views.iter().all(|earlier| view.symmetries_to(earlier, rig, keys).is_empty()) {
                    let symmetries = view.symmetries_to(&view, rig, keys);
                    view.symmetries = symmetries.filter(|&it| it != Symmetry::IDENTITY).collect();
                    views.push(view);
                }
            }
        }
        views
    }

    /// A view that reaches the subgroup for a cost of `d` lags by `most_lag - d` rounds, less the least
    /// lag of a forward view.
    pub(super) fn set_lags(
        views: &mut [Self],
        most_lag: Cost,
        rig: &Rig,
        tables: &PruningTables,
        lookups: &mut LookupBatch,
    ) {
        let mut probes = Vec::new();
        for view in &*views {
            let cube = spread(view.cube);
            probes.extend((0..most_lag).map(|cost| Parent::probe(cube, cost)));
        }
        tables.look_up(rig, Phase::One, &probes, lookups);
        // A view's probes pass for the costs from `d` up, so it has `most_lag - d` of those.
        for &(probe, _) in lookups.passed() {
            views[probe / usize::from(most_lag)].lag += 1;
        }

        let forward = views.iter().filter(|view| view.is_forward());
        let least = forward.map(|view| view.lag).min().unwrap_or(0);
        for view in views {
            view.lag = view.lag.saturating_sub(least);
        }
    }

    pub(super) const fn first_runs(&self) -> RunSet {
        self.first
    }

    pub(super) const fn last_runs(&self) -> RunSet {
        self.last
    }

    pub(super) fn is_forward(&self) -> bool {
        self.direction == Direction::Forward
    }

    pub(super) const fn lag(&self) -> Cost {
        self.lag
    }

    /// Where its search starts in one of the solve's rounds. `index` is its own, among the views.
    pub(super) fn root(&self, index: usize, round: Cost) -> PhaseNode {
        let trail = Trail::start(self.symmetries, round - self.lag, index);
        PhaseNode { cube: spread(self.cube), trail }
    }

    /// The rig's symmetries that take this view to another.
    fn symmetries_to(&self, other: &Self, rig: &Rig, keys: &Keys) -> SymmetrySet {
        let mut symmetries = SymmetrySet::default();
        for symmetry in keys.symmetries_between(self.cube.corners, other.cube.corners) {
            if symmetry.of_pieces(self.cube) == other.cube
                && rig.images(symmetry, self.first) == other.first
                && rig.images(symmetry, self.last) == other.last
            {
                symmetries.insert(symmetry);
            }
        }
        symmetries
    }

    fn new(
        rig: &Rig,
        cube: Cube,
        options: SolveOptions,
        rotation: Symmetry,
        direction: Direction,
    ) -> Self {
        let (cube, not_first, not_last) = match direction {
            Direction::Forward => (cube, options.not_first(), options.not_last()),
            Direction::Inverse => (cube.inverse(), options.not_last(), options.not_first()),
        };
        Self {
            cube: rotation.of_pieces(cube.0),
            first: rig.avoiding(image(not_first, rotation, direction)),
            last: rig.avoiding(image(not_last, rotation, direction)),
            symmetries: SymmetrySet::default(),
            direction,
            lag: 0,
            rotation,
        }
    }

    /// The solution of the original cube that these runs stand for, unless two of them would merge or
    /// one is forbidden.
    pub(super) fn translate(&self, rig: &Rig, mut runs: Vec<RunId>) -> Option<Algorithm> {
        let is_allowed = self.first.contains(*runs.first()?)
            && self.last.contains(*runs.last()?)
            && runs.is_sorted_by(|&run, &next| rig[run].successors.contains(next));
        if !is_allowed {
            return None;
        }
        if self.direction == Direction::Inverse {
            runs.reverse();
        }
        let mut turns = Vec::new();
        for run in runs {
            turns.extend(moves_in(image(rig[run].moves, self.rotation.inverse(), self.direction)));
        }
        Some(Algorithm(turns))
    }
}

fn image(moves: MoveBits, symmetry: Symmetry, direction: Direction) -> MoveBits {
    let images = moves_in(moves).map(|mv| mv.transform(symmetry));
    match direction {
        Direction::Forward => bits_of(images),
        Direction::Inverse => bits_of(images.map(Move::inverse)),
    }
}
