//! A Bloom filter of keys: a set that may claim a key that it was not given, about once in a
//! hundred, but never denies one that it was.

use alloc::{vec, vec::Vec};

use super::space::Key;
use crate::constant::const_array;

/// Many of these are repeats.
const INSERTIONS_PER_WORD: u32 = 6;

/// 2^64 over the golden ratio. Multiplying by it spreads like words evenly over the high bits.
pub(super) const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Sets of four bits, to be rotated. Three odd strides keep the sets unlike one another.
static PATTERNS: [u64; 256] = const_array!([0; 256], |index| {
    1 | 2 << (index % 15) | 1 << 16 << (index % 19) | 1 << 35 << (index % 23)
});

/// Each class of the leader has a run of words to itself, so that filling the filter class by
/// class stays within the cache.
pub(super) struct Filter {
    runs: Vec<Run>,
    words: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Run {
    start: u32,
    len: u32,
}

impl Run {
    #[inline(always)]
    fn place(self, followers: u32) -> Place {
        let hash = u64::from(followers).wrapping_mul(SCRAMBLER);
        Place {
            // The high half, as a fraction of 2^32, picks a word of the run with no division.
            word: (u64::from(self.start) + (((hash >> 32) * u64::from(self.len)) >> 32)) as usize,
            // Its low six bits, which hardly sway that choice, rotate one of the patterns.
            bits: PATTERNS[usize::from((hash >> 24) as u8)].rotate_left((hash >> 32) as u32),
        }
    }
}

/// A key's four bits, which share one word so that a lookup misses the cache once at most.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    word: usize,
    bits: u64,
}

impl Filter {
    /// Sized for this many insertions in each class.
    pub(super) fn new(insertions: &[u32]) -> Self {
        let mut end = 0;
        let run = |insertions: &u32| {
            let run = Run { start: end, len: insertions / INSERTIONS_PER_WORD + 1 };
            end += run.len;
            run
        };
        let runs = insertions.iter().map(run).collect();
        Self { runs, words: vec![0; end as usize] }
    }

    #[inline(always)]
    pub(super) fn place(&self, key: Key) -> Place {
        self.runs[usize::from(key.class)].place(key.followers)
    }

    /// Adds the keys of one class that have these `followers`.
    #[inline(always)]
    pub(super) fn extend(&mut self, class: u16, followers: impl Iterator<Item = u32>) {
        let (run, words) = (self.runs[usize::from(class)], self.words.as_mut_slice());
        for Place { word, bits } in followers.map(|followers| run.place(followers)) {
            words[word] |= bits;
        }
    }

    #[inline(always)]
    pub(super) fn is_set(&self, Place { word, bits }: Place) -> bool {
        self.words[word] & bits == bits
    }
}
