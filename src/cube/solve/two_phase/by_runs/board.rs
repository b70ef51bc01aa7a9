//! What the threads of one solve share: the tasks, the budget and the answers.

use alloc::{
    collections::{BTreeSet, VecDeque},
    vec,
};
use core::ops::ControlFlow;

use super::task::Task;
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{
        solve::{
            threads::Lock,
            two_phase::{
                options::{SolveError, SolveOptions},
                solution::{BoundedSolution, SolveProgress},
            },
        },
        state::Algorithm,
    },
};

pub(crate) type Callback<'a> = &'a mut dyn FnMut(SolveProgress<'_>) -> ControlFlow<()>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Finished,
    Cancelled,
    OutOfBudget(OutOfBudget),
}

pub(super) struct Board {
    pub(super) tasks: vec::IntoIter<Task>,
    meter: Meter,
    max_turns: usize,
    keeps_shortening: bool,
    /// Whether the round is to be finished even if the first answer would do.
    is_early: bool,
    /// An answer and its length.
    best: Option<(Algorithm, usize)>,
    lower_bound: usize,
    /// The answers of the best length, so that one found by several views is reported once. `None`
    /// without a callback.
    seen: Option<BTreeSet<Algorithm>>,
    unreported: VecDeque<(Algorithm, usize)>,
    stop: Option<Stop>,
}

impl Board {
    pub(super) fn new(options: SolveOptions, max_turns: usize, has_callback: bool) -> Self {
        Self {
            tasks: vec::IntoIter::default(),
            meter: Meter::new(options.budget),
            max_turns,
            keeps_shortening: options.keeps_shortening || has_callback,
            is_early: true,
            best: None,
            lower_bound: 0,
            seen: has_callback.then(BTreeSet::new),
            unreported: VecDeque::new(),
            stop: None,
        }
    }

    pub(super) fn best_length(&self) -> Option<usize> {
        self.best.as_ref().map(|&(_, length)| length)
    }

    /// The greatest length that is still of use, or `None` if the solve is over.
    pub(super) fn limit(&self) -> Option<usize> {
        let gain = usize::from(self.seen.is_none());
        self.stop.is_none().then(|| self.best_length().map_or(self.max_turns, |best| best - gain))
    }

    /// Gives the greatest length that is still to be found or ruled out, if the solve goes on.
    pub(super) fn begin_round(&mut self, is_early: bool) -> Option<usize> {
        self.is_early = is_early;
        self.stop_if_finished();
        self.stop.is_none().then(|| self.best_length().map_or(self.max_turns, |best| best - 1))
    }

    /// Records that a completed round has covered every length below `bound`.
    pub(super) fn end_round(&mut self, bound: usize) {
        if self.stop.is_none() {
            self.lower_bound = self.best_length().map_or(bound, |best| best.min(bound));
        }
    }

    pub(super) fn spend(&mut self, steps: u64) {
        if let Err(error) = self.meter.spend(steps) {
            self.stop.get_or_insert(Stop::OutOfBudget(error));
        }
    }

    pub(super) const fn cancel(&mut self) {
        self.stop = Some(Stop::Cancelled);
    }

    pub(super) fn offer(&mut self, answer: Algorithm, length: usize) {
        if self.limit().is_none_or(|limit| length > limit) {
            return;
        }
        if self.best_length() != Some(length) {
            self.best = Some((answer.clone(), length));
            self.seen.iter_mut().for_each(BTreeSet::clear);
        }
        if self.seen.as_mut().is_some_and(|seen| seen.insert(answer.clone())) {
            self.unreported.push_back((answer, length));
        }
        self.stop_if_finished();
    }

    fn stop_if_finished(&mut self) {
        let is_finished = match self.best_length() {
            Some(best) => best <= self.lower_bound || !(self.keeps_shortening || self.is_early),
            None => self.max_turns < self.lower_bound,
        };
        self.stop = self.stop.or(is_finished.then_some(Stop::Finished));
    }

    pub(super) fn outcome(&mut self) -> Result<BoundedSolution, SolveError> {
        match (self.best.take(), self.stop) {
            (Some((algorithm, length)), _) => {
                Ok(BoundedSolution { algorithm, length, lower_bound: self.lower_bound })
            }
            (None, Some(Stop::OutOfBudget(error))) => Err(error.into()),
            (None, Some(Stop::Cancelled)) => Err(SolveError::Cancelled),
            (None, _) => Err(SolveError::NoneThatShort { max_turns: self.max_turns }),
        }
    }
}

/// Calls back with each new answer, or once with none. The board is not locked meanwhile.
pub(super) fn report(board: &Lock<Board>, callback: Callback<'_>) {
    loop {
        let mut locked = board.lock();
        let new = locked.unreported.pop_front();
        if locked.stop == Some(Stop::Cancelled) || (locked.stop.is_some() && new.is_none()) {
            return;
        }
        let progress = SolveProgress {
            answer: new.as_ref().map(|(answer, _)| answer),
            length: new.as_ref().map(|&(_, length)| length).or(locked.best_length()),
            lower_bound: locked.lower_bound,
            steps: locked.meter.spent(),
        };
        let is_last = locked.unreported.is_empty();
        drop(locked);
        if callback(progress).is_break() {
            return board.lock().cancel();
        } else if is_last {
            return;
        }
    }
}
