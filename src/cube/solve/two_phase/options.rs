//! What a solve may be asked for, what it gives, and how it can fail.

use core::fmt;

use crate::cube::geometry::{Move, MoveBits, MoveSet, bits_of};
use crate::cube::solve::build::BuildError;
use crate::cube::state::{Algorithm, Metric};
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
    max_turns: Option<usize>,
    budget: Budget,
    keeps_shortening: bool,
    not_first: MoveBits,
    not_last: MoveBits,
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

    pub(super) const fn max_turns(self) -> Option<usize> {
        self.max_turns
    }

    pub(super) const fn budget(self) -> Budget {
        self.budget
    }

    pub(super) const fn keeps_shortening(self) -> bool {
        self.keeps_shortening
    }

    /// The moves that an answer's first run may not have.
    pub(super) const fn not_first(self) -> MoveBits {
        self.not_first
    }

    pub(super) const fn not_last(self) -> MoveBits {
        self.not_last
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

/// What [`Solver::solve_bounded`](crate::cube::Solver::solve_bounded) found, and what it ruled out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BoundedSolution {
    /// The face turns that solve the cube.
    pub algorithm: Algorithm,
    /// Their length in the solver's metric.
    pub length: usize,
    /// The search proved that no solution is shorter than this, of those that the options allow.
    pub lower_bound: usize,
}

impl BoundedSolution {
    /// Whether the search proved that no solution is shorter. If not, there may still be none.
    #[must_use]
    pub fn is_proved_shortest(&self) -> bool {
        self.length <= self.lower_bound
    }
}

/// What [`Solver::solve_until`](crate::cube::Solver::solve_until) tells its callback. Lengths are in
/// the solver's metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveProgress<'a> {
    /// A new answer, which is no longer than any before it. Most calls have none.
    pub answer: Option<&'a Algorithm>,
    /// The length of the latest answer, or `None` before the first.
    pub length: Option<usize>,
    /// No solution that the options allow is shorter than this.
    pub lower_bound: usize,
    /// The steps of the budget that are spent.
    pub steps: u64,
}

/// Why [`Solver::solve_with`](crate::cube::Solver::solve_with) has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The budget ended first. There may still be an answer.
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
    /// The search was complete: every solution is longer, or has a forbidden move. The message says so
    /// if every first move, or every last move, is forbidden.
    #[error(fmt = none_that_short)]
    #[non_exhaustive]
    NoneThatShort {
        /// The limit on length: the one that was asked for, or else the solver's own.
        max_turns: usize,
        // Only for the message. A variant cannot have a private field.
        #[doc(hidden)]
        forbidden: EndRestriction,
    },
    /// The callback of [`solve_until`](crate::cube::Solver::solve_until) broke before the first
    /// answer.
    #[error("the solve was stopped before it had an answer")]
    Cancelled,
}

/// Which of a rig's moves the options forbid at the ends of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndRestriction {
    None,
    Some,
    EveryFirst,
    EveryLast,
}

impl EndRestriction {
    pub(super) fn of(options: SolveOptions, moves: MoveSet) -> Self {
        let moves = moves.bits();
        if moves & !options.not_first == 0 {
            Self::EveryFirst
        } else if moves & !options.not_last == 0 {
            Self::EveryLast
        } else if moves & (options.not_first | options.not_last) != 0 {
            Self::Some
        } else {
            Self::None
        }
    }
}

fn none_that_short(
    max_turns: &usize,
    forbidden: &EndRestriction,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    f.write_str("the cube has no solution")?;
    match forbidden {
        EndRestriction::None => write!(f, " of {max_turns} turns or fewer"),
        EndRestriction::Some => {
            write!(f, " of {max_turns} turns or fewer without a forbidden move")
        }
        EndRestriction::EveryFirst => f.write_str(", since every first move is forbidden"),
        EndRestriction::EveryLast => f.write_str(", since every last move is forbidden"),
    }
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
