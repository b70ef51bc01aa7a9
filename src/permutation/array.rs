//! Short permutations, held by value.

use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use num_integer::Integer;

use crate::constant::{const_array, const_for};
use crate::count::Count;
use crate::permutation::error::PermutationError;
use crate::permutation::notation::{self, CycleNotation};
use crate::permutation::{Parity, cycles, small_rank};
use crate::text::ParseError;

/// A permutation of `N` ≤ 20 items. It is `Copy` and works in constants, and only its lists of
/// cycles and their text allocate.
///
/// It lists, for each position, the position that its item came from. Ranks are lexicographic and
/// start at 0, and `Ord` is rank order. For more items, use [`Permutation`](crate::Permutation),
/// which has the same methods and shows how they relate to SymPy's.
///
/// # Examples
///
/// ```
/// use tumble::ArrayPermutation;
///
/// let shuffle = ArrayPermutation::<6>::unrank(276)?;
/// assert_eq!(shuffle.to_array(), [2, 1, 4, 0, 3, 5]);
/// assert_eq!(shuffle.then(shuffle.inverse()).rank(), 0);
///
/// let mut word = *b"abcdef";
/// shuffle.rearrange(&mut word)?;
/// assert_eq!(&word, b"cbeadf");
/// # Ok::<(), tumble::PermutationError>(())
/// ```
///
/// More than 20 items do not compile, since their ranks would not fit a `u64`:
///
/// ```compile_fail,E0080
/// let _ = tumble::ArrayPermutation::<21>::unrank(0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ArrayPermutation<const N: usize>([u8; N]);

impl<const N: usize> ArrayPermutation<N> {
    /// The number of permutations of `N` items: `N` factorial.
    pub const COUNT: u64 = {
        assert!(N <= small_rank::SMALL_LEN, "an ArrayPermutation has at most 20 items");
        small_rank::FACTORIALS[N]
    };

    /// The permutation that moves nothing. Its rank is 0.
    pub const IDENTITY: Self = Self::new_unchecked(const_array!([0; N], |item| item as u8));

    /// The permutation with these items.
    ///
    /// # Errors
    ///
    /// If an item is repeated or is not below `N`.
    pub const fn new(items: [u8; N]) -> Result<Self, PermutationError> {
        let mut seen = [false; N];
        const_for!(position in 0..N => {
            let checked = PermutationError::check_item(position, items[position] as u32, &mut seen);
            if let Err(error) = checked {
                return Err(error);
            }
        });
        Ok(Self::new_unchecked(items))
    }

    /// For items that are known to be a permutation.
    #[inline]
    pub(crate) const fn new_unchecked(items: [u8; N]) -> Self {
        // Naming the constant makes the compiler check `N`.
        let _ = Self::COUNT;
        Self(items)
    }

