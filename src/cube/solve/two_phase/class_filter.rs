//! A Bloom filter of a phase's keys, with a false-positive rate of about 2%.

use alloc::vec::Vec;

use super::space::Key;
use crate::cube::solve::filter::{Filter, MIXER, Place, Size, Word};

/// Many insertions are duplicates, so a word holds fewer distinct keys than this.
const INSERTIONS_PER_WORD: u32 = 3;
const BITS_PER_HASH: u8 = 4;

/// An empty filter for this many insertions.
pub(super) fn filter_for(insertions: u32) -> Filter {
    allocate(words_for(insertions))
}

const fn words_for(insertions: u32) -> u32 {
    insertions / INSERTIONS_PER_WORD + 1
}

/// The number of bits is a constant here, so the loop over them is unrolled.
pub(super) const fn filter_size(words: u32) -> Size {
    Size { words, bits_per_hash: BITS_PER_HASH }
}

fn allocate(words: u32) -> Filter {
    Filter::allocate(filter_size(words)).expect("the system has a few mebibytes for the solver")
}

/// Each class of the leader has a section of the words to itself, so that filling the filter class
/// by class stays within the cache.
pub(super) struct ClassFilter {
    sections: Vec<Section>,
    filter: Filter,
}

#[derive(Clone, Copy)]
struct Section {
    start: u32,
    words: u32,
}

impl Section {
    #[inline(always)]
    fn place(self, followers: u32) -> Place {
        let mut place = filter_size(self.words).place(u64::from(followers).wrapping_mul(MIXER));
        place.word += self.start;
        place
    }

    /// As an argument, `words` is known to overlap nothing else, so the loop can keep the other
    /// tables' addresses in registers.
    #[inline(never)]
    fn fill(self, words: &mut [Word], followers: impl Iterator<Item = u32>) {
        for followers in followers {
            self.place(followers).set(words);
        }
    }
}

impl ClassFilter {
    /// Sized for this many insertions in each class.
    pub(super) fn new(insertions: &[u32]) -> Self {
        let mut end = 0;
        let section = |&insertions: &u32| {
            let section = Section { start: end, words: words_for(insertions) };
            end += section.words;
            section
        };
        Self { sections: insertions.iter().map(section).collect(), filter: allocate(end) }
    }

    #[inline(always)]
    pub(super) fn place(&self, key: Key) -> Place {
        self.sections[usize::from(key.class)].place(key.followers)
    }

    /// Adds the keys of one class that have these `followers`.
    #[inline(always)]
    pub(super) fn extend(&mut self, class: u16, followers: impl Iterator<Item = u32>) {
        self.sections[usize::from(class)].fill(self.filter.words_mut(), followers);
    }

    #[inline(always)]
    pub(super) fn is_set(&self, place: Place) -> bool {
        place.is_set(self.filter.words())
    }
}
