//! Short permutations, held by value.

use super::{Parity, PermutationError, cycles, small_rank, small_unrank};
use crate::constant::{const_array, const_for};

/// A permutation of `N` ≤ 20 items. It is `Copy`, works in constants and never allocates.
///
/// It lists, for each position, the position that its item came from. Ranks are lexicographic and
/// start at 0, and `Ord` is rank order. For more items, use [`Permutation`](crate::Permutation).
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
        assert!(N <= small_rank::MAX_LEN, "an ArrayPermutation has at most 20 items");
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
        let (items, parity) = small_unrank::items_of_rank(rank);
        (Self(items), parity)
    }

    /// Ranks `2 * pair` and `2 * pair + 1` differ by an exchange of the last two items. This is
    /// the one that has the given parity.
    #[inline(always)]
    pub(crate) const fn unrank_pair(pair: u32, parity: Parity) -> Self {
        Self(small_unrank::items_of_pair(pair as u64, parity))
    }

    /// The number of permutations that come before this one in lexicographic order.
    #[must_use]
    #[inline]
    pub const fn rank(&self) -> u64 {
        small_rank::rank_of_items(&self.0)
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
        let (mut odd_larger, mut inversions) = (0u32, 0);
        let (mut seen, mut all_bits) = (0, 0);
        const_for!(position in 0..N => {
            let bit = 1u32.wrapping_shl(items[position] as u32);
            inversions ^= odd_larger & bit;
            odd_larger ^= bit - 1;
            (seen, all_bits) = (seen | bit, all_bits | items[position]);
        });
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
        cycles::rearrange(&mut const_array!([0; N], |position| self.0[position] as u32), items);
        Ok(())
    }
}

impl<const N: usize> Default for ArrayPermutation<N> {
    fn default() -> Self {
        Self::IDENTITY
    }
}
