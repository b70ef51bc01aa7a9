//! One solve, as rounds of rising cost.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::options::{BoundedSolution, EndRestriction, SolveError, SolveOptions};
use super::rig::{Cost, Phase, Rig};
use super::run::{RunId, RunSet};
use super::schedule::{Lengths, Round, Schedule};
use super::searcher::{Problem, Searcher};
use super::state::{Objective, SolveCallback, SolveState, Task};
use super::tables::{LookupBatch, PruningTables};
use super::view::View;
use crate::cube::solve::threads::Lock;
use crate::cube::state::{Algorithm, Cube};

pub(super) fn solve(
    rig: &Rig,
    tables: &PruningTables,
    schedule: &Schedule,
    cube: Cube,
    options: SolveOptions,
    mut callback: Option<SolveCallback<'_>>,
) -> Result<BoundedSolution, SolveError> {
    let mut state = SolveState::new(options.budget(), schedule.limit(options), schedule.near());
    let forbidden = EndRestriction::of(options, rig.moves());
    if cube.is_solved() {
        state.offer(Algorithm::default(), 0);
    } else if matches!(forbidden, EndRestriction::EveryFirst | EndRestriction::EveryLast) {
        return state.outcome(forbidden);
    }
    let state = Lock::new(state);

    let mut lookups = LookupBatch::new();
    let mut views = View::distinct(rig, tables.filters().keys(Phase::Two), cube, options);
    View::set_lags(&mut views, schedule.most_lag(), rig, tables, &mut lookups);
    let lengths = Lengths::of(cube, rig.metric());
    let problem = Problem { rig, tables, schedule, views: &views, lengths, state: &state };
    let objective = match callback {
        Some(_) => Objective::Every,
        None if options.keeps_shortening() => Objective::Shorter,
        None => Objective::First,
    };
    // The callback is only lent, since it is called once more at the end.
    let lent = callback.as_mut().map(|it| &mut **it as _);
    let mut searcher = Searcher::new(problem, lookups, lent);
    // The first answer of the whole search can be long even for a cube that is one turn from solved.
    // So a quick search for the shortest of the short answers comes first.
    for objective in [Objective::Near, objective] {
        state.lock().start_search(objective);
        let _ = search_rounds(problem, objective, &mut searcher);
        searcher.charge_budget();
    }
    if let Some(callback) = callback {
        SolveState::report(&state, callback);
    }
    state.lock().outcome(forbidden)
}

/// Views that together miss no solution, even with no premoves. The rest only find answers sooner.
struct Proof {
    views: Range<usize>,
    /// They rule out this much more than the cost of their round.
    gain: Cost,
}

impl Proof {
    /// Any one view will do. But a solution's last run is in the subgroup of its own axis, so the
    /// three axes together rule out one more.
    fn choose(problem: Problem<'_>) -> Self {
        let forward = problem.views.partition_point(View::is_forward);
        let is_leading = |view: &View| view.lag() == 0;
        if problem.rig.has_six_faces() && problem.views[..forward].iter().all(is_leading) {
            return Self { views: 0..forward, gain: 1 };
        }
        let leader = problem.views.iter().position(is_leading).expect("some view leads");
        Self { views: leader..leader + 1, gain: 0 }
    }
}

/// Runs one round after another, and breaks when the solve is over.
fn search_rounds(
    problem: Problem<'_>,
    objective: Objective,
    searcher: &mut Searcher<'_, '_>,
) -> ControlFlow<()> {
    let Problem { schedule, views, lengths, state, .. } = problem;
    let proof = Proof::choose(problem);
    let mut cost = 0;
    loop {
        let longest = state.lock().longest_improvement()?;
        let last_cost = longest.saturating_sub(proof.gain);
        // A short proof rules out one length at a time. Rounds that each reached for the limit would
        // repeat one direct search.
        let is_short = objective == Objective::Near || !schedule.is_long(last_cost);
        if is_short {
            cost = state.lock().lower_bound().saturating_sub(proof.gain);
        }
        let ruled_out = lengths.round_up(cost + proof.gain + 1) - 1;
        let round = Round { cost, only_up_to: is_short.then_some(ruled_out) };

        // Other views and premoves are not worth their time when the proof will soon be finished.
        let tasks = if is_short || ruled_out >= longest {
            tasks(problem, cost, proof.views.clone(), 0)
        } else {
            tasks(problem, cost, 0..views.len(), schedule.most_premoves(cost))
        };
        state.lock().set_tasks(tasks);
        if objective == Objective::Every && schedule.is_long(cost) {
            share_tasks(problem, round, searcher)?;
        } else {
            searcher.do_tasks(round)?;
        }
        state.lock().rule_out(ruled_out);
        cost += 1;
    }
}

/// The tasks of one round. Those with most premoves come first, as they find first phases that
/// no earlier round could.
fn tasks(problem: Problem<'_>, round: Cost, views: Range<usize>, most_premoves: Cost) -> Vec<Task> {
    let Problem { rig, schedule, .. } = problem;
    let mut tasks = Vec::with_capacity(views.len());
    for premoves in (0..=most_premoves).rev() {
        for view in views.clone() {
            let Some(own_round) = round.checked_sub(problem.views[view].lag()) else { continue };
            if premoves > schedule.most_premoves(own_round) {
                continue;
            }
            let task = Task { view, premoves, choices: RunSet::ANY };
            if schedule.is_long(round) {
                let choices = rig.all().with(RunId::NONE);
                tasks.extend(choices.map(|run| Task { choices: RunSet::of(run), ..task }));
            } else {
                tasks.push(task);
            }
        }
    }
    tasks
}

#[cfg(not(feature = "rayon"))]
fn share_tasks(_: Problem<'_>, round: Round, own: &mut Searcher<'_, '_>) -> ControlFlow<()> {
    own.do_tasks(round)
}

/// The calling thread works too, and only it calls the callback.
#[cfg(feature = "rayon")]
fn share_tasks(problem: Problem<'_>, round: Round, own: &mut Searcher<'_, '_>) -> ControlFlow<()> {
    use core::time::Duration;
    use std::sync::RwLock;
    use std::thread;

    use crate::cube::solve::threads;

    /// Ends the helpers' work if the callback panics, since the scope waits for them.
    struct CancelOnPanic<'a>(&'a Lock<SolveState>);

    impl Drop for CancelOnPanic<'_> {
        fn drop(&mut self) {
            if thread::panicking() {
                self.0.lock().cancel();
            }
        }
    }

    // Each helper holds a read lock while it works.
    let working = RwLock::new(());
    let help = || {
        let _working = working.read();
        let mut searcher = Searcher::new(problem, LookupBatch::new(), None);
        let _ = searcher.do_tasks(round);
        searcher.charge_budget();
    };
    threads::with_helpers(usize::MAX, &help, &mut || {
        let _guard = CancelOnPanic(problem.state);
        let _ = own.do_tasks(round);
        // Keep calling the callback while the helpers finish, so that the caller can still cancel.
        while working.try_write().is_err() && own.sync().is_continue() {
            thread::sleep(Duration::from_micros(50));
        }
    });
    own.sync()
}

#[cfg(test)]
mod tests;
