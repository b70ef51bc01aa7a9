//! A filter of the cubes that are a few turns from solved.
//!
//! Some cubes look nearly solved along every axis and are not: those that half turns scramble, or
//! the superflip. Without this, the search would try every sequence that keeps them looking so.

use crate::cube::{
    geometry::{Move, MoveBits, moves_in},
    packed::{
        Arrangement,
        spread::{CORNERS_AT, Spread, spread},
    },
    solve::search::{
        errors::BuildError,
        grammar::Grammar,
        memory::{self, Block},
    },
    state::Metric,
};

/// Each radius holds under a million cubes, so a fifth of the bits or fewer are set.
const HASH_BITS: u32 = 22;

pub(super) struct Near {
    radius: u8,
    /// One for each hash.
    pub(super) bits: Block,
}

impl Near {
    pub(super) fn allocate(metric: Metric) -> Result<Self, BuildError> {
        let radius = if metric == Metric::QuarterTurn { 6 } else { 5 };
        Ok(Self { radius, bits: memory::allocate((1 << HASH_BITS) / 8)? })
    }

    pub(super) fn fill(&mut self, grammar: &Grammar) {
        self.add(Arrangement::HOME, grammar.moves.bits(), self.radius, grammar);
    }

    fn add(&mut self, cube: Arrangement, next: MoveBits, left: u8, grammar: &Grammar) {
        let (byte, bit) = place(&spread(cube));
        self.bits[byte] |= bit;
        for turn in moves_in(next & grammar.affordable(left)).filter_map(Move::as_turn) {
            let (next, cost) = (grammar.successors(turn.into()), grammar.cost(turn.into()));
            self.add(cube.turn(turn), next, left - cost, grammar);
        }
    }

    /// True only if the cube cannot be solved at this cost.
    #[inline(always)]
    pub(super) fn rules_out(&self, cube: &Spread, left: u8) -> bool {
        left <= self.radius && {
            let (byte, bit) = place(cube);
            self.bits[byte] & bit == 0
        }
    }
}

#[inline(always)]
fn place(cube: &Spread) -> (usize, u8) {
    /// 2^64 over the golden ratio, whose products have well mixed high bits.
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let words = cube[..CORNERS_AT + 8].as_chunks().0.iter().copied().map(u64::from_le_bytes);
    let hash = words.fold(0, |hash: u64, word| (hash.rotate_left(32) ^ word).wrapping_mul(MIXER));
    let at = (hash >> (u64::BITS - HASH_BITS)) as usize;
    (at / 8, 1 << (at % 8))
}
