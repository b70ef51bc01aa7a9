//! The filter of the middles up to one cost, and where a key lies in it.
//!
//! The coarse key picks a page of memory, and the detail picks a word in it and some bits in that
//! word. So two twins cost one miss of the TLB. Picking a cache line would save more misses, but
//! coarse keys have from none to thousands of middles, and lines would fill too unevenly.

use super::key::{Arithmetic, Key, MULTIPLIERS};
use super::view::{Alignment, Rings};
use crate::cube::packed::spread::Plain;
use crate::cube::solve::bloom::{BITS_PER_HASH, BloomFilter, CHOICE_BITS, Place, Size, Word};
use crate::cube::solve::build::BuildError;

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

    /// Whether so little detail is kept that the keys of one coarse key all lie in one cache line.
    pub(super) const fn has_little_detail(self) -> bool {
        self.detail as u32 <= LINE_BITS
    }

    /// The bits of a key's detail to keep.
    ///
    /// A key that ties has several details, and they would take most values of a few bits. So with
    /// little detail such a key keeps none, and the filter need not hold its other images.
    #[inline(always)]
    pub(super) fn detail_mask<A: Arithmetic>(self, arithmetic: A, key: &Key<A>) -> A::U32s {
        let high_bits = arithmetic.splat(!(u64::from(u32::MAX) >> self.detail) as u32);
        if !self.has_little_detail() {
            return high_bits;
        }
        let zero = arithmetic.splat(0);
        A::select(A::equal(key.ties(arithmetic), zero), high_bits, zero)
    }

    /// The index of the first word of a coarse key's page.
    #[inline(always)]
    pub(super) fn first_word<A: Arithmetic>(self, arithmetic: A, coarse: A::U32s) -> A::U32s {
        arithmetic.high_times(coarse, self.size.words >> PAGE_BITS) << PAGE_BITS
    }

    /// The index of a key's word in its page, and its bits in that word.
    #[inline(always)]
    pub(super) fn place<A: Arithmetic>(
        self,
        arithmetic: A,
        coarse: A::U32s,
        detail: A::U32s,
        detail_mask: A::U32s,
    ) -> [A::U32s; 2] {
        let kept = A::times(detail, MULTIPLIERS[2]) & detail_mask;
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
        let word_in_line = hash >> (u32::BITS - LINE_BITS);
        let line = hash << LINE_BITS >> (u32::BITS - PAGE_BITS + LINE_BITS);
        [line << LINE_BITS | word_in_line, bits]
    }

    /// The place of one view, worked out without vectors.
    pub(super) fn place_of(self, view: Rings, alignment: Alignment) -> Place {
        let [top, bottom, middle, _] = view;
        let key = Key::<Plain>::of([top, bottom, middle], alignment);
        let detail_mask = self.detail_mask(Plain, &key);
        let [offset, bits] = self.place(Plain, key.coarse(), key.detail(0), detail_mask);
        Place { word: self.first_word(Plain, key.coarse()) + offset, bits }
    }
}

/// What it takes to compute a key's address in one filter.
#[derive(Clone, Copy)]
pub(super) struct Addressing {
    pub(super) format: Format,
    /// The address of the first word. It is only used to prefetch, so it need not borrow the
    /// filter.
    pub(super) address: usize,
}

pub(super) struct MiddleFilter {
    filter: BloomFilter,
    format: Format,
}

impl MiddleFilter {
    /// An empty one.
    pub(super) fn allocate(format: Format) -> Result<Self, BuildError> {
        Ok(Self { filter: BloomFilter::allocate(format.size)?, format })
    }

    pub(super) const fn format(&self) -> Format {
        self.format
    }

    #[inline]
    pub(super) fn words(&self) -> &[Word] {
        self.filter.words()
    }

    pub(super) fn words_mut(&mut self) -> &mut [Word] {
        self.filter.words_mut()
    }

    #[inline]
    pub(super) fn addressing(&self) -> Addressing {
        Addressing { format: self.format, address: self.words().as_ptr().addr() }
    }

    pub(super) fn may_contain(&self, view: Rings, alignment: Alignment) -> bool {
        self.format.place_of(view, alignment).is_set(self.words())
    }
}
