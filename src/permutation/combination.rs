//! Combinations: sets of a fixed size, and their ranks.

mod binomial;
mod chosen;
mod leaps;
mod ranks;
mod repeats;
mod sums;

pub use chosen::Combination;
