//! Arrangements of items that may repeat.

use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::permutation::any_length::Permutation;
use crate::permutation::big_rank::Multiset;
use crate::permutation::error::PermutationError;

/// Items in some order, such as the letters of a word. Items may repeat, and equal ones are not
/// told apart.
///
/// Ranks are lexicographic among the different arrangements of the same items, and start at 0
/// with the items sorted. Among those, `Ord` is rank order. Counts and ranks are exact, and take
/// subquadratic time.
///
/// # Examples
///
/// ```
/// use tumble::{Arrangement, BigUint};
///
/// let letters: Vec<char> = "banana".chars().collect();
/// assert_eq!(Arrangement::count(&letters)?, BigUint::from(60u8));
/// assert_eq!(Arrangement::new(letters.clone())?.rank(), BigUint::from(34u8));
///
/// let last = Arrangement::unrank(letters, &BigUint::from(59u8))?;
/// assert_eq!(String::from_iter(last.as_slice()), "nnbaaa");
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[doc(alias = "multiset", alias = "anagram", alias = "distinct_permutations")]
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrangement<T>(Vec<T>);

impl<T> Arrangement<T> {
    /// The most items in an arrangement.
    pub const MAX_LEN: usize = Permutation::MAX_RANKED_LEN;

    /// The items in the order given.
    ///
    /// # Errors
    ///
    /// If there are over [`MAX_LEN`](Self::MAX_LEN).
    pub fn new(items: Vec<T>) -> Result<Self, PermutationError> {
        PermutationError::check_limit(items.len(), Self::MAX_LEN)?;
        Ok(Self(items))
    }

    /// For items that are known to be within the limit.
    pub(super) const fn new_unchecked(items: Vec<T>) -> Self {
        Self(items)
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

    /// The items, first to last.
    #[must_use]
    pub const fn as_slice(&self) -> &[T] {
        self.0.as_slice()
    }
}

impl<T: Ord> Arrangement<T> {
    /// The number of different arrangements of these items.
    ///
    /// # Errors
    ///
    /// If there are over [`MAX_LEN`](Self::MAX_LEN).
    #[doc(alias = "multinomial")]
    pub fn count(items: &[T]) -> Result<BigUint, PermutationError> {
        PermutationError::check_limit(items.len(), Self::MAX_LEN)?;
        let (_, multiset) = sort(items);
        Ok(multiset.count())
    }

    /// The arrangement of these items that has this rank. They may be given in any order.
    ///
    /// # Errors
    ///
    /// If the rank is not below the [`count`](Self::count), or there are over
    /// [`MAX_LEN`](Self::MAX_LEN) items.
    pub fn unrank(items: Vec<T>, rank: &BigUint) -> Result<Self, PermutationError> {
        let mut arrangement = Self::new(items)?;
        let (sorting, multiset) = sort(&arrangement.0);
        let len = arrangement.len();
        let slots = multiset.unrank(rank).ok_or(PermutationError::NoSuchArrangement { len })?;
        let order = sorting.then(&Permutation::new_unchecked(slots));
        order.rearrange(&mut arrangement.0)?;
        Ok(arrangement)
    }

    /// The number of different arrangements of the same items that come before this one in
    /// lexicographic order.
    #[must_use]
    pub fn rank(&self) -> BigUint {
        let (sorting, multiset) = sort(&self.0);
        multiset.rank(sorting.inverse().as_slice())
    }
}

/// The permutation that sorts the items, and the multiset that they then make.
fn sort<T: Ord>(items: &[T]) -> (Permutation, Multiset) {
    let sorting = Permutation::sorting(items).expect("within the limit of an arrangement");
    let sorted: Vec<&T> =
        sorting.as_slice().iter().map(|&source| &items[source as usize]).collect();
    (sorting, Multiset::new(&sorted))
}

/// No items.
impl<T> Default for Arrangement<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Arrangement<T>> for Vec<T> {
    fn from(arrangement: Arrangement<T>) -> Self {
        arrangement.0
    }
}
