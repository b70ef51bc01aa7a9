//! Ranks that fit a `u64`: those of up to 20 items, and the low ranks of longer permutations.
//!
//! `N` is a constant, so these loops unroll and their divisions become multiplications.

use alloc::vec::Vec;

use crate::constant::{const_array, const_for, unrolled_for};
use crate::permutation::Parity;

/// The most items whose ranks all fit a `u64`.
pub(super) const SMALL_LEN: usize = 20;

pub(super) const FACTORIALS: [u64; SMALL_LEN + 1] = {
    let mut factorials = [1; SMALL_LEN + 1];
    const_for!(n in 1..SMALL_LEN + 1 => { factorials[n] = factorials[n - 1] * n as u64; });
    factorials
};

/// The rank of a permutation.
///
/// A Lehmer digit is the number of smaller items to the right, or the item less those to the left.
/// Each is counted from the nearer end, which keeps the counts small.
#[inline(always)]
pub(super) const fn rank_of_items<const N: usize>(items: &[u8; N]) -> u64 {
    if let Some((&eight, [])) = items.split_first_chunk() {
        return rank_of_eight(eight);
    }
    let mut left = Tally::EMPTY;
    let mut high = 0;
    unrolled_for!(position in 0..N / 2 => {
        let item = items[position];
        high = high * (N - position) as u64 + item as u64 - left.below(item);
        left.add(item);
    });
    let mut right = Tally::EMPTY;
    let mut low = 0;
    unrolled_for!(after in 0..N.div_ceil(2) => {
        let item = items[N - 1 - after];
        low += right.below(item) * FACTORIALS[after];
        right.add(item);
    });
    high * FACTORIALS[N.div_ceil(2)] + low
}

