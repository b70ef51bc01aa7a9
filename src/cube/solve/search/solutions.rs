//! Runs a query: its lengths in turn, its budget and its callback.

use alloc::{
    boxed::Box,
    collections::{BTreeSet, VecDeque},
    vec::Vec,
};
use core::{
    fmt,
    iter::FusedIterator,
    ops::{ControlFlow, Range},
};

use super::{
    deepening::Explore,
    errors::SearchError,
    judge::{Forbidden, Judge},
    progress::SearchProgress,
    reach::{may_end_with, may_reach},
    tables::Tables,
};
use crate::{
    Budget,
    cube::{
        geometry::MoveSet,
        state::{Algorithm, HeldCube},
    },
};

/// Also when the search first asks a subgroup whether it can succeed. That takes about as long as
/// these steps, which most queries never need.
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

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
    run: Run<'a>,
    callback: F,
}

impl<'a, F> Solutions<'a, F> {
    pub(super) fn new(tables: &'a Tables, cube: HeldCube, limits: Limits, callback: F) -> Self {
        Self { run: Run::new(tables, cube, limits), callback }
    }

    /// How far the search has come.
    #[must_use]
    pub const fn progress(&self) -> SearchProgress {
        self.run.progress
    }

    pub(super) const fn end_with_this_length(&mut self) {
        self.run.lengths.end = 0;
    }
}

impl<F: FnMut(SearchProgress) -> ControlFlow<()>> Iterator for Solutions<'_, F> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.run.next(&mut self.callback)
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

type Callback<'a> = &'a mut dyn FnMut(SearchProgress) -> ControlFlow<()>;

struct Run<'a> {
    explorer: Box<dyn Explore + 'a>,
    judge: Judge<'a>,
    moves: MoveSet,
    budget: Budget,
    /// Those that have not been begun.
    lengths: Range<usize>,
    stage: Stage,
    progress: SearchProgress,
    /// The steps at which the callback is due.
    next_report: u64,
    /// Whether the target could yet turn out to be out of reach.
    doubts_reach: bool,
    arrivals: Vec<(usize, Algorithm)>,
    ready: VecDeque<Algorithm>,
}

impl<'a> Run<'a> {
    fn new(tables: &'a Tables, cube: HeldCube, limits: Limits) -> Self {
        let Limits { budget, lengths, forbidden } = limits;
        let (explorer, aims) = tables.start(cube, forbidden);
        let mut lengths = lengths.start.max(explorer.least_length())..lengths.end;
        let (target, moves) = (&tables.target, tables.options.moves);
        if forbidden.last != 0 && !may_end_with(moves.bits() & !forbidden.last, cube, target, moves)
        {
            lengths.end = lengths.end.min(1);
        }
        Self {
            explorer,
            judge: Judge { cube, target, aims, forbidden, images: BTreeSet::new() },
            moves,
            budget,
            progress: SearchProgress { length: lengths.start, ..SearchProgress::default() },
            lengths,
            stage: Stage::BetweenLengths,
            next_report: 0,
            doubts_reach: moves != MoveSet::FACE_TURNS,
            arrivals: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    fn next(&mut self, callback: Callback<'_>) -> Option<Result<Algorithm, SearchError>> {
        while self.ready.is_empty() && self.stage != Stage::Ended {
            let outcome = self.work(callback);
            if outcome.is_err() {
                self.stage = Stage::Ended;
            }
            let is_long = self.progress.steps >= STEPS_BETWEEN_REPORTS;
            if (is_long || self.stage == Stage::Ended) && self.is_out_of_reach() {
                self.stage = Stage::Ended;
                return Some(Err(SearchError::Unreachable));
            }
            if let Err(error) = outcome {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }

    fn is_out_of_reach(&mut self) -> bool {
        core::mem::take(&mut self.doubts_reach)
            && !may_reach(self.judge.cube, self.judge.target, self.moves)
    }

    /// One round of the search, at the next length if the last is done.
    fn work(&mut self, callback: Callback<'_>) -> Result<(), SearchError> {
        if self.judge.aims.is_empty() {
            self.doubts_reach = false;
            return Err(SearchError::Unreachable);
        }
        if self.stage == Stage::BetweenLengths {
            let Some(length) = self.lengths.next() else {
                self.stage = Stage::Ended;
                return Ok(());
            };
            self.explorer.begin(length);
            self.judge.images.clear();
            (self.stage, self.progress.length, self.next_report) = (Stage::InLength, length, 0);
        }
        let SearchProgress { length: lower_bound, steps, .. } = self.progress;
        if steps >= self.next_report {
            self.next_report = steps + STEPS_BETWEEN_REPORTS;
            callback(self.progress)
                .continue_value()
                .ok_or(SearchError::Cancelled { lower_bound })?;
        }
        if steps >= self.budget.get() {
            return Err(SearchError::OutOfBudget { budget: self.budget, lower_bound });
        }

        let work = self.explorer.advance(self.budget.get() - steps, &mut self.arrivals);
        self.progress.steps += work.steps + self.arrivals.len() as u64 * self.judge.steps();
        self.progress.reads += work.reads;
        for (aim, moves) in self.arrivals.drain(..) {
            self.judge.hear(aim, moves, &mut self.ready);
        }
        self.doubts_reach &= self.ready.is_empty();
        if self.explorer.is_done() {
            self.stage = Stage::BetweenLengths;
        }
        Ok(())
    }
}
