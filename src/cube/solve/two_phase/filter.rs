//! A shifting Bloom filter, which maps each key to a set of runs.
//!
//! A key's hash chooses one word and four places in it. A run is stored by setting the bits that lie as
//! many places past those as the run's number. So one read, and four rotations of the word, answer for
//! all runs at once. A false positive wastes a lookup, but no solution is ever lost.

use super::run::{Run, RunSet};

pub(super) type Word = [u8; 8];

/// The hash's high half, as a fraction of 2^32, picks a word with no division.
pub(super) const fn word_index(hash: u64, words: u32) -> u32 {
    (((hash >> 32) * words as u64) >> 32) as u32
}

/// The bits that store a run in the key's word.
#[inline(always)]
pub(super) fn bits_for(run: Run, hash: u64) -> u64 {
    let mut bits = 0;
    for place in places(hash) {
        bits |= 1 << (place.wrapping_add(run.index() as u64) % 64);
    }
    bits
}

/// The runs that the key's word may hold for it.
#[inline(always)]
pub(super) fn runs_in(word: u64, hash: u64) -> RunSet {
    let mut runs = u64::MAX;
    for place in places(hash) {
        runs &= word.rotate_right(place as u32);
    }
    RunSet(runs)
}

/// Only the lowest six bits of each count.
#[inline(always)]
const fn places(hash: u64) -> [u64; 4] {
    [hash, hash >> 8, hash >> 16, hash >> 24]
}

#[test]
fn a_word_keeps_every_run_and_claims_few_others() {
    use crate::cube::solve::bloom::mix;

    let mut claimed = 0;
    for word in 0..1000 {
        let stored = [0, 1, 2, 3].map(|at| mix(mix(4 * word + at + 1)));
        let run = |hash: u64| Run::in_low_bits(hash >> 40);
        let bits = stored.iter().fold(0, |bits, &hash| bits | bits_for(run(hash), hash));
        assert!(stored.iter().all(|&hash| runs_in(bits, hash).contains(run(hash))));
        claimed += runs_in(bits, mix(stored[0])).count();
    }
    // With a quarter of the bits set, about one run in 256 has all four of its own.
    assert!((100..400).contains(&claimed), "{claimed} of 64,000");
}
