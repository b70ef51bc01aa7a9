//! Lehmer digits and ranks of up to 20 items, which fit a `u64`.
//!
//! `N` is a constant, so these loops unroll and their divisions become multiplications.

use crate::constant::{const_array, const_for};

pub(super) const MAX_LEN: usize = 20;

pub(super) const FACTORIALS: [u64; MAX_LEN + 1] = {
    let mut factorials = [1; MAX_LEN + 1];
    const_for!(n in 1..MAX_LEN + 1 => { factorials[n] = factorials[n - 1] * n as u64; });
    factorials
};

/// The most items whose values fit the nibbles of a `u64`.
const NIBBLES: usize = 16;
const ASCENDING_NIBBLES: u64 = 0xfedc_ba98_7654_3210;

#[inline(always)]
pub(super) const fn digits_of_items<const N: usize>(items: &[u8; N]) -> [u8; N] {
    // Nibble `item` counts the smaller items that are still to come.
    let mut smaller = ASCENDING_NIBBLES;
    let mut digits = [0; N];
    const_for!(position in 0..N => {
        if N <= NIBBLES {
            let shift = 4 * items[position] as u32;
            digits[position] = smaller.wrapping_shr(shift) as u8 & 15;
            smaller = smaller.wrapping_sub(0x1111_1111_1111_1110_u64.wrapping_shl(shift));
        } else {
            const_for!(later in position + 1..N => { digits[position] += (items[later] < items[position]) as u8; });
        }
    });
    digits
}

#[inline(always)]
pub(super) const fn items_of_digits<const N: usize>(digits: [u8; N]) -> [u8; N] {
    let head = N.saturating_sub(NIBBLES);
    let mut items = digits;
    let mut unused = ASCENDING_NIBBLES;
    const_for!(position in head..N => {
        let shift = 4 * digits[position] as u32;
        items[position] = (unused >> shift) as u8 & 15;
        unused ^= (unused ^ unused >> 4) & u64::MAX << shift;
    });
    const_for!(step in 0..head => {
        let position = head - 1 - step;
        const_for!(later in position + 1..N => { items[later] += (items[later] >= digits[position]) as u8; });
    });
    items
}

#[inline(always)]
pub(super) const fn rank_of_digits<const N: usize>(digits: [u8; N]) -> u64 {
    let mut rank = 0;
    const_for!(position in 0..N.saturating_sub(1) => {
        rank += digits[position] as u64 * FACTORIALS[N - 1 - position];
    });
    rank
}

#[inline(always)]
pub(super) const fn digits_of_rank<const N: usize>(rank: u64) -> [u8; N] {
    const_array!([0; N], |position| {
        let radix = N - position;
        (rank / FACTORIALS[radix - 1] - rank / FACTORIALS[radix] * radix as u64) as u8
    })
}
