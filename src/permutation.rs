//! The core: permutations, their Lehmer digits and their ranks.
//!
//! A permutation lists, for each position, the position that its item came from. Its Lehmer digit
//! at a position counts the smaller entries to the right, and its rank is those digits read in the
//! factorial number system.

mod array;
mod big_rank;
pub(crate) mod combination;
pub(crate) mod cycles;
mod error;
pub(crate) mod mixed_radix;
mod parity;
#[cfg(feature = "rand_0_10")]
pub(crate) mod random;
mod small_rank;
mod small_unrank;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
mod strategies;
mod unused;
mod vector;

pub use array::ArrayPermutation;
pub use error::PermutationError;
pub use parity::Parity;
#[cfg(feature = "rand_0_10")]
pub use random::UniformPermutation;
pub use vector::Permutation;
