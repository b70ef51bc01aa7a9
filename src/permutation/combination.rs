//! Combinations: sets of a fixed size, and their ranks.

mod binomial;
mod ranks;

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
        Ok(Self { pool: pool as u32, members: sort_members(&members)? })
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
        let size = Size::new(pool as u32, len as u32);
        let Some(members) = size.and_then(|size| size.unrank(rank)) else {
            return Err(PermutationError::NoSuchCombination { pool, len });
        };
        Ok(Self { pool: pool as u32, members })
    }

    /// The number of combinations of this size that come before this one in lexicographic order.
    #[doc(alias = "combination_index")]
    #[must_use]
    pub fn rank(&self) -> BigUint {
        let size = Size::new(self.pool, self.len() as u32).expect("members are from the pool");
        size.rank(&self.members)
    }

    /// The number of ways to choose `len` of `pool` items, if an item may be chosen again.
    ///
    /// # Errors
    ///
    /// If `len` of `pool + len - 1` items are past the [limits](Self#limits).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::{BigUint, Combination};
    ///
    /// // The throws of five dice, with the faces counted from 0.
    /// assert_eq!(Combination::count_with_repeats(6, 5)?, BigUint::from(252u8));
    /// let rank = Combination::rank_with_repeats(6, &[2, 0, 0, 1, 0])?;
    /// assert_eq!(rank, BigUint::from(7u8));
    /// assert_eq!(Combination::unrank_with_repeats(6, 5, &rank)?, [0, 0, 0, 1, 2]);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    #[doc(alias = "multichoose", alias = "multiset")]
    pub fn count_with_repeats(pool: usize, len: usize) -> Result<BigUint, PermutationError> {
        Self::count(spread_pool(pool, len)?, len)
    }

    /// The members, in rising order, of the choice with repeats that has this rank.
    /// [`count_with_repeats`](Self::count_with_repeats) has an example.
    ///
    /// # Errors
    ///
    /// If the rank is not below that count, or the size is past its limits.
    #[doc(alias = "nth_combination_with_replacement")]
    pub fn unrank_with_repeats(
        pool: usize,
        len: usize,
        rank: &BigUint,
    ) -> Result<Vec<u32>, PermutationError> {
        let spread = match Self::unrank(spread_pool(pool, len)?, len, rank) {
            Err(PermutationError::NoSuchCombination { .. }) => {
                return Err(PermutationError::NoSuchCombinationWithRepeats { pool, len });
            }
            other => other?,
        };
        let mut members = spread.members;
        for (position, member) in members.iter_mut().enumerate() {
            *member -= position as u32;
        }
        Ok(members)
    }

    /// The lexicographic rank of these members among the choices with repeats of their size. They
    /// may be in any order. [`count_with_repeats`](Self::count_with_repeats) has an example.
    ///
    /// # Errors
    ///
    /// If a member is not below `pool`, or the size is past the limits of that count.
    #[doc(alias = "combination_with_replacement_index")]
    pub fn rank_with_repeats(pool: usize, members: &[u32]) -> Result<BigUint, PermutationError> {
        let spread_pool = spread_pool(pool, members.len())?;
        Self::check_limits(spread_pool, members.len())?;
        Self::check_members(pool, members)?;
        let mut spread = members.to_vec();
        spread.sort_unstable();
        for (position, member) in spread.iter_mut().enumerate() {
            *member += position as u32;
        }
        Ok(Self::new(spread_pool, spread)?.rank())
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
    pub(super) fn picked(
        pool: usize,
        len: usize,
        mut pick_below: impl FnMut(usize) -> usize,
    ) -> Self {
        let mut members = alloc::collections::BTreeSet::new();
        for newest in pool - len..pool {
            let pick = pick_below(newest + 1) as u32;
            if !members.insert(pick) {
                members.insert(newest as u32);
            }
        }
        Self { pool: pool as u32, members: members.into_iter().collect() }
    }

    fn check_members(pool: usize, members: &[u32]) -> Result<(), PermutationError> {
        for (position, &item) in members.iter().enumerate() {
            if item as usize >= pool {
                return Err(PermutationError::ItemOutOfRange { position, item, len: pool });
            }
        }
        Ok(())
    }

    /// The most members that the limits allow, for a pool that they allow.
    #[inline]
    pub(super) const fn max_len(pool: usize) -> usize {
        if pool <= Permutation::MAX_RANKED_LEN { Permutation::MAX_RANKED_LEN } else { 1024 }
    }

    #[inline]
    pub(super) fn check_limits(pool: usize, len: usize) -> Result<(), PermutationError> {
        PermutationError::check_limit(pool, u32::MAX as usize)?;
        PermutationError::check_limit(len, Self::max_len(pool))
    }
}

impl From<Combination> for Vec<u32> {
    fn from(combination: Combination) -> Self {
        combination.members
    }
}

/// The members in rising order. An error names the first position that repeats an earlier one.
fn sort_members(members: &[u32]) -> Result<Vec<u32>, PermutationError> {
    let order: Vec<u32> = Permutation::sorting(members)?.into();
    // The sort is stable, so of two equal neighbours the second came later.
    let repeats =
        order.windows(2).filter(|pair| members[pair[0] as usize] == members[pair[1] as usize]);
    if let Some(position) = repeats.map(|pair| pair[1] as usize).min() {
        return Err(PermutationError::Repeated { position, item: members[position] });
    }
    Ok(order.into_iter().map(|position| members[position as usize]).collect())
}

/// The pool of the plain combination that stands for a choice with repeats.
///
/// Add its position to each member of such a choice, in rising order, and the members all differ.
/// That is a combination from a pool that is `len - 1` larger, and it has the same rank.
fn spread_pool(pool: usize, len: usize) -> Result<usize, PermutationError> {
    let too_long = PermutationError::TooLong { len: usize::MAX, limit: u32::MAX as usize };
    pool.checked_add(len.saturating_sub(1)).ok_or(too_long)
}
