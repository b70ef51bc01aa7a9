//! Looks a stream of views up in a filter.
//!
//! A read from a large filter takes as long as hundreds of instructions. So a block's words are
//! prefetched together, and are read only some blocks later.

use alloc::vec::Vec;

use super::branches::{Child, Fan};
use super::kernel::{KEYS_AT_ONCE, Kernel};
use super::middles::{Addressing, MiddleFilter};
use super::queue::{Located, Queue, Wanted};
use super::view::{Alignment, Rings};
use crate::cube::packed::spread::Spread;
use crate::cube::solve::bloom::Word;

const BLOCKS_UNDER_WAY: usize = 4;

/// The memory that a [`Lookups`] works in. It is empty between two of them.
pub(super) struct Buffers {
    queues: [Queue; 2],
    under_way: [Located; BLOCKS_UNDER_WAY],
}

impl Default for Buffers {
    fn default() -> Self {
        Self { queues: Queue::for_each_alignment(), under_way: Default::default() }
    }
}

pub(super) struct Lookups<'a> {
    buffers: &'a mut Buffers,
    addressing: Addressing,
    words: &'a [Word],
    wanted: Wanted,
    /// How many blocks have been located.
    blocks: usize,
    /// The children whose views the filter may hold.
    passed: &'a mut Vec<Child>,
    reads: u64,
}

impl<'a> Lookups<'a> {
    #[inline(always)]
    pub(super) fn new(
        buffers: &'a mut Buffers,
        filter: &'a MiddleFilter,
        wanted: Wanted,
        passed: &'a mut Vec<Child>,
    ) -> Self {
        let addressing = filter.addressing();
        let words = filter.words();
        passed.clear();
        Self { buffers, addressing, words, wanted, blocks: 0, passed, reads: 0 }
    }

    #[inline(always)]
    pub(super) fn add(
        &mut self,
        kernel: impl Kernel,
        view: Rings,
        alignment: Alignment,
        child: Child,
    ) {
        let queue = &mut self.buffers.queues[alignment as usize];
        queue.add(view, child);
        if queue.is_full() {
            self.start_block(kernel, alignment);
        }
    }

    #[inline(always)]
    pub(super) fn add_fan(
        &mut self,
        kernel: impl Kernel,
        fan: &Fan,
        inverse: &Spread,
        parent: usize,
    ) {
        let queue = &mut self.buffers.queues[fan.alignment as usize];
        queue.add_fan(kernel, fan, inverse, parent);
        if queue.is_full() {
            self.start_block(kernel, fan.alignment);
        }
    }

    /// Completes the list of what passed, and returns the number of reads.
    #[inline(never)]
    pub(super) fn finish(mut self, kernel: impl Kernel) -> u64 {
        for alignment in Alignment::ALL {
            if !self.buffers.queues[alignment as usize].is_empty() {
                self.start_block(kernel, alignment);
            }
        }
        self.prefetch_last_block(kernel, 0);
        self.prefetch_last_block(kernel, 1);
        for block in self.blocks.saturating_sub(BLOCKS_UNDER_WAY)..self.blocks {
            self.read(kernel, block % BLOCKS_UNDER_WAY);
        }
        self.reads
    }

    #[inline(always)]
    fn start_block(&mut self, kernel: impl Kernel, alignment: Alignment) {
        let slot = self.blocks % BLOCKS_UNDER_WAY;
        if self.blocks >= BLOCKS_UNDER_WAY {
            self.read(kernel, slot);
        }
        // Unlike those of the new block, these addresses are ready, so the prefetches start at once.
        self.prefetch_last_block(kernel, 0);
        let Buffers { queues, under_way } = self.buffers;
        let queue = &mut queues[alignment as usize];
        queue.locate(kernel, &self.addressing.format, self.wanted, &mut under_way[slot]);
        // By now the TLB has the pages of the second twins.
        self.prefetch_last_block(kernel, 1);
        self.blocks += 1;
    }

    #[inline(never)]
    fn prefetch_last_block(&self, kernel: impl Kernel, twin: usize) {
        if let Some(last) = self.blocks.checked_sub(1)
            && (twin == 0 || self.wanted == Wanted::Twins)
        {
            let located = &self.buffers.under_way[last % BLOCKS_UNDER_WAY];
            located.prefetch(kernel, &self.addressing, twin);
        }
    }

    #[inline(never)]
    fn read(&mut self, kernel: impl Kernel, slot: usize) {
        kernel.call(
            #[inline(always)]
            move || {
                let located = &self.buffers.under_way[slot % BLOCKS_UNDER_WAY];
                let children = &located.children;
                let in_use = (1 << located.len) - 1;
                let found = may_contain(kernel, self.words, located, 0);
                kernel.keep(children, in_use & found, self.passed);
                self.reads += located.len as u64;

                if self.wanted == Wanted::Twins {
                    let with_twin =
                        in_use & kernel.has_all(children, &[Child::HAS_TWIN; KEYS_AT_ONCE]);
                    let twins = children.map(|child| Child(child).twin().0);
                    let found = may_contain(kernel, self.words, located, 1);
                    kernel.keep(&twins, with_twin & found, self.passed);
                    self.reads += u64::from(with_twin.count_ones());
                }
            },
        );
    }
}

/// A bit for each view of a block whose twin 0 or 1 the filter may hold.
#[inline(always)]
fn may_contain(kernel: impl Kernel, words: &[Word], located: &Located, twin: usize) -> u32 {
    let mut values = [0; KEYS_AT_ONCE];
    for (value, &word) in values.iter_mut().zip(&located.words[twin]) {
        *value = u32::from_le_bytes(words[word as usize]);
    }
    kernel.has_all(&values, &located.bits[twin])
}
