//! Spread cubes in vector registers.

use fearless_simd::{prelude::*, u8x32};

use crate::cube::packed::{
    PIECE_MASK,
    spread::{MODULI, PLANE_BITS, Planes, Shuffler, Spread},
};

#[inline(always)]
pub(crate) fn then<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    let sum = first.swizzle_dyn_within_blocks(next & PIECE_MASK) + (next & !PIECE_MASK);
    // An orientation below its modulus wraps round here, and loses to the sum.
    sum.min(sum - u8x32::simd_from(sum.simd, MODULI))
}

#[derive(Clone, Copy)]
pub(crate) struct Vectors<S>(pub(crate) S);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    fn plane(self, cube: &Spread, bits: Spread) -> u32 {
        let bits = u8x32::simd_from(self.0, bits);
        (u8x32::simd_from(self.0, *cube) & bits).simd_eq(bits).to_bitmask() as u32
    }
}

impl<S: Simd> Shuffler for Vectors<S> {
    #[inline(always)]
    fn then(self, first: &Spread, next: &Spread) -> Spread {
        then(u8x32::simd_from(self.0, *first), u8x32::simd_from(self.0, *next)).into()
    }

    #[inline(always)]
    fn planes(self, cube: &Spread) -> Planes {
        Planes([self.plane(cube, PLANE_BITS[0]), self.plane(cube, PLANE_BITS[1])])
    }

    #[cfg(all(feature = "large-tables", target_arch = "x86_64"))]
    #[inline(always)]
    fn prefetch(self, byte: &u8) {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        fearless_simd::kernel!(
            #[inline(always)]
            fn prefetch(sse2: Sse2, byte: &u8) {
                _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(byte).cast());
            }
        );
        if let Some(sse2) = self.0.level().as_sse2() {
            prefetch(sse2, byte);
        }
    }
}

#[test]
fn every_level_and_the_plain_twin_match_the_packed_arithmetic() {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use crate::cube::{
        geometry::Turn,
        packed::{
            Arrangement,
            spread::{Plain, spread},
        },
    };

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut random =
        || (0..30).fold(Arrangement::HOME, |cube, _| cube.turn(Turn::ALL[rng.random_range(0..18)]));
    for _ in 0..200 {
        let (first, next) = (random(), random());
        let (a, b, product) = (spread(first), spread(next), spread(first.then(next)));
        assert_eq!(Plain.then(&a, &b), product);
        for level in crate::simd::all_levels() {
            let found = crate::simd::dispatch!(level, simd => {
                (Vectors(simd).then(&a, &b), Vectors(simd).planes(&a))
            });
            assert_eq!(found, (Plain.then(&a, &b), Planes::of(first)), "{level:?}");
        }
    }
}
