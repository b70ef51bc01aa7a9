//! Shortest paths on the open plane, from a table of the cells near the start.
//!
//! `docs/die-proofs.md` proves that the table serves for the whole plane. The test at the end of
//! this file is the finite part of that proof.

use core::iter::FusedIterator;

use crate::constant::{const_array, const_for};
use crate::die::roll::{Offset, Roll};
use crate::rotation::Rotation;

/// The fewest rolls that take a die to a cell of the open plane, as a lazy iterator.
///
/// Finding a path, its length and any of its rolls all take constant time, as do `nth`, `last` and
/// `count`, and nothing is allocated. A `count` stops at `usize::MAX`.
///
/// Ask by rotation with [`ShortestPath::new`], or by what the die should show with
/// [`Die::path_to`](super::Die::path_to). Which of several equally short paths you get may change
/// between releases.
///
/// # Examples
///
/// ```
/// use tumble::Rotation;
/// use tumble::die::{Offset, Rolls, ShortestPath};
///
/// // Move two cells east, and arrive lying as before.
/// let path = ShortestPath::new(Offset { east: 2, north: 0 }, Rotation::IDENTITY).unwrap();
/// assert_eq!(path.remaining(), 6);
///
/// let rolls: Rolls = path.collect();
/// assert_eq!(rolls.displacement(), Offset { east: 2, north: 0 });
/// assert_eq!(rolls.rotation(), Rotation::IDENTITY);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a path is lazy, and does nothing until it is iterated"]
pub struct ShortestPath {
    destination: Destination,
    remaining: u64,
}

impl ShortestPath {
    /// The fewest rolls that move a die by `offset` and turn it by `rotation`.
    ///
    /// Exactly 12 of the 24 rotations can reach any one cell. For the other 12 the answer is
    /// `None`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Rotation;
    /// use tumble::die::{Offset, Rolls, ShortestPath};
    ///
    /// // No rolls bring a die back to its cell spun by a quarter turn.
    /// assert!(ShortestPath::new(Offset::default(), Rotation::Y).is_none());
    ///
    /// // Cut a walk down to its effect.
    /// let walk: Rolls = "NNNNESSSSNS".parse()?;
    /// let path = ShortestPath::new(walk.displacement().try_into()?, walk.rotation()).unwrap();
    /// assert_eq!(path.collect::<Rolls>().to_string(), "E");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn new(offset: Offset, rotation: Rotation) -> Option<Self> {
        let destination = Destination { offset: offset.into(), rotation };
        let remaining = destination.distance()?;
        Some(Self { destination, remaining })
    }

    /// How many rolls are still to come. Before the first, that is the length of the path.
    #[doc(alias = "len", alias = "distance")]
    #[must_use]
    pub const fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Skips whole runs while the destination is far, and then at most the longest path in the
    /// table.
    fn roll_after(&mut self, mut skipped: u64) -> Option<Roll> {
        while skipped > 0
            && let Some((roll, run)) = self.destination.approach()
        {
            let times = run.min(skipped);
            self.destination = self.destination.after_run(roll, times);
            self.remaining -= times;
            skipped -= times;
        }
        for _ in 0..skipped {
            self.next()?;
        }
        self.next()
    }
}

impl Iterator for ShortestPath {
    type Item = Roll;

    fn next(&mut self) -> Option<Roll> {
        self.remaining = self.remaining.checked_sub(1)?;
        let roll = match self.destination.approach() {
            Some((roll, _)) => roll,
            None => self.destination.roll_leaving(self.remaining)?,
        };
        self.destination = self.destination.after(roll);
        Some(roll)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn last(mut self) -> Option<Roll> {
        self.roll_after(self.remaining.checked_sub(1)?)
    }

    fn nth(&mut self, skipped: usize) -> Option<Roll> {
        self.roll_after(skipped as u64)
    }
}

impl FusedIterator for ShortestPath {}

/// The table holds the cells at most this far from the start along each axis. With any less,
/// [`reduce`] would give wrong answers.
const REACH: i64 = 9;
/// Four rolls in one direction restore a die.
const PERIOD: i64 = 4;
/// The table has a rim of one more cell all round, which only stops the search that fills it.
const WIDTH: usize = 2 * REACH as usize + 3;
const ROTATIONS: usize = Rotation::ALL.len();
const UNREACHABLE: u8 = u8::MAX;

/// Where a die is to go, and how it is to have turned when it gets there.
#[derive(Clone, Copy, Debug)]
struct Destination {
    offset: Offset<i64>,
    rotation: Rotation,
}

impl Destination {
    const START: Self = Self { offset: Offset { east: 0, north: 0 }, rotation: Rotation::IDENTITY };

