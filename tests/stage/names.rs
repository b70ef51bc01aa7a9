//! The names of cases, and the turns that fit an algorithm to one.

use std::collections::BTreeSet;

use tumble::{
    Rotation,
    cube::{Auf, Case, Cases, Cube, Goal, HeldCube, Layer, Subgroup, Symmetry, Turn},
};

use crate::{after, algorithm, members};

fn solved_by(cases: &Cases, solution: &str) -> Case {
    cases.case_of(after(solution).inverse()).unwrap()
}

fn oll() -> Cases {
    Cases::new(Goal::F2L, Goal::OLL)
}

fn pll() -> Cases {
    Cases::new(Goal::OLL, Goal::SOLVED)
}

#[test]
fn every_case_has_one_name_and_is_found_by_it() {
    let letters = "Aa Ab E F Ga Gb Gc Gd H Ja Jb Na Nb Ra Rb T Ua Ub V Y Z".split(' ');
    let numbers = (1..=57).map(|number| number.to_string());
    for (cases, expected) in
        [(oll(), BTreeSet::from_iter(numbers)), (pll(), letters.map(String::from).collect())]
    {
        let list = cases.list().unwrap();
        let names: Vec<&str> = list[1..].iter().map(|&case| cases.name_of(case).unwrap()).collect();
        assert!(names.iter().map(|name| cases.named(name).unwrap()).eq(list[1..].iter().copied()));
        assert_eq!(BTreeSet::from_iter(names.into_iter().map(String::from)), expected);
        assert_eq!(cases.name_of(list[0]), None);
    }
    assert_eq!(pll().named(" uA\n"), pll().named("Ua"));
}

