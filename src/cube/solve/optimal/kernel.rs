//! Computes views and keys, with SIMD or scalar code.

#[cfg(feature = "simd")]
mod vectors;

use crate::cube::{
    packed::spread::{Plain, Shuffler, Spread},
    solve::filter::Size,
    solve::optimal::{
        key::{Arithmetic, Detail, joined, key},
        view::{Rings, rings},
    },
};

/// As many keys as the widest vector has lanes.
pub(super) const KEYS_AT_ONCE: usize = 16;

pub(super) type Block<T = u32> = [T; KEYS_AT_ONCE];

/// As many views as the widest vector holds.
pub(super) const VIEWS_AT_ONCE: usize = 4;

/// The edge halves, or the corner halves, of several `Spread`s.
pub(super) type Halves = [[u8; 16]; VIEWS_AT_ONCE];

pub(super) trait Kernel: Shuffler + Arithmetic {
    fn rings(self, view: &Spread) -> Rings;

    /// The rings of a painted cube after each of several shuffles, given as their two halves.
    fn views(self, painted: &Spread, edges: &Halves, corners: &Halves) -> [Rings; VIEWS_AT_ONCE];

    /// Writes each view's place in a filter: the word's index to `words`, and the mask to `bits`.
    fn place(
        self,
        views: &Block<Rings>,
        size: Size,
        detail: Detail,
        words: &mut Block,
        bits: &mut Block,
    );

    /// Writes the tags whose `bits` are all set in what was `found`, and counts them.
    fn keep_set(self, found: &Block, bits: &Block, tags: &Block, kept: &mut [u32]) -> usize;

    /// Runs `work` as a function of its own, with this kernel's instructions.
    fn call(self, work: impl FnOnce());
}

#[cfg(feature = "simd")]
pub(super) use crate::simd::level;

#[cfg(not(feature = "simd"))]
pub(super) const fn level() -> Option<core::convert::Infallible> {
    None
}

/// Runs `$work` with the best kernel of this processor.
macro_rules! with_kernel {
    ($kernel:ident => $work:expr) => {
        match $crate::cube::solve::optimal::kernel::level() {
            #[cfg(feature = "simd")]
            Some(level) => $crate::simd::dispatch!(level, simd => {
                let $kernel = $crate::cube::packed::spread::kernel::Vectors(simd);
                $work
            }),
            None => {
                let $kernel = $crate::cube::packed::spread::Plain;
                $work
            }
        }
    };
}

pub(super) use with_kernel;

impl Arithmetic for Plain {
    type Word = u32;

    fn min(one: u32, other: u32) -> u32 {
        one.min(other)
    }

    fn max(one: u32, other: u32) -> u32 {
        one.max(other)
    }

    fn plus(one: u32, other: u32) -> u32 {
        one.wrapping_add(other)
    }

    fn times(word: u32, factor: u32) -> u32 {
        word.wrapping_mul(factor)
    }

    fn swap_bytes(word: u32) -> u32 {
        word.swap_bytes()
    }
}

impl Kernel for Plain {
    fn rings(self, view: &Spread) -> Rings {
        rings(view)
    }

    fn views(self, painted: &Spread, edges: &Halves, corners: &Halves) -> [Rings; VIEWS_AT_ONCE] {
        core::array::from_fn(|at| {
            let next = [edges[at], corners[at]];
            rings(&self.then(painted, next.as_flattened().try_into().expect("two halves")))
        })
    }

    fn place(
        self,
        views: &Block<Rings>,
        size: Size,
        detail: Detail,
        words: &mut Block,
        bits: &mut Block,
    ) {
        for (at, &view) in views.iter().enumerate() {
            let place = size.place(joined(key::<Self>(view, detail)));
            (words[at], bits[at]) = (place.word, place.bits);
        }
    }

    fn keep_set(self, found: &Block, bits: &Block, tags: &Block, kept: &mut [u32]) -> usize {
        (0..KEYS_AT_ONCE).fold(0, |count, at| {
            // Writing every tag, and counting only some, needs no branch.
            kept[count] = tags[at];
            count + usize::from(found[at] & bits[at] == bits[at])
        })
    }

    fn call(self, work: impl FnOnce()) {
        work();
    }
}
