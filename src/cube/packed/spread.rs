//! Pieces spread out one to a byte, so that composing two cubes is one byte shuffle.

use crate::constant::{const_array, const_for};
use crate::cube::packed::{Corners, Cubies, Lanes, PIECE_MASK, code};

/// One code to a byte. A shuffle stays within a half: the edges are in the first, and the corners
/// in the second. The last eight bytes are spare, and hold the corners again.
pub(crate) type Spread = [u8; 32];

pub(crate) const CORNERS_AT: usize = 16;
pub(crate) const SPARE_AT: usize = CORNERS_AT + 8;

/// For each byte, the orientation that is the same as 0.
const MODULI: Spread = const_array!([0; 32], |at| code(0, if at < CORNERS_AT { 2 } else { 3 }));

#[inline(always)]
pub(crate) const fn spread(pieces: Cubies) -> Spread {
    let mut bytes = [0; 32];
    const_for!(slot in 0..12 => { bytes[slot] = pieces.edges.code(slot); });
    // The bytes after the edges name the last of them as their source, so they stay as they are.
    const_for!(at in 12..CORNERS_AT => { bytes[at] = PIECE_MASK; });
    const_for!(slot in 0..8 => {
        bytes[CORNERS_AT + slot] = pieces.corners.code(slot);
        bytes[SPARE_AT + slot] = bytes[CORNERS_AT + slot];
    });
    bytes
}

/// Undoes [`spread`].
#[inline(always)]
pub(crate) const fn gathered(cube: &Spread) -> Cubies {
    Cubies {
        corners: Lanes::pack(const_array!([0; 8], |slot| cube[CORNERS_AT + slot])),
        edges: Lanes::pack(const_array!([0; 12], |slot| cube[slot])),
    }
}

#[inline(always)]
pub(crate) fn corners_of(cube: &Spread) -> Corners {
    Lanes(u64::from_le_bytes(cube.as_chunks().0[CORNERS_AT / 8]))
}

/// A way to work on spread cubes: with vector instructions, or [`Plain`]ly.
pub(crate) trait Shuffler: Copy {
    fn then(self, first: &Spread, next: &Spread) -> Spread;

    /// The edges of the product of three, as the codes of the first eight and of the last four.
    #[inline(always)]
    fn edges_between(self, first: &Spread, middle: &Spread, last: &Spread) -> (u64, u32) {
        let product = self.then(&self.then(first, middle), last);
        let first_eight = u64::from_le_bytes(product.as_chunks().0[0]);
        let last_four = u32::from_le_bytes(product.as_chunks().0[2]);
        (first_eight, last_four)
    }

    /// Starts to bring a byte into the cache, where that can be asked for.
    #[inline(always)]
    fn prefetch(self, _address: usize) {}
}

/// The scalar fallback of the kernel.
#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Shuffler for Plain {
    /// Moving the bytes is a loop of its own, so that the compiler can vectorise the sums.
    fn then(self, first: &Spread, next: &Spread) -> Spread {
        let mut moved = [0; 32];
        const_for!(at in 0..16 => {
            moved[at] = first[usize::from(next[at] & PIECE_MASK)];
            moved[16 + at] = first[16 + usize::from(next[16 + at] & PIECE_MASK)];
        });
        const_array!([0; 32], |at| {
            let sum = moved[at] + (next[at] & !PIECE_MASK);
            sum.min(sum.wrapping_sub(MODULI[at]))
        })
    }

    fn edges_between(self, first: &Spread, middle: &Spread, last: &Spread) -> (u64, u32) {
        let mut codes = 0u128;
        const_for!(at in 0..12 => {
            let between = middle[usize::from(last[at] & PIECE_MASK)];
            let flip = (between ^ last[at]) & !PIECE_MASK;
            let code = first[usize::from(between & PIECE_MASK)] ^ flip;
            codes |= u128::from(code) << (8 * at);
        });
        (codes as u64, (codes >> 64) as u32)
    }
}

/// Spread cubes in vector registers.
#[cfg(feature = "simd")]
pub(crate) mod kernel {
    use fearless_simd::prelude::*;
    use fearless_simd::u8x32;

    use super::*;

    #[inline(always)]
    pub(crate) fn then<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
        let moved = first.swizzle_dyn_within_blocks(next & PIECE_MASK);
        let sum = moved + (next & !PIECE_MASK);
        // An orientation below its modulus wraps round in this subtraction, so the sum is smaller.
        sum.min(sum - u8x32::simd_from(sum.simd, MODULI))
    }

    #[derive(Clone, Copy)]
    pub(crate) struct Vectors<S>(pub(crate) S);

    impl<S: Simd> Shuffler for Vectors<S> {
        #[inline(always)]
        fn then(self, first: &Spread, next: &Spread) -> Spread {
            then(u8x32::simd_from(self.0, *first), u8x32::simd_from(self.0, *next)).into()
        }

        #[cfg(target_arch = "x86_64")]
        #[inline(always)]
        fn prefetch(self, address: usize) {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

            fearless_simd::kernel!(
                #[inline(always)]
                fn prefetch(sse2: Sse2, address: usize) {
                    _mm_prefetch::<_MM_HINT_T0>(core::ptr::without_provenance(address));
                }
            );
            if let Some(sse2) = self.0.level().as_sse2() {
                prefetch(sse2, address);
            }
        }
    }

    #[test]
    fn every_level_and_the_scalar_fallback_match_the_packed_arithmetic() {
        use rand::rngs::Xoshiro256PlusPlus;
        use rand::{RngExt, SeedableRng};

        use crate::cube::geometry::Turn;
        use crate::simd::{all_levels, dispatch};

        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let mut cubes = [Cubies::HOME; 2];
            for cube in &mut cubes {
                for _ in 0..30 {
                    *cube = cube.turn(Turn::ALL[rng.random_range(0..18)]);
                }
            }
            let [a, b] = cubes.map(spread);
            let product = spread(cubes[0].then(cubes[1]));
            assert_eq!(Plain.then(&a, &b), product);
            let edges = Plain.edges_between(&a, &b, &product);
            for level in all_levels() {
                let found = dispatch!(level, simd => Vectors(simd).edges_between(&a, &b, &product));
                assert_eq!(found, edges, "{level:?}");
                let found = dispatch!(level, simd => Vectors(simd).then(&a, &b));
                assert_eq!(found, product, "{level:?}");
            }
        }
    }
}

/// Chooses the best shuffler that this processor has.
pub(crate) mod best {
    use super::*;

    #[cfg(feature = "simd")]
    pub(crate) use crate::simd::level;

    #[cfg(not(feature = "simd"))]
    pub(crate) const fn level() -> Option<core::convert::Infallible> {
        None
    }

    /// Runs `$work` with the best shuffler of this processor.
    macro_rules! with_shuffler {
        ($shuffler:ident => $work:expr) => {
            match $crate::cube::packed::spread::best::level() {
                #[cfg(feature = "simd")]
                Some(level) => $crate::simd::dispatch!(level, simd => {
                    let $shuffler = $crate::cube::packed::spread::kernel::Vectors(simd);
                    $work
                }),
                None => {
                    let $shuffler = $crate::cube::packed::spread::Plain;
                    $work
                }
            }
        };
    }

    pub(crate) use with_shuffler;

    /// One cube and then another, for callers that have no shuffler at hand.
    pub(crate) fn product(first: &Spread, next: &Spread) -> Spread {
        with_shuffler!(shuffler => shuffler.then(first, next))
    }
}
