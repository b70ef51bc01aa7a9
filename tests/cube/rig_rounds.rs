//! Rigs with the least memory. Their tables are shallow, so even a short solution needs the later
//! rounds of the search, with their prefixes and endings.

use rand::seq::IndexedRandom;
use tumble::{
    Budget,
    cube::{
        Cube, Goal, Metric, Move, MoveSet, Search, SearchError, SearchOptions, SolveError,
        SolveOptions, Solver, Turn,
    },
};

use crate::{after, common::rng};

const SYMMETRIC: [&str; 6] = [
    "R L U2 D2 R' L'",
    "U D' R L' F B'",
    "F B U D R L",
    "R L F B R L",
    "R L' U2 D2 F B'",
    "R L U D' F2 B2",
];

/// The optimal search shares no tables and no walk with a solver.
fn assert_agrees_with_the_optimal_search(metric: Metric, turns: usize, most: usize) {
    let (rng, least) =
        (&mut rng(), SearchOptions::new().with_metric(metric).with_memory(512 << 10));
    let solver = Solver::with_options(least).unwrap();
    let search = Search::new(Goal::SOLVED, least).unwrap();
    let mut random =
        || Turn::ALL.choose_iter(rng).unwrap().take(turns).copied().fold(Cube::SOLVED, Cube::turn);
    let sides = Vec::from_iter("R F L B".parse::<MoveSet>().unwrap());
    let mut checked = 0;
    for cube in [(); 20].map(|()| random()).into_iter().chain(SYMMETRIC.map(after)) {
        let Ok(best) = search.query(cube).with_lengths(..=most).shortest() else { continue };
        let (moves, length) = (best.as_slice(), best.count(metric));
        let (first, last) = (&moves[..1], &moves[moves.len() - 1..]);
        let ends: [(&[Move], &[Move]); 5] =
            [(&[], &[]), (first, &[]), (&[], last), (&sides, &[]), (last, first)];
        for (first, last) in ends.map(|(first, last)| (first.to_vec(), last.to_vec())) {
            let query = search.query(cube).with_lengths(..=length);
            let expected = query.without_first(first.clone()).without_last(last.clone());
            let options = SolveOptions::new().without_first(first).without_last(last);
            let options = options.with_max_turns(length).with_budget(Budget::steps(1_000_000));
            match (solver.solve_with(cube, options), expected.all_shortest()) {
                (Ok(found), Ok(all)) if all.contains(&found) => {}
                (Err(SolveError::NoneThatShort { .. }), Err(SearchError::NoneFits)) => {}
                both => panic!("{best} with {options:?}: {both:?}"),
            }
        }
        let found =
            solver.solve_bounded(cube, SolveOptions::new().with_max_turns(most).with_shortening());
        assert_eq!(found.map(|found| (found.length, found.lower_bound)), Ok((length, length)));
        checked += 1;
    }
    assert!(checked >= 15, "only {checked} cubes were near enough");
}

#[test]
fn half_turn_answers_are_those_of_the_optimal_search() {
    assert_agrees_with_the_optimal_search(Metric::HalfTurn, 8, 7);
}

#[test]
fn quarter_turn_answers_are_those_of_the_optimal_search() {
    assert_agrees_with_the_optimal_search(Metric::QuarterTurn, 5, 7);
}

#[test]
fn axial_answers_are_those_of_the_optimal_search() {
    assert_agrees_with_the_optimal_search(Metric::Axial, 7, 5);
}

#[test]
fn symmetries_lose_no_answer_in_a_later_round() {
    let solver = Solver::with_options(SearchOptions::new().with_memory(512 << 10)).unwrap();
    // A half rotation about any axis keeps each of these runs.
    let runs = [["R L", "R' L'"], ["F B", "F' B'"], ["U D", "U' D'"]];
    let rng = &mut rng();
    for axes in [[0, 1, 2, 0], [0, 1, 0, 1], [2, 0, 1, 0], [1, 2, 1, 0]] {
        let scramble = axes.map(|axis: usize| *runs[axis].choose(rng).unwrap()).join(" ");
        let answer = solver.solve_with(after(&scramble), SolveOptions::new().with_max_turns(8));
        assert!(after(&scramble).apply(&answer.unwrap()).is_solved(), "{scramble}");
    }
}
