//! Bounds and proofs in all eight rigs, with the least memory and with more. Small tables are shallow,
//! so even a short solution needs the later rounds of the search.

use rand::{RngExt, seq::IndexedRandom};
use tumble::{
    Budget,
    cube::{
        Algorithm, Cube, Goal, Metric, Move, MoveSet, Search, SearchError, SolveError, SolveOptions,
    },
};

use crate::{
    after,
    common::rng,
    rigs::{RIGS, Rig, axis},
};

const SYMMETRIC: [&str; 6] = [
    "R L U2 D2 R' L'",
    "U D' R L' F B'",
    "F B U D R L",
    "R L F B R L",
    "R L' U2 D2 F B'",
    "R L U D' F2 B2",
];

/// Kinds of scramble, by the share of their moves that are any move, and that are in the subgroup. The
/// rest are half turns.
const SHARES: [[f64; 2]; 4] = [[1.0, 0.0], [0.0, 1.0], [0.2, 0.8], [0.2, 0.0]];

/// Moves of a rig that have exactly this length.
fn scramble(rig: &Rig, length: usize, [any, inside]: [f64; 2], rng: &mut impl RngExt) -> Algorithm {
    let all = Vec::from_iter(rig.moves);
    let is_half = |step: &Move| step.inverse() == *step;
    let mut moves = Algorithm::new();
    while moves.count(rig.metric) != length {
        let step = *all.choose(rng).unwrap();
        let kind: f64 = rng.random();
        if is_half(&step) || kind < any || (axis(&step) == 0 && kind < any + inside) {
            moves = moves.iter().chain([step]).collect::<Algorithm>().simplify();
        }
        if moves.count(rig.metric) > length {
            moves = Algorithm::new();
        }
    }
    moves
}

/// A short scramble is nearly always its cube's only solution of that length, so to lose it is to
/// fail. The lengths go past those of near cubes, which have a search of their own.
#[test]
fn no_scramble_is_ruled_out() {
    let rng = &mut rng();
    for rig in &*RIGS {
        for length in rig.near - 2..=rig.near + 1 {
            for shares in SHARES {
                let moves = scramble(rig, length, shares, rng);
                let cube = Cube::SOLVED.apply(&moves.inverse()).at_home();
                // Only the scramble's own ends are allowed, or else any.
                let runs: Vec<_> = moves.as_slice().chunk_by(|a, b| axis(a) == axis(b)).collect();
                let others =
                    |run: &[Move]| Vec::from_iter(rig.moves.iter().filter(|it| !run.contains(it)));
                let free = SolveOptions::new().with_max_turns(length).with_shortening();
                let bound =
                    free.without_first(others(runs[0])).without_last(others(runs[runs.len() - 1]));
                for options in [free, bound] {
                    let [small, large] = rig.solvers().map(|solver| {
                        let found = solver.solve_bounded(cube, options);
                        let found =
                            found.unwrap_or_else(|error| panic!("{} {moves}: {error}", rig.metric));
                        assert_eq!(rig.length(cube, &found.algorithm), found.lower_bound);
                        found.length
                    });
                    assert!(small == large && small <= length, "{} {moves}", rig.metric);
                }
            }
        }
    }
}

#[test]
fn near_cubes_get_a_shortest_answer_whatever_the_options() {
    let rng = &mut rng();
    for rig in &*RIGS {
        for shares in SHARES {
            let cube = Cube::SOLVED.apply(&scramble(rig, rig.near, shares, rng)).at_home();
            let shortest = rig.solver.solve(cube);
            let unused =
                rig.moves.iter().filter(|step| axis(step) != axis(&shortest.as_slice()[0]));
            let starved = SolveOptions::new().with_budget(Budget::steps(0));
            for solver in rig.solvers() {
                for options in [starved, starved.without_first(unused.clone())] {
                    let found = solver.solve_bounded(cube, options).unwrap();
                    assert!(found.is_proved_shortest() && found.length <= rig.near);
                    assert_eq!(rig.length(cube, &found.algorithm), shortest.count(rig.metric));
                }
            }
        }
    }
}

/// The optimal search shares no tables and no walk with a solver.
#[test]
fn answers_are_those_of_the_optimal_search() {
    let rng = &mut rng();
    let sides = Vec::from_iter("R F L B".parse::<MoveSet>().unwrap());
    for rig in &*RIGS {
        let search = Search::new(Goal::SOLVED, rig.options().with_memory(512 << 10)).unwrap();
        let most = if rig.metric == Metric::Axial { 5 } else { 8 };
        let scrambles = SHARES.map(|shares| scramble(rig, most, shares, rng));
        let cubes = scrambles.map(|moves| Cube::SOLVED.apply(&moves).at_home());
        let mut checked = 0;
        for cube in cubes.into_iter().chain(SYMMETRIC.map(after)) {
            let Ok(best) = search.query(cube).with_lengths(..=most).shortest() else { continue };
            let (moves, length) = (best.as_slice(), best.count(rig.metric));
            let (first, last) = (&moves[..1], &moves[moves.len() - 1..]);
            let ends: [(&[Move], &[Move]); 5] =
                [(&[], &[]), (first, &[]), (&[], last), (&sides, &[]), (last, first)];
            for (first, last) in ends.map(|(first, last)| (first.to_vec(), last.to_vec())) {
                let query = search.query(cube).with_lengths(..=length);
                let expected = query.without_first(first.clone()).without_last(last.clone());
                let expected = expected.all_shortest();
                let options = SolveOptions::new().without_first(first).without_last(last);
                for solver in rig.solvers() {
                    match (solver.solve_with(cube, options.with_max_turns(length)), &expected) {
                        (Ok(found), Ok(all)) if all.contains(&found) => {}
                        (Err(SolveError::NoneThatShort { .. }), Err(SearchError::NoneFits)) => {}
                        both => panic!("{best} with {options:?}: {both:?}"),
                    }
                }
            }
            checked += 1;
        }
        assert!(checked >= 5, "only {checked} cubes were near enough");
    }
}

#[test]
fn symmetries_lose_no_answer_in_a_later_round() {
    // A half rotation about any axis keeps each of these runs.
    let runs = [["R L", "R' L'"], ["F B", "F' B'"], ["U D", "U' D'"]];
    let rng = &mut rng();
    for axes in [[0, 1, 2, 0, 1], [0, 1, 0, 1, 0], [2, 0, 1, 0, 2], [1, 2, 1, 0, 1]] {
        let scramble = axes.map(|axis: usize| *runs[axis].choose(rng).unwrap()).join(" ");
        let options = SolveOptions::new().with_max_turns(10);
        let answer = RIGS[0].least.solve_with(after(&scramble), options);
        assert!(after(&scramble).apply(&answer.unwrap()).is_solved(), "{scramble}");
    }
}
