//! Lexicographic ranks of combinations, each by the method that suits its size.
//!
//! Most go through the combination's *sum*, which counts the combinations that come after it. Those
//! that first differ at some member take it and all later members from the items above it. So each
//! member adds a *term*: the number of ways to choose that many from the items above it.
//!
//! A sum is only ever taken of at most half of the pool.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::permutation::arrangement::Arrangement;
use crate::permutation::big_rank::falling_factorial;
use crate::permutation::combination::binomial::{Number, PASCAL, SMALL_POOL, count_in_a_word};

/// A sum takes quadratic time. With more items than this both chosen and left out, it is faster
/// to rank the combination as an arrangement of the two kinds.
const MOST_SUMMED: u32 = 1 << 14;

/// The size of a combination. Past half the pool, the items left out are ranked in place of the
/// members: they are fewer, and their ranks run the other way.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pool: u32,
    len: u32,
    /// The number of members, or of items left out if that is less.
    fewer: u32,
}

impl Size {
    /// `None` if there is no combination of this size.
    #[inline]
    pub(super) fn new(pool: u32, len: u32) -> Option<Self> {
        let left_out = pool.checked_sub(len)?;
        Some(Self { pool, len, fewer: len.min(left_out) })
    }

    pub(super) fn count(self) -> BigUint {
        match count_in_a_word(self.pool, self.fewer) {
            Some(count) => count.into(),
            None => BigUint::binomial(self.pool, self.fewer),
        }
    }