    /// The permutation that has these [`lehmer_digits`](Self::lehmer_digits).
    ///
    /// # Errors
    ///
    /// If a digit is more than the number of digits after it.
    ///
    /// # Examples
    ///
    /// ```
    /// let permutation = tumble::ArrayPermutation::from_lehmer_digits([2, 1, 2, 0, 0, 0])?;
    /// assert_eq!(permutation.to_array(), [2, 1, 4, 0, 3, 5]);
    /// assert_eq!(permutation.successor().unwrap().to_array(), [2, 1, 4, 0, 5, 3]);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    pub const fn from_lehmer_digits(digits: [u8; N]) -> Result<Self, PermutationError> {
        let mut rank = 0;
        const_for!(position in 0..N => {
            let checked = PermutationError::check_digit(position, digits[position] as u32, N);
            if let Err(error) = checked {
                return Err(error);
            }
            rank = rank * (N - position) as u64 + digits[position] as u64;
        });
        Self::unrank(rank)
    }

    /// The permutation that has these [`cycles`](Self::cycles). They may come in any order and
    /// start anywhere, and fixed points may be left out.
    ///
    /// # Errors
    ///
    /// If an item is repeated or is not below `N`. The error's position counts through all the
    /// cycles.
    pub fn from_cycles(
        cycles: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> Result<Self, PermutationError> {
        cycles::sources_of(N, cycles).map(Self::narrowed)
    }

    /// Reads the [`cycle_notation`](Self::cycle_notation), by the rules of
    /// [`Permutation::from_cycle_notation`](crate::Permutation::from_cycle_notation).
    ///
    /// # Errors
    ///
    /// If the text is no list of cycles, or an item is repeated or is not below `N`.
    ///
    /// # Examples
    ///
    /// ```
    /// let permutation = tumble::ArrayPermutation::<6>::from_cycle_notation("(0 3 2)(4 5)")?;
    /// assert_eq!(permutation.order(), 6);
    /// assert_eq!(permutation.pow(3).cycle_notation().to_string(), "(4 5)");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn from_cycle_notation(text: &str) -> Result<Self, ParseError> {
        notation::read_cycles(text, N).map(Self::narrowed)
    }

    /// For sources that are known to be a permutation of `N` items.
    fn narrowed(sources: Vec<u32>) -> Self {
        Self::new_unchecked(core::array::from_fn(|position| sources[position] as u8))
    }

    /// The permutation that sorts `items` when it [rearranges](Self::rearrange) them. Equal items
    /// keep their order.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(tumble::ArrayPermutation::sorting(b"cab").to_array(), [1, 2, 0]);
    /// ```
    #[doc(alias = "argsort")]
    #[must_use]
    pub fn sorting<T: Ord>(items: &[T; N]) -> Self {
        let mut sorting = Self::IDENTITY;
        sorting.0.sort_unstable_by_key(|&position| (&items[usize::from(position)], position));
        sorting
    }

    /// The permutation of this rank.
    ///
    /// # Errors
    ///
    /// If the rank is not below [`COUNT`](Self::COUNT).
    #[inline]
    pub const fn unrank(rank: u64) -> Result<Self, PermutationError> {
        if rank >= Self::COUNT {
            return Err(PermutationError::RankOutOfRange { len: N });
        }
        Ok(Self::unrank_with_parity(rank).0)
    }

    /// For a rank that is known to be below `COUNT`.
    #[inline(always)]
    pub(crate) const fn unrank_with_parity(rank: u64) -> (Self, Parity) {
        let (items, parity) = small_rank::items_of_rank(rank);
        (Self(items), parity)
    }

    /// Ranks `2 * pair` and `2 * pair + 1` differ by an exchange of the last two items. This is
    /// the one that has the given parity.
    #[inline(always)]
    pub(crate) const fn unrank_pair(pair: u32, parity: Parity) -> Self {
        Self(small_rank::items_of_pair(pair as u64, parity))
    }

    /// The number of permutations that come before this one in lexicographic order.
    #[must_use]
    #[inline]
    pub const fn rank(&self) -> u64 {
        small_rank::rank_of_items(&self.0)
    }

    /// The permutation of the next rank, or `None` after the last.
    #[doc(alias = "next_permutation", alias = "next_lex")]
    #[must_use]
    pub const fn successor(self) -> Option<Self> {
        let rank = self.rank() + 1;
        if rank < Self::COUNT { Some(Self::unrank_with_parity(rank).0) } else { None }
    }

    /// The permutation of the rank before, or `None` for the identity.
    #[doc(alias = "prev_permutation")]
    #[must_use]
    pub const fn predecessor(self) -> Option<Self> {
        let rank = self.rank();
        if rank > 0 { Some(Self::unrank_with_parity(rank - 1).0) } else { None }
    }

    /// For each position, how many smaller items stand to its right.
    #[must_use]
    #[inline]
    pub const fn lehmer_digits(self) -> [u8; N] {
        small_rank::digits_of_rank(self.rank())
    }

    /// For each position, the position that its item came from.
    #[must_use]
    #[inline]
    pub const fn to_array(self) -> [u8; N] {
        self.0
    }

    /// This permutation first, then `next`.
    #[must_use]
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        Self(const_array!([0; N], |position| self.0[next.0[position] as usize]))
    }

    /// The permutation that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        let mut inverse = [0; N];
        const_for!(position in 0..N => { inverse[self.0[position] as usize] = position as u8; });
        Self(inverse)
    }

    /// This permutation applied `exponent` times.
    #[must_use]
    pub fn pow(self, exponent: impl Count) -> Self {
        let exponent = exponent.count_value().modulo(self.order().into());
        // Squares and multiplies, from the highest bit down.
        let mut power = Self::IDENTITY;
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = power.then(power);
            if exponent >> bit & 1 == 1 {
                power = power.then(self);
            }
        }
        power
    }

    /// The least exponent above zero that gives the identity. It is at most 420.
    #[must_use]
    pub fn order(self) -> u32 {
        let mut order = 1;
        for position in 0..N as u8 {
            let len = self.cycle(position).count() as u32;
            order = len.lcm(&order);
        }
        order
    }

    /// The cycles in order of their least position, fixed points included. Each starts at its
    /// least position, and each position is followed by the one that its item came from.
    pub fn cycles(self) -> impl Iterator<Item = Vec<u8>> {
        let starts = (0..N as u8).filter(move |&position| self.is_least_of_cycle(position));
        starts.map(move |start| self.cycle(start).collect())
    }

    fn is_least_of_cycle(self, position: u8) -> bool {
        self.cycle(position).all(|other| other >= position)
    }

    /// The positions of one cycle, from `start`.
    fn cycle(self, start: u8) -> impl Iterator<Item = u8> {
        core::iter::successors(Some(start), move |&position| {
            let source = self.0[usize::from(position)];
            (source != start).then_some(source)
        })
    }

    /// The [`cycles`](Self::cycles) as text, without the fixed points: `(0 3 2)(4 5)`, or `()` for
    /// the identity.
    #[must_use]
    pub fn cycle_notation(self) -> impl Display {
        CycleNotation(self.0.map(u32::from))
    }

    /// Whether this is an even or an odd number of exchanges.
    #[must_use]
    #[inline]
    pub const fn parity(self) -> Parity {
        Self::parity_of(&self.0).expect("a permutation")
    }

    /// The parity of some items, or `None` if they are no permutation.
    #[inline(always)]
    pub(crate) const fn parity_of(items: &[u8; N]) -> Option<Parity> {
        // Bit `item` says whether an odd number of larger items came before.
        let mut odd_larger = 0u32;
        let mut inversions = 0;
        let mut seen = 0;
        let mut all_bits = 0;
        const_for!(position in 0..N => {
            let bit = 1u32.wrapping_shl(items[position] as u32);
            inversions ^= odd_larger & bit;
            // `bit - 1` has the bit of every smaller item.
            odd_larger ^= bit - 1;
            seen |= bit;
            all_bits |= items[position];
        });
        // A shift wraps at 32, so an item of 32 or more could pass for a smaller one in `seen`.
        let is_permutation = seen == (1 << N) - 1 && (all_bits as u32) < u32::BITS;
        if is_permutation { Some(Parity::of(inversions.count_ones() as usize)) } else { None }
    }

    /// Moves the items of a slice, so that position `i` gets the one from `self.to_array()[i]`.
    ///
    /// # Errors
    ///
    /// If the slice's length is not `N`. The slice is then left as it was.
    pub const fn rearrange<T>(self, items: &mut [T]) -> Result<(), PermutationError> {
        if let Err(error) = PermutationError::check_length(items.len(), N) {
            return Err(error);
        }
        let mut sources = const_array!([0; N], |position| self.0[position] as u32);
        cycles::rearrange(&mut sources, items);
        Ok(())
    }
}

impl<const N: usize> Default for ArrayPermutation<N> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// The list of items, as in `[2, 0, 1]`.
impl<const N: usize> Display for ArrayPermutation<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_list(&self.0.map(u32::from), f)
    }
}

/// Reads what [`Permutation`](crate::Permutation) reads, if it has `N` items.
impl<const N: usize> FromStr for ArrayPermutation<N> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        notation::read_list(text, Some(N)).map(Self::narrowed)
    }
}
