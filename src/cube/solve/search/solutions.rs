//! Runs a query: its lengths in turn, its budget and its callback.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::{ControlFlow, Range};

use super::deepening::{Arrival, Explore};
use super::errors::SearchError;
use super::judge::{Forbidden, Judge};
use super::progress::SearchProgress;
use super::reach::{can_reach, may_end_with};
use super::spending::Spending;
use super::tables::Tables;
use crate::Budget;
use crate::cube::geometry::MoveSet;
use crate::cube::solve::rules::Spellings;
use crate::cube::state::{Algorithm, HeldCube};

/// The budget steps between two calls of the callback. After this many, the query also runs
/// `can_reach` once. That test takes about as long as these steps, and most queries end sooner.
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// How far past its budget a search may go to judge what it has already found.
const STEPS_TO_FINISH: u64 = 1 << 12;

#[derive(Clone)]
pub(super) struct Limits {
    pub(super) budget: Budget,
    pub(super) lengths: Range<usize>,
    pub(super) forbidden: Forbidden,
}

/// The iterator that [`Query::solutions`](crate::cube::Query::solutions) gives.
///
/// It ends after the last length that was asked for, or after one error. The budget is for the
/// whole of it.
#[must_use = "iterators are lazy"]
pub struct Solutions<'a, F = fn(SearchProgress) -> ControlFlow<()>> {
    inquiry: Inquiry<'a>,
    callback: F,
}

impl<'a, F> Solutions<'a, F> {
    pub(super) fn new(tables: &'a Tables, cube: HeldCube, limits: Limits, callback: F) -> Self {
        Self { inquiry: Inquiry::new(tables, cube, limits), callback }
    }

    /// How far the search has come.
    #[must_use]
    pub const fn progress(&self) -> SearchProgress {
        self.inquiry.progress
    }

    pub(crate) const fn end_with_this_length(&mut self) {
        self.inquiry.lengths.end = 0;
    }

    /// Makes the order within a length the same with any number of threads.
    pub(crate) fn keep_to_one_thread(&mut self) {
        self.inquiry.explorer.keep_to_one_thread();
    }

    /// The solutions still to come that are no longer than `length`. It searches no longer ones.
    pub(super) fn up_to(
        &mut self,
        length: usize,
        callback: Callback<'_>,
    ) -> Result<Vec<Algorithm>, SearchError> {
        let inquiry = &mut self.inquiry;
        let end = inquiry.lengths.end;
        inquiry.lengths.end = end.min(length + 1);
        inquiry.stage = Stage::BetweenLengths;
        let found = core::iter::from_fn(|| inquiry.next(callback)).collect();
        inquiry.lengths.end = end;
        found
    }
}

impl<F: FnMut(SearchProgress) -> ControlFlow<()>> Iterator for Solutions<'_, F> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.inquiry.next(&mut self.callback)
    }
}

impl<F: FnMut(SearchProgress) -> ControlFlow<()>> FusedIterator for Solutions<'_, F> {}

impl<F> fmt::Debug for Solutions<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("progress", &self.progress()).finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    BetweenLengths,
    InLength,
    Ended,
}

pub(super) type Callback<'a> = &'a mut dyn FnMut(SearchProgress) -> ControlFlow<()>;

/// A query that is under way.
struct Inquiry<'a> {
    tables: &'a Tables,
    explorer: Box<dyn Explore + 'a>,
    judge: Judge<'a>,
    budget: Budget,
    /// Those that have not been begun.
    lengths: Range<usize>,
    stage: Stage,
    progress: SearchProgress,
    /// The steps at which the callback is due.
    next_report: u64,
    /// Whether `can_reach` may still need to run: the moves lack some face turn, and neither that
    /// test nor a solution has settled the question.
    needs_reach_test: bool,
    spending: Spending,
    arrivals: VecDeque<Arrival>,
    /// The start and the spellings of the arrival that is being judged.
    spelling: Option<(usize, Spellings<'a>)>,
}

