//! Tests the rounds of one view at a time. In a whole solve, other views and other solutions would
//! hide one that is lost.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::tasks;
use crate::Budget;
use crate::cube::geometry::{Symmetry, moves_in};
use crate::cube::solve::rules::SearchOptions;
use crate::cube::solve::threads::Lock;
use crate::cube::solve::two_phase::rig::{Cost, Phase, Rig};
use crate::cube::solve::two_phase::run::{RunId, RunSet};
use crate::cube::solve::two_phase::schedule::{Lengths, Round};
use crate::cube::solve::two_phase::searcher::{Problem, Searcher};
use crate::cube::solve::two_phase::state::{Objective, SolveState};
use crate::cube::solve::two_phase::tables::LookupBatch;
use crate::cube::solve::two_phase::view::View;
use crate::cube::solve::two_phase::{SolveOptions, SolveProgress, Solver};
use crate::cube::state::{Algorithm, Cube, Metric};

fn smallest_solver(faces: &str, metric: Metric) -> Solver {
    let rig = SearchOptions::new().with_moves(faces.parse().unwrap()).with_metric(metric);
    Solver::with_options(rig.with_memory(512 << 10)).unwrap()
}

/// Lends the problem of finding every answer that the options allow. No view lags.
fn with_problem<T>(
    solver: &Solver,
    cube: Cube,
    options: SolveOptions,
    work: impl FnOnce(Problem<'_>) -> T,
) -> T {
    let Solver { rig, tables, schedule } = solver;
    let mut state = SolveState::new(Budget::UNLIMITED, schedule.limit(options), 0);
    state.start_search(Objective::Every);
    let views = &View::distinct(rig, tables.filters().keys(Phase::Two), cube, options);
    let lengths = Lengths::of(cube, rig.metric());
    work(Problem { rig, tables, schedule, views, lengths, state: &Lock::new(state) })
}

/// The rounds of a long search, up to this cost.
fn rounds_through(last: Cost) -> Vec<Round> {
    (0..=last).map(|cost| Round { cost, only_up_to: None }).collect()
}

/// What the first view finds with no premoves in some rounds, for the cube that `known` solves. No answer
/// is longer than that one.
fn answers(
    solver: &Solver,
    known: &Algorithm,
    options: SolveOptions,
    rounds: &[Round],
) -> Vec<Algorithm> {
    let cube = Cube::SOLVED.apply(&known.inverse()).at_home();
    let options = options.with_max_turns(known.count(solver.rig.metric()));
    let mut answers = Vec::new();
    let mut collect = |progress: SolveProgress<'_>| {
        answers.extend(progress.answer.cloned());
        Continue(())
    };
    with_problem(solver, cube, options, |problem| {
        let mut searcher = Searcher::new(problem, LookupBatch::new(), Some(&mut collect));
        for &round in rounds {
            problem.state.lock().set_tasks(tasks(problem, round.cost, 0..1, 0));
            let _ = searcher.do_tasks(round);
        }
    });
    answers
}

/// The moves of some runs' images.
fn written(rig: &Rig, runs: &[RunId], symmetry: Symmetry) -> Algorithm {
    runs.iter().flat_map(|&run| moves_in(rig[rig.image(symmetry, run)].moves)).collect()
}

/// Adds some of the `allowed` runs, which cost at most `left`.
fn extend(runs: &mut Vec<RunId>, rig: &Rig, allowed: RunSet, mut left: Cost, rng: &mut StdRng) {
    loop {
        let last = runs.last().copied().unwrap_or(RunId::NONE);
        let choices = allowed & rig[last].successors & rig.affordable(left);
        let Some(run) = choices.choose(rng) else { return };
        runs.push(run);
        left -= rig[run].cost;
    }
}

