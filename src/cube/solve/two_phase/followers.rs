//! The move table and the symmetry table of a follower.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    classes::upright_symmetries,
    coordinates::{FIELD_BITS, Follower},
};
use crate::cube::{geometry::Turn, packed::Cubies};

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
        let examples: Vec<Cubies> = (0..C::COUNT as u16).map(C::example).collect();
        let mut shares = vec![[0; FIELD]; 16];
        for (shares, symmetry) in shares.iter_mut().zip(upright_symmetries()) {
            for (share, &pieces) in shares.iter_mut().zip(&examples) {
                *share = C::share(symmetry.of_pieces(pieces), symmetry);
            }
        }
        Self {
            read: C::read,
            after_turns: examples
                .iter()
                .map(|pieces| turns.map(|turn| C::read(pieces.turn(turn))))
                .collect(),
            shares: shares.try_into().expect("one row a symmetry"),
        }
    }

    #[inline(always)]
    pub(super) fn share(&self, value: u16, symmetry: usize) -> u32 {
        self.shares[symmetry % 16][usize::from(value) % FIELD]
    }
}
