//! A number for every cube. `docs/numbering.md` proves that it is a bijection.

use core::cmp::Ordering;
use core::iter::FusedIterator;
use core::ops::{Bound, Range, RangeBounds};

use crate::ArrayPermutation;
use crate::cube::packed::orientation::{
    FLIPS, TWISTS, {self},
};
use crate::cube::packed::{Corners, Cubies, Edges, Lanes};
use crate::cube::state::Cube;

const CORNER_PERMUTATIONS: u64 = ArrayPermutation::<8>::COUNT;
const EDGE_PERMUTATIONS: u64 = ArrayPermutation::<12>::COUNT;
const FLIP_BITS: u32 = FLIPS.ilog2();

/// A number or a rank that belongs to no cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RankError {
    /// A number is 0 or is above [`Cube::COUNT`].
    #[error("found the number {found}, expected one from 1 to {}", Cube::COUNT)]
    #[non_exhaustive]
    NumberOutOfRange {
        /// The number.
        found: u128,
    },
    /// A rank is not below [`Cube::COUNT`].
    #[error("found the rank {found}, expected one below {}", Cube::COUNT)]
    #[non_exhaustive]
    RankOutOfRange {
        /// The rank.
        found: u128,
    },
    /// A rank is not below the count of a [`Subgroup`](crate::cube::Subgroup).
    #[error("found the rank {found}, expected one below {count}, the subgroup's count")]
    #[non_exhaustive]
    NoSuchMember {
        /// The rank.
        found: u128,
        /// How many members the subgroup has.
        count: u128,
    },
}

/// # Numbering
///
/// ```text
/// rank   = ((edges / 2 * 40320 + corners) * 2187 + twist) * 2048 + flip
/// number = rank + 1
/// ```
///
/// `corners` and `edges` are the lexicographic ranks of those arrays of [`Pieces`](crate::cube::Pieces).
/// `twist` is the first 7 twists in base 3 and `flip` the first 11 flips in base 2, first slot
/// most significant. This will never change.
impl Cube {
    /// The number of legal cubes: 43,252,003,274,489,856,000.
    pub const COUNT: u128 =
        (EDGE_PERMUTATIONS / 2 * CORNER_PERMUTATIONS) as u128 * (TWISTS * FLIPS) as u128;

    /// The cube of this rank, counting from 0.
    ///
    /// # Errors
    ///
    /// If the rank is not below [`COUNT`](Self::COUNT).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let superflip = Cube::unrank(2047)?;
    /// assert_eq!(superflip.pieces().flips, [1; 12]);
    /// assert_eq!((superflip.rank(), superflip.number()), (2047, 2048));
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    #[inline]
    pub const fn unrank(rank: u128) -> Result<Self, RankError> {
        if rank < Self::COUNT {
            Ok(Self::decode(rank))
        } else {
            Err(RankError::RankOutOfRange { found: rank })
        }
    }

    /// For a rank that is known to be below `COUNT`.
    #[inline]
    pub(crate) const fn decode(rank: u128) -> Self {
        // Without the flip, the rank fits 55 bits and needs no 128-bit division.
        let (rest, flip) = ((rank >> FLIP_BITS) as u64, rank as usize % FLIPS);
        let (rest, twist) = (rest / TWISTS as u64, (rest % TWISTS as u64) as usize);
        let (edge_pair, corners) = (rest / CORNER_PERMUTATIONS, rest % CORNER_PERMUTATIONS);

        let (corners, parity) = ArrayPermutation::<8>::unrank_with_parity(corners);
        let edges = ArrayPermutation::<12>::unrank_pair(edge_pair as u32, parity);
        Self(Cubies {
            corners: Lanes(Corners::pack(corners.to_array()).0 | orientation::twist_bits(twist)),
            edges: Lanes(Edges::pack(edges.to_array()).0 | orientation::flip_bits(flip)),
        })
    }

