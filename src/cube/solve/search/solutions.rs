//! Runs a query: its lengths in turn, its budget and its callback, and the ways that it can end.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::mem::take;
use core::ops::{ControlFlow, Range};

use super::deepening::{Candidate, SearchByLength};
use super::judge::{ForbiddenMoves, Judge};
use super::reach::{can_reach, may_end_with};
use super::tables::SearchTables;
use crate::Budget;
use crate::cube::geometry::MoveSet;
use crate::cube::solve::rules::Spellings;
use crate::cube::state::{Algorithm, HeldCube};

/// The steps between two calls of the callback. After this many, the query also runs `can_reach`
/// once. That test takes about as long as these steps, and most queries end sooner.
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// How far past its budget a search may go to judge what it has already found.
const STEPS_TO_FINISH: u64 = 1 << 12;

/// A length seldom takes more than this many times the steps of the one before.
const USUAL_GROWTH: u64 = 30;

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

/// How far a [`Query`](crate::cube::Query) has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The length that is being searched. Every shorter one that was asked for is done.
    pub length: usize,
    /// The steps spent, as a budget counts them.
    pub steps: u64,
    /// The entries read from the tables, for comparing sizes and machines. What counts as a read may
    /// change between releases.
    pub reads: u64,
}

pub(super) type ProgressCallback<'a> = &'a mut dyn FnMut(SearchProgress) -> ControlFlow<()>;

#[derive(Clone)]
pub(super) struct QueryLimits {
    pub(super) budget: Budget,
    pub(super) lengths: Range<usize>,
    pub(super) forbidden: ForbiddenMoves,
}

/// The iterator that [`Query::solutions`](crate::cube::Query::solutions) gives.
///
/// It ends after the last length that was asked for, or after one error. The budget is for the
/// whole of it.
#[must_use = "iterators are lazy"]
pub struct Solutions<'a, F = fn(SearchProgress) -> ControlFlow<()>> {
    query: RunningQuery<'a>,
    callback: F,
}

impl<'a, F> Solutions<'a, F> {
    pub(super) const fn new(query: RunningQuery<'a>, callback: F) -> Self {
        Self { query, callback }
    }

    /// How far the search has come.
    #[must_use]
    pub const fn progress(&self) -> SearchProgress {
        self.query.progress
    }

    pub(crate) const fn end_with_this_length(&mut self) {
        // The current length has been taken off the range already.
        self.query.lengths.end = 0;
    }

    /// Makes the order within a length the same with any number of threads.
    pub(crate) fn keep_to_one_thread(&mut self) {
        self.query.search.keep_to_one_thread();
    }
}

impl<F: FnMut(SearchProgress) -> ControlFlow<()>> Iterator for Solutions<'_, F> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.query.next(&mut self.callback)
    }
}

impl<F: FnMut(SearchProgress) -> ControlFlow<()>> FusedIterator for Solutions<'_, F> {}

impl<F> fmt::Debug for Solutions<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("progress", &self.progress()).finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum QueryState {
    BetweenLengths,
    InLength,
    Ended,
}

pub(super) struct RunningQuery<'a> {
    tables: &'a SearchTables,
    cube: HeldCube,
    search: Box<dyn SearchByLength + 'a>,
    /// False if the tables show that every goal is out of reach.
    has_starts: bool,
    judge: Judge<'a>,
    budget: Budget,
    /// Those that have not been begun.
    lengths: Range<usize>,
    state: QueryState,
    progress: SearchProgress,
    /// The steps at which the callback is due.
    next_report: u64,
    /// Whether `can_reach` may still need to run: the moves lack some face turn, and neither that
    /// test nor a solution has settled the question.
    needs_reach_test: bool,
    history: StepHistory,
    candidates: VecDeque<Candidate>,
    /// The start and the spellings of the candidate that is being judged.
    spellings: Option<(usize, Spellings<'a>)>,
}

impl<'a> RunningQuery<'a> {
    pub(super) fn new(tables: &'a SearchTables, cube: HeldCube, limits: QueryLimits) -> Self {
        let QueryLimits { budget, mut lengths, forbidden } = limits;
        let target = tables.target();
        let moves = tables.rules().moves();
        let (search, goal_of_start) = tables.search_from(cube, forbidden.first);
        lengths.start = lengths.start.max(search.least_length());
        let allowed_last = moves.bits() & !forbidden.last;
        if forbidden.last != 0 && !may_end_with(allowed_last, cube, target, moves) {
            // Only the empty solution is left.
            lengths.end = lengths.end.min(1);
        }
        let has_starts = !goal_of_start.is_empty();
        let lacks_face_turns = MoveSet::FACE_TURNS.bits() & !moves.bits() != 0;
        Self {
            tables,
            cube,
            search,
            has_starts,
            judge: Judge::new(cube, target, goal_of_start, forbidden),
            budget,
            progress: SearchProgress { length: lengths.start, ..SearchProgress::default() },
            lengths,
            state: QueryState::BetweenLengths,
            next_report: 0,
            needs_reach_test: has_starts && lacks_face_turns,
            history: StepHistory::default(),
            candidates: VecDeque::new(),
            spellings: None,
        }
    }

    /// The solutions still to come that are no longer than `length`. It searches no longer ones,
    /// and may be asked for those later.
    pub(super) fn all_up_to(
        &mut self,
        length: usize,
        callback: ProgressCallback<'_>,
    ) -> Result<Vec<Algorithm>, SearchError> {
        let end = self.lengths.end;
        self.lengths.end = end.min(length + 1);
        self.state = QueryState::BetweenLengths;
        let found = core::iter::from_fn(|| self.next(callback)).collect();
        self.lengths.end = end;
        found
    }

