//! How a query can fail.

use alloc::format;

use crate::Budget;

/// Why a [`Query`](crate::cube::Query) has no answer, or no more answers.
///
/// A search that ends early has still proved a `lower_bound`. The bound applies to the solutions
/// that the query asked for: within its lengths, and with no forbidden first or last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The moves cannot take this cube, in this grip, to the goal.
    #[error("no sequence of these moves takes the cube to the goal")]
    Unreachable,
    /// Every solution has a length outside the query's range, or a forbidden first or last move.
    #[error("no solution fits the query's lengths and forbidden moves")]
    NoneFits,
    /// The budget ended first.
    #[error(
        "the budget of {} steps ran out, and any solution not yet found has a length of at least \
         {lower_bound}; to search that length in full, use `with_budget(Budget::steps({}))`{}, or \
         lift the limit with `Budget::UNLIMITED`",
        budget.get(),
        enough_budget.get(),
        enough_memory.map(|bytes| format!(" or `with_memory({} << 20)`", bytes >> 20)).unwrap_or_default()
    )]
    #[non_exhaustive]
    OutOfBudget {
        /// The budget that ran out.
        budget: Budget,
        /// Every shorter length has been searched in full.
        lower_bound: usize,
        /// A generous estimate of the budget that would search `lower_bound` in full. Each further
        /// length takes 10 to 30 times as much.
        enough_budget: Budget,
        /// For the optimal solver, an estimate of the bytes with which the same budget would do
        /// that. `None` for other searches, or if no tables would be enough.
        enough_memory: Option<usize>,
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
