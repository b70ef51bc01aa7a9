//! Shortest paths on the open plane.

use core::iter::FusedIterator;

use crate::Rotation;
use crate::die::distance::Goal;
use crate::die::offset::Offset;
use crate::die::roll::Roll;
use crate::die::state::Die;

/// The fewest rolls that take a die to a cell of the open plane, as a lazy iterator.
///
/// Finding a path, its length and any of its rolls all take constant time, as do `nth`, `last` and
/// `count`, and nothing is allocated. A `count` stops at `usize::MAX`.
///
/// Ask by rotation with [`ShortestPath::new`], or by what the die should show with
/// [`Die::path_to`]. Which of several equally short paths you get may change between releases.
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
    goal: Goal,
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
        let offset = offset.into();
        let goal = Goal { offset, rotation };
        goal.distance().map(|remaining| Self { goal, remaining })
    }

    /// How many rolls are still to come. Before the first, that is the length of the path.
    #[doc(alias = "len", alias = "distance")]
    #[must_use]
    pub const fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Skips whole runs while the goal is far, and then at most the longest path in the table.
    fn roll_after(&mut self, mut skipped: u64) -> Option<Roll> {
        while skipped > 0
            && let Some((roll, run)) = self.goal.approach()
        {
            let times = run.min(skipped);
            self.goal = self.goal.after_run(roll, times);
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
        let leads_on = |&roll: &Roll| self.goal.after(roll).distance() == Some(self.remaining);
        let roll = match self.goal.approach() {
            Some((roll, _)) => roll,
            None => Roll::ALL.into_iter().find(leads_on)?,
        };
        self.goal = self.goal.after(roll);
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

impl<T: Clone> Die<T> {
    /// The fewest rolls that move this die by `offset` and leave it lying in a way that `accept`
    /// allows, or `None` if no rolls do.
    ///
    /// `accept` is shown each of the 12 orientations that can reach the cell. Any one face can be
    /// brought to any one side on every cell, so asking for that always finds a path.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Offset, Rolls, Side};
    ///
    /// let (die, next_door) = (Die::STANDARD, Offset { east: 1, north: 0 });
    /// let rolls: Rolls = die.path_to(next_door, |end| end[Side::Top] == 1).unwrap().collect();
    /// assert_eq!(rolls.len(), 3);
    /// assert_eq!(die.apply(&rolls)[Side::Top], 1);
    ///
    /// // It cannot arrive there lying exactly as it started.
    /// assert!(die.path_to(next_door, |end| *end == die).is_none());
    /// ```
    #[doc(alias = "fewest_rolls")]
    #[must_use]
    pub fn path_to(
        &self,
        offset: Offset,
        mut accept: impl FnMut(&Self) -> bool,
    ) -> Option<ShortestPath> {
        (Rotation::ALL.into_iter())
            .filter_map(|rotation| ShortestPath::new(offset, rotation))
            .filter(|path| accept(&self.rotate(path.goal.rotation)))
            .min_by_key(ShortestPath::remaining)
    }
}
