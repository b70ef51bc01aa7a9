//! One solve, as rounds of rising cost.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::Solver;
use super::board::{Board, Callback, Task, Wanted};
use super::lengths::Lengths;
use super::node::Fan;
use super::options::{SolveError, SolveOptions};
use super::rig::{Cost, Phase};
use super::run::{Run, RunSet};
use super::solution::BoundedSolution;
use super::tables::Lookups;
use super::view::{Direction, View};
use super::walk::{Problem, Walk};
use crate::cube::packed::spread::spread;
use crate::cube::solve::threads::Lock;
use crate::cube::state::{Algorithm, Cube};

pub(super) fn solve(
    solver: &Solver,
    cube: Cube,
    options: SolveOptions,
    mut callback: Option<Callback<'_>>,
) -> Result<BoundedSolution, SolveError> {
    let Solver { rig, tables, schedule } = solver;
    let board = Lock::new(Board::new(options.budget, solver.limit(options), schedule.near));
    let mut views = View::distinct(rig, tables.order_keys(), cube, options);
    if cube.is_solved() {
        board.lock().offer(Algorithm::default(), 0);
    } else if views[0].first.is_empty() || views[0].last.is_empty() {
        return board.lock().outcome();
    }
    let mut lookups = Lookups::new();
    set_lags(solver, &mut views, &mut lookups);

    let lengths = Lengths::of(cube, rig.metric);
    let problem = Problem { rig, tables, schedule, views: &views, lengths, board: &board };
    let wanted = match callback {
        Some(_) => Wanted::Every,
        None if options.keeps_shortening => Wanted::Shorter,
        None => Wanted::First,
    };
    let mut walk = Walk::new(problem, lookups, callback.as_mut().map(|it| &mut **it as _));
    // The first answer of the whole search can be long even for a cube that is one turn from solved.
    // So a quick search for the shortest of the short answers comes first.
    for wanted in [Wanted::Near, wanted] {
        board.lock().want(wanted);
        let _ = search_rounds(problem, wanted, &mut walk);
        walk.pay();
    }
    if let Some(callback) = callback {
        Board::report(&board, callback);
    }
    board.lock().outcome()
}

/// A view that reaches the subgroup for a cost of `d` lags by `most_lag - d` rounds, less the least lag
/// of a forward view.
fn set_lags(solver: &Solver, views: &mut [View], lookups: &mut Lookups) {
    let costs = solver.schedule.most_lag();
    let mut fans = Vec::new();
    for view in &*views {
        let cube = spread(view.cube);
        fans.extend((0..costs).map(|cost| Fan::asking(cube, cost)));
    }
    solver.tables.look_up(&solver.rig, Phase::One, &fans, lookups);
    for &(fan, _) in &lookups.passed {
        views[fan / usize::from(costs)].lag += 1;
    }

    let forward = views.iter().filter(|view| view.direction == Direction::Forward);
    let least = forward.map(|view| view.lag).min().unwrap_or(0);
    for view in views {
        view.lag = view.lag.saturating_sub(least);
    }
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
        let forward = problem.views.partition_point(|view| view.direction == Direction::Forward);
        let is_leading = |view: &View| view.lag == 0;
        if problem.rig.has_six_faces() && problem.views[..forward].iter().all(is_leading) {
            return Self { views: 0..forward, gain: 1 };
        }
        let leader = problem.views.iter().position(is_leading).expect("some view leads");
        Self { views: leader..leader + 1, gain: 0 }
    }
}

/// It breaks when the board says that the solve is over.
fn search_rounds(problem: Problem<'_>, wanted: Wanted, walk: &mut Walk<'_, '_>) -> ControlFlow<()> {
    let Problem { schedule, views, lengths, board, .. } = problem;
    let proof = Proof::choose(problem);
    let mut round = 0;
    loop {
        let ruled_out = lengths.round_up(round + proof.gain + 1) - 1;
        let is_last = ruled_out >= board.lock().longest_improvement()?;
        let tasks = if is_last || wanted == Wanted::Near {
            tasks(problem, round, proof.views.clone(), 0)
        } else {
            tasks(problem, round, 0..views.len(), schedule.most_premoves(round))
        };
        board.lock().post(tasks);
        if wanted == Wanted::Every && schedule.is_long(round) {
            share_tasks(problem, round, walk)?;
        } else {
            walk.do_tasks(round)?;
        }
        board.lock().rule_out(ruled_out);
        round += 1;
    }
}

/// Those with most premoves come first, as they find first phases that no earlier round could.
fn tasks(problem: Problem<'_>, round: Cost, views: Range<usize>, most_premoves: Cost) -> Vec<Task> {
    let Problem { rig, schedule, .. } = problem;
    let mut tasks = Vec::with_capacity(views.len());
    for premoves in (0..=most_premoves).rev() {
        for view in views.clone() {
            let Some(own_round) = round.checked_sub(problem.views[view].lag) else { continue };
            if premoves > schedule.most_premoves(own_round) {
                continue;
            }
            let task = Task { view, premoves, roots: RunSet::ANY };
            if schedule.is_long(round) {
                let roots = rig.all().with(Run::NONE);
                tasks.extend(roots.map(|root| Task { roots: RunSet::of(root), ..task }));
            } else {
                tasks.push(task);
            }
        }
    }
    tasks
}

#[cfg(not(feature = "rayon"))]
fn share_tasks(_: Problem<'_>, round: Cost, own: &mut Walk<'_, '_>) -> ControlFlow<()> {
    own.do_tasks(round)
}

/// The calling thread works too, and only it calls the callback.
#[cfg(feature = "rayon")]
fn share_tasks(problem: Problem<'_>, round: Cost, own: &mut Walk<'_, '_>) -> ControlFlow<()> {
    use core::time::Duration;
    use std::sync::RwLock;
    use std::thread;

    use crate::cube::solve::threads;

    /// Ends the helpers' work if the callback panics, since the scope waits for them.
    struct Guard<'a>(&'a Lock<Board>);

    impl Drop for Guard<'_> {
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
        let mut walk = Walk::new(problem, Lookups::new(), None);
        let _ = walk.do_tasks(round);
        walk.pay();
    };
    threads::with_helpers(usize::MAX, &help, &mut || {
        let _guard = Guard(problem.board);
        let _ = own.do_tasks(round);
        // Keep calling the callback while the helpers finish, so that the caller can still cancel.
        while working.try_write().is_err() && own.check_in().is_continue() {
            thread::sleep(Duration::from_micros(50));
        }
    });
    own.check_in()
}
