//! Tables that take too long to build for every run. Each must find a solution that is known.

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tumble::{
    Budget,
    cube::{Algorithm, Cube, Goal, Metric, Move, Search, SearchOptions, SolveOptions, Solver},
};

/// Face turns, each about another axis than the one before, that have this length.
fn scramble(metric: Metric, length: usize, rng: &mut StdRng) -> Algorithm {
    let axis = |step: &Move| step.layer().index() % 3;
    let mut moves = Algorithm::new();
    while moves.count(metric) < length {
        let step = *Move::ALL[..18].choose(rng).unwrap();
        let longer = moves.iter().chain([step]).collect::<Algorithm>();
        if moves.as_slice().last().map(axis) != Some(axis(&step)) && longer.count(metric) <= length
        {
            moves = longer;
        }
    }
    moves
}

fn assert_lists_known_solutions(goal: Goal, metric: Metric, mebibytes: usize, length: usize) {
    let options = SearchOptions::new().with_metric(metric).with_memory(mebibytes << 20);
    let (search, rng) = (Search::new(goal, options).unwrap(), &mut StdRng::seed_from_u64(1));
    for _ in 0..10 {
        // F2L needs this last turn, as a solution must.
        let ends_with_r = |moves: &Algorithm| moves.to_string().ends_with('R');
        let known = std::iter::repeat_with(|| scramble(metric, length, rng)).find(ends_with_r);
        let known = known.unwrap();
        let query = search.query(Cube::SOLVED.apply(&known.inverse()));
        let found = query.with_budget(Budget::UNLIMITED).with_lengths(..=length).solutions();
        let times = found.filter(|found| found.as_ref() == Ok(&known)).count();
        assert_eq!(times, 1, "{known} with {options:?}");
    }
}

/// In each metric, the last filter has reduced detail at the first size, and full detail and
/// stretches at the second. At 160 MiB it is one turn deeper.
#[test]
fn optimal_filters_of_each_kind_lose_no_solution() {
    for (metric, sizes, length) in [
        (Metric::HalfTurn, &[16, 64, 160][..], 13),
        (Metric::QuarterTurn, &[16, 48], 15),
        (Metric::SliceTurn, &[16, 48], 11),
        (Metric::Axial, &[16, 48], 10),
        (Metric::AxialQuarterTurn, &[16, 32], 11),
    ] {
        for &mebibytes in sizes {
            assert_lists_known_solutions(Goal::SOLVED, metric, mebibytes, length);
        }
    }
}

#[test]
fn large_pattern_databases_lose_no_solution() {
    assert_lists_known_solutions(Goal::F2L, Metric::HalfTurn, 128, 9);
}

/// A short scramble is nearly always its cube's only solution of that length.
#[test]
fn large_rigs_keep_to_their_limits_and_lose_no_solution() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (metric, limits, length) in [
        (Metric::HalfTurn, [21, 25], 13),
        (Metric::QuarterTurn, [30, 34], 14),
        (Metric::Axial, [18, 21], 9),
        (Metric::AxialQuarterTurn, [25, 29], 11),
    ] {
        for (faces, limit) in ["U R F D L B", "D R F L B"].into_iter().zip(limits) {
            let moves = faces.parse().unwrap();
            let options = SearchOptions::new().with_moves(moves).with_metric(metric);
            let solver = Solver::with_options(options.with_memory(256 << 20)).unwrap();
            for _ in 0..20 {
                let cube = Cube::SOLVED.apply(&scramble(metric, 40, rng)).at_home();
                let answer = solver.solve(cube);
                assert!(cube.apply(&answer).is_solved() && answer.count(metric) <= limit);
                assert!(answer.iter().all(|step| moves.contains(step)));

                let mut scrambles = std::iter::repeat_with(|| scramble(metric, length, rng));
                let known =
                    scrambles.find(|it| it.iter().all(|step| moves.contains(step))).unwrap();
                let cube = Cube::SOLVED.apply(&known).at_home();
                let found = solver.solve_with(cube, SolveOptions::new().with_max_turns(length));
                assert!(cube.apply(&found.unwrap()).is_solved(), "{known}");
            }
        }
    }
}
