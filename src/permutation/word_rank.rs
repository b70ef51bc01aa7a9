//! Ranks that fit a machine word, for a length that is known only at run time.
//!
//! A rank below `N` factorial moves only the last `N` items, so the code for a fixed `N` serves
//! any length: a longer permutation starts as the identity, and a shorter one is padded in front.

use alloc::vec::Vec;

use crate::permutation::small_rank::{FACTORIALS, MAX_LEN, rank_of_items};
use crate::permutation::small_unrank::items_of_rank;

/// The rank of a permutation, or `None` if it is 20 factorial or more.
#[inline]
pub(super) fn rank(items: &[u32]) -> Option<u64> {
    match items.len() {
        ..=8 => rank_of_last::<8>(items),
        9..=12 => rank_of_last::<12>(items),
        _ => rank_of_last::<MAX_LEN>(items),
    }
}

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
pub(super) fn unrank(len: usize, rank: u64) -> Option<Vec<u32>> {
    (rank < FACTORIALS[len.min(MAX_LEN)]).then(|| match len {
        ..=8 => unrank_last::<8>(len, rank),
        9..=12 => unrank_last::<12>(len, rank),
        _ => unrank_last::<MAX_LEN>(len, rank),
    })
}

fn unrank_last<const N: usize>(len: usize, rank: u64) -> Vec<u32> {
    let shift = len.wrapping_sub(N) as u32;
    let last = items_of_rank::<N>(rank).0.map(|item| u32::from(item).wrapping_add(shift));
    let mut items = Vec::with_capacity(len);
    items.extend(0..len.saturating_sub(N) as u32);
    items.extend_from_slice(&last[N.saturating_sub(len)..]);
    items
}
