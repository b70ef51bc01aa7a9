//! The solvers. No other layer of the crate imports this one, and each module here imports only
//! from the lines below its own:
//!
//! ```text
//! method                 Method: whole solves as people make them, and splitting them
//! search                 Search: queries, the depth-first walk, saved tables
//!   pattern              pattern databases, for any goal
//!   optimal              filters, for the solved cube
//! two_phase              Solver
//! near                   the cubes close to solved
//! bloom  saved           the Bloom filter, and the memory behind it; the header of saved tables
//! rules                  steps, their costs, what may follow what, and symmetries
//! build  threads  bits   progress and errors of building; threads; small sets
//! ```

mod bits;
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
pub use method::{Method, MethodError, MethodSolver, MethodStep, Split, SplitStage};
pub use rules::SearchOptions;
#[cfg(feature = "large-tables")]
pub use saved::LoadError;
pub use search::{Query, Search, SearchError, SearchProgress, Solutions};
#[cfg(feature = "rand_0_10")]
pub use two_phase::ScrambleKind;
pub use two_phase::{BoundedSolution, RigError, SolveError, SolveOptions, SolveProgress, Solver};