    /// This cube's rank, from 0 to one below [`COUNT`](Self::COUNT).
    #[must_use]
    #[inline]
    pub const fn rank(self) -> u128 {
        let Cubies { corners, edges } = self.0;
        let edge_pair = ArrayPermutation::new_unchecked(edges.pieces()).rank() / 2;
        let rest = edge_pair * CORNER_PERMUTATIONS
            + ArrayPermutation::new_unchecked(corners.pieces()).rank();
        let rest = rest * TWISTS as u64 + orientation::twist(corners) as u64;
        (rest as u128) << FLIP_BITS | orientation::flip(edges) as u128
    }

    /// The cube of this number, counting from 1.
    ///
    /// # Errors
    ///
    /// If the number is 0 or is above [`COUNT`](Self::COUNT).
    #[inline]
    pub const fn from_number(number: u128) -> Result<Self, RankError> {
        match number {
            1..=Self::COUNT => Ok(Self::decode(number - 1)),
            found => Err(RankError::NumberOutOfRange { found }),
        }
    }

    /// This cube's number, from 1 to [`COUNT`](Self::COUNT): its rank plus one.
    #[must_use]
    #[inline]
    pub const fn number(self) -> u128 {
        self.rank() + 1
    }

    /// The rank as 9 big-endian bytes, which sort as the cubes do.
    #[must_use]
    #[inline]
    pub const fn to_bytes(self) -> [u8; 9] {
        let [_, _, _, _, _, _, _, bytes @ ..] = self.rank().to_be_bytes();
        bytes
    }

    /// The cube that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    ///
    /// If the bytes hold a rank that is not below [`COUNT`](Self::COUNT).
    #[inline]
    pub const fn from_bytes([first, rest @ ..]: [u8; 9]) -> Result<Self, RankError> {
        Self::unrank((first as u128) << u64::BITS | u64::from_be_bytes(rest) as u128)
    }

    /// The cubes whose ranks are in a range, in order. Ranges that meet split work exactly.
    ///
    /// # Errors
    ///
    /// If the range reaches past the last rank.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// assert_eq!(Cube::range(..2048)?.filter(|cube| cube.order() == 2).count(), 2047);
    /// assert_eq!(Cube::range(..)?.next_back().map(Cube::number), Some(Cube::COUNT));
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    pub fn range(ranks: impl RangeBounds<u128>) -> Result<Cubes, RankError> {
        let past = |rank: u128| Self::unrank(rank).map(|_| rank + 1);
        let up_to = |rank: u128| rank.checked_sub(1).map_or(Ok(0), past);
        let start = match ranks.start_bound() {
            Bound::Included(&rank) => {
                up_to(rank).map_err(|_| RankError::RankOutOfRange { found: rank })?
            }
            Bound::Excluded(&rank) => past(rank)?,
            Bound::Unbounded => 0,
        };
        let end = match ranks.end_bound() {
            Bound::Included(&rank) => past(rank)?,
            Bound::Excluded(&rank) => up_to(rank)?,
            Bound::Unbounded => Self::COUNT,
        };
        Ok(Cubes(start..end))
    }
}

impl Ord for Cube {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Cube {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The iterator that [`Cube::range`] gives.
///
/// `count`, `last`, `min`, `max` and skipping, and so `step_by`, take constant time. There can be
/// more cubes than a `usize` holds, so `count` saturates; [`remaining`](Self::remaining) is exact.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cubes(Range<u128>);

impl Cubes {
    /// How many cubes are left.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// assert_eq!(Cube::range(1..)?.remaining(), Cube::COUNT - 1);
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    #[must_use]
    pub const fn remaining(&self) -> u128 {
        self.0.end.saturating_sub(self.0.start)
    }
}

impl Iterator for Cubes {
    type Item = Cube;

    #[inline]
    fn next(&mut self) -> Option<Cube> {
        self.0.next().map(Cube::decode)
    }

    fn nth(&mut self, skipped: usize) -> Option<Cube> {
        self.0.nth(skipped).map(Cube::decode)
    }

    fn count(self) -> usize {
        self.remaining().try_into().unwrap_or(usize::MAX)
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
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Cubes {
    fn next_back(&mut self) -> Option<Cube> {
        self.0.next_back().map(Cube::decode)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Cube> {
        self.0.nth_back(skipped).map(Cube::decode)
    }
}

impl FusedIterator for Cubes {}
