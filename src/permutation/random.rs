//! Exactly uniform permutations, combinations and arrangements.

use alloc::vec::Vec;

use rand::Rng;
use rand::distr::{Distribution, StandardUniform, Uniform};

use crate::permutation::any_length::Permutation;
use crate::permutation::arrangement::Arrangement;
use crate::permutation::array::ArrayPermutation;
use crate::permutation::combination::Combination;
use crate::permutation::error::PermutationError;

/// A number below `bound`. `Uniform` rejects and retries, where `random_range` keeps a tiny bias.
pub(crate) fn below<R: Rng + ?Sized>(bound: u64, rng: &mut R) -> u64 {
    Uniform::new(0, bound).expect("the bound is above zero").sample(rng)
}

impl<const N: usize> Distribution<ArrayPermutation<N>> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> ArrayPermutation<N> {
        let rank = below(ArrayPermutation::<N>::COUNT, rng);
        ArrayPermutation::unrank(rank).expect("below COUNT")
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
        PermutationError::check_limit(len, Permutation::MAX_LEN)?;
        Ok(Self { len })
    }
}

impl Distribution<Permutation> for UniformPermutation {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Permutation {
        let identity = (0..self.len as u32).collect();
        Permutation::new_unchecked(shuffled(identity, rng))
    }
}

/// The Fisher–Yates shuffle.
fn shuffled<T, R: Rng + ?Sized>(mut items: Vec<T>, rng: &mut R) -> Vec<T> {
    for last in 1..items.len() {
        let other = below(last as u64 + 1, rng) as usize;
        items.swap(last, other);
    }
    items
}

/// The uniform distribution over the combinations of one size.
///
/// # Examples
///
/// ```
/// use rand::RngExt;
/// use tumble::{Combination, UniformCombination};
///
/// let hand: Combination = rand::rng().sample(UniformCombination::new(52, 5)?);
/// assert_eq!(hand.len(), 5);
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformCombination {
    pool: usize,
    len: usize,
}

impl UniformCombination {
    /// The distribution over the ways to choose `len` of `pool` items.
    ///
    /// # Errors
    ///
    /// If `len` is more than `pool`, or the size is past the [limits](Combination#limits).
    pub fn new(pool: usize, len: usize) -> Result<Self, PermutationError> {
        Combination::check_limits(pool, len)?;
        PermutationError::check_limit(len, pool)?;
        Ok(Self { pool, len })
    }
}

impl Distribution<Combination> for UniformCombination {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Combination {
        Combination::picked(self.pool, self.len, |bound| below(bound as u64, rng) as usize)
    }
}

/// The uniform distribution over the different arrangements of some items.
///
/// # Examples
///
/// ```
/// use rand::RngExt;
/// use tumble::{BigUint, UniformArrangement};
///
/// let anagram = rand::rng().sample(UniformArrangement::new(b"banana".to_vec())?);
/// assert!(anagram.rank() < BigUint::from(60u8));
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UniformArrangement<T>(Arrangement<T>);

impl<T> UniformArrangement<T> {
    /// The distribution over the arrangements of these items.
    ///
    /// # Errors
    ///
    /// If there are over [`Arrangement::MAX_LEN`].
    pub fn new(items: Vec<T>) -> Result<Self, PermutationError> {
        Arrangement::new(items).map(Self)
    }
}

/// A shuffle, since every arrangement comes from equally many permutations.
impl<T: Clone> Distribution<Arrangement<T>> for UniformArrangement<T> {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Arrangement<T> {
        let items = self.0.as_slice().to_vec();
        Arrangement::new_unchecked(shuffled(items, rng))
    }
}
