//! The filter of the middles up to one cost.

use alloc::vec::Vec;

use crate::cube::{
    packed::spread::Plain,
    solve::{
        filter::Filter,
        optimal::{
            kernel::Kernel,
            key::{Detail, joined, key},
            lookups::{Addressing, Lookups},
            view::Rings,
        },
    },
};

pub(super) struct Middles {
    pub(super) filter: Filter,
    pub(super) detail: Detail,
}

impl Middles {
    pub(super) fn addressing(&self) -> Addressing {
        let address = self.filter.words().as_ptr().addr();
        Addressing { size: self.filter.size, detail: self.detail, address }
    }

    /// Empties `lookups`, and adds to `passed` the tags of the views that this filter may hold.
    /// Returns the number of reads.
    #[inline(always)]
    pub(super) fn sift(
        &self,
        kernel: impl Kernel,
        lookups: &mut Lookups,
        passed: &mut Vec<u32>,
    ) -> u64 {
        lookups.sift(kernel, self.addressing(), self.filter.words(), passed)
    }

    pub(super) fn may_contain(&self, view: Rings) -> bool {
        self.filter.may_contain(joined(key::<Plain>(view, self.detail)))
    }
}
