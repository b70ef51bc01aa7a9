//! Permutations, combinations, arrangements of repeated items, and their ranks.
//!
//! A permutation lists, for each position, the position that its item came from: its *source*. Its
//! Lehmer digit at a position counts the smaller entries to the right, and its rank is those digits
//! read in the factorial number system.

mod any_length;
mod arrangement;
mod array;
mod big_rank;
mod combination;
pub(crate) mod cycles;
mod error;
pub(crate) mod mixed_radix;
mod notation;
#[cfg(feature = "rand_0_10")]
pub(crate) mod random;
mod remaining_items;
mod small_rank;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
mod strategies;

pub use any_length::Permutation;
pub use arrangement::Arrangement;
pub use array::ArrayPermutation;
pub use combination::Combination;
pub use error::PermutationError;
#[cfg(feature = "rand_0_10")]
pub use random::{UniformArrangement, UniformCombination, UniformPermutation};

/// [`Permutation::MAX_LEN`], which also limits what is read from text.
const MAX_LEN: usize = 1 << 26;

/// Whether a permutation is an even or an odd number of exchanges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Parity {
    /// An even number of exchanges, such as none.
    Even,
    /// An odd number of exchanges.
    Odd,
}

impl Parity {
    #[inline]
    pub(crate) const fn of(exchanges: usize) -> Self {
        if exchanges.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}
