//! The kernel with a key in each lane of a vector.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u8x16, u8x32, u8x64, u32x4, u32x8, u32x16};

use crate::cube::packed::spread::Spread;
use crate::cube::packed::spread::kernel::Vectors;
use crate::cube::packed::{PIECE_MASK, code};
use crate::cube::solve::search::optimal::kernel::{Block, Halves, Kernel, VIEWS_AT_ONCE};
use crate::cube::solve::search::optimal::key::Arithmetic;
use crate::cube::solve::search::optimal::view::{CORNER_SHIFT, Rings};

/// The words of [`Rings`] that have corners.
const OUTER_RINGS: Rings = [u32::MAX, u32::MAX, 0, 0];

impl<S: Simd> Vectors<S> {
    /// Applies `next` to each of `firsts`, for pieces with `sides` orientations: 2 for edges, 3 for
    /// corners.
    #[inline(always)]
    fn each_then(self, firsts: &[[u8; 16]], next: u8x16<S>, sides: u8) -> u32x16<S> {
        let firsts = u8x64::from_slice(self.0, firsts.as_flattened());
        let next = u8x64::block_splat(next);
        let moved = firsts.swizzle_dyn_within_blocks(next & PIECE_MASK);
        if sides == 2 {
            return (moved ^ next & !PIECE_MASK).bitcast();
        }
        let sum = moved + (next & !PIECE_MASK);
        // Reduces the orientation modulo `sides`. If it is already in range, the subtraction wraps
        // to a large value and `min` keeps the sum.
        sum.min(sum - code(0, sides)).bitcast()
    }
}

impl<S: Simd> Arithmetic for Vectors<S> {
    type U32s = S::u32s;
    type Mask = S::mask32s;

    #[inline(always)]
    fn splat(self, value: u32) -> S::u32s {
        S::u32s::splat(self.0, value)
    }

    #[inline(always)]
    fn min(one: S::u32s, other: S::u32s) -> S::u32s {
        one.min(other)
    }

    #[inline(always)]
    fn plus(one: S::u32s, other: S::u32s) -> S::u32s {
        one + other
    }

    #[inline(always)]
    fn times(word: S::u32s, factor: u32) -> S::u32s {
        word * factor
    }

    #[inline(always)]
    fn high_times(self, word: S::u32s, factor: u32) -> S::u32s {
        let (earlier, later) = word.widening_mul(self.splat(factor));
        (earlier >> 32).narrow(later >> 32)
    }

    #[inline(always)]
    fn swap_bytes(word: S::u32s) -> S::u32s {
        word.swap_bytes()
    }

    #[inline(always)]
    fn equal(one: S::u32s, other: S::u32s) -> S::mask32s {
        one.simd_eq(other)
    }

    #[inline(always)]
    fn select(mask: S::mask32s, then: S::u32s, otherwise: S::u32s) -> S::u32s {
        mask.select(then, otherwise)
    }
}

impl<S: Simd> Kernel for Vectors<S> {
    const LANES: usize = S::u32s::LEN;

    #[inline(always)]
    fn rings(self, view: &Spread) -> Rings {
        let (edges, corners) = u8x32::simd_from(self.0, *view).bitcast::<u32x8<S>>().split();
        let outer = u32x4::simd_from(self.0, OUTER_RINGS);
        (edges | corners << CORNER_SHIFT & outer).into()
    }

    #[inline(always)]
    fn views(self, [edges, corners]: &Halves, held: &Spread) -> [Rings; VIEWS_AT_ONCE] {
        let (held_edges, held_corners) = u8x32::simd_from(self.0, *held).split();
        let edges = self.each_then(edges, held_edges, 2);
        let corners = self.each_then(corners, held_corners, 3);
        let outer = u32x16::block_splat(u32x4::simd_from(self.0, OUTER_RINGS));
        let mut views = [Rings::default(); VIEWS_AT_ONCE];
        (edges | corners << CORNER_SHIFT & outer).store_slice(views.as_flattened_mut());
        views
    }

    #[inline(always)]
    fn load(self, views: &[Rings]) -> [S::u32s; 3] {
        // Four vectors hold whole views. Unzipping them twice gives one for each ring.
        let lanes = Self::LANES;
        let rings = views[..lanes].as_flattened();
        let (even, odd) = S::u32s::from_slice(self.0, &rings[..lanes])
            .deinterleave(S::u32s::from_slice(self.0, &rings[lanes..2 * lanes]));
        let (later_even, later_odd) = S::u32s::from_slice(self.0, &rings[2 * lanes..3 * lanes])
            .deinterleave(S::u32s::from_slice(self.0, &rings[3 * lanes..]));
        let (top, middle) = even.deinterleave(later_even);
        [top, odd.unzip_low(later_odd), middle]
    }

    #[inline(always)]
    fn store(word: S::u32s, lanes: &mut [u32]) {
        word.store_slice(&mut lanes[..Self::LANES]);
    }

    #[inline(always)]
    fn has_all(self, words: &Block, bits: &Block) -> u32 {
        let bits = u32x16::simd_from(self.0, *bits);
        (u32x16::simd_from(self.0, *words) & bits).simd_eq(bits).to_bitmask() as u32
    }

    #[inline(always)]
    fn keep<T: Copy + From<u32>>(self, block: &Block, lanes: u32, kept: &mut Vec<T>) {
        // Writing a whole block and cutting it short needs no branch on how many pass.
        let len = kept.len() + lanes.count_ones() as usize;
        let lanes = mask32x16::from_bitmask(self.0, lanes.into());
        let packed: Block = u32x16::simd_from(self.0, *block).compress(lanes).into();
        kept.extend_from_slice(&packed.map(T::from));
        kept.truncate(len);
    }

    #[inline(always)]
    fn call(self, work: impl FnOnce()) {
        self.0.vectorize(work);
    }
}
