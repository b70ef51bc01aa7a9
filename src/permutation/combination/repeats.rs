//! Combinations in which an item may be chosen again.
//!
//! Add its place to each member of one, in rising order, and the members all differ. That is a plain
//! combination from a pool that is `len - 1` larger, and it has the same rank.

use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::permutation::combination::chosen::Combination;
use crate::permutation::error::PermutationError;

impl Combination {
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
        let spread =
            Self::unrank(spread_pool(pool, len)?, len, rank).map_err(|error| match error {
                PermutationError::NoSuchCombination { .. } => {
                    PermutationError::NoSuchCombinationWithRepeats { pool, len }
                }
                other => other,
            })?;
        Ok(Vec::from(spread).into_iter().zip(0..).map(|(member, place)| member - place).collect())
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
        spread.iter_mut().zip(0..).for_each(|(member, place)| *member += place);
        Ok(Self::new(spread_pool, spread)?.rank())
    }
}

fn spread_pool(pool: usize, len: usize) -> Result<usize, PermutationError> {
    let too_long = PermutationError::TooLong { len: usize::MAX, limit: u32::MAX as usize };
    pool.checked_add(len.saturating_sub(1)).ok_or(too_long)
}
