//! Exactly uniform permutations.

use alloc::vec::Vec;

use rand::{
    Rng,
    distr::{Distribution, StandardUniform, Uniform},
};

use super::{ArrayPermutation, Permutation, PermutationError};

/// A number below `bound`. `Uniform` rejects and retries, where `random_range` keeps a tiny bias.
pub(crate) fn below<R: Rng + ?Sized>(bound: u64, rng: &mut R) -> u64 {
    Uniform::new(0, bound).expect("the bound is above zero").sample(rng)
}

impl<const N: usize> Distribution<ArrayPermutation<N>> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> ArrayPermutation<N> {
        ArrayPermutation::unrank(below(ArrayPermutation::<N>::COUNT, rng)).expect("below COUNT")
    }
}

/// The uniform distribution over the permutations of one length.
///
/// The types of a fixed size need nothing like it: `rng.random()` gives them.
///
/// # Examples
///
/// ```
/// use rand::RngExt;
/// use tumble::{Permutation, UniformPermutation};
///
/// let deck: Permutation = rand::rng().sample(UniformPermutation::new(52)?);
/// assert_eq!(deck.len(), 52);
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformPermutation {
    len: usize,
}

impl UniformPermutation {
    /// The distribution over the permutations of `len` items.
    ///
    /// # Errors
    ///
    /// If `len` is over [`Permutation::MAX_LEN`].
    pub fn new(len: usize) -> Result<Self, PermutationError> {
        PermutationError::check_limit(len, Permutation::MAX_LEN).map(|()| Self { len })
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
