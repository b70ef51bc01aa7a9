//! What the threads of one solve share: the tasks, the budget and the answers.

use alloc::collections::VecDeque;
use alloc::vec::{self, Vec};
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};

use super::options::{BoundedSolution, EndRestriction, SolveError, SolveProgress};
use super::rig::{Cost, MOST_COST};
use super::run::RunSet;
use super::schedule::LengthLimit;
use crate::budget::Meter;
use crate::cube::solve::threads::Lock;
use crate::cube::state::Algorithm;
use crate::{Budget, OutOfBudget};

pub(super) type SolveCallback<'a> = &'a mut dyn FnMut(SolveProgress<'_>) -> ControlFlow<()>;

/// A limit that may rise does so by one whenever this many steps pass with no answer.
const STEPS_PER_RISE: u64 = 4_000_000;

/// A part of a round, for one thread: the first phases of one view after premoves of one cost.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) view: usize,
    pub(super) premoves: Cost,
    /// What may be the last premove or, with none, the first run. `RunId::NONE` stands for an
    /// empty first phase.
    pub(super) choices: RunSet,
}

/// Which answers a solve is looking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Objective {
    /// The shortest, if the cube is near. This is free of charge, and the callback sees only the last.
    Near,
    /// Any one within the limit.
    First,
    /// Ever shorter ones.
    Shorter,
    /// Each that is no longer than the last, for the callback.
    Every,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Finished,
    Cancelled,
    OutOfBudget(OutOfBudget),
}

#[derive(Clone)]
struct Answer {
    algorithm: Algorithm,
    length: Cost,
}

pub(super) struct SolveState {
    tasks: vec::IntoIter<Task>,
    meter: Meter,
    objective: Objective,
    near: Cost,
    limit: LengthLimit,
    best: Option<Answer>,
    lower_bound: Cost,
    /// The callback's answers of the best length, sorted, so that one found twice is reported once.
    seen: Vec<Algorithm>,
    unreported: VecDeque<Answer>,
    stop: Option<Stop>,
}

impl SolveState {
    pub(super) fn new(budget: Budget, limit: LengthLimit, near: Cost) -> Self {
        Self {
            tasks: vec::IntoIter::default(),
            meter: Meter::new(budget),
            objective: Objective::Near,
            near,
            limit,
            best: None,
            lower_bound: 0,
            seen: Vec::new(),
            unreported: VecDeque::new(),
            stop: None,
        }
    }

    /// Starts a search. The one for a near answer comes first, and if it found one then the next is
    /// over at once.
    pub(super) fn start_search(&mut self, objective: Objective) {
        self.objective = objective;
        if objective == Objective::Every {
            self.unreported.extend(self.best.clone());
        }
        self.stop.take_if(|stop| *stop == Stop::Finished);
        self.stop_if_finished();
    }

    pub(super) fn set_tasks(&mut self, tasks: Vec<Task>) {
        self.tasks = tasks.into_iter();
    }

    pub(super) fn take_task(&mut self) -> Option<Task> {
        self.tasks.next()
    }

    /// The greatest length that would be an improvement. It breaks if the solve is over.
    pub(super) fn longest_improvement(&self) -> ControlFlow<(), Cost> {
        if self.stop.is_some() {
            return Break(());
        }
        Continue(self.best.as_ref().map_or(self.first_limit(), |best| best.length - 1))
    }

    /// The greatest length that is still of use. It breaks if the solve is over.
    pub(super) fn limit(&self) -> ControlFlow<(), Cost> {
        let wants_equal_lengths = self.objective == Objective::Every && self.best.is_some();
        Continue(self.longest_improvement()? + Cost::from(wants_equal_lengths))
    }

    /// No solution is shorter.
    pub(super) const fn lower_bound(&self) -> Cost {
        self.lower_bound
    }

    /// The limit while there is no answer.
    fn first_limit(&self) -> Cost {
        let raised =
            self.limit.usual.saturating_add((self.meter.spent() / STEPS_PER_RISE) as usize);
        let most = if self.objective == Objective::Near { self.near } else { MOST_COST };
        raised.min(self.limit.ceiling).min(most.into()) as Cost
    }

    /// Records that no solution up to `length` was missed, unless the solve was stopped midway.
    pub(super) fn rule_out(&mut self, length: Cost) {
        if let Continue(searched) = self.longest_improvement() {
            self.lower_bound = self.lower_bound.max(length.min(searched) + 1);
            self.stop_if_finished();
        }
    }

