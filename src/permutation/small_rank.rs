//! Lehmer digits and ranks of up to 20 items, which fit a `u64`.
//!
//! `N` is a constant, so these loops unroll and their divisions become multiplications.

use crate::constant::{const_array, const_for, unrolled_for};

pub(super) const MAX_LEN: usize = 20;

pub(super) const FACTORIALS: [u64; MAX_LEN + 1] = {
    let mut factorials = [1; MAX_LEN + 1];
    const_for!(n in 1..MAX_LEN + 1 => { factorials[n] = factorials[n - 1] * n as u64; });
    factorials
};

/// A Lehmer digit is the number of smaller items to the right, or the item less those to the left.
/// Each is counted from the nearer end, which keeps the counts small.
#[inline(always)]
pub(super) const fn rank_of_items<const N: usize>(items: &[u8; N]) -> u64 {
    if let Some((&eight, [])) = items.split_first_chunk() {
        return rank_of_eight(eight);
    }
    let (mut left, mut high) = (Tally::EMPTY, 0);
    unrolled_for!(position in 0..N / 2 => {
        let item = items[position];
        high = high * (N - position) as u64 + item as u64 - left.below(item);
        left.add(item);
    });
    let (mut right, mut low) = (Tally::EMPTY, 0);
    unrolled_for!(after in 0..N.div_ceil(2) => {
        let item = items[N - 1 - after];
        low += right.below(item) * FACTORIALS[after];
        right.add(item);
    });
    high * FACTORIALS[N.div_ceil(2)] + low
}

/// Up to 14 items, seven to a word. In a word, every item has three bits that count those below it.
struct Tally {
    words: [u64; 2],
    len: usize,
}

impl Tally {
    const EMPTY: Self = Self { words: [0; 2], len: 0 };

    #[inline(always)]
    const fn add(&mut self, item: u8) {
        // An octal digit is one count, so this has a one for every larger item. Any byte is an
        // index, which spares a bounds check.
        static LARGER: [u64; 256] = {
            let mut larger = [0; 256];
            const_for!(item in 0..MAX_LEN => {
                larger[item] = 0o1111_1111_1111_1111_1110 << (3 * item);
            });
            larger
        };
        let word = &mut self.words[self.len / 7];
        // Only the spare bits above the twentieth count can overflow.
        *word = word.wrapping_add(LARGER[item as usize]);
        self.len += 1;
    }

    #[inline(always)]
    const fn below(&self, item: u8) -> u64 {
        // No item is past 19, so the shifts never wrap: saying that they may spares a check.
        let shift = 3 * item as u32;
        (self.words[0].wrapping_shr(shift) & 7) + (self.words[1].wrapping_shr(shift) & 7)
    }
}

/// The cube's corners are worth a table: any four items fit in 12 bits.
#[inline(always)]
const fn rank_of_eight(items: [u8; 8]) -> u64 {
    let items = u64::from_le_bytes(items);
    // Closes the gaps between the 3-bit items: first in each 16 bits, then in each 32.
    let twos = (items | items >> 5) & 0x003f_003f_003f_003f;
    let fours = twos | twos >> 10;
    SHARES.0[fours as usize % 4096] as u64 + SHARES.1[(fours >> 32) as usize % 4096] as u64
}

/// What four different items, three bits each, add to a rank of eight when they come first, and
/// when they come last.
static SHARES: ([u16; 4096], [u8; 4096]) = {
    let (mut when_first, mut when_last) = ([0; 4096], [0; 4096]);
    // The fours come in lexicographic order, and each starts 4! permutations.
    let mut ranks_before = 0;
    const_for!(three in 0..512 => {
        let (a, b, c): (usize, usize, usize) = (three >> 6, three >> 3 & 7, three & 7);
        if a != b && a != c && b != c {
            // An inversion weighs 3!, 2! or 1! by where it starts. `d` starts below all three.
            let mut weight = 6 * (b < a) as u8 + 6 * (c < a) as u8 + 2 * (c < b) as u8 + 9;
            let first_three = a | b << 3 | c << 6;
            const_for!(d in 0..8 => {
                if d == a {
                    weight -= 6;
                } else if d == b {
                    weight -= 2;
                } else if d == c {
                    weight -= 1;
                } else {
                    let four = first_three | d << 9;
                    when_first[four] = ranks_before;
                    when_last[four] = weight;
                    ranks_before += 24;
                }
            });
        }
    });
    (when_first, when_last)
};

pub(super) const fn digits_of_rank<const N: usize>(rank: u64) -> [u8; N] {
    const_array!([0; N], |position| {
        let radix = N - position;
        (rank / FACTORIALS[radix - 1] % radix as u64) as u8
    })
}
