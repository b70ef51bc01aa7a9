//! Multiplies many rolls out with byte shuffles. `rotation_by_table` is the scalar fallback.
//!
//! Two rolls make one of the 12 even rotations, and those fit a shuffle's 16 entries. Each is some
//! thirds of a turn about one corner, and then one of the half turns about an axis, or none. Its
//! *code* has the number of thirds in bits 2 and 3, and the half turn in bits 0 and 1.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x64};

use crate::constant::const_array;
use crate::die::roll::Roll;
use crate::rotation::Rotation;
use crate::simd::dispatch;

/// Below this, multiplying the last vector out costs more than the shuffles save.
pub(super) const FEWEST_ROLLS: usize = 1024;

/// The rolls of four vectors.
type Block = [Roll; 256];

const HALF_TURN: u8 = 0b0011;
const THIRDS: u8 = 0b1100;

/// The rotation of each code.
const EVEN: [Rotation; 12] = {
    const X: Rotation = Rotation::X;
    const Y: Rotation = Rotation::Y;
    const Z: Rotation = Rotation::Z;
    // Any two half turns make the third, so a product of these is the XOR of their indices.
    let half_turns = [Rotation::IDENTITY, X.then(X), Y.then(Y), Z.then(Z)];
    let thirds = [Rotation::IDENTITY, X.then(Y), X.then(Y).inverse()];
    const_array!([Rotation::IDENTITY; 12], |code| thirds[code / 4].then(half_turns[code % 4]))
};

const fn code_of(rotation: Rotation) -> u8 {
    let mut code = 0;
    while EVEN[code].index() != rotation.index() {
        code += 1;
    }
    code as u8
}

/// The code of two rolls, with the first in the low bits of the index.
const TWO_ROLLS: [u8; 16] = const_array!([0; 16], |index| {
    code_of(Roll::ALL[index % 4].rotation().then(Roll::ALL[index / 4].rotation()))
});

/// The code of an index's half turn and *then* its thirds.
const REORDERED: [u8; 16] = const_array!([0; 16], |index| {
    let half_turn = EVEN[index % 4];
    let thirds = EVEN[index / 4 % 3 * 4];
    code_of(half_turn.then(thirds))
});

pub(super) fn rotation(level: Level, blocks: &[Block]) -> Rotation {
    let codes = dispatch!(level, simd => shorten(simd, blocks));
    let mut total = Rotation::IDENTITY;
    for code in codes {
        total = total.then(EVEN[usize::from(code)]);
    }
    total
}

/// 64 codes that have the same product as the rolls.
#[inline(always)]
fn shorten<S: Simd>(simd: S, blocks: &[Block]) -> [u8; 64] {
    let mut codes = u8x64::splat(simd, 0);
    for block in blocks {
        let (front, back) = block.split_at(128);
        let block_codes = halve(pair_up(simd, front), pair_up(simd, back));
        codes = halve(codes, block_codes);
    }
    codes.into()
}

/// The code of each two of 128 rolls.
#[inline(always)]
fn pair_up<S: Simd>(simd: S, rolls: &[Roll]) -> u8x64<S> {
    let front = u8x64::simd_from(simd, const_array!([0; 64], |at| rolls[at] as u8));
    let back = u8x64::simd_from(simd, const_array!([0; 64], |at| rolls[64 + at] as u8));
    let (first, next) = front.deinterleave(back);
    look_up(TWO_ROLLS, first | next << 2)
}

/// Puts `back` after `front`, and multiplies neighbouring codes in pairs.
#[inline(always)]
fn halve<S: Simd>(front: u8x64<S>, back: u8x64<S>) -> u8x64<S> {
    let (first, next) = front.deinterleave(back);
    // A product is thirds, half, thirds, half. With the middle two reordered, it is thirds,
    // thirds, half, half: the thirds add, and the half turns combine by XOR.
    let middle = look_up(REORDERED, first & HALF_TURN | next & THIRDS);
    let sum = (middle + (first & THIRDS)) ^ (next & HALF_TURN);
    // Three thirds are no turn. With fewer, the difference wraps round, so the sum is the less.
    sum.min(sum - 3 * 4)
}

#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], indices: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::simd_from(indices.simd, table)).swizzle_dyn_within_blocks(indices)
}

#[test]
fn every_level_matches_one_roll_at_a_time() {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(43);
    let blocks = [(); 40].map(|()| [(); 256].map(|()| Roll::ALL[rng.random_range(0..4)]));
    for level in crate::simd::all_levels() {
        for len in 0..=blocks.len() {
            let rotations = blocks[..len].as_flattened().iter().map(|roll| roll.rotation());
            let expected = rotations.fold(Rotation::IDENTITY, Rotation::then);
            assert_eq!(rotation(level, &blocks[..len]), expected, "{level:?}");
        }
    }
}
