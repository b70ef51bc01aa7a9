//! Exactly uniform rotations.

use rand::Rng;
use rand::distr::{Distribution, StandardUniform};

use crate::permutation::random::below;
use crate::rotation::Rotation;

impl Distribution<Rotation> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Rotation {
        Rotation::ALL[below(Rotation::ALL.len() as u64, rng) as usize]
    }
}
