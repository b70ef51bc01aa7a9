//! Lehmer digits and ranks of up to 20 items, which fit a `u64`.
//!
//! `N` is a constant, so these loops unroll and their divisions become multiplications.

use super::Parity;
use crate::constant::{const_array, const_for, unrolled_for};

pub(super) const MAX_LEN: usize = 20;

pub(super) const FACTORIALS: [u64; MAX_LEN + 1] = {
    let mut factorials = [1; MAX_LEN + 1];
    const_for!(n in 1..MAX_LEN + 1 => { factorials[n] = factorials[n - 1] * n as u64; });
    factorials
};

const NIBBLES: usize = 16;
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// By the shift of an item's nibble, a one in the nibble of every larger item. Any byte is an
/// index, which spares a bounds check.
static LARGER: [u64; 256] =
    const_array!([0; 256], |shift| 0x1111_1111_1111_1110_u64.unbounded_shl(shift as u32));

/// Reads the Lehmer digits by Horner's rule. A digit is the item less the smaller ones before it.
#[inline(always)]
pub(super) const fn rank_of_items<const N: usize>(items: &[u8; N]) -> u64 {
    let Some((head, tail)) = items.split_last_chunk::<NIBBLES>() else {
        return rank_of_nibbles(items);
    };
    // The first few items are taken off directly, which leaves 16 that are numbered from 0 to 15.
    let tail = u128::from_le_bytes(*tail);
    let (mut rank, mut renumbered) = (0, tail);
    const_for!(position in 0..head.len() => {
        let mut digit = head[position] as u64;
        const_for!(earlier in 0..position => { digit -= (head[earlier] < head[position]) as u64; });
        rank = rank * (N - position) as u64 + digit;
        let low = at_least(tail as u64, head[position] as u64);
        let high = at_least((tail >> 64) as u64, head[position] as u64);
        renumbered -= (high as u128) << 64 | low as u128;
    });
    rank * FACTORIALS[NIBBLES] + rank_of_nibbles(&renumbered.to_le_bytes())
}

#[inline(always)]
const fn rank_of_nibbles<const N: usize>(items: &[u8; N]) -> u64 {
    let [.., last_but_one, last] = *items.as_slice() else { return 0 };
    // Nibble `item` counts the smaller items that are still to come.
    let (mut rank, mut smaller) = (0, 0xfedc_ba98_7654_3210_u64);
    const_for!(position in 0..N - 2 => {
        let shift = items[position] << 2;
        rank = rank * (N - position) as u64 + (smaller.wrapping_shr(shift as u32) & 15);
        smaller -= LARGER[shift as usize];
    });
    rank * 2 + (last < last_but_one) as u64
}

/// A one in each byte of `items` that is at least `bound`. The sum carries into just those.
#[inline(always)]
const fn at_least(items: u64, bound: u64) -> u64 {
    (items + (0x80 - bound) * ONES) >> 7 & ONES
}

pub(super) const fn digits_of_rank<const N: usize>(rank: u64) -> [u8; N] {
    const_array!([0; N], |position| {
        let radix = N - position;
        (rank / FACTORIALS[radix - 1] % radix as u64) as u8
    })
}

/// The last items of a permutation, one to a byte with the last in the lowest, numbered as if
/// there were no others.
#[derive(Clone, Copy)]
struct Suffix([u64; MAX_LEN.div_ceil(8)]);

impl Suffix {
    /// Puts `digit` in front of `len` items, and moves those that are not below it up by one.
    #[inline(always)]
    const fn prepend(&mut self, len: usize, digit: u64) {
        const_for!(word in 0..len.div_ceil(8) => {
            let filled = ONES >> (8 * (8 * word + 8).saturating_sub(len));
            self.0[word] += at_least(self.0[word], digit) & filled;
        });
        self.0[len / 8] |= digit << (8 * (len % 8));
    }

    /// Aligns the items in registers, since a load that straddles two recent stores stalls.
    #[inline(always)]
    const fn items<const N: usize>(self) -> [u8; N] {
        let bytes = const_array!([[0; 8]; 3], |chunk| {
            let Some(last) = N.checked_sub(8 * chunk + 1) else { break };
            let below = if last < 8 { 0 } else { self.0[last / 8 - 1] };
            let pair = (self.0[last / 8] as u128) << 64 | below as u128;
            ((pair >> (8 * (last % 8 + 1))) as u64).to_be_bytes()
        });
        *bytes.as_flattened().first_chunk().expect("at most 24 items")
    }
}

/// The last items of a permutation come from a table.
const TABLED: usize = 6;
const TABLED_RANKS: u64 = FACTORIALS[TABLED];

/// The suffix of each rank, with its number of inversions in the top byte.
static SUFFIXES: [u64; TABLED_RANKS as usize] = const_array!([0; TABLED_RANKS as usize], |rank| {
    let (suffix, inversions) = prepend_digits::<TABLED>(Suffix([0; 3]), 0, rank as u64);
    suffix.0[0] | inversions << 56
});

/// Grows a suffix from `first` items to `N`, and gives the sum of the digits that this took.
#[inline(always)]
const fn prepend_digits<const N: usize>(
    mut suffix: Suffix,
    first: usize,
    rank: u64,
) -> (Suffix, u64) {
    let mut digit_sum = 0;
    unrolled_for!(len in first..N => {
        // Each quotient comes straight from the rank, so none waits for another.
        let rest = rank / (FACTORIALS[len] / FACTORIALS[first]);
        let next = if len + 1 < N { rank / (FACTORIALS[len + 1] / FACTORIALS[first]) } else { 0 };
        let digit = rest - next * (len as u64 + 1);
        suffix.prepend(len, digit);
        digit_sum += digit;
    });
    (suffix, digit_sum)
}

/// The items of a rank below `N` factorial, and their parity.
#[inline(always)]
pub(super) const fn items_of_rank<const N: usize>(rank: u64) -> ([u8; N], Parity) {
    let (suffix, parity) = suffix_of_rank::<N>(rank);
    (suffix.items(), parity)
}

/// Of the ranks `2 * pair` and `2 * pair + 1`, the items of the one with this parity.
#[inline(always)]
pub(super) const fn items_of_pair<const N: usize>(pair: u64, parity: Parity) -> [u8; N] {
    let (mut suffix, found) = suffix_of_rank::<N>(2 * pair);
    // Exchanges the last two without a branch, since either case is as likely as the other.
    let difference = (suffix.0[0] ^ suffix.0[0] >> 8) & 0xff;
    suffix.0[0] ^= difference * (0x0101 * (found as u64 ^ parity as u64));
    suffix.items()
}

/// The parity comes almost free, as the digits add up to the number of inversions.
#[inline(always)]
const fn suffix_of_rank<const N: usize>(rank: u64) -> (Suffix, Parity) {
    let tabled = SUFFIXES[(rank % TABLED_RANKS) as usize];
    // A short permutation is the end of a tabled one that leaves its first items alone.
    let skipped = TABLED.saturating_sub(N) as u64;
    let suffix = Suffix([tabled.wrapping_sub(skipped * ONES) & u64::MAX >> 16, 0, 0]);
    let (suffix, digit_sum) = prepend_digits::<N>(suffix, TABLED, rank / TABLED_RANKS);
    (suffix, Parity::of((digit_sum + (tabled >> 56)) as usize))
}
