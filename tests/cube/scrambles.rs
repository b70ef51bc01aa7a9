//! The four kinds of scramble.

use std::{collections::HashMap, hash::Hash};

use rand::RngExt;
use tumble::cube::{Algorithm, Cube, Move, ScrambleKind, SearchOptions, Solver, Turn};

use crate::{after, algorithm, common::rng, random_cubes, solver::SOLVER};

const KINDS: [ScrambleKind; 4] = [
    ScrambleKind::Usual,
    ScrambleKind::FewestMoves,
    ScrambleKind::Blindfolded,
    ScrambleKind::Disguised,
];

fn reached(scramble: &Algorithm) -> Cube {
    Cube::SOLVED.apply(scramble).at_home()
}

fn axis(step: Move) -> usize {
    let letter = step.to_string().to_uppercase().remove(0);
    "URFDLB".find(letter).unwrap() % 3
}

/// Pearson's test, with a bound that a fair draw passes more than 999 times in 1,000.
fn assert_uniform<T: Hash + Eq>(values: impl Iterator<Item = T>, kinds: usize) {
    let mut counts = HashMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);
    let mean = counts.values().sum::<f64>() / kinds as f64;
    let statistic: f64 = counts.values().map(|count| (count - mean).powi(2) / mean).sum();
    let freedom = kinds as f64 - 1.0;
    assert!(statistic < freedom + 6.0 * (2.0 * freedom).sqrt(), "{statistic} for {kinds}");
}

/// The group of `R2` and `U2` has 12 cubes, the solved one and two of its neighbours among them.
/// Each scramble reaches exactly the cube that was drawn, so none can be favoured or dropped.
#[test]
fn every_cube_of_a_small_subgroup_gets_every_kind() {
    let mut random = rng();
    let turns = ["R2 ", "U2 "].repeat(6);
    let group = (0..12).map(|len| after(&turns[..len].concat()));
    let awkward = ["R' U' F R' U' F", "R' U' F", "R' U' F B R' U' F", "Rw Uw"].map(after);
    for cube in group.chain(awkward).chain(random_cubes(20)) {
        for kind in KINDS {
            let scramble = SOLVER.scramble_as(cube, kind, &mut random);
            assert_eq!(reached(&scramble), cube, "{scramble}");
            assert_eq!(scramble.simplify().len(), scramble.len(), "{scramble}");
        }
    }
}

#[test]
fn a_random_scramble_reaches_the_first_cube_that_is_drawn() {
    for kind in KINDS {
        assert_eq!(reached(&SOLVER.random_scramble(kind, &mut rng())), rng().random());
    }
}

#[test]
fn fewest_moves_scrambles_are_padded_and_their_whole_is_uniform() {
    let (mut random, padding) = (rng(), algorithm("R' U' F"));
    let scrambles =
        [(); 240].map(|()| SOLVER.random_scramble(ScrambleKind::FewestMoves, &mut random));
    for scramble in &scrambles {
        let (moves, len) = (scramble.as_slice(), scramble.len());
        assert!(moves.starts_with(padding.as_slice()) && moves.ends_with(padding.as_slice()));
        assert!(len <= 27 && axis(moves[2]) != axis(moves[3]));
        assert_ne!(axis(moves[len - 4]), axis(moves[len - 3]));
    }
    assert_uniform(scrambles.iter().map(|it| reached(it).to_string().remove(0)), 6);
}

#[test]
fn blindfolded_scrambles_end_in_a_uniform_grip() {
    let mut random = rng();
    let scrambles =
        [(); 360].map(|()| SOLVER.random_scramble(ScrambleKind::Blindfolded, &mut random));
    for scramble in &scrambles {
        let moves = scramble.as_slice();
        let (turns, wide) = moves.split_at(moves.iter().filter_map(|it| it.as_turn()).count());
        assert!(turns.len() <= 21 && turns.iter().all(|step| step.as_turn().is_some()));
        assert!(
            wide.len() <= 2
                && wide.first().is_none_or(|&it| axis(it) != axis(turns[turns.len() - 1]))
        );
    }
    assert_uniform(scrambles.iter().map(|it| Cube::SOLVED.apply(it).grip()), 24);
}

#[test]
fn disguised_scrambles_start_and_end_at_random_and_hide_the_solution() {
    let (mut random, known) = (rng(), algorithm("R U2 R' U' R U' R'"));
    let scrambles = [(); 200]
        .map(|()| SOLVER.scramble_as(reached(&known), ScrambleKind::Disguised, &mut random));
    for scramble in &scrambles {
        assert!((21..=27).contains(&scramble.len()) && reached(scramble) == reached(&known));
        let mut stretches = scramble.as_slice().windows(4);
        assert!(stretches.all(|stretch| known.as_slice().windows(4).all(|it| it != stretch)));
    }
    assert_uniform(scrambles.iter().map(|it| it.as_slice()[0]), Turn::ALL.len());
    assert_uniform(scrambles.iter().map(|it| it.as_slice()[it.len() - 1]), Turn::ALL.len());
}

#[test]
fn a_rig_scrambles_in_its_own_moves() {
    let moves = "D R F L B".parse().unwrap();
    let solver = Solver::with_options(SearchOptions::new().with_moves(moves)).unwrap();
    for kind in [ScrambleKind::Usual, ScrambleKind::Disguised] {
        let scramble = solver.scramble_as(after("U"), kind, &mut rng());
        assert!(reached(&scramble) == after("U") && scramble.iter().all(|it| moves.contains(it)));
    }
}
