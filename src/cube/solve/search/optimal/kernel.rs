//! Computes views and keys, with SIMD or scalar code.

#[cfg(feature = "simd")]
mod vectors;

use alloc::vec::Vec;

use super::key::Arithmetic;
use super::view::{Rings, rings};
use crate::cube::packed::spread::{Plain, Shuffler, Spread};
use crate::cube::solve::members;

/// As many keys as the widest vector has lanes.
pub(super) const KEYS_AT_ONCE: usize = 16;

/// A number for each of the views that are looked up together.
pub(super) type Block = [u32; KEYS_AT_ONCE];

/// As many views as the widest vector holds.
pub(super) const VIEWS_AT_ONCE: usize = 4;

/// The edge halves of several `Spread`s, and then their corner halves.
pub(super) type Halves = [[[u8; 16]; VIEWS_AT_ONCE]; 2];

pub(super) trait Kernel: Shuffler + Arithmetic {
    /// The number of lanes in [`Arithmetic::U32s`].
    const LANES: usize;

    fn rings(self, view: &Spread) -> Rings;

    /// The rings of a held cube in each of several paints.
    fn views(self, paints: &Halves, held: &Spread) -> [Rings; VIEWS_AT_ONCE];

    /// The top, bottom and middle rings of the first views, with a view in each lane.
    fn load(self, views: &[Rings]) -> [Self::U32s; 3];

    /// Writes the lanes to the start of `lanes`.
    fn store(word: Self::U32s, lanes: &mut [u32]);

    /// A bit for each of the words that has all of its `bits` set.
    fn has_all(self, words: &Block, bits: &Block) -> u32;

    /// Appends each number of a block that has its bit set in `lanes`.
    fn keep<T: Copy + From<u32>>(self, block: &Block, lanes: u32, kept: &mut Vec<T>);

    /// Runs `work` as a function of its own, with this kernel's instructions.
    fn call(self, work: impl FnOnce());
}

impl Kernel for Plain {
    const LANES: usize = 1;

    fn rings(self, view: &Spread) -> Rings {
        rings(view)
    }

    fn views(self, [edges, corners]: &Halves, held: &Spread) -> [Rings; VIEWS_AT_ONCE] {
        core::array::from_fn(|at| {
            let paint = [edges[at], corners[at]];
            rings(&self.then(paint.as_flattened().try_into().expect("two halves"), held))
        })
    }

    fn load(self, views: &[Rings]) -> [u32; 3] {
        let [top, bottom, middle, _] = views[0];
        [top, bottom, middle]
    }

    fn store(word: u32, lanes: &mut [u32]) {
        lanes[0] = word;
    }

    fn has_all(self, words: &Block, bits: &Block) -> u32 {
        (0..KEYS_AT_ONCE).map(|at| u32::from(words[at] & bits[at] == bits[at]) << at).sum()
    }

    fn keep<T: Copy + From<u32>>(self, block: &Block, lanes: u32, kept: &mut Vec<T>) {
        kept.extend(members(lanes).map(|at| T::from(block[at])));
    }

    fn call(self, work: impl FnOnce()) {
        work();
    }
}
