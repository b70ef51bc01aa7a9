//! Exactly uniform cubes.

use rand::{
    Rng,
    distr::{Distribution, StandardUniform, Uniform},
};

use crate::cube::state::Cube;

/// Each legal cube is exactly as likely as any other.
impl Distribution<Cube> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Cube {
        Cube::decode(Uniform::new(0, Cube::COUNT).expect("there are cubes").sample(rng))
    }
}
