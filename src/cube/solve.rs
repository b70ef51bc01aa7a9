//! Finding moves. No other floor imports this one.

mod bits;
mod solver;

pub(crate) use bits::members;
pub use solver::{BoundedSolution, SolveError, SolveOptions, Solver};
