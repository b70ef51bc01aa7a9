//! The items of a rank, for up to 20 of them.
//!
//! The last six come from a table, numbered as if there were no others. Then the permutation grows
//! at the front by two items at a time, and a table renumbers the rest to make room for those.

use crate::constant::{const_array, const_for, unrolled_for};
use crate::permutation::parity::Parity;
use crate::permutation::small_rank::{FACTORIALS, MAX_LEN};

const TAIL: usize = 6;
const TAIL_RANKS: usize = FACTORIALS[TAIL] as usize;

/// Raises the Lehmer digit at `position` to `digit` from one less, in a table's row: `len` items
/// and then their number of inversions. The later digits must be 0. The later items are then in
/// order, so the next larger one is `digit` places on, and an exchange keeps them in order.
const fn raise_digit<const N: usize>(row: &mut [u8; N], len: usize, position: usize, digit: usize) {
    (row[position], row[position + digit]) = (row[position + digit], row[position]);
    row[len] += 1;
}

static TAILS: [[u8; 8]; TAIL_RANKS] = {
    let mut tails = [[0, 1, 2, 3, 4, 5, 0, 0]; TAIL_RANKS];
    const_for!(position in 0..TAIL - 1 => {
        let (radix, place) = (TAIL - position, FACTORIALS[TAIL - 1 - position] as usize);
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
const HEAD_STARTS: [usize; MAX_LEN + 3] = {
    let mut starts = [0; MAX_LEN + 3];
    const_for!(half in TAIL / 2 + 1..MAX_LEN / 2 + 1 => {
        let len = 2 * half;
        starts[len + 2] = starts[len] + len * (len - 1) * (len + 1);
    });
    starts
};

/// A row is read through a window in which any byte is an index, which spares bounds checks.
const WINDOW: usize = 2 + 256;
const HEADS_LEN: usize = HEAD_STARTS[MAX_LEN + 2] + WINDOW;

/// For each even length and each choice of the first two items, the row with the rest in order.
static HEADS: [u8; HEADS_LEN] = {
    let mut heads = [0; HEADS_LEN];
    let mut unwritten = heads.as_mut_slice();
    const_for!(half in TAIL / 2 + 1..MAX_LEN / 2 + 1 => {
        let len = 2 * half;
        let mut start = const_array!([0; MAX_LEN + 1], |at| if at < len { at as u8 } else { 0 });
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
#[inline(always)]
pub(super) const fn items_of_rank<const N: usize>(rank: u64) -> ([u8; N], Parity) {
    let tail = &TAILS[(rank % TAIL_RANKS as u64) as usize];
    let mut last_first = [0; MAX_LEN];
    const_for!(at in 0..TAIL => { last_first[at] = tail[TAIL - 1 - at]; });
    let mut inversions = tail[TAIL];
    unrolled_for!(half in TAIL / 2..N.div_ceil(2) => {
        let (old, len) = (2 * half, 2 * half + 2);
        // The two Lehmer digits of the new items, as one number.
        let choice = rank / FACTORIALS[old] % (len * (len - 1)) as u64;
        let start = HEAD_STARTS[len] + choice as usize * (len + 1);
        let row: &[u8; WINDOW] = HEADS.split_at(start).1.first_chunk().expect("padded");
        const_for!(at in 0..old => { last_first[at] = row[2 + last_first[at] as usize]; });
        (last_first[old + 1], last_first[old]) = (row[0], row[1]);
        inversions += row[len];
    });
    // A permutation of any other length is the end of a longer one that leaves its start alone.
    let skipped = if N < TAIL { TAIL - N } else { N % 2 } as u8;
    let items = const_array!([0; N], |position| last_first[N - 1 - position] - skipped);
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
