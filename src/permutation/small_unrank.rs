//! The items of a rank, for up to 20 of them.
//!
//! The last six come from a table, numbered as if there were no others. Then the permutation grows
//! at the front by two items at a time, and a table renumbers the rest to make room for those.

use super::{
    Parity,
    small_rank::{FACTORIALS, MAX_LEN, digit_of_rank},
};
use crate::constant::{const_array, const_for, unrolled_for};

const TAIL: usize = 6;
const TAIL_RANKS: usize = FACTORIALS[TAIL] as usize;

/// A table's row is a permutation and then its number of inversions.
const fn write_row(row: &mut [u8], len: usize, rank: u64) {
    const_for!(position in 0..len => { row[position] = position as u8; });
    const_for!(position in 0..len => {
        let digit = digit_of_rank(rank, len - position);
        // Brings the chosen item forward, and leaves the others in order.
        const_for!(passed in 0..digit as usize => { row.swap(position, position + passed + 1); });
        row[len] += digit;
    });
}

static TAILS: [[u8; 8]; TAIL_RANKS] = const_array!([[0; 8]; TAIL_RANKS], |rank| {
    let mut row = [0; 8];
    write_row(&mut row, TAIL, rank as u64);
    row
});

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
    const_for!(half in TAIL / 2 + 1..MAX_LEN / 2 + 1 => {
        let len = 2 * half;
        const_for!(choice in 0..len * (len - 1) => {
            let row = heads.split_at_mut(HEAD_STARTS[len] + choice * (len + 1)).1;
            write_row(row, len, choice as u64 * FACTORIALS[len - 2]);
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
