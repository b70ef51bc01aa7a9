//! The solvers. No other layer of the crate imports this one, and each module here imports only
//! from the lines below its own:
//!
//! ```text
//! method                  Method: whole solves as people make them, and splitting them
//! search  two_phase       Search, with its heuristics `pattern` and `optimal` inside; Solver
//! near                    the cubes close to solved
//! bloom  saved            the Bloom filter and its hash; the header and sections of saved tables
//! rules  build  threads   operators and their costs; errors, progress and memory of tables; threads
//! ```

mod bloom;
mod build;
mod method;
mod near;
mod rules;
#[cfg(feature = "large-tables")]
mod saved;
mod search;
mod threads;
mod two_phase;

pub use build::{BuildError, BuildProgress};
pub use method::{Method, MethodError, MethodSolver, SolvedStage, Split, SplitStage};
pub use rules::SearchOptions;
#[cfg(feature = "large-tables")]
pub use saved::LoadError;
pub use search::{Query, Search, SearchError, SearchProgress, Solutions};
#[cfg(feature = "rand_0_10")]
pub use two_phase::ScrambleKind;
pub use two_phase::{BoundedSolution, RigError, SolveError, SolveOptions, SolveProgress, Solver};

/// The positions of the set bits, lowest first.
#[inline(always)]
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        // Subtracting one flips the lowest set bit and the zeros under it, so this clears it.
        set &= set.wrapping_sub(1);
        lowest
    })
}
