//! Collects views until there are enough to fill a vector, and finds their places in a filter.

use super::branches::{Child, Fan};
use super::kernel::{Block, KEYS_AT_ONCE, Kernel, VIEWS_AT_ONCE};
use super::key::Key;
use super::middles::{Addressing, Format};
use super::view::{Alignment, Rings};
use crate::cube::packed::spread::Spread;
use crate::cube::solve::bloom::Word;

const CAPACITY: usize = KEYS_AT_ONCE + VIEWS_AT_ONCE;

/// What to work out for each view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    FirstTwin,
    Twins,
    TwinsAndTies,
}

/// The places of a block of views. Only the first `len` count, and only what was [`Wanted`].
#[derive(Default)]
#[repr(C, align(64))]
pub(super) struct Located {
    /// By twin: the index of its word, and its bits in that word.
    pub(super) words: [Block; 2],
    pub(super) bits: [Block; 2],
    /// The [`Child`] of each view.
    pub(super) children: Block,
    pub(super) ties: Block,
    pub(super) len: usize,
}

impl Located {
    /// Starts to fetch the words of twin 0 or 1.
    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, filter: &Addressing, twin: usize) {
        if twin == 0 || !filter.format.has_little_detail() {
            for &word in &self.words[twin] {
                kernel.prefetch(filter.address + word as usize * size_of::<Word>());
            }
        }
    }
}

/// Views of one alignment. A caller that adds some must then empty it, if it is full.
#[repr(C, align(64))]
pub(super) struct Queue {
    views: [Rings; CAPACITY],
    children: [u32; CAPACITY],
    len: usize,
    alignment: Alignment,
}

impl Queue {
    /// An empty one for each alignment.
    pub(super) fn for_each_alignment() -> [Self; 2] {
        let views = [Rings::default(); CAPACITY];
        Alignment::ALL.map(|alignment| Self { views, children: [0; CAPACITY], len: 0, alignment })
    }

    #[inline(always)]
    pub(super) const fn is_full(&self) -> bool {
        self.len >= KEYS_AT_ONCE
    }

    #[inline(always)]
    pub(super) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The views that `locate` will take next.
    pub(super) fn block(&self) -> &[Rings; KEYS_AT_ONCE] {
        self.views.first_chunk().expect("there is room for a block")
    }

    #[inline(always)]
    pub(super) fn add(&mut self, view: Rings, child: Child) {
        // The remainder changes nothing, and saves checking the bounds.
        let at = self.len % KEYS_AT_ONCE;
        self.views[at] = view;
        self.children[at] = child.0;
        self.len = at + 1;
    }

    /// Adds the views of the inverses of some children of one node.
    #[inline(always)]
    pub(super) fn add_fan(
        &mut self,
        kernel: impl Kernel,
        fan: &Fan,
        inverse: &Spread,
        parent: usize,
    ) {
        let at = self.len % KEYS_AT_ONCE;
        let views = kernel.views(&fan.paints, &kernel.then(inverse, &fan.hold));
        let children = fan.children.map(|child| child.of_parent(parent).0);
        self.views[at..][..VIEWS_AT_ONCE].copy_from_slice(&views);
        self.children[at..][..VIEWS_AT_ONCE].copy_from_slice(&children);
        self.len = at + usize::from(fan.len);
    }

    /// Takes a block of views, or all if there are fewer, and finds their places.
    #[inline(never)]
    pub(super) fn locate<K: Kernel>(
        &mut self,
        kernel: K,
        format: &Format,
        wanted: Wanted,
        located: &mut Located,
    ) {
        kernel.call(
            #[inline(always)]
            move || {
                located.len = self.len.min(KEYS_AT_ONCE);
                if !self.is_full() {
                    // The unused lanes repeat the first view, so that they prefetch no other line.
                    let first = self.views[0];
                    self.views[self.len..].fill(first);
                }
                for at in 0..KEYS_AT_ONCE / K::LANES {
                    self.locate_lanes(kernel, at * K::LANES, *format, wanted, located);
                }
                located.children.copy_from_slice(&self.children[..KEYS_AT_ONCE]);
                self.views.copy_within(KEYS_AT_ONCE.., 0);
                self.children.copy_within(KEYS_AT_ONCE.., 0);
                self.len -= located.len;
            },
        );
    }

    #[inline(always)]
    fn locate_lanes<K: Kernel>(
        &self,
        kernel: K,
        first: usize,
        format: Format,
        wanted: Wanted,
        located: &mut Located,
    ) {
        let key = Key::<K>::of(kernel.load(&self.views[first..]), self.alignment);
        let coarse = key.coarse();
        let first_word = format.first_word(kernel, coarse);
        let detail_mask = format.detail_mask(kernel, &key);
        for twin in 0..2 {
            let [offset, bits] = format.place(kernel, coarse, key.detail(twin), detail_mask);
            K::store(K::plus(first_word, offset), &mut located.words[twin][first..]);
            K::store(bits, &mut located.bits[twin][first..]);
            if wanted == Wanted::FirstTwin {
                return;
            }
        }
        if wanted == Wanted::TwinsAndTies {
            K::store(key.ties(kernel), &mut located.ties[first..]);
        }
    }
}
