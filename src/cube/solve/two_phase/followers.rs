//! The move table and the symmetry table of a follower.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    classes::upright_symmetries,
    coordinates::{FIELD_BITS, Follower},
};
use crate::cube::{
    geometry::{Symmetry, Turn},
    packed::Cubies,
};

/// The most values that a follower has.
pub(super) const FIELD: usize = 1 << FIELD_BITS;

pub(super) struct FollowerTable<const TURNS: usize> {
    pub(super) read: fn(Cubies) -> u16,
    pub(super) after_turns: Vec<[u16; TURNS]>,
    /// By symmetry and then by value. Fixed sizes avoid bounds checks.
    shares: Box<[[u32; FIELD]; 16]>,
}

impl<const TURNS: usize> FollowerTable<TURNS> {
    pub(super) fn new<C: Follower>(turns: [Turn; TURNS]) -> Self {
        Self::of(turns, C::COUNT, C::example, C::read, C::share)
    }

    /// Not generic in the follower, so that it is compiled only once for each phase.
    #[inline(never)]
    fn of(
        turns: [Turn; TURNS],
        count: usize,
        example: fn(u16) -> Cubies,
        read: fn(Cubies) -> u16,
        share_of: fn(Cubies, Symmetry) -> u32,
    ) -> Self {
        let examples: Vec<Cubies> = (0..count as u16).map(example).collect();
        let mut shares = vec![[0; FIELD]; 16];
        for (shares, symmetry) in shares.iter_mut().zip(upright_symmetries()) {
            for (share, &pieces) in shares.iter_mut().zip(&examples) {
                *share = share_of(symmetry.of_pieces(pieces), symmetry);
            }
        }
        Self {
            read,
            after_turns: examples
                .iter()
                .map(|pieces| turns.map(|turn| read(pieces.turn(turn))))
                .collect(),
            shares: shares.try_into().expect("one row a symmetry"),
        }
    }

    #[inline(always)]
    pub(super) fn share(&self, value: u16, symmetry: usize) -> u32 {
        self.shares[symmetry % 16][usize::from(value) % FIELD]
    }
}
