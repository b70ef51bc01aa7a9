//! Permutations of any length.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt::{self, Display};
use core::str::FromStr;

use num_bigint::BigUint;

use crate::count::Count;
use crate::permutation::array::ArrayPermutation;
use crate::permutation::cycles::{self, Cycles};
use crate::permutation::error::PermutationError;
use crate::permutation::notation::{self, CycleNotation};
use crate::permutation::remaining_items::RemainingItems;
use crate::permutation::{Parity, big_rank, small_rank};
use crate::text::ParseError;

/// A permutation of any length, with [`BigUint`] ranks.
///
/// It lists, for each position, the position that its item came from. Ranks are lexicographic and
/// start at 0; among permutations of one length, `Ord` is rank order. For up to 20 items,
/// [`ArrayPermutation`] is faster.
///
/// It is written as its list, `[2, 0, 1]`. Reading takes commas or white space between the items,
/// with or without the brackets.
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
///
/// let small: Permutation = "2 0 1".parse()?;
/// assert_eq!(small.inverse().to_string(), "[1, 2, 0]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # From SymPy
///
/// The list is SymPy's `array_form`, and the cycles, ranks and [`rearrange`](Self::rearrange),
/// which is SymPy's `p(items)`, agree with it. But SymPy's product follows an index through the
/// lists, where [`then`](Self::then) follows the items, so its `p * q` is `q.then(&p)`:
///
/// ```
/// use tumble::Permutation;
///
/// let p = Permutation::from_cycle_notation(3, "(0 1)")?;
/// let q = Permutation::from_cycle_notation(3, "(1 2)")?;
/// assert_eq!(q.then(&p).as_slice(), [2, 0, 1]); // (p * q).array_form
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Permutation(Vec<u32>);

impl Permutation {
    /// The most items in a permutation: 2^26.
    pub const MAX_LEN: usize = super::MAX_LEN;

    /// The most items for [`count`](Self::count), [`unrank`](Self::unrank) and [`try_rank`](Self::try_rank).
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

    /// For items that are known to be a permutation, within the limit.
    #[inline]
    pub(super) const fn new_unchecked(items: Vec<u32>) -> Self {
        Self(items)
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

    /// The permutation that has these [`lehmer_digits`](Self::lehmer_digits), the last 0 included.
    ///
    /// # Errors
    ///
    /// If a digit is more than the number of digits after it, or there are over
    /// [`MAX_LEN`](Self::MAX_LEN).
    ///
    /// # Examples
    ///
    /// ```
    /// let permutation = tumble::Permutation::from_lehmer_digits(vec![2, 0, 1, 0])?;
    /// assert_eq!(permutation.as_slice(), [2, 0, 3, 1]);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    #[doc(alias = "from_inversion_vector")]
    pub fn from_lehmer_digits(digits: Vec<u32>) -> Result<Self, PermutationError> {
        PermutationError::check_limit(digits.len(), Self::MAX_LEN)?;
        for (position, &digit) in digits.iter().enumerate() {
            PermutationError::check_digit(position, digit, digits.len())?;
        }
        Ok(Self::from_valid_digits(digits.into_iter()))
    }

    fn from_valid_digits(digits: impl ExactSizeIterator<Item = u32>) -> Self {
        let mut remaining = RemainingItems::new(digits.len());
        Self(digits.map(|digit| remaining.take_nth(digit)).collect())
    }

    /// The permutation of `len` items that has these [`cycles`](Self::cycles). They may come in any
    /// order and start anywhere, and fixed points may be left out.
    ///
    /// # Errors
    ///
    /// If an item is repeated or is not below `len`, or `len` is over [`MAX_LEN`](Self::MAX_LEN).
    /// The error's position counts through all the cycles.
    ///
    /// # Examples
    ///
    /// ```
    /// let permutation = tumble::Permutation::from_cycles(5, [[0, 1], [4, 3]])?;
    /// assert_eq!(permutation.as_slice(), [1, 0, 2, 4, 3]);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    pub fn from_cycles(
        len: usize,
        cycles: impl IntoIterator<Item: AsRef<[u32]>>,
    ) -> Result<Self, PermutationError> {
        PermutationError::check_limit(len, Self::MAX_LEN)?;
        cycles::sources_of(len, cycles).map(Self)
    }

