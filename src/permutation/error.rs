//! What can go wrong with a permutation.

use core::fmt;

/// Why a permutation, a combination or an arrangement could not be made, ranked or used.
///
/// # Examples
///
/// ```
/// use tumble::{ArrayPermutation, PermutationError};
///
/// let error = ArrayPermutation::new([0, 2, 2]).unwrap_err();
/// assert!(matches!(error, PermutationError::Repeated { position: 2, item: 2, .. }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PermutationError {
    /// An item occurs a second time.
    #[error("found item {item} again at position {position}, expected each item once")]
    #[non_exhaustive]
    Repeated {
        /// Where the second one is, from 0.
        position: usize,
        /// The item.
        item: u32,
    },
    /// An item is not below the length, or the size of the pool that it is chosen from.
    #[error("found item {item} at position {position}, expected one below {len}{}", hint(*item, *len))]
    #[non_exhaustive]
    ItemOutOfRange {
        /// Where it is, from 0.
        position: usize,
        /// The item.
        item: u32,
        /// The number of items.
        len: usize,
    },
    /// A rank is not below the factorial of the length.
    #[error("found a rank that is too large for {}, expected one below {len} factorial", Items(*len))]
    #[non_exhaustive]
    RankOutOfRange {
        /// The number of items.
        len: usize,
    },
    /// There are more items than a limit allows.
    #[error("found {len} items, expected at most {limit}")]
    #[non_exhaustive]
    TooLong {
        /// The number of items.
        len: usize,
        /// The most that are allowed.
        limit: usize,
    },
    /// A slice to be rearranged is not as long as the permutation.
    #[error("found a slice of {}, expected {expected}", Items(*found))]
    #[non_exhaustive]
    WrongLength {
        /// The length of the slice.
        found: usize,
        /// The length of the permutation.
        expected: usize,
    },
    /// A Lehmer digit counts more items than stand to its right.
    #[error("found the Lehmer digit {digit} at position {position}, expected at most {limit}")]
    #[non_exhaustive]
    DigitOutOfRange {
        /// Where it is, from 0.
        position: usize,
        /// The digit.
        digit: u32,
        /// The number of positions to its right.
        limit: usize,
    },
    /// A rank is not below the number of combinations.
    #[error("found a rank that is too large for {len} of {}, expected one below {pool} choose {len}", Items(*pool))]
    #[non_exhaustive]
    NoSuchCombination {
        /// The number of items to choose from.
        pool: usize,
        /// The number to choose.
        len: usize,
    },
    /// A rank is not below the number of different arrangements.
    #[error("found a rank that is too large for {}, expected one below the number of different arrangements", Items(*len))]
    #[non_exhaustive]
    NoSuchArrangement {
        /// The number of items.
        len: usize,
    },
    /// A rank is not below the number of combinations with repeats.
    #[error("found a rank that is too large for {len} of {} with repeats, expected one below the number of such choices", Items(*pool))]
    #[non_exhaustive]
    NoSuchCombinationWithRepeats {
        /// The number of items to choose from.
        pool: usize,
        /// The number to choose.
        len: usize,
    },
}

/// The end of a message about an item that is out of range. One that equals the length is most
/// often from a list of 1 to `len`.
pub(super) const fn hint(item: u32, len: usize) -> &'static str {
    if item as usize == len && len > 0 { "; items start at 0, not 1" } else { "" }
}

/// Displays a number of items: "1 item", "2 items".
pub(super) struct Items(pub(super) usize);

impl fmt::Display for Items {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.0 == 1 { "" } else { "s" };
        write!(f, "{} item{plural}", self.0)
    }
}

impl PermutationError {
    pub(super) const fn check_limit(len: usize, limit: usize) -> Result<(), Self> {
        if len <= limit { Ok(()) } else { Err(Self::TooLong { len, limit }) }
    }

    pub(super) const fn check_length(found: usize, expected: usize) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::WrongLength { found, expected }) }
    }

    /// Checks one of `len` Lehmer digits.
    pub(super) const fn check_digit(position: usize, digit: u32, len: usize) -> Result<(), Self> {
        let limit = len - 1 - position;
        if digit as usize <= limit {
            Ok(())
        } else {
            Err(Self::DigitOutOfRange { position, digit, limit })
        }
    }

    /// Checks one item of a would-be permutation, and marks it in `seen`.
    #[inline]
    pub(super) const fn check_item(
        position: usize,
        item: u32,
        seen: &mut [bool],
    ) -> Result<(), Self> {
        if item as usize >= seen.len() {
            Err(Self::ItemOutOfRange { position, item, len: seen.len() })
        } else if core::mem::replace(&mut seen[item as usize], true) {
            Err(Self::Repeated { position, item })
        } else {
            Ok(())
        }
    }
}
