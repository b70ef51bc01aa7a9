//! Finding moves. No other floor imports this one.

mod bits;
mod search;
mod solver;

pub(crate) use bits::members;
#[cfg(feature = "large-tables")]
pub use search::LoadError;
pub use search::{
    BuildError, BuildProgress, Query, Search, SearchError, SearchOptions, SearchProgress, Solutions,
};
pub use solver::{BoundedSolution, SolveError, SolveOptions, Solver};