impl<'a> Inquiry<'a> {
    fn new(tables: &'a Tables, cube: HeldCube, limits: Limits) -> Self {
        let Limits { budget, lengths, forbidden } = limits;
        let (explorer, aims) = tables.start(cube, forbidden);
        let mut lengths = lengths.start.max(explorer.least_length())..lengths.end;
        let (target, moves) = (&tables.target, tables.rules.moves());
        if forbidden.last != 0 && !may_end_with(moves.bits() & !forbidden.last, cube, target, moves)
        {
            lengths.end = lengths.end.min(1);
        }
        Self {
            tables,
            explorer,
            judge: Judge { cube, target, aims, forbidden },
            budget,
            progress: SearchProgress { length: lengths.start, ..SearchProgress::default() },
            lengths,
            stage: Stage::BetweenLengths,
            next_report: 0,
            needs_reach_test: moves.bits() & MoveSet::FACE_TURNS.bits()
                != MoveSet::FACE_TURNS.bits(),
            spending: Spending::default(),
            arrivals: VecDeque::new(),
            spelling: None,
        }
    }

    fn next(&mut self, callback: Callback<'_>) -> Option<Result<Algorithm, SearchError>> {
        while self.stage != Stage::Ended {
            let outcome = self.work(callback).transpose();
            match outcome {
                Some(Ok(_)) => self.needs_reach_test = false,
                Some(Err(_)) => self.stage = Stage::Ended,
                None => {}
            }
            let is_long = self.progress.steps >= STEPS_BETWEEN_REPORTS;
            if (is_long || self.stage == Stage::Ended) && self.is_out_of_reach() {
                self.stage = Stage::Ended;
                return Some(Err(SearchError::Unreachable));
            }
            if outcome.is_some() {
                return outcome;
            }
        }
        None
    }

    fn is_out_of_reach(&mut self) -> bool {
        core::mem::take(&mut self.needs_reach_test)
            && !can_reach(self.judge.cube, self.judge.target, self.tables.rules.moves())
    }

    /// Judges one sequence or, if none is waiting, searches for one round.
    fn work(&mut self, callback: Callback<'_>) -> Result<Option<Algorithm>, SearchError> {
        if self.judge.aims.is_empty() {
            self.needs_reach_test = false;
            return Err(SearchError::Unreachable);
        }
        let candidate = self.next_candidate();
        if candidate.is_none() && self.stage == Stage::BetweenLengths {
            let Some(length) = self.lengths.next() else {
                self.stage = Stage::Ended;
                return Ok(None);
            };
            self.explorer.begin(length);
            self.spending.begin_length(self.progress.steps);
            (self.stage, self.progress.length, self.next_report) = (Stage::InLength, length, 0);
        }
        let SearchProgress { length: lower_bound, steps, .. } = self.progress;
        if steps >= self.next_report {
            self.next_report = steps + STEPS_BETWEEN_REPORTS;
            callback(self.progress)
                .continue_value()
                .ok_or(SearchError::Cancelled { lower_bound })?;
        }
        // Arrivals that were already found are judged even past the budget, for up to
        // `STEPS_TO_FINISH`.
        let grace = if candidate.is_some() { STEPS_TO_FINISH } else { 0 };
        if steps >= self.budget.get().saturating_add(grace) {
            return Err(self.out_of_budget());
        }

        if let Some((start, moves)) = candidate {
            self.progress.steps += self.judge.steps();
            return Ok(self.judge.accepts(start, &moves).then_some(moves));
        }
        let work = self.explorer.advance(self.budget.get() - steps, &mut self.arrivals);
        self.progress.steps += work.steps;
        self.progress.reads += work.reads;
        if self.explorer.is_done() {
            self.stage = Stage::BetweenLengths;
        }
        Ok(None)
    }

    fn next_candidate(&mut self) -> Option<(usize, Algorithm)> {
        loop {
            if let Some((start, spellings)) = &mut self.spelling
                && let Some(moves) = spellings.next()
            {
                return Some((*start, moves));
            }
            let Arrival { start, operators } = self.arrivals.pop_front()?;
            self.spelling = Some((start, Spellings::new(&self.tables.rules, &operators)));
        }
    }

    fn out_of_budget(&self) -> SearchError {
        let enough = self.spending.enough(self.progress.steps, self.explorer.share_begun());
        SearchError::OutOfBudget {
            budget: self.budget,
            lower_bound: self.progress.length,
            enough_budget: Budget::steps(enough),
            enough_memory: self
                .tables
                .memory_for_speedup(enough.div_ceil(self.budget.get().max(1))),
        }
    }
}
