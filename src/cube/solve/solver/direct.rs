//! Shortest solutions, by one search of the whole cube with no phases. Solving a cube also ends its
//! first phase along each of the three axes, so that phase's filters prune three times over.

use alloc::vec::Vec;
use core::{array, ops::RangeInclusive};

use super::{
    near::{self, NearCubes},
    phase_one::{self, PhaseOne},
    space::Point,
    tables::{EVERY_TURN, TurnSet},
    view::{AXES, fixing_if_least, on_other_faces},
};
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{
        geometry::{Symmetry, Turn},
        solve::members,
        state::{Algorithm, Cube},
    },
};

pub(super) struct Direct {
    near: NearCubes,
    /// For each axis and each turn, the index of the turn that it is when that axis is upright.
    turns_along: [[usize; 18]; 3],
}

impl Direct {
    pub(super) fn new() -> Self {
        let turns_along = AXES.map(|axis| Turn::ALL.map(|turn| axis.of_turn(turn).index()));
        Self { near: NearCubes::new(), turns_along }
    }

    /// A shortest solution, if its length is in `lengths`. The cube must have no shorter one.
    pub(super) fn solve(
        &self,
        phase_one: &PhaseOne,
        cube: Cube,
        lengths: RangeInclusive<usize>,
        meter: &mut Meter,
    ) -> Result<Option<Algorithm>, OutOfBudget> {
        let points = AXES.map(|axis| phase_one.tables.space.point(axis.of_pieces(cube.0)));
        let is_kept = |symmetry: &Symmetry| symmetry.of_pieces(cube.0) == cube.0;
        let symmetries: Vec<Symmetry> =
            Symmetry::ALL[1..].iter().copied().filter(is_kept).collect();
        let mut walk = Walk { direct: self, phase_one, meter, path: Vec::new() };
        for len in lengths {
            if walk.descend(cube, points, EVERY_TURN, &symmetries, len)? {
                return Ok(Some(walk.path.into_iter().rev().collect()));
            }
        }
        Ok(None)
    }
}

struct Walk<'a> {
    direct: &'a Direct,
    phase_one: &'a PhaseOne,
    meter: &'a mut Meter,
    /// The solution, last turn first, written on the way back from it.
    path: Vec<Turn>,
}

impl Walk<'_> {
    /// Whether `left` turns solve the cube. `points` are what the first phase sees of it along each
    /// axis, and `symmetries` are the others than the identity that keep it and the path to it.
    fn descend(
        &mut self,
        cube: Cube,
        points: [Point<2>; 3],
        allowed: TurnSet,
        symmetries: &[Symmetry],
        left: usize,
    ) -> Result<bool, OutOfBudget> {
        let Some(left) = left.checked_sub(1) else { return Ok(cube.is_solved()) };
        let (tables, turns_along) = (&self.phase_one.tables, &self.direct.turns_along);
        for index in members(self.promising(cube, points, allowed, left)?) {
            let turn = Turn::ALL[index];
            let (allowed, fixing) = if symmetries.is_empty() {
                (tables.successors(turn), Vec::new())
            } else if let Some(fixing) = fixing_if_least(symmetries, turn) {
                (on_other_faces(turn), fixing)
            } else {
                continue;
            };
            let next =
                array::from_fn(|at| tables.space.neighbours(points[at])(turns_along[at][index]));
            if self.descend(cube.turn(turn), next, allowed, &fixing, left)? {
                self.path.push(turn);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Those of `turns` after which the cube may be within `distance` of solved.
    fn promising(
        &mut self,
        cube: Cube,
        points: [Point<2>; 3],
        turns: TurnSet,
        distance: usize,
    ) -> Result<TurnSet, OutOfBudget> {
        if distance <= near::RADIUS {
            self.meter.spend(1)?;
            return Ok(turns & self.direct.near.promising(cube, distance));
        }
        if distance <= phase_one::RADIUS {
            return (0..3).try_fold(turns, |turns, at| self.along(at, points[at], turns, distance));
        }
        // A solution's last turn is of a face across some axis, and along that one the first phase
        // has ended a turn earlier. So a turn is refused only if all three axes refuse it.
        let refused = (0..3).try_fold(turns, |turns, at| {
            Ok(turns & !self.along(at, points[at], turns, distance - 1)?)
        })?;
        Ok(turns & !refused)
    }

    /// Those of `turns` after which the first phase along an axis may end within `distance`.
    fn along(
        &mut self,
        axis: usize,
        point: Point<2>,
        turns: TurnSet,
        distance: usize,
    ) -> Result<TurnSet, OutOfBudget> {
        self.meter.spend((turns != 0).into())?;
        let (tables, turns_along) = (&self.phase_one.tables, &self.direct.turns_along[axis]);
        let after = tables.space.neighbours(point);
        Ok(tables.admitted(turns, |turn| after(turns_along[turn]), distance))
    }
}
