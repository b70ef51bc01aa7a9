//! A group of cubes, with a number for each member.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::Rotation;
use crate::cube::geometry::MoveSet;
use crate::cube::packed::Cubies;
use crate::cube::stage::Goal;
use crate::cube::stage::chain::Chain;
use crate::cube::state::{Cube, HeldCube, RankError};

/// A group of cubes with a number for each: those that meet a [`Goal`], that some moves reach, or
/// that some cubes generate.
///
/// Member `k` is the `k`-th smallest by [`Cube::rank`], so the solved cube is member 0. That depends
/// only on which cubes are members, as `==` does, and will never change.
///
/// With the feature `rand_0_10` a subgroup is a `Distribution`, and `rng.sample(&subgroup)` is
/// exactly uniform. With `proptest`, `strategies::members_of` draws from it.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Goal, Subgroup};
///
/// let last_layers = Subgroup::meeting(Goal::F2L);
/// assert_eq!(last_layers.count(), 62_208);
///
/// let cube = last_layers.unrank(1234)?;
/// assert!(Goal::F2L.is_met_by(cube));
/// assert_eq!(last_layers.rank(cube), Some(1234));
/// assert_eq!(last_layers.rank(Cube::SOLVED.apply(&"R".parse()?).at_home()), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Subgroup {
    chain: Chain,
}

impl Subgroup {
    /// The cubes that meet a goal.
    #[must_use]
    pub fn meeting(goal: Goal) -> Self {
        // What the paint admits falls into a few cosets of the subgroup: at most 12 by how it breaks
        // the laws, times 6 for `HALF_TURNS`. By Schreier's lemma, the ways from one coset's leader
        // round to another's generate the subgroup.
        let paint_generators = goal.paint_generators();
        let mut leaders = vec![Cubies::HOME];
        let mut generators = Vec::new();
        let mut done = 0;
        while let Some(&leader) = leaders.get(done) {
            for &generator in &paint_generators {
                let product = leader.then(generator);
                match offset_from_leader(product, &leaders, &goal) {
                    Some(member) => generators.push(member),
                    None => leaders.push(product),
                }
            }
            done += 1;
        }
        Self::generated_by(generators)
    }

    /// The cubes that these moves reach from solved, with the centres home again.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Subgroup;
    ///
    /// assert_eq!(Subgroup::reached_by("R U".parse()?).count(), 73_483_200);
    /// // M carries the centres round, so this is a quarter of the held cubes that M and U reach.
    /// assert_eq!(Subgroup::reached_by("M U".parse()?).count(), 46_080);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn reached_by(moves: MoveSet) -> Self {
        Reach::new(Rotation::IDENTITY, moves).round_trips
    }

    /// The cubes that are products of these.
    ///
    /// Each generator is a cube with its centres fixed. So the one that `M` leaves
    /// [`at_home`](crate::cube::HeldCube::at_home) is `R L'`, and with `U` it generates far more than
    /// the moves M and U reach. For those, use [`reached_by`](Self::reached_by).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Amount, Cube, Face, Subgroup, Turn};
    ///
    /// let turned = |face| Cube::SOLVED.turn(Turn::new(face, Amount::Clockwise));
    /// assert_eq!(Subgroup::generated_by([Face::R, Face::U].map(turned)).count(), 73_483_200);
    /// ```
    #[must_use]
    pub fn generated_by(generators: impl IntoIterator<Item = Cube>) -> Self {
        Self::with_count(Cube::COUNT, generators.into_iter())
    }

    /// The same for a group that is known to have at most `count` members. Once it has that many,
    /// no more generators are read.
    pub(crate) fn with_count(count: u128, generators: impl Iterator<Item = Cube>) -> Self {
        Self { chain: Chain::generated_by(&mut generators.map(|cube| cube.0), count) }
    }

    /// The number of members, at least 1.
    #[must_use]
    pub fn count(&self) -> u128 {
        self.chain.count()
    }

    /// Whether a cube is a member.
    #[must_use]
    pub fn contains(&self, cube: Cube) -> bool {
        self.chain.contains(cube.0)
    }

    /// How many members come before this cube, or `None` if it is no member.
    #[must_use]
    pub fn rank(&self, cube: Cube) -> Option<u128> {
        self.chain.rank(cube.0)
    }

    /// The member of this rank, counting from 0.
    ///
    /// # Errors
    ///
    /// If the rank is not below [`count`](Self::count).
    pub fn unrank(&self, rank: u128) -> Result<Cube, RankError> {
        match self.chain.unrank(rank) {
            Some(pieces) => Ok(Cube(pieces)),
            None => Err(RankError::NoSuchMember { found: rank, count: self.count() }),
        }
    }

    /// For a rank that is known to be below the count.
    pub(crate) fn member(&self, rank: u128) -> Cube {
        self.unrank(rank).expect("the rank is in range")
    }

    /// One fixed choice among `member.then(cube)` over all members, which is quick to find.
    pub(super) fn representative(&self, cube: Cube) -> Cube {
        Cube(self.chain.least_after(cube.0.inverse()).inverse())
    }

    /// Every member, in rank order.
    pub fn iter(&self) -> Members<'_> {
        Members { subgroup: self, ranks: 0..self.count() }
    }

    /// Members that generate the rest. None is a product of those before it.
    pub(crate) fn generators(&self) -> Vec<Cube> {
        self.chain.generators().iter().copied().map(Cube).collect()
    }
}

