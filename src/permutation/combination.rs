//! Combinations: sets of a fixed size, and their ranks.

mod binomial;
mod chosen;
mod masks;
mod ranks;
mod sums;

pub use chosen::Combination;
pub(crate) use masks::{rank, unrank};