#[test]
fn round_n_finds_every_shortest_solution_of_length_n() {
    let rng = &mut StdRng::seed_from_u64(1);
    for metric in [Metric::HalfTurn, Metric::QuarterTurn, Metric::Axial, Metric::AxialQuarterTurn] {
        for faces in ["U R F D L B", "U R F D L"] {
            let solver = &smallest_solver(faces, metric);
            let rig = &solver.rig;
            let mut shortest = 0;
            for case in 0..90 {
                // A product of runs that a symmetry keeps has that symmetry too.
                let kept = if case < 60 {
                    Symmetry::IDENTITY
                } else {
                    rig.symmetries().choose(rng).unwrap()
                };
                let allowed = rig.all().filter(|&run| rig.image(kept, run) == run).collect();
                let most = solver.schedule.near() - case % 3;
                let first_phase = rng.random_range(0..=most);
                let mut runs = Vec::new();
                extend(&mut runs, rig, allowed, first_phase, rng);
                extend(&mut runs, rig, allowed & rig.allowed(Phase::Two), most - first_phase, rng);
                let known = written(rig, &runs, Symmetry::IDENTITY);
                if Cube::SOLVED.apply(&known).is_solved() {
                    continue;
                }

                let mut options = SolveOptions::new();
                if case < 30 {
                    options =
                        options.without_first(moves_in(rig.moves().bits() & !rig[runs[0]].moves));
                }
                let length = known.count(metric);
                let cost = length as Cost;
                for rounds in [rounds_through(cost), vec![Round { cost, only_up_to: Some(cost) }]] {
                    let answers = answers(solver, &known, options, &rounds);
                    if answers.iter().all(|answer| answer.count(metric) == length) {
                        let mut images = rig.symmetries().map(|it| written(rig, &runs, it));
                        assert!(images.any(|it| answers.contains(&it)), "{known} in {metric}");
                        shortest += 1;
                    }
                }
            }
            assert!(shortest >= 100, "only {shortest} were shortest, for {faces} in {metric}");
        }
    }
}

/// These are too long for the round that first finds their first phase.
#[test]
fn a_later_round_finds_the_second_phases_that_are_new_in_it() {
    let rng = &mut StdRng::seed_from_u64(1);
    let solver = &smallest_solver("U R F D L B", Metric::HalfTurn);
    let rig = &solver.rig;
    for spent in [0, 1, 2, 3].repeat(2) {
        let new_costs = |round| solver.schedule.second_phases(round, spent, 0);
        let round = (spent + 1..Cost::MAX).find(|&round| !new_costs(round).is_empty()).unwrap();
        let is_found = |known: &Algorithm, last| {
            !answers(solver, known, SolveOptions::new(), &rounds_through(last)).is_empty()
        };
        let mut solutions = (0..1000).map(|_| {
            let mut runs = Vec::new();
            extend(&mut runs, rig, rig.entries(), spent, rng);
            extend(&mut runs, rig, rig.allowed(Phase::Two), *new_costs(round).start(), rng);
            written(rig, &runs, Symmetry::IDENTITY)
        });
        // Most of these cubes have a shorter solution too.
        let known = solutions.find(|known| !is_found(known, round - 1)).unwrap();
        assert!(is_found(&known, round), "{known}");
    }
}

/// The panic leaves only when the other threads have stopped, and a round can take hours.
#[cfg(feature = "rayon")]
#[test]
fn a_panic_in_the_callback_stops_every_thread() {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let solver = smallest_solver("U R F D L B", Metric::HalfTurn);
    with_problem(&solver, Cube::from_number(2048).unwrap(), SolveOptions::new(), |problem| {
        let mut fail = |_: SolveProgress<'_>| panic!("on purpose");
        let mut searcher = Searcher::new(problem, LookupBatch::new(), Some(&mut fail));
        let round =
            AssertUnwindSafe(|| super::share_tasks(problem, Round::default(), &mut searcher));
        assert!(catch_unwind(round).is_err());
        assert!(problem.state.lock().limit().is_break());
    });
}
