//! How building tables, and searching with them, can fail.

use crate::Budget;

/// Why a [`Search`](crate::cube::Search) has no tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The options allow less memory than a search for this target needs.
    #[error("found an allowance of {allowed} bytes of memory, expected at least {least}")]
    #[non_exhaustive]
    TooLittleMemory {
        /// The bytes that the options allow.
        allowed: usize,
        /// The fewest that would do.
        least: usize,
    },
    /// The system refused memory that the options allow.
    #[error("the system cannot give {bytes} bytes for a table; allow less memory")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the table that was refused.
        bytes: usize,
    },
    /// The callback cancelled the work.
    #[error("building the tables was cancelled")]
    Cancelled,
}

/// Why a [`Query`](crate::cube::Query) has no answer, or no more answers.
///
/// A search that ends early has still proved something, which `lower_bound` gives. It speaks of the
/// solutions that the query asked for: within its lengths, and with no forbidden first or last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The moves cannot take this cube, in this grip, to the goal.
    #[error("no sequence of these moves takes the cube to the goal")]
    Unreachable,
    /// No solution has a length that was asked for, and no forbidden first or last move.
    #[error("no solution fits the query's lengths and forbidden moves")]
    NoneFits,
    /// The budget ended first.
    #[error(
        "the budget of {} steps ran out, and any solution not yet found has a length of at least \
         {lower_bound}; lift it with `with_budget(Budget::UNLIMITED)`",
        budget.get()
    )]
    #[non_exhaustive]
    OutOfBudget {
        /// The budget that ran out.
        budget: Budget,
        /// Every shorter length has been searched in full.
        lower_bound: usize,
    },
    /// The callback cancelled the search.
    #[error(
        "the search was cancelled, and any solution not yet found has a length of at least {lower_bound}"
    )]
    #[non_exhaustive]
    Cancelled {
        /// Every shorter length has been searched in full.
        lower_bound: usize,
    },
}
