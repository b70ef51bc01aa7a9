//! Binomial coefficients, in a machine word or at any size.

use core::ops::{AddAssign, SubAssign};

use num_bigint::BigUint;
use num_integer::Integer;

use crate::constant::const_for;
use crate::permutation::big_rank::{factorial, falling_factorial};

/// The largest pool for which [`PASCAL`] has every count.
pub(super) const SMALL_POOL: usize = 64;

/// Pascal's triangle: `PASCAL[pool][len]`, for the lengths up to half the largest pool.
pub(super) static PASCAL: [[u64; SMALL_POOL / 2 + 1]; SMALL_POOL + 1] = {
    let mut row = [0; SMALL_POOL / 2 + 1];
    row[0] = 1;
    let mut rows = [row; SMALL_POOL + 1];
    const_for!(pool in 1..SMALL_POOL + 1 => {
        let above = row;
        const_for!(len in 1..SMALL_POOL / 2 + 1 => { row[len] = above[len - 1] + above[len]; });
        rows[pool] = row;
    });
    rows
};

/// The number of ways to choose `len` of `pool`, if it fits a word. `len` is at most half of `pool`.
#[inline]
pub(super) fn count_in_a_word(pool: u32, len: u32) -> Option<u64> {
    if let Some(row) = PASCAL.get(pool as usize) {
        return Some(row[len as usize]);
    }
    let mut count = 1;
    for chosen in 0..len {
        count = scale(count, pool - chosen, chosen + 1)?;
    }
    Some(count)
}

/// `count * times / over`, if that fits a word.
#[inline]
fn scale(count: u64, times: u32, over: u32) -> Option<u64> {
    // Dividing a `u128` is a library call, and most counts can do without.
    match count.checked_mul(times.into()) {
        Some(product) => Some(product / u64::from(over)),
        None => (u128::from(count) * u128::from(times) / u128::from(over)).try_into().ok(),
    }
}

/// A type that holds the count of the combinations at hand, and so every smaller count.
pub(super) trait Number:
    Clone + Ord + From<u64> + for<'a> AddAssign<&'a Self> + for<'a> SubAssign<&'a Self>
{
    /// The number of ways to choose `len` of `pool`.
    fn binomial(pool: u32, len: u32) -> Self;

    /// `self * times / over`, which is whole and no more than `self`.
    fn fraction(&self, times: u32, over: u32) -> Self;

    /// The largest pool below `limit` from which there are at most `self` ways to choose `len`.
    fn largest_pool(&self, len: u32, limit: u32) -> u32;
}

/// [`Number::largest_pool`], by halving.
fn bisect(most: u64, len: u32, limit: u32) -> u32 {
    // There is no way to choose `len` of `len - 1`.
    let mut fits = len - 1;
    let mut too_large = limit;
    while too_large - fits > 1 {
        let middle = fits.midpoint(too_large);
        if u64::binomial(middle, len) <= most {
            fits = middle;
        } else {
            too_large = middle;
        }
    }
    fits
}

impl Number for u64 {
    #[inline]
    fn binomial(pool: u32, len: u32) -> Self {
        let Some(unchosen) = pool.checked_sub(len) else { return 0 };
        let mut count = 1;
        for chosen in 1..len + 1 {
            count = scale(count, unchosen + chosen, chosen).expect("no more than the last");
        }
        count
    }

    #[inline]
    fn fraction(&self, times: u32, over: u32) -> Self {
        scale(*self, times, over).expect("no more than before")
    }

    #[inline]
    fn largest_pool(&self, len: u32, limit: u32) -> u32 {
        match len {
            1 => *self as u32,
            // Pairs are the commonest case. `pool * (pool - 1) <= 2 * self` holds for the square
            // root of `2 * self`, and perhaps for one more.
            2 => {
                let root = (2 * self).isqrt();
                root as u32 + u32::from(root * (root + 1) <= 2 * self)
            }
            _ => bisect(*self, len, limit),
        }
    }
}

impl Number for BigUint {
    fn binomial(pool: u32, len: u32) -> Self {
        if len > pool {
            return Self::ZERO;
        }
        let fewer = len.min(pool - len) as usize;
        falling_factorial(pool as usize, fewer) / factorial(fewer)
    }

    fn fraction(&self, times: u32, over: u32) -> Self {
        self * times / over
    }

    /// Newton's method, which takes a few steps where halving would take up to 32. The count grows
    /// ever faster with the pool, so no step goes too far.
    fn largest_pool(&self, len: u32, limit: u32) -> u32 {
        let mut pool = limit - 1;
        loop {
            let count = Self::binomial(pool, len);
            if count <= *self {
                return pool;
            }
            let slope = count.fraction(len, pool);
            let step = (count - self).div_ceil(&slope);
            pool -= u32::try_from(step).expect("within the pool");
        }
    }
}