/// A set of up to 14 items, which says how many of them are below any item. Each word takes seven
/// of them, and has a count of three bits for each of the 20 possible items.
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
            const_for!(item in 0..SMALL_LEN => {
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
    let first = FOURS.when_first[fours as usize % 4096];
    let last = FOURS.when_last[(fours >> 32) as usize % 4096];
    first as u64 + last as u64
}

/// What four different items, three bits each, add to a rank of eight.
struct Fours {
    when_first: [u16; 4096],
    when_last: [u8; 4096],
}

static FOURS: Fours = {
    let mut when_first = [0; 4096];
    let mut when_last = [0; 4096];
    // The fours come in lexicographic order, and each starts 4! permutations.
    let mut ranks_before = 0;
    const_for!(three in 0..512 => {
        let a: usize = three >> 6;
        let b: usize = three >> 3 & 7;
        let c: usize = three & 7;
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
    Fours { when_first, when_last }
};

/// The Lehmer digits of a rank below `N` factorial.
pub(super) const fn digits_of_rank<const N: usize>(rank: u64) -> [u8; N] {
    const_array!([0; N], |position| {
        let radix = N - position;
        (rank / FACTORIALS[radix - 1] % radix as u64) as u8
    })
}

/// The number of items in a row of `TAILS`.
const TAIL: usize = 6;
const TAIL_RANKS: usize = FACTORIALS[TAIL] as usize;

/// Raises the Lehmer digit at `position` to `digit` from one less, in a table's row: `len` items
/// and then their number of inversions. The later digits must be 0. The later items are then in
/// order, so the next larger one is `digit` places on, and an exchange keeps them in order.
const fn raise_digit<const N: usize>(row: &mut [u8; N], len: usize, position: usize, digit: usize) {
    // Calling `swap` would slow the compiler's evaluation of the tables.
    let item = row[position];
    row[position] = row[position + digit];
    row[position + digit] = item;
    row[len] += 1;
}

/// For each rank of six items, those items and then their number of inversions.
static TAILS: [[u8; 8]; TAIL_RANKS] = {
    let mut tails = [[0, 1, 2, 3, 4, 5, 0, 0]; TAIL_RANKS];
    const_for!(position in 0..TAIL - 1 => {
        let radix = TAIL - position;
        let place = FACTORIALS[radix - 1] as usize;
        const_for!(digits in 0..TAIL_RANKS / place => {
            if digits % radix != 0 {
                let mut row = tails[(digits - 1) * place];
                raise_digit(&mut row, TAIL, position, digits % radix);
                tails[digits * place] = row;
            }
        });
    });
    tails
};

/// Where in `HEADS` the rows of an even length start.
const HEAD_STARTS: [usize; SMALL_LEN + 3] = {
    let mut starts = [0; SMALL_LEN + 3];
    const_for!(half in TAIL / 2 + 1..SMALL_LEN / 2 + 1 => {
        let len = 2 * half;
        starts[len + 2] = starts[len] + len * (len - 1) * (len + 1);
    });
    starts
};

/// A row is read through a window in which any byte is an index, which spares bounds checks.
const WINDOW: usize = 2 + 256;
const HEADS_LEN: usize = HEAD_STARTS[SMALL_LEN + 2] + WINDOW;

/// For each even length and each choice of the first two items, the row with the rest in order.
static HEADS: [u8; HEADS_LEN] = {
    let mut heads = [0; HEADS_LEN];
    let mut unwritten = heads.as_mut_slice();
    const_for!(half in TAIL / 2 + 1..SMALL_LEN / 2 + 1 => {
        let len = 2 * half;
        let mut start = const_array!([0; SMALL_LEN + 1], |at| if at < len { at as u8 } else { 0 });
        const_for!(first in 0..len => {
            if first > 0 {
                raise_digit(&mut start, len, 0, first);
            }
            let mut row = start;
            const_for!(second in 0..len - 1 => {
                if second > 0 {
                    raise_digit(&mut row, len, 1, second);
                }
                // The next row overwrites what this one has to spare.
                *unwritten.first_chunk_mut().expect("padded") = row;
                unwritten = unwritten.split_at_mut(len + 1).1;
            });
        });
    });
    heads
};

/// The items of a rank below `N` factorial, and their parity.
///
/// The last six come from `TAILS`, numbered as if there were no others. Then the permutation grows
/// at the front by two items at a time, and a row of `HEADS` renumbers the rest to make room.
#[inline(always)]
pub(super) const fn items_of_rank<const N: usize>(rank: u64) -> ([u8; N], Parity) {
    let tail = &TAILS[(rank % TAIL_RANKS as u64) as usize];
    // The items so far, last first, so that new ones go on the end.
    let mut reversed = [0; SMALL_LEN];
    const_for!(at in 0..TAIL => { reversed[at] = tail[TAIL - 1 - at]; });
    let mut inversions = tail[TAIL];
    unrolled_for!(half in TAIL / 2..N.div_ceil(2) => {
        let old_len = 2 * half;
        let len = old_len + 2;
        // The two Lehmer digits of the new items, as one number.
        let choice = rank / FACTORIALS[old_len] % (len * (len - 1)) as u64;
        let start = HEAD_STARTS[len] + choice as usize * (len + 1);
        let row: &[u8; WINDOW] = HEADS.split_at(start).1.first_chunk().expect("padded");
        const_for!(at in 0..old_len => { reversed[at] = row[2 + reversed[at] as usize]; });
        reversed[old_len + 1] = row[0];
        reversed[old_len] = row[1];
        inversions += row[len];
    });
    // A permutation of any other length is the end of a longer one that leaves its start alone.
    let skipped = if N < TAIL { TAIL - N } else { N % 2 } as u8;
    let items = const_array!([0; N], |position| reversed[N - 1 - position] - skipped);
    (items, Parity::of(inversions as usize))
}

/// Of the ranks `2 * pair` and `2 * pair + 1`, the items of the one with this parity.
#[inline(always)]
pub(super) const fn items_of_pair<const N: usize>(pair: u64, parity: Parity) -> [u8; N] {
    let (mut items, found) = items_of_rank::<N>(2 * pair);
    // Exchanges the last two without a branch, since either case is as likely as the other.
    let difference = (items[N - 2] ^ items[N - 1]) * (found as u8 ^ parity as u8);
    items[N - 2] ^= difference;
    items[N - 1] ^= difference;
    items
}

/// The rank of a permutation of any length, or `None` if it is 20 factorial or more.
///
/// A rank below `N` factorial moves only the last `N` items, so the code for a fixed `N` serves
/// any length: a longer permutation starts as the identity, and a shorter one is padded in front.
#[inline]
pub(super) fn rank_any_length(items: &[u32]) -> Option<u64> {
    match items.len() {
        ..=8 => rank_of_last::<8>(items),
        9..=12 => rank_of_last::<12>(items),
        _ => rank_of_last::<SMALL_LEN>(items),
    }
}

/// Gives `None` if any item before the last `N` has moved.
fn rank_of_last<const N: usize>(items: &[u32]) -> Option<u64> {
    let (start, last) = items.split_at(items.len().saturating_sub(N));
    if !start.iter().copied().eq(0..start.len() as u32) {
        return None;
    }
    // Renumbers the items to end at `N - 1`. Only the low byte of the sum matters.
    let shift = N.wrapping_sub(items.len()) as u8;
    let mut padded: [u8; N] = core::array::from_fn(|position| position as u8);
    for (slot, &item) in padded[N - last.len()..].iter_mut().zip(last) {
        *slot = (item as u8).wrapping_add(shift);
    }
    Some(rank_of_items(&padded))
}

/// The `len` items of a rank, or `None` if it reaches `len` factorial or 20 factorial.
#[inline]
pub(super) fn unrank_any_length(len: usize, rank: u64) -> Option<Vec<u32>> {
    if rank >= FACTORIALS[len.min(SMALL_LEN)] {
        return None;
    }
    Some(match len {
        ..=8 => unrank_last::<8>(len, rank),
        9..=12 => unrank_last::<12>(len, rank),
        _ => unrank_last::<SMALL_LEN>(len, rank),
    })
}

fn unrank_last<const N: usize>(len: usize, rank: u64) -> Vec<u32> {
    // Renumbers the last `N` items to end at `len - 1`.
    let shift = len.wrapping_sub(N) as u32;
    let (last, _) = items_of_rank::<N>(rank);
    let last = last.map(|item| u32::from(item).wrapping_add(shift));
    let mut items = Vec::with_capacity(len);
    items.extend(0..len.saturating_sub(N) as u32);
    items.extend_from_slice(&last[N.saturating_sub(len)..]);
    items
}
