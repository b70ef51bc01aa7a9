//! The items chosen from a pool.

use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::permutation::any_length::Permutation;
use crate::permutation::combination::ranks::Size;
use crate::permutation::error::PermutationError;

/// Some items chosen from the pool `0..pool`, without regard to order.
///
/// Ranks are lexicographic among the combinations of one size, with the members in rising order,
/// and start at 0. Among those, `Ord` is rank order. Counts and ranks are exact, and a few items
/// of a large pool take only a few steps. If an item may be chosen again, see
/// [`count_with_repeats`](Self::count_with_repeats).
///
/// # Limits
///
/// Any number of items may be chosen from a pool of up to 2^20. From a larger pool, of up to
/// `u32::MAX`, up to 1,024 may.
///
/// # Examples
///
/// ```
/// use tumble::{BigUint, Combination};
///
/// assert_eq!(Combination::count(52, 5)?, BigUint::from(2_598_960u32));
///
/// let pair = Combination::unrank(500, 2, &BigUint::from(7u8))?;
/// assert_eq!(pair.as_slice(), [0, 8]);
/// assert_eq!(Combination::new(500, vec![8, 0])?.rank(), BigUint::from(7u8));
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[doc(alias = "subset", alias = "combinadic")]
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Combination {
    pool: u32,
    members: Vec<u32>,
}

impl Combination {
    /// The combination of these members, which may be in any order.
    ///
    /// # Errors
    ///
    /// If a member is repeated or is not below `pool`, or the size is past the [limits](Self#limits).
    pub fn new(pool: usize, members: Vec<u32>) -> Result<Self, PermutationError> {
        Self::check_limits(pool, members.len())?;
        Self::check_members(pool, &members)?;
        if members.is_sorted_by(|a, b| a < b) {
            return Ok(Self { pool: pool as u32, members });
        }
        let order = Permutation::sorting(&members)?.0;
        let member = |position: u32| members[position as usize];
        let repeats = order.windows(2).filter(|pair| member(pair[0]) == member(pair[1]));
        match repeats.map(|pair| pair[1]).min() {
            Some(at) => Err(PermutationError::Repeated { position: at as usize, item: member(at) }),
            None => {
                Ok(Self { pool: pool as u32, members: order.into_iter().map(member).collect() })
            }
        }
    }

    /// The number of ways to choose `len` of `pool` items. It is 0 if `len` is more than `pool`.
    ///
    /// # Errors
    ///
    /// If the size is past the [limits](Self#limits).
    #[doc(alias = "binomial", alias = "choose")]
    pub fn count(pool: usize, len: usize) -> Result<BigUint, PermutationError> {
        Self::check_limits(pool, len)?;
        Ok(Size::new(pool as u32, len as u32).map_or(BigUint::ZERO, Size::count))
    }

    /// The combination of `len` of `pool` items that has this rank.
    ///
    /// # Errors
    ///
    /// If the rank is not below the [`count`](Self::count), or the size is past the
    /// [limits](Self#limits). There is one way to choose nothing, and its rank is 0.
    #[doc(alias = "nth_combination")]
    #[inline]
    pub fn unrank(pool: usize, len: usize, rank: &BigUint) -> Result<Self, PermutationError> {
        Self::check_limits(pool, len)?;
        let members = Size::new(pool as u32, len as u32).and_then(|size| size.unrank(rank));
        let members = members.ok_or(PermutationError::NoSuchCombination { pool, len })?;
        Ok(Self { pool: pool as u32, members })
    }

    /// The number of combinations of this size that come before this one in lexicographic order.
    #[doc(alias = "combination_index")]
    #[must_use]
    pub fn rank(&self) -> BigUint {
        let size = Size::new(self.pool, self.len() as u32).expect("members are from the pool");
        size.rank(&self.members)
    }

    /// The number of items that the members were chosen from.
    #[must_use]
    pub const fn pool(&self) -> usize {
        self.pool as usize
    }

    /// The number of members.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether nothing is chosen.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The members, in rising order.
    #[must_use]
    pub const fn as_slice(&self) -> &[u32] {
        self.members.as_slice()
    }

    /// Floyd's sampling: the combination is uniform if each pick below its bound is.
    #[cfg(any(feature = "rand_0_10", feature = "proptest"))]
    pub(in crate::permutation) fn picked(
        pool: usize,
        len: usize,
        mut pick_below: impl FnMut(usize) -> usize,
    ) -> Self {
        let mut members = alloc::collections::BTreeSet::new();
        for newest in pool - len..pool {
            if !members.insert(pick_below(newest + 1) as u32) {
                members.insert(newest as u32);
            }
        }
        Self { pool: pool as u32, members: members.into_iter().collect() }
    }

    pub(super) fn check_members(pool: usize, members: &[u32]) -> Result<(), PermutationError> {
        members.iter().position(|&member| member as usize >= pool).map_or(Ok(()), |position| {
            Err(PermutationError::ItemOutOfRange { position, item: members[position], len: pool })
        })
    }

    /// The most members that the limits allow, for a pool that they allow.
    #[inline]
    pub(in crate::permutation) const fn max_len(pool: usize) -> usize {
        if pool <= Permutation::MAX_RANKED_LEN { Permutation::MAX_RANKED_LEN } else { 1024 }
    }

    #[inline]
    pub(in crate::permutation) fn check_limits(
        pool: usize,
        len: usize,
    ) -> Result<(), PermutationError> {
        PermutationError::check_limit(pool, u32::MAX as usize)?;
        PermutationError::check_limit(len, Self::max_len(pool))
    }
}

impl From<Combination> for Vec<u32> {
    fn from(combination: Combination) -> Self {
        combination.members
    }
}
