//! Exactly uniform permutations.

use alloc::vec::Vec;

use rand::{
    Rng,
    distr::{Distribution, StandardUniform, Uniform},
};

use super::{ArrayPermutation, Permutation, UniformPermutation};

/// A number below `bound`. `Uniform` rejects and retries, where `random_range` keeps a tiny bias.
pub(crate) fn below<R: Rng + ?Sized>(bound: u64, rng: &mut R) -> u64 {
    Uniform::new(0, bound).expect("the bound is above zero").sample(rng)
}

impl<const N: usize> Distribution<ArrayPermutation<N>> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> ArrayPermutation<N> {
        ArrayPermutation::unrank(below(ArrayPermutation::<N>::COUNT, rng)).expect("below COUNT")
    }
}

impl Distribution<Permutation> for UniformPermutation {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Permutation {
        let mut items: Vec<u32> = (0..self.len as u32).collect();
        for last in 1..self.len {
            items.swap(last, below(last as u64 + 1, rng) as usize);
        }
        Permutation(items)
    }
}
