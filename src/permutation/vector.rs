//! Permutations of any length.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;

use super::{
    ArrayPermutation, Parity, PermutationError, big_rank,
    cycles::{self, Cycles},
    unused::Unused,
};
use crate::Count;

/// A permutation of any length, with [`BigUint`] ranks.
///
/// It lists, for each position, the position that its item came from. Ranks are lexicographic and
/// start at 0; among permutations of one length, `Ord` is rank order. For up to 20 items,
/// [`ArrayPermutation`] is faster.
///
/// # Examples
///
/// ```
/// use tumble::{BigUint, Permutation};
///
/// let rank = BigUint::from(10u8).pow(60);
/// let deck = Permutation::unrank(52, &rank)?;
/// assert_eq!(deck.rank(), rank);
/// assert_eq!(deck.pow(deck.order()), Permutation::identity(52)?);
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Permutation(pub(super) Vec<u32>);

impl Permutation {
    /// The most items in a permutation.
    pub const MAX_LEN: usize = 1 << 26;

    /// The most items for [`unrank`](Self::unrank) and [`try_rank`](Self::try_rank).
    pub const MAX_RANKED_LEN: usize = 1 << 20;

    /// The permutation with these items.
    ///
    /// # Errors
    ///
    /// If an item is repeated or is not below the length, or there are over
    /// [`MAX_LEN`](Self::MAX_LEN).
    pub fn new(items: Vec<u32>) -> Result<Self, PermutationError> {
        PermutationError::check_limit(items.len(), Self::MAX_LEN)?;
        let mut seen = vec![false; items.len()];
        for (position, &item) in items.iter().enumerate() {
            PermutationError::check_item(position, item, &mut seen)?;
        }
        Ok(Self(items))
    }

    /// The permutation of `len` items that moves nothing.
    ///
    /// # Errors
    ///
    /// If `len` is over [`MAX_LEN`](Self::MAX_LEN).
    pub fn identity(len: usize) -> Result<Self, PermutationError> {
        PermutationError::check_limit(len, Self::MAX_LEN)?;
        Ok(Self((0..len as u32).collect()))
    }

    /// The permutation of `len` items that has this rank, in subquadratic time.
    ///
    /// # Errors
    ///
    /// If the rank is not below `len` factorial, or `len` is over
    /// [`MAX_RANKED_LEN`](Self::MAX_RANKED_LEN).
    pub fn unrank(len: usize, rank: &BigUint) -> Result<Self, PermutationError> {
        PermutationError::check_limit(len, Self::MAX_RANKED_LEN)?;
        let digits =
            big_rank::digits_of_rank(len, rank).ok_or(PermutationError::RankOutOfRange { len })?;
        let mut unused = Unused::new(len);
        Ok(Self(digits.into_iter().rev().map(|digit| unused.take_nth(digit)).collect()))
    }

    /// The number of permutations of this length that come before this one in lexicographic
    /// order, in subquadratic time.
    ///
    /// The answer is right at any length, but past [`MAX_RANKED_LEN`](Self::MAX_RANKED_LEN) it can
    /// take minutes, and [`unrank`](Self::unrank) will not take it back. Where the length comes
    /// from outside your program, call [`try_rank`](Self::try_rank).
    #[must_use]
    pub fn rank(&self) -> BigUint {
        let mut digits = self.lehmer_digits();
        digits.reverse();
        big_rank::rank_of_digits(&digits)
    }

    /// [`rank`](Self::rank), with the limit on length that [`unrank`](Self::unrank) has.
    ///
    /// # Errors
    ///
    /// At once, if the length is over [`MAX_RANKED_LEN`](Self::MAX_RANKED_LEN).
    pub fn try_rank(&self) -> Result<BigUint, PermutationError> {
        PermutationError::check_limit(self.len(), Self::MAX_RANKED_LEN).map(|()| self.rank())
    }

    /// For each position, how many smaller items stand to its right.
    #[must_use]
    pub fn lehmer_digits(&self) -> Vec<u32> {
        let mut unused = Unused::new(self.len());
        self.0.iter().map(|&item| unused.take_item(item)).collect()
    }

    /// The number of items.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no items.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For each position, the position that its item came from.
    #[must_use]
    pub const fn as_slice(&self) -> &[u32] {
        self.0.as_slice()
    }

    /// This permutation first, then `next`. If their lengths differ, the shorter one leaves the
    /// further positions alone, and the result has the greater length.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        let len = self.len().max(next.len()) as u32;
        Self((0..len).map(|position| self.source(next.source(position))).collect())
    }

    fn source(&self, position: u32) -> u32 {
        self.0.get(position as usize).copied().unwrap_or(position)
    }

    /// The permutation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut inverse = vec![0; self.len()];
        for (position, &source) in self.0.iter().enumerate() {
            inverse[source as usize] = position as u32;
        }
        Self(inverse)
    }

    /// This permutation applied `exponent` times, in time linear in its length.
    #[must_use]
    pub fn pow(&self, exponent: impl Count) -> Self {
        Self(cycles::power(&self.0, exponent.steps()))
    }

    /// The cycles in order of their least position, fixed points included. Each starts at its
    /// least position, and each position is followed by the one that its item came from.
    ///
    /// # Examples
    ///
    /// ```
    /// let permutation = tumble::Permutation::new(vec![3, 1, 0, 2])?;
    /// assert!(permutation.cycles().eq([vec![0, 3, 2], vec![1]]));
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    pub fn cycles(&self) -> impl Iterator<Item = Vec<u32>> {
        let mut cycles = Cycles::new(&self.0);
        core::iter::from_fn(move || cycles.next_cycle().map(<[u32]>::to_vec))
    }

    /// The least exponent above zero that gives the identity.
    #[must_use]
    pub fn order(&self) -> BigUint {
        cycles::least_common_multiple(Cycles::new(&self.0).lengths())
    }

    /// Whether this is an even or an odd number of exchanges.
    #[must_use]
    pub fn parity(&self) -> Parity {
        Parity::of(Cycles::new(&self.0).lengths().map(|len| len - 1).sum())
    }

    /// Moves the items of a slice, so that position `i` gets the one from `self.as_slice()[i]`.
    ///
    /// # Errors
    ///
    /// If the slice's length differs from this one's. The slice is then left as it was.
    pub fn rearrange<T>(&self, items: &mut [T]) -> Result<(), PermutationError> {
        PermutationError::check_length(items.len(), self.len())?;
        cycles::rearrange(&mut self.0.clone(), items);
        Ok(())
    }
}

impl<const N: usize> From<ArrayPermutation<N>> for Permutation {
    fn from(small: ArrayPermutation<N>) -> Self {
        Self(small.to_array().map(u32::from).to_vec())
    }
}

impl From<Permutation> for Vec<u32> {
    fn from(permutation: Permutation) -> Self {
        permutation.0
    }
}
