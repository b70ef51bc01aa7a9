use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use rand::RngExt;
use tumble::{
    Rotation,
    cube::{Cases, Corner, Cube, Edge, Goal, Slot, Subgroup, UniformCase},
};

use crate::{
    after,
    common::{config, is_uniform, rng},
    generated_by, members,
};

const ZBLL: Goal = Goal::F2L.and(Goal::EDGES_ORIENTED);

/// How many cases there are of each size.
fn sizes(start: Goal, end: Goal) -> Vec<(u128, usize)> {
    let mut sizes = BTreeMap::new();
    for case in Cases::new(start, end).list().unwrap() {
        *sizes.entry(case.count()).or_insert(0) += 1;
    }
    sizes.into_iter().collect()
}

/// Checks every case against the cubes of the start, grouped by the definition.
fn assert_lists_what_enumeration_finds(start: Goal, end: Goal) {
    let (cases, all) = (Cases::new(start, end), Subgroup::meeting(start));
    let finished: Vec<Cube> = all.iter().filter(|&cube| end.is_met_by(cube)).collect();
    let turns: Vec<Cube> = generated_by("U").iter().collect();
    let is_finished = |cube: Cube| start.is_met_by(cube) && end.is_met_by(cube);
    let keeps_end = |turn: &&Cube| {
        finished.iter().all(|&cube| is_finished(turn.inverse().then(cube).then(**turn)))
    };
    let last_turns: Vec<&Cube> = turns.iter().filter(keeps_end).collect();

    let (mut seen, mut expected) = (HashSet::new(), Vec::new());
    for least in &all {
        if seen.contains(&least) {
            continue;
        }
        let alike = finished.iter().map(|cube| cube.then(least));
        let ended = alike.flat_map(|cube| last_turns.iter().map(move |last| last.then(cube)));
        let turned = ended.flat_map(|cube| turns.iter().map(move |&first| cube.then(first)));
        let case: HashSet<Cube> = turned.filter(|&cube| start.is_met_by(cube)).collect();
        assert_eq!(cases.case_of(*case.iter().max().unwrap()).unwrap().cube(), least);
        expected.push((least, case.len() as u128));
        seen.extend(case);
    }
    let listed = cases.list().unwrap().into_iter().map(|case| (case.cube(), case.count()));
    assert_eq!(Vec::from_iter(listed), expected);
}

/// The goal that leaves only these slots free.
fn all_but(slots: &str) -> Goal {
    let free: Vec<Slot> = slots.split(' ').map(|name| name.parse().unwrap()).collect();
    Goal::solving(Slot::ALL.into_iter().filter(|slot| !free.contains(slot)))
}

#[test]
fn the_last_layer_has_its_published_cases_and_odds() {
    assert_eq!(sizes(Goal::F2L, Goal::OLL), [(288, 2), (2 * 288, 5), (4 * 288, 51)]);
    assert_eq!(sizes(Goal::OLL, Goal::SOLVED), [(4, 4), (8, 2), (16, 16)]);
    let pair = |turns: u64| Goal::FIRST_PAIR.rotate(Rotation::Y.pow(turns));
    for (start, end, others) in [
        (ZBLL, Goal::SOLVED, 493),
        (Goal::F2L, Goal::SOLVED, 3915),
        (Goal::ROUX_BLOCKS, Goal::LAST_CORNERS, 42),
        (pair(1).and(pair(2)).and(pair(3)), Goal::F2L, 41),
        (Goal::F2L, Goal::CROSS, 0),
    ] {
        let list = Cases::new(start, end).list().unwrap();
        assert_eq!((list.len() - 1, list[0].cube()), (others, Cube::SOLVED));
        assert!(list.is_sorted());
        assert!((list.iter().map(|case| case.probability()).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn a_case_is_found_from_any_of_its_cubes() {
    let oll = Cases::new(Goal::F2L, Goal::OLL);
    let [sune, turned, antisune] =
        ["R U2 R' U' R U' R'", "U F U2 F' U' F U' F' U2", "R U R' U R U2 R'"];
    let [sune, turned, antisune] =
        [sune, turned, antisune].map(|moves| oll.case_of(after(moves)).unwrap());
    assert!(sune == turned && sune != antisune);
    assert_eq!((sune.count(), sune.probability()), (1152, 1.0 / 54.0));
    assert_eq!(oll.case_of(after("R")), None);
}

#[test]
fn cases_are_what_enumeration_finds() {
    assert_lists_what_enumeration_finds(Goal::F2L, Goal::OLL);
    assert_lists_what_enumeration_finds(Goal::OLL, Goal::SOLVED);
    assert_lists_what_enumeration_finds(ZBLL, Goal::LAST_CORNERS);
    // Ends that only U2 keeps, or no turn of U, and a start that U leaves.
    assert_lists_what_enumeration_finds(ZBLL, Goal::solving([Edge::UF, Edge::UB]));
    assert_lists_what_enumeration_finds(ZBLL, Goal::solving([Corner::URF]));
    assert_lists_what_enumeration_finds(ZBLL.and(Goal::solving([Edge::UF])), Goal::CORNERS);
    let domino = Goal::DOMINO.and(Goal::solving(Edge::ALL.into_iter().skip(3)));
    assert_lists_what_enumeration_finds(domino, Goal::HALF_TURNS);
}

#[test]
fn the_least_member_may_have_its_last_two_edges_exchanged() {
    let start = all_but("BL BR DFR DLF DBL");
    assert_lists_what_enumeration_finds(start, Goal::solving([Corner::DFR]));
}

#[test]
fn listing_has_a_limit_but_finding_a_case_has_none() {
    let whole = Cases::new(Goal::ANY, Goal::SOLVED);
    let expected = "found a stage with 43252003274489856000 patterns, expected at most 262144 \
        to list its cases";
    assert_eq!(whole.list().unwrap_err().to_string(), expected);
    let case = whole.case_of(after("U R U2")).unwrap();
    assert_eq!((case.count(), whole.case_of(after("R"))), (16, Some(case)));
    let cross = Cases::new(Goal::ANY, Goal::CROSS);
    let cubes = members(&Subgroup::meeting(Goal::CROSS), 50);
    assert!(
        cubes.iter().all(|cube| cross.case_of(cube.then(after("R"))) == cross.case_of(after("R")))
    );
}

#[test]
fn one_case_is_drawn_uniformly() {
    let (oll, sune) = (Cases::new(Goal::F2L, Goal::OLL), after("R U2 R' U' R U' R'"));
    let drawn: Vec<Cube> =
        rng().sample_iter(UniformCase::new(&oll, sune).unwrap()).take(1152 * 25).collect();
    assert!(drawn.iter().take(500).all(|&cube| oll.case_of(cube) == oll.case_of(sune)));
    assert!(is_uniform(drawn, 1152) && UniformCase::new(&oll, after("R")).is_none());
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn any_end_has_the_cases_that_enumeration_finds(end: Goal) {
        assert_lists_what_enumeration_finds(all_but("UF DR BL BR URF ULB DBL"), end);
    }
}
