//! Lexicographic ranks of combinations, each by the method that suits its size.

use alloc::vec;
use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::permutation::arrangement::Arrangement;
use crate::permutation::combination::binomial::{Number, SMALL_POOL, count_in_a_word};
use crate::permutation::combination::leaps;
use crate::permutation::combination::sums::{is_dense, members_by_table, members_of, sum_of};

/// A sum takes quadratic time. With more items than this both chosen and left out, it is faster
/// to rank the combination as an arrangement of the two kinds.
const MOST_SUMMED: u32 = 1 << 14;

/// The size of a combination. Past half the pool, the items left out are ranked in place of the
/// members: they are fewer, and their ranks run the other way.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pool: u32,
    len: u32,
    fewer: u32,
}

impl Size {
    /// `None` if there is no combination of this size.
    #[inline]
    pub(super) fn new(pool: u32, len: u32) -> Option<Self> {
        Some(Self { pool, len, fewer: len.min(pool.checked_sub(len)?) })
    }

    pub(super) fn count(self) -> BigUint {
        let in_a_word = count_in_a_word(self.pool, self.fewer);
        in_a_word.map_or_else(|| BigUint::binomial(self.pool, self.fewer), BigUint::from)
    }

    pub(super) fn rank(self, members: &[u32]) -> BigUint {
        if self.fewer > MOST_SUMMED {
            let mut is_left_out = vec![true; self.pool as usize];
            members.iter().for_each(|&member| is_left_out[member as usize] = false);
            return Arrangement(is_left_out).rank();
        }
        match count_in_a_word(self.pool, self.fewer) {
            Some(count) => self.rank_by_sum(members, &count, sum_of).into(),
            None if is_dense(self.pool, self.fewer) => {
                self.rank_by_sum(members, &self.count(), leaps::sum_of)
            }
            None => self.rank_by_sum(members, &self.count(), sum_of),
        }
    }

    fn rank_by_sum<N: Number>(
        self,
        members: &[u32],
        count: &N,
        sum_of: impl Fn(u32, &[u32], &N) -> N,
    ) -> N {
        let sum = if self.len == self.fewer {
            sum_of(self.pool, members, count)
        } else {
            sum_of(self.pool, &self.others(members), count)
        };
        self.exchange(sum, count)
    }

    /// The members, or `None` if the rank is not below the count.
    #[inline]
    pub(super) fn unrank(self, rank: &BigUint) -> Option<Vec<u32>> {
        let Self { pool, len, fewer } = self;
        let items = if let Some(count) = count_in_a_word(pool, fewer) {
            let sum = self.exchange(u64::try_from(rank).ok().filter(|&rank| rank < count)?, &count);
            if pool as usize <= SMALL_POOL && fewer > 2 {
                members_by_table(pool, fewer, sum)
            } else {
                members_of(pool, fewer, count, sum)
            }
        } else if fewer <= MOST_SUMMED {
            let count = Some(self.count()).filter(|count| rank < count)?;
            let sum = self.exchange(rank.clone(), &count);
            if is_dense(pool, fewer) {
                leaps::members_of(pool, fewer, count, sum)
            } else {
                members_of(pool, fewer, count, sum)
            }
        } else {
            let is_left_out = (0..pool).map(|item| item >= len).collect();
            let is_left_out = Arrangement::unrank(is_left_out, rank).ok()?.0;
            return Some((0..pool).filter(|&item| !is_left_out[item as usize]).collect());
        };
        Some(if len == fewer { items } else { self.others(&items) })
    }

    /// Turns a rank into the sum of the fewer items, or that sum into the rank.
    #[inline]
    fn exchange<N: Number>(self, number: N, count: &N) -> N {
        if self.len != self.fewer {
            return number;
        }
        let mut from_the_end = count.clone();
        from_the_end -= &N::from(1);
        from_the_end -= &number;
        from_the_end
    }

    /// The items of the pool that are not among these.
    fn others(self, items: &[u32]) -> Vec<u32> {
        let mut items = items.iter().peekable();
        (0..self.pool).filter(|item| items.next_if_eq(&item).is_none()).collect()
    }
}
