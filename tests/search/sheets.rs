//! The algorithms of a case.

use std::{collections::BTreeSet, ops::ControlFlow};

use tumble::{
    Budget,
    cube::{Algorithm, Cases, Goal, Layer, Metric, Move, MoveSet, Search, SearchError},
};

use crate::{SMALL, after, algorithm, moves};

fn search(goal: Goal, set: &str) -> Search {
    Search::new(goal, SMALL.with_moves(moves(set)).with_metric(Metric::SliceTurn)).unwrap()
}

/// Every sequence of two layers in turn, up to a length, that starts and ends with the first.
fn alternating(layer: &str, most: usize) -> Vec<Algorithm> {
    let mut all = Vec::new();
    let mut level = vec![Algorithm::new()];
    for length in 1..=most {
        let set = moves(if length % 2 == 1 { layer } else { "U" });
        let longer = |start: &Algorithm| {
            let start = start.clone();
            set.iter().map(move |step| start.iter().chain([step]).collect())
        };
        level = level.iter().flat_map(longer).collect();
        all.extend(level.iter().filter(|_| length % 2 == 1).cloned());
    }
    all
}

#[test]
fn a_sheet_has_what_brute_force_finds_once_each() {
    for (start, end, layer, names) in [
        (Goal::OLL, Goal::SOLVED, "M", &["H", "Ua", "Z"][..]),
        (Goal::F2L, Goal::OLL, "R", &["Sune", "Pi"]),
    ] {
        let cases = Cases::new(start, end);
        let search = search(end, &format!("U {layer}"));
        let mut candidates = alternating(layer, 9);
        candidates.retain(|it| start.is_met_by(after("").apply(&it.inverse()).at_home()));
        for name in names {
            let cube = cases.named(name).unwrap().cube();
            let mut expected = candidates.clone();
            expected.retain(|moves| cases.auf(cube, moves).is_some());
            let mut found = search.query(cube).algorithms(9 - expected[0].len()).unwrap();
            assert!(found.is_sorted_by_key(Algorithm::len));
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{name}");
        }
    }
}

#[test]
fn every_cube_of_a_case_has_the_same_sheet() {
    let search = search(Goal::SOLVED, "M U");
    let sheet = |text: &str| search.query(after(text)).algorithms(0).unwrap();
    let expected = sheet("M2 U M U2 M' U M2");
    assert_eq!(sheet("U M2 U M U2 M' U M2 U2"), expected);
    assert_eq!(sheet("y M2 U M U2 M' U M2 U'"), expected);
    assert_eq!(sheet("U"), [Algorithm::new()]);
}

#[test]
fn an_algorithm_has_one_spelling() {
    let oll = Cases::new(Goal::F2L, Goal::OLL);
    let cube = oll.named("7").unwrap().cube();
    let found = search(Goal::OLL, "r R M U").query(cube).algorithms(2).unwrap();
    assert_eq!(found[0], algorithm("r U R' U R U2 r'"));
    let turns = found.iter().map(|it| it.rewrite(MoveSet::FACE_TURNS).unwrap().0);
    assert_eq!(BTreeSet::from_iter(turns).len(), found.len());
    assert!(found.len() > 1 && found.iter().all(|it| oll.auf(cube, it).is_some()));
}

#[test]
fn a_free_turn_is_of_the_last_layer_even_after_a_tilt() {
    let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    let cube = pll.named("Aa").unwrap().cube();
    let found = search(Goal::SOLVED, "U R l D2").query(cube).algorithms(1).unwrap();
    assert!(found.iter().any(|it| after("").apply(it).grip() != after("").grip()));
    for moves in found {
        assert!(pll.auf(cube, &moves).is_some(), "{moves}");
        let (turns, _) = moves.to_turns();
        assert_ne!(Move::from(*turns.last().unwrap()).layer(), Layer::U, "{moves}");
    }
}

#[test]
fn a_sheet_keeps_to_its_query() {
    let search = search(Goal::SOLVED, "M U");
    let query = search.query(after("M2 U M2 U2 M2 U M2"));
    assert_eq!(query.clone().with_lengths(..7).algorithms(0), Err(SearchError::NoneFits));
    let longer = query.clone().with_lengths(8..=9).algorithms(usize::MAX).unwrap();
    assert!(longer.iter().all(|it| it.len() == 9));
    assert!(longer.iter().all(|it| it.as_slice()[8].layer() == Layer::M));

    let refusal = query.clone().with_budget(Budget::steps(1)).algorithms(0);
    assert!(matches!(refusal, Err(SearchError::OutOfBudget { .. })));
    let refusal = query.with_progress(|_| ControlFlow::Break(())).algorithms(0);
    assert!(matches!(refusal, Err(SearchError::Cancelled { .. })));
    assert_eq!(search.query(after("F")).algorithms(0), Err(SearchError::Unreachable));
}