    pub(super) fn spend(&mut self, steps: u64) {
        if self.objective != Objective::Near
            && let Err(error) = self.meter.spend(steps)
        {
            self.stop.get_or_insert(Stop::OutOfBudget(error));
        }
    }

    pub(super) fn cancel(&mut self) {
        // The callback has not seen a near answer yet, and it may not be the shortest.
        if self.objective == Objective::Near {
            self.best = None;
        }
        self.stop = Some(Stop::Cancelled);
    }

    pub(super) fn offer(&mut self, algorithm: Algorithm, length: Cost) {
        if self.limit().continue_value().is_none_or(|limit| length > limit) {
            return;
        }
        let answer = Answer { algorithm, length };
        if self.best.as_ref().is_none_or(|best| length < best.length) {
            self.best = Some(answer.clone());
            self.seen.clear();
        }
        if self.objective == Objective::Every
            && let Err(at) = self.seen.binary_search(&answer.algorithm)
        {
            self.seen.insert(at, answer.algorithm.clone());
            self.unreported.push_back(answer);
        }
        self.stop_if_finished();
    }

    fn stop_if_finished(&mut self) {
        let is_finished = match &self.best {
            Some(best) => best.length <= self.lower_bound || self.objective == Objective::First,
            None => self.first_limit() < self.lower_bound,
        };
        if is_finished {
            self.stop.get_or_insert(Stop::Finished);
        }
    }

    /// `forbidden` goes into the error if there is no solution.
    pub(super) fn outcome(
        &mut self,
        forbidden: EndRestriction,
    ) -> Result<BoundedSolution, SolveError> {
        match (&mut self.best, self.stop) {
            (Some(best), _) => Ok(BoundedSolution {
                algorithm: mem::take(&mut best.algorithm),
                length: best.length.into(),
                lower_bound: self.lower_bound.into(),
            }),
            (None, Some(Stop::OutOfBudget(error))) => Err(error.into()),
            (None, Some(Stop::Cancelled)) => Err(SolveError::Cancelled),
            (None, _) => Err(SolveError::NoneThatShort { max_turns: self.limit.usual, forbidden }),
        }
    }

    /// Calls back with each new answer, or once with none. The state is not locked meanwhile.
    pub(super) fn report(shared: &Lock<Self>, callback: SolveCallback<'_>) {
        loop {
            let mut state = shared.lock();
            let new = state.unreported.pop_front();
            if state.stop == Some(Stop::Cancelled) || (state.stop.is_some() && new.is_none()) {
                return;
            }
            let best = state.best.as_ref().filter(|_| state.objective == Objective::Every);
            let progress = SolveProgress {
                answer: new.as_ref().map(|new| &new.algorithm),
                length: new.as_ref().or(best).map(|latest| latest.length.into()),
                lower_bound: state.lower_bound.into(),
                steps: state.meter.spent(),
            };
            let is_last = state.unreported.is_empty();
            drop(state);
            if callback(progress).is_break() {
                return shared.lock().cancel();
            }
            if is_last {
                return;
            }
        }
    }
}

#[test]
fn a_limit_rises_to_its_ceiling_while_there_is_no_answer() {
    let mut state = SolveState::new(Budget::UNLIMITED, LengthLimit { usual: 21, ceiling: 23 }, 9);
    assert_eq!(state.limit(), Continue(9));
    state.start_search(Objective::Shorter);
    for expected in [21, 22, 23, 23] {
        assert_eq!(state.limit(), Continue(expected));
        state.spend(STEPS_PER_RISE);
    }
    state.offer(Algorithm::default(), 22);
    state.spend(STEPS_PER_RISE);
    assert_eq!(state.limit(), Continue(21));
}

#[test]
fn a_break_gives_no_answer_that_the_callback_has_not_seen() {
    let mut state = SolveState::new(Budget::UNLIMITED, LengthLimit { usual: 21, ceiling: 21 }, 9);
    state.offer(Algorithm::default(), 8);
    state.cancel();
    state.start_search(Objective::Every);
    assert_eq!(state.outcome(EndRestriction::None), Err(SolveError::Cancelled));
}

#[test]
fn the_callback_is_not_called_after_it_breaks() {
    let mut state = SolveState::new(Budget::UNLIMITED, LengthLimit { usual: 21, ceiling: 21 }, 9);
    state.start_search(Objective::Every);
    for length in [21, 20, 19] {
        state.offer(Algorithm::default(), length);
    }
    let state = Lock::new(state);
    let mut lengths = Vec::new();
    for _ in 0..3 {
        SolveState::report(&state, &mut |progress| {
            lengths.push(progress.length);
            Break(())
        });
    }
    assert_eq!(lengths, [Some(21)]);
}