    /// The fewest rolls that reach this destination, if any do.
    fn distance(self) -> Option<u64> {
        let Offset { east, north } = self.offset;
        let offset = Offset { east: reduce(east), north: reduce(north) };
        let near = NEAR[Self { offset, ..self }.slot()];
        let skipped = east.abs_diff(offset.east) + north.abs_diff(offset.north);
        (near != UNREACHABLE).then_some(u64::from(near) + skipped)
    }

    /// The first roll that leaves this destination `distance` rolls away, if any does.
    fn roll_leaving(self, distance: u64) -> Option<Roll> {
        Roll::ALL.into_iter().find(|&roll| self.after(roll).distance() == Some(distance))
    }

    /// What is left of this destination once the die has made `roll`.
    const fn after(self, roll: Roll) -> Self {
        let step = roll.displacement();
        Self {
            offset: Offset {
                east: self.offset.east - step.east as i64,
                north: self.offset.north - step.north as i64,
            },
            rotation: roll.inverse().rotation().then(self.rotation),
        }
    }

    /// For a destination beyond the table: a roll towards it, and how many in a row reach the
    /// table's edge along that axis. A shortest path starts with them.
    fn approach(self) -> Option<(Roll, u64)> {
        let Offset { east, north } = self.offset;
        let ways =
            [(Roll::North, north), (Roll::South, -north), (Roll::East, east), (Roll::West, -east)];
        let (roll, cells) = ways.into_iter().find(|&(_, cells)| cells > REACH)?;
        Some((roll, cells.abs_diff(REACH)))
    }

    /// What is left of this destination once the die has made `roll` so many `times`.
    fn after_run(self, roll: Roll, times: u64) -> Self {
        let Offset { east, north } = Offset::<i64>::from(roll.displacement());
        Self {
            offset: Offset {
                east: self.offset.east - east * times as i64,
                north: self.offset.north - north * times as i64,
            },
            rotation: roll.inverse().rotation().pow(times).then(self.rotation),
        }
    }

    /// The place in `NEAR` of a destination that is near.
    const fn slot(self) -> usize {
        let column = (self.offset.east + REACH + 1) as usize;
        let row = (self.offset.north + REACH + 1) as usize;
        (row * WIDTH + column) * ROTATIONS + self.rotation.index()
    }
}

/// Brings a coordinate within `REACH` by taking off as few whole periods as will do.
fn reduce(coordinate: i64) -> i64 {
    /// The first coordinate of the last period in the table.
    const FIRST: i64 = REACH + 1 - PERIOD;
    if coordinate.abs() <= REACH {
        coordinate
    } else {
        coordinate.signum() * (FIRST + (coordinate.abs() - FIRST) % PERIOD)
    }
}

const SLOTS: usize = WIDTH * WIDTH * ROTATIONS;

/// The distance of every near destination, by breadth-first search at compile time. The search
/// works on bare slots, since the compiler is slow to evaluate calls.
static NEAR: [u8; SLOTS] = {
    let start = Destination::START.slot();
    // A roll changes a slot by an amount that depends only on the rotation. These are the slots
    // that it gives from the starting cell.
    let neighbours = const_array!([[0; 4]; ROTATIONS], |index| {
        let destination = Destination { rotation: Rotation::ALL[index], ..Destination::START };
        const_array!([0; 4], |roll| destination.after(Roll::ALL[roll]).slot())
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
    let mut head = 0;
    let mut tail = 1;
    while head < tail {
        let slot = queue[head];
        head += 1;
        let rotation = slot % ROTATIONS;
        let cell = slot - rotation;
        let from_start = neighbours[rotation];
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
    use alloc::vec::Vec;

    use super::*;

    /// Every destination in the plane behaves as one of these does.
    fn representative_destinations() -> Vec<Destination> {
        const FURTHEST: i64 = REACH + PERIOD;
        let mut destinations = Vec::new();
        for east in -FURTHEST..=FURTHEST {
            for north in -FURTHEST..=FURTHEST {
                let offset = Offset { east, north };
                destinations.extend(Rotation::ALL.map(|rotation| Destination { offset, rotation }));
            }
        }
        destinations
    }

    #[test]
    fn every_distance_is_one_more_than_its_least_neighbour() {
        let mut checked = 0;
        for destination in representative_destinations() {
            let neighbours = Roll::ALL.map(|roll| destination.after(roll).distance());
            let is_start = destination.offset == Offset::default()
                && destination.rotation == Rotation::IDENTITY;
            let least = neighbours.into_iter().flatten().min();
            let expected = if is_start { Some(0) } else { least.map(|least| least + 1) };
            assert_eq!(destination.distance(), expected, "{destination:?}");
            checked += 1;
        }
        assert_eq!(checked, 27 * 27 * 24);
    }
}
