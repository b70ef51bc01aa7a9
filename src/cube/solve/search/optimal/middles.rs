//! The filter of the middles up to one cost.

use super::format::Format;
use super::key::Key;
use super::view::{Alignment, Rings};
use crate::cube::packed::spread::Plain;
use crate::cube::solve::bloom::{BloomFilter, Place};
use crate::cube::solve::build::BuildError;

pub(super) struct Middles {
    pub(super) filter: BloomFilter,
    pub(super) format: Format,
}

/// What is needed to compute a key's address in one filter.
#[derive(Clone, Copy)]
pub(super) struct Addressing {
    pub(super) format: Format,
    /// The address of the first word. It is only used to prefetch, so it need not borrow the
    /// filter.
    pub(super) address: usize,
}

impl Middles {
    /// An empty one.
    pub(super) fn allocate(format: Format) -> Result<Self, BuildError> {
        Ok(Self { filter: BloomFilter::allocate(format.size)?, format })
    }

    #[inline]
    pub(super) fn addressing(&self) -> Addressing {
        Addressing { format: self.format, address: self.filter.words().as_ptr().addr() }
    }

    pub(super) fn may_contain(
        &self,
        [top, bottom, middle, _]: Rings,
        alignment: Alignment,
    ) -> bool {
        let key = Key::<Plain>::of([top, bottom, middle], alignment);
        let [offset, bits] = self.format.place(Plain, key.coarse(), key.detail(0));
        let word = self.format.first_word(Plain, key.coarse()) + offset;
        Place { word, bits }.is_set(self.filter.words())
    }
}
