//! The fewest rolls to any cell and rotation, from a table of the cells near the start.
//!
//! `docs/die-proofs.md` proves that the table serves for the whole plane. The test at the end of
//! this file is the finite part of that proof.

use crate::Rotation;
use crate::constant::{const_array, const_for};
use crate::die::offset::Offset;
use crate::die::roll::Roll;

/// The table holds the cells at most this far from the start along each axis. With any less,
/// folding would give wrong answers.
const REACH: i64 = 9;
/// Four rolls in one direction restore a die.
const PERIOD: i64 = 4;
/// The table has a rim of one more cell all round, which only stops the search that fills it.
const WIDTH: usize = 2 * REACH as usize + 3;
const ROTATIONS: usize = Rotation::ALL.len();
const UNREACHABLE: u8 = u8::MAX;

/// Where a die is to go, and how it is to have turned when it gets there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub(super) offset: Offset<i64>,
    pub(super) rotation: Rotation,
}

impl Goal {
    const START: Self = Self { offset: Offset { east: 0, north: 0 }, rotation: Rotation::IDENTITY };

    /// The fewest rolls that reach this goal, if any do.
    pub(super) fn distance(self) -> Option<u64> {
        let Offset { east, north } = self.offset;
        let offset = Offset { east: fold(east), north: fold(north) };
        let near = NEAR[Self { offset, ..self }.slot()];
        let skipped = east.abs_diff(offset.east) + north.abs_diff(offset.north);
        (near != UNREACHABLE).then_some(u64::from(near) + skipped)
    }

    /// What is left of this goal once the die has made `roll`.
    pub(super) const fn after(self, roll: Roll) -> Self {
        let step = roll.displacement();
        Self {
            offset: Offset {
                east: self.offset.east - step.east as i64,
                north: self.offset.north - step.north as i64,
            },
            rotation: roll.inverse().rotation().then(self.rotation),
        }
    }

    /// For a goal beyond the table: a roll towards it, and how many in a row reach the table's
    /// edge along that axis. A shortest path starts with them.
    pub(super) fn approach(self) -> Option<(Roll, u64)> {
        let Offset { east, north } = self.offset;
        let ways =
            [(Roll::North, north), (Roll::South, -north), (Roll::East, east), (Roll::West, -east)];
        let (roll, cells) = ways.into_iter().find(|&(_, cells)| cells > REACH)?;
        Some((roll, cells.abs_diff(REACH)))
    }

    /// What is left of this goal once the die has made `roll` so many `times`.
    pub(super) fn after_run(self, roll: Roll, times: u64) -> Self {
        let Offset { east, north } = Offset::<i64>::from(roll.displacement());
        Self {
            offset: Offset {
                east: self.offset.east - east * times as i64,
                north: self.offset.north - north * times as i64,
            },
            rotation: roll.inverse().rotation().pow(times).then(self.rotation),
        }
    }

    /// The place in `NEAR` of a goal that is near.
    const fn slot(self) -> usize {
        let column = (self.offset.east + REACH + 1) as usize;
        let row = (self.offset.north + REACH + 1) as usize;
        (row * WIDTH + column) * ROTATIONS + self.rotation.index()
    }
}

/// Brings a coordinate within `REACH` by taking off as few whole periods as will do.
fn fold(coordinate: i64) -> i64 {
    const FIRST: i64 = REACH + 1 - PERIOD;
    if coordinate.abs() <= REACH {
        coordinate
    } else {
        coordinate.signum() * (FIRST + (coordinate.abs() - FIRST) % PERIOD)
    }
}

const SLOTS: usize = WIDTH * WIDTH * ROTATIONS;

/// The distance of every near goal, by breadth-first search at compile time. The search works on
/// bare slots, since the compiler is slow to evaluate calls.
static NEAR: [u8; SLOTS] = {
    let start = Goal::START.slot();
    // A roll changes a slot by an amount that depends only on the rotation. These are the slots
    // that it gives from the starting cell.
    let neighbours = const_array!([[0; 4]; ROTATIONS], |index| {
        let goal = Goal { rotation: Rotation::ALL[index], ..Goal::START };
        const_array!([0; 4], |roll| goal.after(Roll::ALL[roll]).slot())
    });

    // The rim counts as visited.
    let mut cells = [[UNREACHABLE; ROTATIONS]; WIDTH * WIDTH];
    const_for!(along in 0..WIDTH => {
        cells[along] = [0; ROTATIONS];
        cells[(WIDTH - 1) * WIDTH + along] = [0; ROTATIONS];
        cells[along * WIDTH] = [0; ROTATIONS];
        cells[along * WIDTH + WIDTH - 1] = [0; ROTATIONS];
    });
    let mut distances: [u8; SLOTS] = *cells.as_flattened().first_chunk().expect("as long");

    distances[start] = 0;
    // Only half the rotations can reach any one cell.
    let mut queue = [start; SLOTS / 2];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let slot = queue[head];
        head += 1;
        let (cell, from_start) = (slot - slot % ROTATIONS, neighbours[slot % ROTATIONS]);
        const_for!(roll in 0..4 => {
            let next = cell + from_start[roll] - start;
            if distances[next] == UNREACHABLE {
                distances[next] = distances[slot] + 1;
                queue[tail] = next;
                tail += 1;
            }
        });
    }
    distances
};

#[cfg(test)]
mod tests {
    use super::*;

    /// Every goal in the plane behaves as one of these does.
    fn representative_goals() -> impl Iterator<Item = Goal> {
        let axis = || -(REACH + PERIOD)..=REACH + PERIOD;
        let offsets = axis().flat_map(move |east| axis().map(move |north| Offset { east, north }));
        offsets.flat_map(|offset| Rotation::ALL.map(|rotation| Goal { offset, rotation }))
    }

    #[test]
    fn every_distance_is_one_more_than_its_least_neighbour() {
        let mut checked = 0;
        for goal in representative_goals() {
            let neighbours = Roll::ALL.map(|roll| goal.after(roll).distance());
            let expected =
                if (goal.offset, goal.rotation) == (Offset::default(), Rotation::IDENTITY) {
                    Some(0)
                } else {
                    neighbours.into_iter().flatten().min().map(|least| least + 1)
                };
            assert_eq!(goal.distance(), expected, "{goal:?}");
            checked += 1;
        }
        assert_eq!(checked, 27 * 27 * 24);
    }
}