#[test]
fn the_best_known_algorithms_solve_the_cases_that_they_are_named_for() {
    for (cases, name, solution) in [
        (oll(), "2", "F R U R' U' F' f R U R' U' f'"),
        (oll(), "22", "R U2 R2 U' R2 U' R2 U2 R"),
        (oll(), "26", "R U2 R' U' R U' R'"),
        (oll(), "27", "R U R' U R U2 R'"),
        (oll(), "33", "R U R' U' R' F R F'"),
        (oll(), "44", "f R U R' U' f'"),
        (oll(), "45", "F R U R' U' F'"),
        (oll(), "57", "R U R' U' M' U R U' r'"),
        (pll(), "Aa", "R' F R' B2 R F' R' B2 R2"),
        (pll(), "Ga", "R2 u R' U R' U' R u' R2 F' U F"),
        (pll(), "H", "M2 U M2 U2 M2 U M2"),
        (pll(), "Jb", "R U2 R' U' R U2 L' U R' U' L"),
        (pll(), "T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
        (pll(), "Ua", "R U' R U R U R U' R' U' R2"),
    ] {
        assert_eq!(cases.name_of(solved_by(&cases, solution)), Some(name));
    }
}

#[test]
fn names_pair_up_as_mirrors_and_inverses_do() {
    let (oll, pll) = (oll(), pll());
    let image = |cases: &Cases, name: &str, map: fn(Cube) -> Cube| {
        cases.name_of(cases.case_of(map(cases.named(name).unwrap().cube())).unwrap()).unwrap()
    };
    let mirror = |cube: Cube| cube.transform(Symmetry::LEFT_RIGHT);
    for first in [3, 5, 7, 9, 11, 13, 15, 26, 29, 31, 39, 41, 43, 47, 49, 53] {
        assert_eq!(image(&oll, &first.to_string(), mirror), (first + 1).to_string());
    }
    for letter in ["A", "J", "N", "R", "U"] {
        assert_eq!(image(&pll, &format!("{letter}a"), mirror), format!("{letter}b"));
    }
    assert_eq!([image(&pll, "Ga", Cube::inverse), image(&pll, "Ga", mirror)], ["Gb", "Gc"]);
}

#[test]
fn names_go_with_the_stage_and_not_with_its_paint() {
    let repainted = Cases::new(Goal::OLL, Goal::EDGES.and(Goal::LAST_CORNERS));
    assert_eq!(repainted.named("Ua"), pll().named("Ua"));
    let (last_layer, sune) = (Cases::new(Goal::F2L, Goal::SOLVED), oll().named("27").unwrap());
    assert_eq!((last_layer.named("27"), last_layer.name_of(sune)), (None, None));
    assert_eq!(
        [&last_layer, &Cases::new(Goal::OLL, Goal::EDGES)].map(|cases| cases.named("Ua")),
        [None; 2]
    );
    assert_eq!((pll().name_of(sune), oll().name_of(pll().named("T").unwrap())), (None, None));
    assert_eq!([oll().named("58"), oll().named("Ua"), pll().named("U")], [None; 3]);
}

fn adjusted(cube: impl Into<HeldCube>, solution: &str, Auf { before, after, .. }: Auf) -> HeldCube {
    let turn = |held: HeldCube, turn: Option<Turn>| turn.map_or(held, |turn| held.turn(turn));
    turn(turn(cube.into(), before).apply(&algorithm(solution)), after)
}

fn turns(auf: Option<Auf>) -> Option<(Option<Turn>, Option<Turn>)> {
    auf.map(|auf| (auf.before, auf.after))
}

#[test]
fn names_are_read_as_people_write_them() {
    for written in ["OLL 27", "oll27", "OLL-27", "OLL #27", "Sune", " sune\r\n"] {
        assert_eq!(oll().named(written).and_then(|case| oll().name_of(case)), Some("27"));
    }
    for written in ["T perm", "T-Perm", "tperm", "PLL T", "T permutation"] {
        assert_eq!(pll().named(written).and_then(|case| pll().name_of(case)), Some("T"));
    }
    for (name, solution) in [
        ("Anti-Sune", "R U2 R' U' R U' R'"),
        ("Pi", "R U2 R2 U' R2 U' R2 U2 R"),
        ("Headlights", "R2 D R' U2 R D' R' U2 R'"),
        ("Chameleon", "r U R' U' r' F R F'"),
        ("Bowtie", "F R' F' r U R U' r'"),
        ("OLL 07", "r U R' U R U2 r'"),
    ] {
        assert_eq!(oll().named(name).unwrap(), oll().case_of(after(solution).inverse()).unwrap());
    }
    for written in ["", "OLL", "perm", "OLL 0", "OLL 58", "OLL T", "27 perm", "PLL Sune"] {
        assert_eq!((oll().named(written), pll().named(written)), (None, None), "{written}");
    }
}

#[test]
fn cases_come_in_the_order_of_their_names() {
    let cmll = Cases::new(Goal::ROUX_BLOCKS, Goal::LAST_CORNERS);
    for (cases, count) in [(oll(), 57), (cmll, 42)] {
        let names = cases.list_by_name().unwrap().into_iter().map(|(name, _)| name);
        assert!(names.eq((1..=count).map(|number: u32| number.to_string())));
    }
    let pll = pll();
    let named = pll.list_by_name().unwrap();
    assert!(named.len() == 21 && named.is_sorted());
    assert!(named.iter().all(|(name, case)| pll.name_of(*case) == Some(name)));
}

#[test]
fn the_last_layer_may_have_any_colour() {
    let cmll = Cases::new(Goal::ROUX_BLOCKS, Goal::LAST_CORNERS).up_to([Layer::M]).unwrap();
    let (sune, expected) = (algorithm("R U R' U R U2 R'"), "U2".parse().ok());
    for grip in Rotation::ALL.map(Rotation::to_algorithm) {
        let held = |more: &str| Cube::SOLVED.apply(&algorithm(&format!("{grip} {more}")));
        let scramble = "U R U2 R' U' R U' R' U2";
        assert_eq!(turns(oll().auf(held(scramble), &sune)), Some((expected, None)));
        let auf = cmll.auf(held(&format!("{scramble} M")), &sune);
        assert_eq!(turns(auf), Some((expected, "U'".parse().ok())));
        assert_eq!(turns(pll().auf(held(""), &algorithm("U2"))), Some((None, expected)));
    }
    assert_eq!(pll().auf(after("R U"), &algorithm("U' R'")), None);
}

#[test]
fn an_algorithm_fits_exactly_the_cubes_of_its_case() {
    let pll = pll();
    // The second ends tilted, and the third starts with a rotation.
    for (name, solution) in [
        ("Ua", "M2 U M U2 M' U M2"),
        ("Aa", "x R' U R' D2 R U' R' D2 R2"),
        ("H", "y M2 U M2 U2 M2 U M2"),
    ] {
        for cube in &Subgroup::meeting(Goal::OLL) {
            let auf = pll.auf(cube, &algorithm(solution));
            assert_eq!(auf.is_some(), pll.case_of(cube) == pll.named(name));
            assert!(auf.is_none_or(|auf| adjusted(cube, solution, auf).is_solved()));
        }
        let exact = pll.auf(after(solution).inverse(), &algorithm(solution));
        assert_eq!(turns(exact), Some((None, None)));
    }
    let sune = algorithm("R U R' U R U2 R'");
    let auf = oll().auf(after("U R U2 R' U' R U' R' U2"), &sune);
    assert_eq!(turns(auf), Some(("U2".parse().ok(), None)));
    assert_eq!(pll.auf(after("F"), &algorithm("")), None);
}

#[test]
fn a_roux_case_is_the_same_wherever_the_slice_is() {
    let plain = Cases::new(Goal::ROUX_BLOCKS, Goal::LAST_CORNERS);
    let cmll = plain.clone().up_to([Layer::M]).unwrap();
    assert_eq!(cmll.list(), plain.list());
    for cube in members(&Subgroup::meeting(Goal::ROUX_BLOCKS), 20) {
        for off in ["M", "M2", "M'"].map(|slice| cube.apply(&algorithm(slice)).at_home()) {
            assert_eq!((plain.case_of(off), cmll.case_of(off)), (None, plain.case_of(cube)));
        }
    }
    let held = Cube::SOLVED.apply(&algorithm("U R U2 R' U' R U' R' U2 M"));
    let expected = ("U2".parse().ok(), "U'".parse().ok());
    assert_eq!(
        cmll.auf(held, &algorithm("R U R' U R U2 r'")).map(|auf| auf.before),
        Some(expected.0)
    );
    assert_eq!(turns(cmll.auf(held, &algorithm("R U R' U R U2 R'"))), Some(expected));
    assert_eq!(plain.auf(held, &algorithm("R U R' U R U2 R'")), None);
}
