//! The *direct search*: IDA* on the whole cube, for shortest solutions. The solved cube is in the
//! subgroup whichever axis is upright, so the first phase's filters give three lower bounds.

use alloc::vec::Vec;
use core::{array, ops::RangeInclusive};

use super::{
    near::{self, Near},
    phase_one::{self, PhaseOne},
    space::Point,
    tables::{EVERY_TURN, TurnSet},
    view::{Images, UPRIGHT_ROTATIONS, on_other_faces},
};
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{
        geometry::{Symmetry, Turn},
        solve::{bits::members, rules::fixing_if_least},
        state::{Algorithm, Cube},
    },
};

pub(super) struct Direct {
    near: Near,
    /// By axis and by turn: the index of the same turn once that axis is rotated upright.
    turns_along: [[usize; 18]; 3],
}

impl Direct {
    pub(super) fn new() -> Self {
        let turns_along =
            UPRIGHT_ROTATIONS.map(|axis| Turn::ALL.map(|turn| axis.of_turn(turn).index()));
        Self { near: Near::new(), turns_along }
    }

    /// A shortest solution, if its length is in `lengths`. The cube must have no shorter one.
    pub(super) fn solve(
        &self,
        phase_one: &PhaseOne,
        images: &Images,
        lengths: RangeInclusive<usize>,
        meter: &mut Meter,
    ) -> Result<Option<Algorithm>, OutOfBudget> {
        let (cube, symmetries) = (images.under(Symmetry::IDENTITY), images.symmetries());
        let points =
            UPRIGHT_ROTATIONS.map(|axis| phase_one.tables.space.point(images.under(axis).0));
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
    /// The solution, last turn first. It is filled in as the recursion returns.
    path: Vec<Turn>,
}

impl Walk<'_> {
    /// Whether `left` turns solve the cube. `points` are its first-phase points, one for each axis.
    /// `symmetries` are those, other than the identity, that fix the start and every turn so far.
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
            } else if let Some(fixing) = fixing_if_least(symmetries, turn, Symmetry::of_turn) {
                (on_other_faces(turn), fixing)
            } else {
                continue;
            };
            let turned = cube.turn(turn);
            if !self.inverse_may_be_within(turned, left) {
                continue;
            }
            let next =
                array::from_fn(|at| tables.space.neighbours(points[at])(turns_along[at][index]));
            if self.descend(turned, next, allowed, &fixing, left)? {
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
        mut turns: TurnSet,
        distance: usize,
    ) -> Result<TurnSet, OutOfBudget> {
        if let Some(near) = self.direct.near.promising(cube.0, distance) {
            self.meter.spend(1)?;
            turns &= near;
        }
        // At these distances the filter of whole cubes prunes all that the first phase's would.
        if distance <= near::RADIUS {
            return Ok(turns);
        }
        if distance <= phase_one::RADIUS {
            return (0..3).try_fold(turns, |turns, at| self.along(at, points[at], turns, distance));
        }
        // A solution's last turn is in the subgroup of its own axis, so along that axis the first
        // phase ends at least one turn earlier. That axis is not known yet, so a turn is pruned
        // only if all three axes rule out `distance - 1`.
        let refused = (0..3).try_fold(turns, |turns, at| {
            Ok(turns & !self.along(at, points[at], turns, distance - 1)?)
        })?;
        Ok(turns & !refused)
    }

    /// A cube and its inverse are equally far from solved but have unrelated first-phase points, so
    /// the inverse gives three more bounds. They help most when the cube started in or near the
    /// subgroup, where its own bounds are weak.
    fn inverse_may_be_within(&self, cube: Cube, distance: usize) -> bool {
        let (tables, inverse) = (&self.phase_one.tables, cube.inverse().0);
        let admits = |axis: &Symmetry| {
            tables.may_be_within(tables.space.point(axis.of_pieces(inverse)), distance)
        };
        distance <= near::RADIUS
            || distance > phase_one::RADIUS
            || UPRIGHT_ROTATIONS.iter().all(admits)
    }

    /// Those of `turns` after which the first phase along an axis may end within `distance`.
    fn along(
        &mut self,
        axis: usize,
        point: Point<2>,
        turns: TurnSet,
        distance: usize,
    ) -> Result<TurnSet, OutOfBudget> {
        if turns == 0 {
            return Ok(0);
        }
        self.meter.spend(1)?;
        let (tables, turns_along) = (&self.phase_one.tables, &self.direct.turns_along[axis]);
        let after = tables.space.neighbours(point);
        Ok(tables.admitted(turns, |turn| after(turns_along[turn]), distance))
    }
}