    pub(super) fn rank(self, members: &[u32]) -> BigUint {
        if self.fewer > MOST_SUMMED {
            return self.rank_as_arrangement(members);
        }
        match count_in_a_word(self.pool, self.fewer) {
            Some(count) => self.rank_by_sum(members, &count, sum_of).into(),
            None if is_dense(self.pool, self.fewer) => {
                self.rank_by_sum(members, &self.count(), dense_sum_of)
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
        self.rank_or_sum(sum, count)
    }

    /// The members, or `None` if the rank is not below the count.
    #[inline]
    pub(super) fn unrank(self, rank: &BigUint) -> Option<Vec<u32>> {
        let Self { pool, len, fewer } = self;
        let items = match count_in_a_word(pool, fewer) {
            Some(count) => self.unrank_in_a_word(u64::try_from(rank).ok()?, count)?,
            None if fewer <= MOST_SUMMED => self.unrank_big(rank)?,
            None => return self.unrank_as_arrangement(rank),
        };
        Some(if len == fewer { items } else { self.others(&items) })
    }

    /// The fewer items of a rank, where `count` is the number of such combinations.
    #[inline]
    fn unrank_in_a_word(self, rank: u64, count: u64) -> Option<Vec<u32>> {
        if rank >= count {
            return None;
        }
        let sum = self.rank_or_sum(rank, &count);
        if self.pool as usize <= SMALL_POOL && self.fewer > 2 {
            Some(members_by_table(self.pool, self.fewer, sum))
        } else {
            Some(members_of(self.pool, self.fewer, count, sum))
        }
    }

    /// The fewer items of a rank, where the count does not fit a word.
    fn unrank_big(self, rank: &BigUint) -> Option<Vec<u32>> {
        let count = self.count();
        if *rank >= count {
            return None;
        }
        let sum = self.rank_or_sum(rank.clone(), &count);
        if is_dense(self.pool, self.fewer) {
            Some(dense_members_of(self.pool, self.fewer, count, sum))
        } else {
            Some(members_of(self.pool, self.fewer, count, sum))
        }
    }

    fn rank_as_arrangement(self, members: &[u32]) -> BigUint {
        let mut is_left_out = vec![true; self.pool as usize];
        for &member in members {
            is_left_out[member as usize] = false;
        }
        Arrangement::new_unchecked(is_left_out).rank()
    }

    fn unrank_as_arrangement(self, rank: &BigUint) -> Option<Vec<u32>> {
        let first = (0..self.pool).map(|item| item >= self.len).collect();
        let arrangement = Arrangement::unrank(first, rank).ok()?;
        let is_left_out = arrangement.as_slice();
        Some((0..self.pool).filter(|&item| !is_left_out[item as usize]).collect())
    }

    /// Turns a rank into the sum of the fewer items, or that sum into the rank.
    #[inline]
    fn rank_or_sum<N: Number>(self, number: N, count: &N) -> N {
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

/// Whether to pass every item of the pool. Otherwise each term is made afresh, which takes a few
/// steps for each member. This is about where the two cross.
#[inline]
fn is_dense(pool: u32, len: u32) -> bool {
    u64::from(pool) <= u64::from(len).pow(2) / 2 + 8 * u64::from(len)
}

/// Visits the items in order until `len` are chosen. `is_member` is told the item, and what it
/// adds to the sum if it is one.
fn scan_pool<N: Number>(
    pool: u32,
    mut len: u32,
    mut count: N,
    mut is_member: impl FnMut(u32, &N) -> bool,
) {
    let mut item = 0;
    while len > 0 {
        let with_item = count.fraction(len, pool - item);
        count -= &with_item;
        if is_member(item, &count) {
            count = with_item;
            len -= 1;
        }
        item += 1;
    }
}

/// The sum of these members. `count` is the number of such combinations.
fn sum_of<N: Number>(pool: u32, members: &[u32], count: &N) -> N {
    let len = members.len() as u32;
    // For each member, the items above it, and how many are left to choose with it.
    let terms = members.iter().map(|member| pool - 1 - member).zip((1..=len).rev());
    if pool as usize <= SMALL_POOL {
        let sum: u64 = terms.map(|(above, left)| PASCAL[above as usize][left as usize]).sum();
        return N::from(sum);
    }
    let mut sum = N::from(0u64);
    if is_dense(pool, len) {
        let mut members = members.iter().peekable();
        scan_pool(pool, len, count.clone(), |item, term| {
            let is_member = members.next_if_eq(&&item).is_some();
            if is_member {
                sum += term;
            }
            is_member
        });
    } else {
        for (above, left) in terms {
            sum += &N::binomial(above, left);
        }
    }
    sum
}

/// The `len` members that have this sum, which is below `count`. Each takes the largest term that
/// fits.
#[inline]
fn members_of<N: Number>(pool: u32, len: u32, count: N, mut sum: N) -> Vec<u32> {
    let mut members = Vec::with_capacity(len as usize);
    if is_dense(pool, len) {
        scan_pool(pool, len, count, |item, term| {
            let fits = *term <= sum;
            if fits {
                sum -= term;
                members.push(item);
            }
            fits
        });
    } else {
        let mut above = pool;
        for left in (1..=len).rev() {
            above = sum.largest_pool(left, above);
            sum -= &N::binomial(above, left);
            members.push(pool - 1 - above);
        }
    }
    members
}

/// [`members_of`] for a pool that is in Pascal's triangle. It has no branch to mispredict.
fn members_by_table(pool: u32, len: u32, mut sum: u64) -> Vec<u32> {
    // Each item is written as the next member, and is overwritten unless it is chosen.
    let mut by_left = [0; SMALL_POOL / 2 + 1];
    let mut left = len as usize;
    let mut term = PASCAL[pool as usize - 1][left];
    for (next_row, item) in PASCAL[..pool as usize - 1].iter().rev().zip(0..) {
        by_left[left] = item;
        // Once all are chosen the sum is 0 and every term is 1, so no more are.
        let fits = term <= sum;
        // Pascal's rule gives the next term either way, from a load that does not wait for `fits`.
        let if_passed = next_row[left];
        sum = select_unpredictable(fits, sum.wrapping_sub(term), sum);
        term = select_unpredictable(fits, term.wrapping_sub(if_passed), if_passed);
        left -= usize::from(fits);
    }
    by_left[left] = pool - 1;
    by_left[1..=len as usize].iter().rev().copied().collect()
}

/// The number of ways to choose `left` of `above`. It is never 0.
///
/// With big numbers, [`scan_pool`] would take a long multiplication and a long division for every
/// item of the pool. A term takes one of each for a member, by the product of the items it passes.
struct Term {
    above: u32,
    left: u32,
    value: BigUint,
}

impl Term {
    /// Goes to a term of fewer items, with as many left to choose or one fewer.
    fn advance(&mut self, above: u32, left: u32) {
        let mut times = product_down_to(self.above - self.left, above - left);
        if left < self.left {
            times *= self.left;
        }
        self.value *= times;
        self.value /= product_down_to(self.above, above);
        self.above = above;
        self.left = left;
    }

    /// Estimates the most items, fewer than now, whose term for `left` is at most `sum`. It may
    /// give too many, but never too few. `sum` is not 0.
    fn estimate(&self, left: u32, sum: &BigUint) -> u32 {
        /// Far more than the rounding errors of 2^20 steps add up to.
        const MARGIN: f64 = 1.000_001;
        let dropped_bits = self.value.bits().saturating_sub(u64::BITS.into());
        let most = (leading_bits(sum, dropped_bits) + f64::from(dropped_bits > 0)) * MARGIN;

        let times = if left < self.left { self.left } else { self.above - left };
        let value = leading_bits(&self.value, dropped_bits);
        let mut term = value * f64::from(times) / f64::from(self.above);
        let mut above = self.above - 1;
        while term > most {
            term *= f64::from(above - left) / f64::from(above);
            above -= 1;
        }
        above
    }
}

/// The product of the numbers from `top` down to `bottom + 1`.
fn product_down_to(top: u32, bottom: u32) -> BigUint {
    falling_factorial(top as usize, (top - bottom) as usize)
}

fn leading_bits(number: &BigUint, dropped_bits: u64) -> f64 {
    (number >> dropped_bits).to_f64().unwrap_or(f64::INFINITY)
}

/// [`sum_of`] for big numbers and a dense combination, with each term made from the one before.
fn dense_sum_of(pool: u32, members: &[u32], count: &BigUint) -> BigUint {
    let len = members.len() as u32;
    let mut sum = BigUint::ZERO;
    let mut term = Term { above: pool, left: len, value: count.clone() };
    for (member, left) in members.iter().zip((1..=len).rev()) {
        let above = pool - 1 - member;
        if above < left {
            // The rest are the last items of the pool, and add nothing.
            break;
        }
        term.advance(above, left);
        sum += &term.value;
    }
    sum
}

/// [`members_of`] for big numbers and a dense combination.
fn dense_members_of(pool: u32, len: u32, count: BigUint, mut sum: BigUint) -> Vec<u32> {
    let mut members = Vec::with_capacity(len as usize);
    let mut term = Term { above: pool, left: len, value: count };
    let mut left = len;
    while !sum.is_zero() {
        let above = term.estimate(left, &sum);
        term.advance(above, left);
        if term.value <= sum {
            sum -= &term.value;
            members.push(pool - 1 - term.above);
            left -= 1;
        }
    }
    members.extend(pool - left..pool);
    members
}
