//! A number for every cube. `docs/numbering.md` proves that it is a bijection.

use core::ops::{Bound, Range};

use crate::ArrayPermutation;
use crate::cube::packed::orientation::{self, FLIPS, TWISTS};
use crate::cube::packed::{Corners, Cubies, Edges, Lanes};

const CORNER_PERMUTATIONS: u64 = ArrayPermutation::<8>::COUNT;
const EDGE_PERMUTATIONS: u64 = ArrayPermutation::<12>::COUNT;
const FLIP_BITS: u32 = FLIPS.ilog2();

pub(super) const COUNT: u128 =
    (EDGE_PERMUTATIONS / 2 * CORNER_PERMUTATIONS) as u128 * (TWISTS * FLIPS) as u128;

/// A number or a rank that belongs to no cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RankError {
    /// A number is 0 or is above [`Cube::COUNT`](crate::cube::Cube::COUNT).
    #[error("found the number {found}, expected one from 1 to {COUNT}")]
    #[non_exhaustive]
    NumberOutOfRange {
        /// The number.
        found: u128,
    },
    /// A rank is not below [`Cube::COUNT`](crate::cube::Cube::COUNT).
    #[error("found the rank {found}, expected one below {COUNT}")]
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

/// The rank of legal pieces.
#[inline]
pub(super) const fn rank(Cubies { corners, edges }: Cubies) -> u128 {
    // Edge ranks come in pairs of an even and an odd permutation. The corners' parity picks one.
    let edge_pair = ArrayPermutation::new_unchecked(edges.pieces()).rank() / 2;
    let corner_rank = ArrayPermutation::new_unchecked(corners.pieces()).rank();
    let permutations = edge_pair * CORNER_PERMUTATIONS + corner_rank;
    let without_flip = permutations * TWISTS as u64 + orientation::twist(corners) as u64;
    (without_flip as u128) << FLIP_BITS | orientation::flip(edges) as u128
}

/// The pieces of a rank that is below [`COUNT`].
#[inline]
pub(super) const fn unrank(rank: u128) -> Cubies {
    // Without the flip, the rank fits 55 bits and needs no 128-bit division.
    let without_flip = (rank >> FLIP_BITS) as u64;
    let flip = rank as usize % FLIPS;
    let permutations = without_flip / TWISTS as u64;
    let twist = (without_flip % TWISTS as u64) as usize;
    let edge_pair = permutations / CORNER_PERMUTATIONS;
    let corner_rank = permutations % CORNER_PERMUTATIONS;

    let (corners, parity) = ArrayPermutation::<8>::unrank_with_parity(corner_rank);
    let edges = ArrayPermutation::<12>::unrank_pair(edge_pair as u32, parity);
    Cubies {
        corners: Lanes(Corners::pack(corners.to_array()).0 | orientation::twist_bits(twist)),
        edges: Lanes(Edges::pack(edges.to_array()).0 | orientation::flip_bits(flip)),
    }
}

/// The ranks between two bounds, unless one reaches past the last rank.
pub(super) fn ranks_between(
    start: Bound<&u128>,
    end: Bound<&u128>,
) -> Result<Range<u128>, RankError> {
    let start = match start {
        Bound::Unbounded => 0,
        Bound::Included(&COUNT) => COUNT,
        Bound::Included(&first) => checked(first)?,
        Bound::Excluded(&before) => checked(before)? + 1,
    };
    let end = match end {
        Bound::Unbounded => COUNT,
        Bound::Included(&last) => checked(last)? + 1,
        Bound::Excluded(&0) => 0,
        Bound::Excluded(&after) => checked(after - 1)? + 1,
    };
    Ok(start..end)
}

fn checked(rank: u128) -> Result<u128, RankError> {
    if rank < COUNT { Ok(rank) } else { Err(RankError::RankOutOfRange { found: rank }) }
}
