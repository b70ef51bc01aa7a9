//! The core: permutations, combinations, arrangements of repeated items, and their ranks.
//!
//! A permutation lists, for each position, the position that its item came from. Its Lehmer digit
//! at a position counts the smaller entries to the right, and its rank is those digits read in the
//! factorial number system.

mod any_length;
mod arrangement;
mod arrangement_rank;
mod array;
mod big_rank;
pub(crate) mod combination;
mod cycle_notation;
pub(crate) mod cycles;
mod error;
mod list_notation;
pub(crate) mod mixed_radix;
mod parity;
mod products;
#[cfg(feature = "rand_0_10")]
pub(crate) mod random;
mod remaining_items;
mod small_rank;
mod small_unrank;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
mod strategies;
mod word_rank;

pub use any_length::Permutation;
pub use arrangement::Arrangement;
pub use array::ArrayPermutation;
pub use combination::Combination;
pub use error::PermutationError;
pub use parity::Parity;
#[cfg(feature = "rand_0_10")]
pub use random::UniformArrangement;
#[cfg(feature = "rand_0_10")]
pub use random::UniformCombination;
#[cfg(feature = "rand_0_10")]
pub use random::UniformPermutation;
