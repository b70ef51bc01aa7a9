//! What the threads of one solve share: the tasks, the budget and the answers.

use alloc::{
    collections::VecDeque,
    vec::{self, Vec},
};
use core::ops::ControlFlow;

use super::task::Task;
use crate::{
    Budget, OutOfBudget,
    budget::Meter,
    cube::{
        solve::{
            threads::Lock,
            two_phase::{
                options::SolveError,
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

/// Which answers a solve is looking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    First,
    /// Ever shorter ones.
    Shortest,
    /// Each that is no longer than the last, for the callback.
    Every,
}

pub(super) struct Board {
    pub(super) tasks: vec::IntoIter<Task>,
    meter: Meter,
    max_turns: usize,
    wanted: Wanted,
    /// An answer and its length.
    best: Option<(Algorithm, usize)>,
    lower_bound: usize,
    /// The callback's answers of the best length, in order, so that one found by several views is
    /// reported once.
    seen: Vec<Algorithm>,
    unreported: VecDeque<(Algorithm, usize)>,
    stop: Option<Stop>,
}

impl Board {
    /// Wants the shortest answer within `max_turns`, and shows the callback none.
    pub(super) fn new(budget: Budget, max_turns: usize) -> Self {
        Self {
            tasks: vec::IntoIter::default(),
            meter: Meter::new(budget),
            max_turns,
            wanted: Wanted::Shortest,
            best: None,
            lower_bound: 0,
            seen: Vec::new(),
            unreported: VecDeque::new(),
            stop: None,
        }
    }

    /// Raises the limit after a first search, which only a search that found nothing can use.
    pub(super) fn widen(&mut self, max_turns: usize, wanted: Wanted) {
        (self.max_turns, self.wanted) = (max_turns, wanted);
        self.unreported.extend(self.best.clone());
        self.stop.take_if(|stop| *stop == Stop::Finished);
        self.stop_if_finished();
    }

    pub(super) fn best_length(&self) -> Option<usize> {
        self.best.as_ref().map(|&(_, length)| length)
    }

    /// The greatest length that is still of use, or `None` if the solve is over.
    pub(super) fn limit(&self) -> Option<usize> {
        let gain = usize::from(self.wanted != Wanted::Every);
        self.stop.is_none().then(|| self.best_length().map_or(self.max_turns, |best| best - gain))
    }

    /// The greatest length that is still to be found or ruled out, if the solve goes on.
    pub(super) fn wanted_length(&self) -> Option<usize> {
        self.stop.is_none().then(|| self.best_length().map_or(self.max_turns, |best| best - 1))
    }

    /// Records that no solution up to `length` was missed, unless the solve was stopped midway.
    pub(super) fn rule_out(&mut self, length: usize) {
        if self.stop.is_none() {
            let bound = self.lower_bound.max(length + 1);
            self.lower_bound = self.best_length().map_or(bound, |best| best.min(bound));
            self.stop_if_finished();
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
            self.seen.clear();
        }
        if self.wanted == Wanted::Every
            && let Err(at) = self.seen.binary_search(&answer)
        {
            self.seen.insert(at, answer.clone());
            self.unreported.push_back((answer, length));
        }
        self.stop_if_finished();
    }

    fn stop_if_finished(&mut self) {
        let is_finished = match self.best_length() {
            Some(best) => best <= self.lower_bound || self.wanted == Wanted::First,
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
        let best = locked.best_length().filter(|_| locked.wanted == Wanted::Every);
        let progress = SolveProgress {
            answer: new.as_ref().map(|(answer, _)| answer),
            length: new.as_ref().map(|&(_, length)| length).or(best),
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