    /// Reads a permutation of `len` items from its [`cycle_notation`](Self::cycle_notation).
    ///
    /// Items count from 0, and have white space or commas between them. Cycles may come in any
    /// order and start anywhere, and fixed points may be written or left out.
    ///
    /// # Errors
    ///
    /// If the text is no list of cycles, an item is not below `len`, or `len` is over
    /// [`MAX_LEN`](Self::MAX_LEN). Cycles that share an item are refused too, since books differ
    /// on which of them comes first.
    ///
    /// # Examples
    ///
    /// ```
    /// let permutation = tumble::Permutation::from_cycle_notation(6, "(5, 4) (3 2 0)")?;
    /// assert_eq!(permutation.as_slice(), [3, 1, 0, 2, 5, 4]);
    /// assert_eq!(permutation.cycle_notation().to_string(), "(0 3 2)(4 5)");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn from_cycle_notation(len: usize, text: &str) -> Result<Self, ParseError> {
        notation::read_cycles(text, len).map(Self)
    }

    /// The permutation that sorts `items` when it [rearranges](Self::rearrange) them. Equal items
    /// keep their order.
    ///
    /// # Errors
    ///
    /// If there are over [`MAX_LEN`](Self::MAX_LEN) items.
    ///
    /// # Examples
    ///
    /// ```
    /// let (ages, mut names) = ([31, 17, 25], ["Ann", "Bob", "Cy"]);
    /// tumble::Permutation::sorting(&ages)?.rearrange(&mut names)?;
    /// assert_eq!(names, ["Bob", "Cy", "Ann"]);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    #[doc(alias = "argsort")]
    pub fn sorting<T: Ord>(items: &[T]) -> Result<Self, PermutationError> {
        let mut sorting = Self::identity(items.len())?;
        sorting.0.sort_by_key(|&position| &items[position as usize]);
        Ok(sorting)
    }

    /// The number of permutations of `len` items: `len` factorial.
    ///
    /// # Errors
    ///
    /// If `len` is over [`MAX_RANKED_LEN`](Self::MAX_RANKED_LEN).
    #[doc(alias = "factorial")]
    pub fn count(len: usize) -> Result<BigUint, PermutationError> {
        PermutationError::check_limit(len, Self::MAX_RANKED_LEN)?;
        Ok(big_rank::factorial(len))
    }

    /// The permutation of `len` items that has this rank, in subquadratic time.
    ///
    /// # Errors
    ///
    /// If the rank is not below `len` factorial, or `len` is over
    /// [`MAX_RANKED_LEN`](Self::MAX_RANKED_LEN).
    pub fn unrank(len: usize, rank: &BigUint) -> Result<Self, PermutationError> {
        PermutationError::check_limit(len, Self::MAX_RANKED_LEN)?;
        if let Ok(rank) = u64::try_from(rank)
            && let Some(items) = small_rank::unrank_any_length(len, rank)
        {
            return Ok(Self(items));
        }
        let Some(digits) = big_rank::digits_of_rank(len, rank) else {
            return Err(PermutationError::RankOutOfRange { len });
        };
        Ok(Self::from_valid_digits(digits.into_iter().rev()))
    }

    /// The number of permutations of this length that come before this one in lexicographic
    /// order, in subquadratic time.
    ///
    /// The answer is right at any length, but past [`MAX_RANKED_LEN`](Self::MAX_RANKED_LEN) it can
    /// take minutes, and [`unrank`](Self::unrank) will not take it back. Where the length comes
    /// from outside your program, call [`try_rank`](Self::try_rank).
    #[must_use]
    pub fn rank(&self) -> BigUint {
        if let Some(rank) = small_rank::rank_any_length(&self.0) {
            return rank.into();
        }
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
        PermutationError::check_limit(self.len(), Self::MAX_RANKED_LEN)?;
        Ok(self.rank())
    }

    /// The permutation of the next rank, or `None` after the last, in time linear in the length.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Permutation;
    ///
    /// let all = std::iter::successors(Some(Permutation::identity(4)?), Permutation::successor);
    /// assert_eq!(all.count(), 24);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    #[doc(alias = "next_permutation", alias = "next_lex")]
    #[must_use]
    pub fn successor(&self) -> Option<Self> {
        self.neighbour(Ordering::Greater)
    }

    /// The permutation of the rank before, or `None` for the identity.
    #[doc(alias = "prev_permutation")]
    #[must_use]
    pub fn predecessor(&self) -> Option<Self> {
        self.neighbour(Ordering::Less)
    }

    /// The nearest permutation that compares so with this one.
    fn neighbour(&self, way: Ordering) -> Option<Self> {
        // The items after the pivot can go no further that way, so the pivot has to change, by
        // as little as it can. They then start again from the other extreme.
        let pivot = self.0.windows(2).rposition(|pair| pair[1].cmp(&pair[0]) == way)?;
        let nearest = self.0.iter().rposition(|item| item.cmp(&self.0[pivot]) == way)?;
        let mut items = self.0.clone();
        items.swap(pivot, nearest);
        items[pivot + 1..].reverse();
        Some(Self(items))
    }

    /// For each position, how many smaller items stand to its right.
    #[must_use]
    pub fn lehmer_digits(&self) -> Vec<u32> {
        let mut remaining = RemainingItems::new(self.len());
        self.0.iter().map(|&item| remaining.take_item(item)).collect()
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

    /// Past the end, a position is its own source.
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
        Self(cycles::power(&self.0, exponent.count_value()))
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

    /// The [`cycles`](Self::cycles) as text, without the fixed points: `(0 3 2)(4 5)`, or `()` for
    /// the identity. [`from_cycle_notation`](Self::from_cycle_notation) reads it back.
    #[must_use]
    pub fn cycle_notation(&self) -> impl Display {
        CycleNotation(self.as_slice())
    }

    /// The least exponent above zero that gives the identity.
    #[must_use]
    pub fn order(&self) -> BigUint {
        cycles::least_common_multiple(Cycles::new(&self.0).lengths())
    }

    /// Whether this is an even or an odd number of exchanges.
    #[must_use]
    pub fn parity(&self) -> Parity {
        // A cycle is one exchange fewer than it has items.
        let cycles = Cycles::new(&self.0).lengths().count();
        Parity::of(self.len() - cycles)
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

/// The list of items, as in `[2, 0, 1]`.
impl Display for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_list(&self.0, f)
    }
}

/// Reads items from 0 with commas or white space between them, perhaps in square brackets. Round
/// brackets are refused, since they may hold a [cycle](Self::from_cycle_notation).
impl FromStr for Permutation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        notation::read_list(text, None).map(Self)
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
