//! The second phase: from the subgroup to solved, by U, D and half turns.

use alloc::vec::Vec;

use super::{
    coordinates::{CornerOrder, LayerPlaces, SliceOrder},
    space::{FollowerTable, Point, Space},
    tables::{Tables, TurnSet},
};
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{Amount, Cube, Face, Turn},
};

const TURNS: usize = 10;
pub(super) const RADIUS: usize = 9;

pub(super) fn stays_in_subgroup(turn: Turn) -> bool {
    turn.face().axis() == Face::U.axis() || turn.amount() == Amount::Half
}

pub(super) struct PhaseTwo(Tables<TURNS, 3>);

impl PhaseTwo {
    pub(super) fn new() -> Self {
        let mut turns = Turn::ALL.into_iter().filter(|&turn| stays_in_subgroup(turn));
        let turns = core::array::from_fn(|_| turns.next().expect("there are ten"));
        let followers = [
            FollowerTable::new::<LayerPlaces<0>>(turns),
            FollowerTable::new::<LayerPlaces<1>>(turns),
            FollowerTable::new::<SliceOrder>(turns),
        ];
        Self(Tables::new(Space::new::<CornerOrder>(turns, followers), RADIUS))
    }

    /// The fewest such turns that solve a cube of the subgroup, if `most` are enough.
    pub(super) fn solve(
        &self,
        cube: Cube,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Turn>>, OutOfBudget> {
        let start = self.0.space.point(cube.0);
        let known = most.min(RADIUS);
        let least = if self.0.may_be_within(start, known) { 0 } else { known + 1 };
        for len in least..=most {
            if let Some(mut turns) = self.search(start, (1 << TURNS) - 1, len, meter)? {
                turns.reverse();
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// Exactly `left` turns to the goal, last first.
    fn search(
        &self,
        point: Point<3>,
        allowed: TurnSet,
        left: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Turn>>, OutOfBudget> {
        let Some(left) = left.checked_sub(1) else {
            return Ok((point == self.0.goal).then(Vec::new));
        };
        meter.spend(1)?;
        for (turn, next) in self.0.promising(point, allowed, left) {
            if let Some(mut turns) = self.search(next, self.0.successors(turn), left, meter)? {
                turns.push(turn);
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }
}
