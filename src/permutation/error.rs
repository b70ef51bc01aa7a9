//! What can go wrong with a permutation.

/// Why a permutation could not be made, ranked or used.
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
    /// An item is not below the length.
    #[error("found item {item} at position {position}, expected one below {len}")]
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
    #[error("found a rank that is too large for {len} items, expected one below {len} factorial")]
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
    #[error("found a slice of {found} items, expected {expected}")]
    #[non_exhaustive]
    WrongLength {
        /// The length of the slice.
        found: usize,
        /// The length of the permutation.
        expected: usize,
    },
}

impl PermutationError {
    pub(super) const fn check_limit(len: usize, limit: usize) -> Result<(), Self> {
        if len <= limit { Ok(()) } else { Err(Self::TooLong { len, limit }) }
    }

    pub(super) const fn check_length(found: usize, expected: usize) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::WrongLength { found, expected }) }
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
