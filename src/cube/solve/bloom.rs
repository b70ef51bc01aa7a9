//! A Bloom filter of hashes. It has false positives but no false negatives, so a search can prune
//! with it and still find every solution.

use core::ops::RangeInclusive;

use crate::constant::const_for;
use crate::cube::solve::build::{BuildError, TableBytes, allocate_zeroed};

/// 2^64 divided by the golden ratio. Multiplying by it spreads similar inputs evenly over the high
/// bits (Fibonacci hashing).
pub(super) const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) const BITS_PER_HASH: RangeInclusive<u8> = 1..=6;

/// All the bits of one hash lie in one word, so that a lookup misses the cache once at most.
pub(super) type Word = [u8; 4];

/// The number of hash bits that select one of a word's 32 bits.
pub(super) const CHOICE_BITS: u32 = 5;

/// A hash whose every bit depends on all of `word`.
#[inline(always)]
pub(super) const fn mix(word: u64) -> u64 {
    let product = word as u128 * MIXER as u128;
    product as u64 ^ (product >> 64) as u64
}

/// The hash's high half, as a fraction of 2^32, picks one of a filter's words with no division.
#[inline(always)]
pub(super) const fn word_index(hash: u64, words: u32) -> u32 {
    (((hash >> 32) * words as u64) >> 32) as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    /// At least one.
    pub(super) words: u32,
    /// One of [`BITS_PER_HASH`].
    pub(super) bits_per_hash: u8,
}

impl Size {
    pub(super) const fn bytes(self) -> usize {
        (self.words as usize).saturating_mul(size_of::<Word>())
    }

    /// Where a hash belongs in a filter of this size.
    #[inline(always)]
    pub(super) const fn place(self, hash: u64) -> Place {
        let word = word_index(hash, self.words);
        let mut bits = 0;
        const_for!(choice in 1..self.bits_per_hash as u32 + 1 => {
            bits |= 1 << ((hash as u32 >> (32 - CHOICE_BITS * choice)) % u32::BITS);
        });
        Place { word, bits }
    }
}

/// The bits that stand for one hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) word: u32,
    pub(super) bits: u32,
}

impl Place {
    #[inline(always)]
    pub(super) const fn is_set(self, words: &[Word]) -> bool {
        u32::from_le_bytes(words[self.word as usize]) & self.bits == self.bits
    }

    #[inline(always)]
    pub(super) const fn set(self, words: &mut [Word]) {
        let word = &mut words[self.word as usize];
        *word = (u32::from_le_bytes(*word) | self.bits).to_le_bytes();
    }
}

pub(super) struct BloomFilter {
    size: Size,
    bytes: TableBytes,
}

impl BloomFilter {
    /// An empty one.
    pub(super) fn allocate(size: Size) -> Result<Self, BuildError> {
        Ok(Self { size, bytes: allocate_zeroed(size.bytes())? })
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    pub(super) fn words(&self) -> &[Word] {
        self.bytes.as_chunks().0
    }

    #[inline(always)]
    pub(super) fn words_mut(&mut self) -> &mut [Word] {
        self.bytes.as_chunks_mut().0
    }

    #[inline]
    pub(super) fn may_contain(&self, hash: u64) -> bool {
        self.size.place(hash).is_set(self.words())
    }

    #[inline]
    pub(super) fn extend(&mut self, hashes: impl Iterator<Item = u64>) {
        let size = self.size;
        let words = self.words_mut();
        hashes.for_each(|hash| size.place(hash).set(words));
    }
}

#[test]
fn a_filter_keeps_every_hash_and_claims_few_others() {
    for (bits_per_hash, most_claimed) in BITS_PER_HASH.zip([1300, 680, 520, 500, 540, 600]) {
        let mut filter = BloomFilter::allocate(Size { words: 2500, bits_per_hash }).unwrap();
        let hashes = |from| (from..from + 10_000).map(|number| mix(mix(number)));
        filter.extend(hashes(0));
        assert!(hashes(0).all(|hash| filter.may_contain(hash)));
        let claimed = hashes(10_000).filter(|&hash| filter.may_contain(hash)).count();
        assert!(claimed < most_claimed, "{claimed} with {bits_per_hash} bits");
    }
}
