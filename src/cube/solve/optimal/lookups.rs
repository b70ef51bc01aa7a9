//! Looks many views up in a filter together.
//!
//! A read from a large filter takes as long as hundreds of instructions, unless many are under way
//! at once. So all the keys are worked out first, with a prefetch of each one's word, and only
//! then are the words read.

use alloc::{boxed::Box, vec::Vec};

use crate::cube::solve::{
    filter::{Place, Size, Word},
    optimal::{
        branches::MOST_BRANCHES,
        kernel::{KEYS_AT_ONCE, Kernel},
        key::Detail,
        view::Rings,
    },
};

/// With many more, the first words would leave the fastest cache before they were read.
pub(super) const ENOUGH: usize = 512;

/// A prefetch that misses the TLB stalls later instructions until the page walk ends. In a filter
/// of more words than this most prefetches miss, so they are issued in bursts and the walks
/// overlap.
const MOST_WORDS_IN_REACH: u32 = 1 << 24;
const BLOCKS_PER_BURST: usize = 8;

const CAPACITY: usize = ENOUGH + MOST_BRANCHES.next_multiple_of(2 * KEYS_AT_ONCE);

/// What is needed to compute a key's address in one filter.
#[derive(Clone, Copy)]
pub(super) struct Addressing {
    pub(super) size: Size,
    pub(super) detail: Detail,
    /// The address of the first word. It is only used to prefetch, so it need not borrow the
    /// filter.
    pub(super) address: usize,
}

/// Only the first `len` of each list count. A kernel may write past them.
#[repr(C, align(64))]
pub(super) struct Lookups {
    views: [Rings; CAPACITY],
    /// The caller's name for each view.
    tags: [u32; CAPACITY],
    /// The two fields of each view's [`Place`].
    words: [u32; CAPACITY],
    bits: [u32; CAPACITY],
    len: usize,
}

impl Default for Box<Lookups> {
    fn default() -> Self {
        let zeros = [0; CAPACITY];
        let views = [Rings::default(); CAPACITY];
        Self::new(Lookups { views, tags: zeros, words: zeros, bits: zeros, len: 0 })
    }
}

impl Lookups {
    /// Where to write some more views, and their tags.
    #[inline(always)]
    pub(super) fn room_for(&mut self, count: usize) -> (&mut [Rings], &mut [u32]) {
        let first = self.len;
        self.len += count;
        (&mut self.views[first..], &mut self.tags[first..])
    }

    #[inline(always)]
    pub(super) const fn is_full(&self) -> bool {
        self.len >= ENOUGH
    }

    /// Empties the list, and returns each view's place in the filter.
    #[inline(always)]
    pub(super) fn places(
        &mut self,
        kernel: impl Kernel,
        filter: Addressing,
    ) -> impl ExactSizeIterator<Item = Place> {
        let len = self.locate(kernel, filter);
        self.words[..len].iter().zip(&self.bits[..len]).map(|(&word, &bits)| Place { word, bits })
    }

    /// Empties the list, and adds to `passed` the tags of the views that the filter may hold.
    /// Returns the number of views looked up.
    #[inline(never)]
    pub(super) fn sift(
        &mut self,
        kernel: impl Kernel,
        filter: Addressing,
        words: &[Word],
        passed: &mut Vec<u32>,
    ) -> u64 {
        let len = self.locate(kernel, filter);
        let whole = len.next_multiple_of(KEYS_AT_ONCE);
        kernel.call(
            #[inline(always)]
            move || {
                let (mut kept, mut count) = ([0; CAPACITY + KEYS_AT_ONCE], 0);
                // The padding must fail the test, so it requires every bit and has none set.
                self.bits[len..whole].fill(u32::MAX);
                self.words[len..whole].fill(0);
                for word in &mut self.words[..len] {
                    *word = u32::from_le_bytes(words[*word as usize]);
                }
                let [found, bits, tags] =
                    [&self.words, &self.bits, &self.tags].map(|list| list[..whole].as_chunks().0);
                for ((found, bits), tags) in found.iter().zip(bits).zip(tags) {
                    count += kernel.keep_set(found, bits, tags, &mut kept[count..]);
                }
                passed.extend_from_slice(&kept[..count]);
            },
        );
        len as u64
    }

    #[inline(never)]
    fn locate(&mut self, kernel: impl Kernel, filter: Addressing) -> usize {
        let len = core::mem::take(&mut self.len);
        kernel.call(
            #[inline(always)]
            move || {
                let Addressing { size, detail, address } = filter;
                let blocks = len.div_ceil(KEYS_AT_ONCE);
                let (views, words) = (self.views.as_chunks().0, self.words.as_chunks_mut().0);
                let bits = self.bits.as_chunks_mut().0;
                let burst = if size.words > MOST_WORDS_IN_REACH { BLOCKS_PER_BURST } else { 1 };
                for first in (0..blocks).step_by(burst) {
                    let some = first..blocks.min(first + burst);
                    for at in some.clone() {
                        kernel.place(&views[at], size, detail, &mut words[at], &mut bits[at]);
                    }
                    for block in &words[some] {
                        for &word in block {
                            kernel.prefetch(address + word as usize * size_of::<Word>());
                        }
                    }
                }
            },
        );
        len
    }
}
