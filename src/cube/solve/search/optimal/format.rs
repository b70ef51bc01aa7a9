//! Where a key lies in a filter of middles.
//!
//! The coarse key picks a page of memory, and the detail picks a word in it and some bits in that
//! word. So two twins cost one miss of the TLB. Picking a cache line would save more misses, but
//! coarse keys have from none to thousands of middles, and lines would fill too unevenly.

use super::key::{Arithmetic, MULTIPLIERS};
use crate::cube::solve::bloom::{BITS_PER_HASH, CHOICE_BITS, Size};

/// A page of 4 KiB has 2^10 words, and a cache line of 64 bytes has 2^4.
pub(super) const PAGE_BITS: u32 = 10;
const LINE_BITS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Format {
    /// It has at least one page.
    pub(super) size: Size,
    /// How many bits of a hash of the detail count. Most middles differ from many others only in
    /// their detail, so with less of it a filter has fewer keys to hold.
    pub(super) detail: u8,
}

impl Format {
    pub(super) const FULL_DETAIL: u8 = 32;

    /// Whether twins always lie in one cache line.
    pub(super) const fn shares_lines(self) -> bool {
        self.detail as u32 <= LINE_BITS
    }

    /// The index of the first word of a coarse key's page.
    #[inline(always)]
    pub(super) fn first_word<A: Arithmetic>(self, arithmetic: A, coarse: A::Word) -> A::Word {
        arithmetic.high_times(coarse, self.size.words >> PAGE_BITS) << PAGE_BITS
    }

    /// The index of a key's word in its page, and its bits in that word.
    #[inline(always)]
    pub(super) fn place<A: Arithmetic>(
        self,
        arithmetic: A,
        coarse: A::Word,
        detail: A::Word,
    ) -> [A::Word; 2] {
        let high_bits = !(u64::from(u32::MAX) >> self.detail) as u32;
        let kept = A::times(detail, MULTIPLIERS[2]) & high_bits;
        let hash = A::plus(A::times(coarse, MULTIPLIERS[1]), kept);
        let choices = A::times(hash ^ hash >> 16, MULTIPLIERS[0]);
        let mut bits = arithmetic.splat(0);
        // With fixed bounds the loop is unrolled.
        for choice in 1..BITS_PER_HASH.end() + 1 {
            let index = choices >> (u32::BITS - CHOICE_BITS * u32::from(choice)) & (u32::BITS - 1);
            bits = bits | arithmetic.splat(1) << index;
            if choice == self.size.bits_per_hash {
                break;
            }
        }
        // The first bits of detail pick the word within its line, and only further ones the line.
        let line = hash << LINE_BITS >> (u32::BITS - PAGE_BITS + LINE_BITS);
        [line << LINE_BITS | hash >> (u32::BITS - LINE_BITS), bits]
    }
}