    fn next(&mut self, callback: ProgressCallback<'_>) -> Option<Result<Algorithm, SearchError>> {
        while self.state != QueryState::Ended {
            let outcome = self.advance(callback).transpose();
            match outcome {
                Some(Ok(_)) => self.needs_reach_test = false,
                Some(Err(_)) => self.state = QueryState::Ended,
                None => {}
            }
            let is_long = self.progress.steps >= STEPS_BETWEEN_REPORTS;
            if (is_long || self.state == QueryState::Ended) && self.fails_reach_test() {
                self.state = QueryState::Ended;
                return Some(Err(SearchError::Unreachable));
            }
            if outcome.is_some() {
                return outcome;
            }
        }
        None
    }

    /// Runs the test at most once.
    fn fails_reach_test(&mut self) -> bool {
        take(&mut self.needs_reach_test)
            && !can_reach(self.cube, self.tables.target(), self.tables.rules().moves())
    }

    /// Judges one sequence or, if none is waiting, searches for one round.
    fn advance(
        &mut self,
        callback: ProgressCallback<'_>,
    ) -> Result<Option<Algorithm>, SearchError> {
        if !self.has_starts {
            return Err(SearchError::Unreachable);
        }
        if let Some((start, moves)) = self.next_sequence() {
            self.report_if_due(callback)?;
            self.check_budget(STEPS_TO_FINISH)?;
            self.progress.steps += self.judge.steps();
            return Ok(self.judge.accepts(start, &moves).then_some(moves));
        }
        if self.state == QueryState::BetweenLengths {
            let Some(length) = self.lengths.next() else {
                self.state = QueryState::Ended;
                return Ok(None);
            };
            self.begin(length);
        }
        self.report_if_due(callback)?;
        self.check_budget(0)?;
        self.search_one_round();
        Ok(None)
    }

    /// The next spelling of a candidate, with its start.
    fn next_sequence(&mut self) -> Option<(usize, Algorithm)> {
        loop {
            if let Some((start, spellings)) = &mut self.spellings
                && let Some(moves) = spellings.next()
            {
                return Some((*start, moves));
            }
            let Candidate { start, operators } = self.candidates.pop_front()?;
            self.spellings = Some((start, Spellings::new(self.tables.rules(), &operators)));
        }
    }

    fn begin(&mut self, length: usize) {
        self.search.begin(length);
        self.history.begin_length(self.progress.steps);
        self.state = QueryState::InLength;
        self.progress.length = length;
        self.next_report = 0;
    }

    fn search_one_round(&mut self) {
        let steps_left = self.budget.get() - self.progress.steps;
        let work = self.search.advance(steps_left, &mut self.candidates);
        self.progress.steps += work.steps;
        self.progress.reads += work.reads;
        if self.search.is_done() {
            self.state = QueryState::BetweenLengths;
        }
    }

    fn report_if_due(&mut self, callback: ProgressCallback<'_>) -> Result<(), SearchError> {
        if self.progress.steps < self.next_report {
            return Ok(());
        }
        self.next_report = self.progress.steps + STEPS_BETWEEN_REPORTS;
        if callback(self.progress).is_break() {
            return Err(SearchError::Cancelled { lower_bound: self.progress.length });
        }
        Ok(())
    }

    /// Fails if the budget and `extra` more steps are spent.
    fn check_budget(&self, extra: u64) -> Result<(), SearchError> {
        if self.progress.steps < self.budget.get().saturating_add(extra) {
            return Ok(());
        }
        let enough = self.history.enough_budget(self.progress.steps, self.search.share_begun());
        let speedup = enough.div_ceil(self.budget.get().max(1));
        Err(SearchError::OutOfBudget {
            budget: self.budget,
            lower_bound: self.progress.length,
            enough_budget: Budget::steps(enough),
            enough_memory: self.tables.memory_for_speedup(speedup),
        })
    }
}

/// What a query's lengths have taken so far, from which to estimate the budget that it needs.
#[derive(Default)]
struct StepHistory {
    /// The steps that were spent when the present length began.
    before: u64,
    /// The steps of the last length that took any.
    last: u64,
    /// The same for the length before that.
    second_last: u64,
}

impl StepHistory {
    const fn begin_length(&mut self, spent: u64) {
        if spent > self.before {
            self.second_last = self.last;
            self.last = spent - self.before;
        }
        self.before = spent;
    }

    /// An estimate of the total budget that would finish the current length, rounded up to one
    /// significant digit.
    fn enough_budget(&self, spent: u64, share_begun: f64) -> u64 {
        let growth = self.last.checked_div(self.second_last).unwrap_or(0).max(USUAL_GROWTH);
        let mut this_length = self.last.saturating_mul(growth);
        if share_begun > 0.0 {
            let extrapolated = (spent - self.before) as f64 / share_begun;
            this_length = this_length.max(extrapolated as u64);
        }
        let with_margin = this_length.saturating_add(spent).max(500).saturating_mul(2);
        let unit = 10u64.pow(with_margin.ilog10());
        with_margin.div_ceil(unit).saturating_mul(unit)
    }
}

#[test]
fn a_length_that_has_begun_no_root_is_estimated_from_the_last() {
    let mut history = StepHistory::default();
    history.begin_length(1000);
    assert_eq!(history.enough_budget(1017, 0.0), 70_000);
}
