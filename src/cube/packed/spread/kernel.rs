//! Spread cubes in vector registers.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::cube::packed::PIECE_MASK;
use crate::cube::packed::spread::{MODULI, Shuffler, Spread};

#[inline(always)]
pub(crate) fn then<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    let sum = first.swizzle_dyn_within_blocks(next & PIECE_MASK) + (next & !PIECE_MASK);
    // An orientation below its modulus wraps round here, and loses to the sum.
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
fn every_level_and_the_plain_twin_match_the_packed_arithmetic() {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use crate::cube::geometry::Turn;
    use crate::cube::packed::Cubies;
    use crate::cube::packed::spread::{Plain, spread};

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut random =
        || (0..30).fold(Cubies::HOME, |cube, _| cube.turn(Turn::ALL[rng.random_range(0..18)]));
    for _ in 0..200 {
        let (first, next) = (random(), random());
        let (a, b, product) = (spread(first), spread(next), spread(first.then(next)));
        assert_eq!(Plain.then(&a, &b), product);
        let edges = Plain.edges_between(&a, &b, &product);
        for level in crate::simd::all_levels() {
            let found = crate::simd::dispatch!(level, simd => Vectors(simd).edges_between(&a, &b, &product));
            assert_eq!(found, edges, "{level:?}");
            let found = crate::simd::dispatch!(level, simd => Vectors(simd).then(&a, &b));
            assert_eq!(found, product, "{level:?}");
        }
    }
}
