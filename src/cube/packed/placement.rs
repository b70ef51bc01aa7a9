//! Pieces and centres together, which is what any move acts on.

use crate::Rotation;
use crate::cube::geometry::Move;
use crate::cube::packed::Cubies;

/// Where the pieces and the centres are in space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub(crate) pieces: Cubies,
    pub(crate) grip: Rotation,
}

impl Placement {
    pub(crate) const HOME: Self = Self { pieces: Cubies::HOME, grip: Rotation::IDENTITY };

    #[inline(always)]
    pub(crate) fn turn(self, mv: Move) -> Self {
        match mv.as_turn() {
            Some(turn) => Self { pieces: self.pieces.turn(turn), ..self },
            None => Self {
                pieces: self.pieces.then(Cubies::of_move(mv)),
                grip: self.grip.then(mv.regrip()),
            },
        }
    }

    /// Many moves in a row, by the kernel where it is faster.
    pub(crate) fn apply(self, moves: &[Move]) -> Self {
        #[cfg(feature = "simd")]
        if let Some(level) = crate::simd::level()
            && moves.len() >= kernel::FEWEST_MOVES
        {
            return kernel::apply(level, self, moves);
        }
        moves.iter().copied().fold(self, Self::turn)
    }
}

/// Composes many moves with byte shuffles. A fold over [`Placement::turn`] is its scalar fallback.
#[cfg(feature = "simd")]
mod kernel {
    use fearless_simd::prelude::*;
    use fearless_simd::{Level, u8x32};

    use super::*;
    use crate::ArrayPermutation;
    use crate::constant::{const_array, const_for};
    use crate::cube::packed::spread::kernel::then;
    use crate::cube::packed::spread::{CORNERS_AT, SPARE_AT, Spread, gathered, spread};
    use crate::simd::dispatch;

    /// Below this, unpacking and packing cost more than the shuffles save.
    pub(super) const FEWEST_MOVES: usize = 8;

    /// Each product waits for its last shuffle, so several are worked on side by side.
    const CHAINS: usize = 4;

    /// The centres take the place of the second copy of the corners.
    const CENTRES_AT: usize = SPARE_AT;

    /// A shuffle names a byte by its index within its half, so the centres are numbered from here.
    const FIRST_CENTRE: u8 = (CENTRES_AT - CORNERS_AT) as u8;

    /// Any byte is an index, which spares a bounds check. Only the first 54 are ever loaded.
    static MOVES: [Spread; 256] = {
        let mut moves = [[0; 32]; 256];
        const_for!(index in 0..Move::ALL.len() => {
            let mv = Move::ALL[index];
            moves[index] = unpack(Placement { pieces: Cubies::of_move(mv), grip: mv.regrip() });
        });
        moves
    };

    const HOME: Spread = unpack(Placement::HOME);

    #[inline(always)]
    const fn unpack(Placement { pieces, grip }: Placement) -> Spread {
        let mut bytes = spread(pieces);
        let sides = grip.sides().to_array();
        const_for!(side in 0..6 => { bytes[CENTRES_AT + side] = FIRST_CENTRE + sides[side]; });
        bytes
    }

    #[inline(always)]
    fn pack(bytes: Spread) -> Placement {
        let sides = const_array!([0; 6], |side| bytes[CENTRES_AT + side] - FIRST_CENTRE);
        let grip = Rotation::from_sides(ArrayPermutation::new_unchecked(sides))
            .expect("moves rotate the centres rigidly");
        Placement { pieces: gathered(&bytes), grip }
    }

    #[inline]
    pub(super) fn apply(level: Level, start: Placement, moves: &[Move]) -> Placement {
        let product = pack(dispatch!(level, simd => product(simd, moves)));
        Placement { pieces: start.pieces.then(product.pieces), grip: start.grip.then(product.grip) }
    }

    #[inline(always)]
    fn product<S: Simd>(simd: S, moves: &[Move]) -> Spread {
        let len = moves.len() / CHAINS;
        let parts: [&[Move]; CHAINS] =
            const_array!([moves; CHAINS], |chain| &moves[chain * len..][..len]);
        let mut products = [u8x32::simd_from(simd, HOME); CHAINS];
        for at in 0..len {
            for (product, part) in products.iter_mut().zip(parts) {
                *product = then(*product, u8x32::simd_from(simd, MOVES[part[at].index()]));
            }
        }
        let [first, second, third, fourth] = products;
        let mut product = then(then(first, second), then(third, fourth));
        for mv in &moves[CHAINS * len..] {
            product = then(product, u8x32::simd_from(simd, MOVES[mv.index()]));
        }
        product.into()
    }

    #[test]
    fn every_level_matches_the_scalar_fallback() {
        use rand::rngs::Xoshiro256PlusPlus;
        use rand::{RngExt, SeedableRng};

        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut start = pack(HOME);
        for len in (0..70).chain([999]) {
            let moves: alloc::vec::Vec<Move> =
                (0..len).map(|_| Move::ALL[rng.random_range(0..54)]).collect();
            let expected = moves.iter().copied().fold(start, Placement::turn);
            for level in crate::simd::all_levels() {
                assert_eq!(apply(level, start, &moves), expected, "{level:?}");
            }
            start = expected;
        }
    }
}
