//! The kernel with a key in each lane of a vector.

use fearless_simd::{prelude::*, u8x16, u8x32, u8x64, u32x4, u32x8, u32x16};

use crate::cube::{
    packed::{
        PIECE_MASK, code,
        spread::{Spread, kernel::Vectors},
    },
    solve::filter::{CHOICE_BITS, Size},
    solve::optimal::{
        kernel::{Block, Halves, KEYS_AT_ONCE, Kernel, VIEWS_AT_ONCE},
        key::{Arithmetic, Detail, key},
        view::{CORNER_SHIFT, Rings},
    },
};

/// The words of [`Rings`] that have corners.
const OUTER_RINGS: Rings = [u32::MAX, u32::MAX, 0, 0];

impl<S: Simd> Vectors<S> {
    /// Applies each of `next` to `first`, for pieces with `sides` orientations: 2 for edges, 3 for
    /// corners.
    #[inline(always)]
    fn then_each(self, first: u8x16<S>, next: &Halves, sides: u8) -> u32x16<S> {
        let next = u8x64::from_slice(self.0, next.as_flattened());
        let moved = u8x64::block_splat(first).swizzle_dyn_within_blocks(next & PIECE_MASK);
        let sum = moved + (next & !PIECE_MASK);
        // Reduces the orientation modulo `sides`. If it is already in range, the subtraction wraps
        // to a large value and `min` keeps the sum.
        sum.min(sum - code(0, sides)).bitcast()
    }
}

impl<S: Simd> Arithmetic for Vectors<S> {
    type Word = S::u32s;

    #[inline(always)]
    fn min(one: S::u32s, other: S::u32s) -> S::u32s {
        one.min(other)
    }

    #[inline(always)]
    fn max(one: S::u32s, other: S::u32s) -> S::u32s {
        one.max(other)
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
    fn swap_bytes(word: S::u32s) -> S::u32s {
        word.swap_bytes()
    }
}

impl<S: Simd> Kernel for Vectors<S> {
    #[inline(always)]
    fn rings(self, view: &Spread) -> Rings {
        let (edges, corners) = u8x32::simd_from(self.0, *view).bitcast::<u32x8<S>>().split();
        let outer = u32x4::simd_from(self.0, OUTER_RINGS);
        (edges | corners << CORNER_SHIFT & outer).into()
    }

    #[inline(always)]
    fn views(self, painted: &Spread, edges: &Halves, corners: &Halves) -> [Rings; VIEWS_AT_ONCE] {
        let (own_edges, own_corners) = u8x32::simd_from(self.0, *painted).split();
        let edges = self.then_each(own_edges, edges, 2);
        let corners = self.then_each(own_corners, corners, 3);
        let outer = u32x16::block_splat(u32x4::simd_from(self.0, OUTER_RINGS));
        let mut views = [Rings::default(); VIEWS_AT_ONCE];
        (edges | corners << CORNER_SHIFT & outer).store_slice(views.as_flattened_mut());
        views
    }

    #[inline(always)]
    fn place(
        self,
        views: &Block<Rings>,
        size: Size,
        detail: Detail,
        words: &mut Block,
        bits: &mut Block,
    ) {
        let lanes = S::u32s::LEN;
        for first in (0..KEYS_AT_ONCE).step_by(lanes) {
            // Four vectors hold whole views. Unzipping them twice gives one for each ring.
            let rings = views[first..][..lanes].as_flattened();
            let (even, odd) = S::u32s::from_slice(self.0, &rings[..lanes])
                .deinterleave(S::u32s::from_slice(self.0, &rings[lanes..2 * lanes]));
            let (later_even, later_odd) = S::u32s::from_slice(self.0, &rings[2 * lanes..3 * lanes])
                .deinterleave(S::u32s::from_slice(self.0, &rings[3 * lanes..]));
            let (top, middle) = even.deinterleave(later_even);
            let (bottom, flags) = odd.deinterleave(later_odd);

            let [low, high] = key::<Self>([top, bottom, middle, flags], detail);
            let (earlier, later) = high.widening_mul(S::u32s::splat(self.0, size.words));
            (earlier >> 32).narrow(later >> 32).store_slice(&mut words[first..][..lanes]);
            let (one, mut chosen) = (S::u32s::splat(self.0, 1), S::u32s::splat(self.0, 0));
            let mut choices = low;
            for _ in 0..size.bits_per_hash {
                chosen |= one << (choices >> (u32::BITS - CHOICE_BITS));
                choices <<= CHOICE_BITS;
            }
            chosen.store_slice(&mut bits[first..][..lanes]);
        }
    }

    #[inline(always)]
    fn keep_set(self, found: &Block, bits: &Block, tags: &Block, kept: &mut [u32]) -> usize {
        let bits = u32x16::simd_from(self.0, *bits);
        let is_set = (u32x16::simd_from(self.0, *found) & bits).simd_eq(bits);
        u32x16::simd_from(self.0, *tags).compress(is_set).store_slice(&mut kept[..KEYS_AT_ONCE]);
        is_set.to_bitmask().count_ones() as usize
    }

    #[inline(always)]
    fn call(self, work: impl FnOnce()) {
        self.0.vectorize(work);
    }
}
