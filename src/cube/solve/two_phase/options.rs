//! What a solve may be asked for, and how it can fail.

use crate::cube::geometry::{Move, MoveBits, MoveSet, bits_of};
use crate::cube::solve::build::BuildError;
use crate::cube::state::Metric;
use crate::{Budget, OutOfBudget};

/// The limits of [`Solver::solve_with`](crate::cube::Solver::solve_with).
///
/// # Examples
///
/// ```
/// use tumble::{Budget, cube::SolveOptions};
///
/// // The shortest answer that a million steps can find, if it is 20 turns or fewer.
/// let options = SolveOptions::new()
///     .with_max_turns(20)
///     .with_budget(Budget::steps(1_000_000))
///     .with_shortening();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "options do nothing until they are passed to a solver"]
pub struct SolveOptions {
    pub(super) max_turns: Option<usize>,
    pub(super) budget: Budget,
    pub(super) keeps_shortening: bool,
    pub(super) not_first: MoveBits,
    pub(super) not_last: MoveBits,
}

impl SolveOptions {
    /// Takes the first answer within the solver's own limit, which for
    /// [`Solver::new`](crate::cube::Solver::new) is 21 turns. The budget is 20 million steps, which
    /// last a few seconds if they are all spent. It may change between releases.
    pub const fn new() -> Self {
        Self {
            max_turns: None,
            budget: Budget::steps(20_000_000),
            keeps_shortening: false,
            not_first: 0,
            not_last: 0,
        }
    }

    /// Accepts no answer that is longer in the solver's metric. Every cube can be solved in 20 face
    /// turns, and each turn below that takes many times the work.
    pub const fn with_max_turns(self, max_turns: usize) -> Self {
        Self { max_turns: Some(max_turns), ..self }
    }

    /// Limits the work. A step is 16 lookups in the tables: about a cube's neighbours.
    pub const fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Keeps searching until the budget ends or no shorter answer exists, and returns the shortest
    /// found.
    /// [`solve_bounded`](crate::cube::Solver::solve_bounded) tells which of the two it was.
    pub const fn with_shortening(self) -> Self {
        Self { keeps_shortening: true, ..self }
    }

    /// Forbids these moves anywhere in an answer's first run, beside any that were forbidden before.
    /// A run is a stretch of moves about one axis. A list that holds only `R` still allows `R2` and
    /// `R'`, but a [`MoveSet`] includes all three. The solved cube still gets the empty answer.
    ///
    /// The solver's own limit on length is one more for each end that has forbidden moves.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, MoveSet, SolveOptions, Solver};
    ///
    /// let cube = Cube::SOLVED.apply(&"R".parse()?).at_home();
    /// let options = SolveOptions::new().without_first("R L".parse::<MoveSet>()?);
    /// let answer = Solver::new().solve_with(cube, options)?;
    /// assert!(cube.apply(&answer).is_solved() && !answer.to_string().starts_with(['R', 'L']));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn without_first(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { not_first: self.not_first | bits_of(moves), ..self }
    }

    /// As [`without_first`](Self::without_first), for an answer's last run.
    pub fn without_last(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { not_last: self.not_last | bits_of(moves), ..self }
    }

    /// How many of an answer's two ends have forbidden moves.
    pub(super) fn restricted_ends(self) -> usize {
        usize::from(self.not_first != 0) + usize::from(self.not_last != 0)
    }
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// Why [`Solver::solve_with`](crate::cube::Solver::solve_with) has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The budget ended first. There may still be an answer.
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
    /// The search was complete: every solution is longer, or has a forbidden move.
    #[error("the cube has no solution of {max_turns} turns or fewer")]
    #[non_exhaustive]
    NoneThatShort {
        /// The limit on length: the one that was asked for, or else the solver's own.
        max_turns: usize,
    },
    /// The callback of [`solve_until`](crate::cube::Solver::solve_until) broke before the first
    /// answer.
    #[error("the solve was stopped before it had an answer")]
    Cancelled,
}

/// Why [`Solver::with_options`](crate::cube::Solver::with_options) has no solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RigError {
    /// The moves are not every turn of five or six faces. A [`Search`](crate::cube::Search) takes
    /// any moves.
    #[error(
        "found the moves `{moves}`, expected every turn of five or six faces and no other move"
    )]
    #[non_exhaustive]
    Moves {
        /// The moves that were given.
        moves: MoveSet,
    },
    /// The metric counts slice turns, which a solver does not make.
    #[error("found the metric {metric}, expected HTM, QTM, ATM or AQTM")]
    #[non_exhaustive]
    Metric {
        /// The metric that was given.
        metric: Metric,
    },
    /// There is too little memory for the tables.
    #[error(transparent)]
    Build(#[from] BuildError),
}
