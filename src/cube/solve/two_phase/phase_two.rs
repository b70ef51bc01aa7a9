//! The second phase: from the subgroup to solved, by U, D and half turns.

use alloc::vec::Vec;

use super::{
    coordinates::{CornerOrder, LayerPlaces, SliceOrder},
    followers::FollowerTable,
    pattern_database::PatternDatabase,
    space::{Point, Space},
    tables::{Tables, TurnSet},
};
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{
        geometry::{Amount, Face, Turn},
        packed::Cubies,
        state::Cube,
    },
};

const TURNS: usize = 10;
pub(super) const RADIUS: usize = 9;

/// The budget steps that each length below the limit gets before it is skipped. Ruling out a long
/// length takes thousands, but a solution a turn or two longer is usually found within hundreds.
const STEPS_PER_LENGTH: u64 = 250;

pub(super) fn stays_in_subgroup(turn: Turn) -> bool {
    turn.face().axis() == Face::U.axis() || turn.amount() == Amount::Half
}

pub(super) struct PhaseTwo {
    tables: Tables<TURNS, 3>,
    /// The pattern database of the corner order and the slice order. The first phase has no pattern
    /// database, as it would prune too little.
    outlines: PatternDatabase,
}

impl PhaseTwo {
    pub(super) fn new() -> Self {
        let mut turns = Turn::ALL.into_iter().filter(|&turn| stays_in_subgroup(turn));
        let turns = core::array::from_fn(|_| turns.next().expect("there are ten"));
        let followers = [
            FollowerTable::new::<LayerPlaces<0>>(turns),
            FollowerTable::new::<LayerPlaces<1>>(turns),
            FollowerTable::new::<SliceOrder>(turns),
        ];
        let tables = Tables::new(Space::new::<CornerOrder>(turns, followers), RADIUS);
        Self { outlines: PatternDatabase::new(&tables.space, tables.goal), tables }
    }

    /// False only if this cube of the subgroup needs more than `distance` second-phase turns.
    pub(super) fn may_be_within(&self, pieces: Cubies, distance: usize) -> bool {
        distance > RADIUS || self.tables.may_be_within(self.tables.space.point(pieces), distance)
    }

    /// At most `most` second-phase turns that solve a cube of the subgroup. They are the fewest
    /// possible, unless a shorter length used up its `STEPS_PER_LENGTH`.
    pub(super) fn solve(
        &self,
        cube: Cube,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Turn>>, OutOfBudget> {
        let start = self.tables.space.point(cube.0);
        let known = most.min(RADIUS);
        let least = if self.tables.may_be_within(start, known) { 0 } else { known + 1 };
        for len in least..=most {
            let search = |meter: &mut Meter| self.search(start, (1 << TURNS) - 1, len, meter);
            let found = if len < most {
                meter.attempt(STEPS_PER_LENGTH, search)?.flatten()
            } else {
                search(meter)?
            };
            if let Some(mut turns) = found {
                turns.reverse();
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// At most `left` turns to the goal, last first.
    fn search(
        &self,
        point: Point<3>,
        allowed: TurnSet,
        left: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Turn>>, OutOfBudget> {
        if point == self.tables.goal {
            return Ok(Some(Vec::new()));
        }
        let Some(left) = left.checked_sub(1) else { return Ok(None) };
        meter.spend(1)?;
        let allowed = allowed & self.outlines.promising(&self.tables.space, point, left);
        for (turn, next) in self.tables.promising(point, allowed, left) {
            if let Some(mut turns) = self.search(next, self.tables.successors(turn), left, meter)? {
                turns.push(turn);
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }
}

#[test]
fn outlines_admit_every_step_back_along_a_walk() {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    let (PhaseTwo { tables, outlines }, mut random) = (PhaseTwo::new(), StdRng::seed_from_u64(1));
    let (space, mut pruned) = (&tables.space, 0);
    for _ in 0..10_000 {
        let mut cube = Cube::SOLVED;
        for (distance, &turn) in space.turns.choose_iter(&mut random).unwrap().take(14).enumerate()
        {
            cube = cube.turn(turn);
            let admitted = outlines.promising(space, space.point(cube.0), distance);
            let back = super::tables::turns_where(&space.turns, |back| back == turn.inverse());
            assert_eq!(admitted & back, back);
            pruned += TURNS - admitted.count_ones() as usize;
        }
    }
    assert!(pruned > 0);
}