/// The legal cube that meets the goal and by which `pieces` differs from one of the `leaders`, if
/// it is in the coset of any.
fn offset_from_leader(pieces: Cubies, leaders: &[Cubies], goal: &Goal) -> Option<Cube> {
    for leader in leaders {
        let offset = Cube(pieces.then(leader.inverse()));
        if offset.pieces().legal().is_some() && goal.is_met_by(offset) {
            return Some(offset);
        }
    }
    None
}

impl PartialEq for Subgroup {
    fn eq(&self, other: &Self) -> bool {
        self.count() == other.count()
            && self.chain.generators().iter().all(|&generator| other.chain.contains(generator))
    }
}

impl Eq for Subgroup {}

impl fmt::Debug for Subgroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subgroup").field("count", &self.count()).finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Subgroup {
    type Item = Cube;
    type IntoIter = Members<'a>;

    fn into_iter(self) -> Members<'a> {
        self.iter()
    }
}

/// The iterator that [`Subgroup::iter`] gives.
///
/// `count`, `last`, `min`, `max` and skipping, and so `step_by`, take constant time. There can be
/// more members than a `usize` holds, so `count` saturates; [`remaining`](Self::remaining) is exact.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Members<'a> {
    subgroup: &'a Subgroup,
    ranks: Range<u128>,
}

impl Members<'_> {
    /// How many members are still to come.
    #[must_use]
    pub const fn remaining(&self) -> u128 {
        self.ranks.end - self.ranks.start
    }
}

impl Iterator for Members<'_> {
    type Item = Cube;

    fn next(&mut self) -> Option<Cube> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Cube> {
        self.ranks.nth(skipped).map(|rank| self.subgroup.member(rank))
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn last(mut self) -> Option<Cube> {
        self.next_back()
    }

    fn min(mut self) -> Option<Cube> {
        self.next()
    }

    fn max(self) -> Option<Cube> {
        self.last()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }
}

impl DoubleEndedIterator for Members<'_> {
    fn next_back(&mut self) -> Option<Cube> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Cube> {
        self.ranks.nth_back(skipped).map(|rank| self.subgroup.member(rank))
    }
}

impl FusedIterator for Members<'_> {}

/// All that some moves can do to a cube at home, from one grip: a round trip, and then a way.
pub(crate) struct Reach {
    /// What the sequences that end in the first grip do.
    pub(crate) round_trips: Subgroup,
    /// For each grip that the moves lead to, the solved cube after one sequence that does.
    pub(crate) ways: Vec<HeldCube>,
}

impl Reach {
    pub(crate) fn new(grip: Rotation, moves: MoveSet) -> Self {
        // By Schreier's lemma, it is enough to go out by one way, make a move and come back by another.
        let mut ways = vec![HeldCube::new(Cube::SOLVED, grip)];
        let mut trips = Vec::new();
        let mut done = 0;
        while let Some(&way) = ways.get(done) {
            for mv in moves.iter() {
                let next = way.turn(mv);
                match ways.iter().find(|back| back.grip() == next.grip()) {
                    Some(back) => trips.push(next.at_home().then(back.at_home().inverse())),
                    None => ways.push(next),
                }
            }
            done += 1;
        }
        Self { round_trips: Subgroup::generated_by(trips), ways }
    }
}
