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

const NIBBLES: usize = 16;
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// For each item, a one in the nibble of every larger item. Any byte is an index, which spares a
/// bounds check.
static LARGER: [u64; 256] =
    const_array!([0; 256], |item| 0x1111_1111_1111_1110_u64.unbounded_shl(4 * item as u32));

/// Reads the Lehmer digits by Horner's rule. A digit is the item less the smaller ones before it.
#[inline(always)]
pub(super) const fn rank_of_items<const N: usize>(items: &[u8; N]) -> u64 {
    if let Some((&eight, [])) = items.split_first_chunk() {
        return rank_of_eight(eight);
    }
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
        let item = items[position];
        rank = rank * (N - position) as u64 + (smaller.wrapping_shr(4 * item as u32) & 15);
        smaller -= LARGER[item as usize];
    });
    rank * 2 + (last < last_but_one) as u64
}

/// The cube's corners are worth a table: any four items fit in 12 bits.
#[inline(always)]
const fn rank_of_eight(items: [u8; 8]) -> u64 {
    /// What four items add to the rank when they come first, and when they come last.
    static SHARES: ([u16; 4096], [u8; 4096]) = {
        let mut shares = ([0; 4096], [0; 4096]);
        const_for!(four in 0..4096 => {
            const_for!(position in 0..4 => {
                let item = four >> (3 * position) & 7;
                let (mut before, mut after) = (0, 0);
                const_for!(other in 0..4 => {
                    if four >> (3 * other) & 7 < item {
                        if other < position { before += 1 } else { after += 1 }
                    }
                });
                // It saturates only where an item is repeated, and no permutation looks there.
                shares.0[four] += item.saturating_sub(before) as u16 * FACTORIALS[7 - position] as u16;
                shares.1[four] += after * FACTORIALS[3 - position] as u8;
            });
        });
        shares
    };
    let items = u64::from_le_bytes(items);
    let twos = (items | items >> 5) & 0x003f_003f_003f_003f;
    let fours = twos | twos >> 10;
    SHARES.0[fours as usize % 4096] as u64 + SHARES.1[(fours >> 32) as usize % 4096] as u64
}

/// A one in each byte of `items` that is at least `bound`. The sum carries into just those.
#[inline(always)]
const fn at_least(items: u64, bound: u64) -> u64 {
    (items + (0x80 - bound) * ONES) >> 7 & ONES
}

pub(super) const fn digits_of_rank<const N: usize>(rank: u64) -> [u8; N] {
    const_array!([0; N], |position| digit_of_rank(rank, N - position))
}

/// The Lehmer digit that chooses among the last `radix` items.
pub(super) const fn digit_of_rank(rank: u64, radix: usize) -> u8 {
    (rank / FACTORIALS[radix - 1] % radix as u64) as u8
}
