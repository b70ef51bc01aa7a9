//! The solved cube with all face turns, which has tables of its own.

use rand::RngExt;
use tumble::{
    Budget,
    cube::{Cube, Goal, Layer, Metric, MoveSet, Search, SearchOptions, Target},
};

use crate::{
    OPTIMAL, SMALL, after, algorithm, common,
    enumeration::{assert_agrees, some_moves},
    model::Question,
    scramble,
};

const TURNS: MoveSet = MoveSet::FACE_TURNS;

/// Cubes with symmetries, among them some whose symmetries keep a first move.
const SYMMETRIC: [&str; 9] = [
    "",
    "U",
    "U D",
    "U2 D2",
    "U D'",
    "R2 L2 U2 D2",
    "R L U2",
    "R2 U2 R2 U2 R2 U2",
    "R2 L2 U2 D2 F2 B2",
];

fn assert_same_solutions(
    optimal: &Search,
    general: &Search,
    cube: Cube,
    extra: usize,
    metric: Metric,
) {
    let most = optimal.query(cube).shortest().unwrap().count(metric) + extra;
    let [optimal, general] = [optimal, general].map(|search| {
        let query = search.query(cube).with_lengths(..=most).with_budget(Budget::UNLIMITED);
        let mut all: Vec<_> = query.solutions().map(Result::unwrap).collect();
        all.sort();
        all
    });
    assert_eq!(optimal, general, "{cube}");
}

#[test]
fn symmetric_cubes_list_each_solution_once() {
    let all = OPTIMAL.query(after("R2 U2 R2 U2 R2 U2")).all_shortest().unwrap();
    assert_eq!(all.len(), 8);
    assert!(all.contains(&algorithm("L2 D2 R2 D2 L2 U2")));
    assert_eq!(OPTIMAL.query(after("M2 E2 S2")).all_shortest().unwrap().len(), 6);
}

#[test]
fn symmetries_shorten_a_search() {
    let superflip = Cube::unrank(2047).unwrap();
    // A forbidden first move hides the symmetries, even one that the search would never make.
    let [reduced, whole] = ["", "M"].map(|forbidden| {
        let query = OPTIMAL.query(superflip).without_first(algorithm(forbidden).iter());
        let mut solutions = query.with_lengths(..=10).solutions();
        assert_eq!(solutions.next(), None);
        solutions.progress().steps
    });
    assert!(8 * reduced < whole, "{reduced} steps against {whole}");
}

#[test]
fn cubes_that_look_solved_along_every_axis_are_no_trap() {
    let cube = after("R2 U2 F2 L2 D2 R2 B2 U2 L2 F2 D2");
    // It takes about 10,000 steps.
    let solution = OPTIMAL.query(cube).with_budget(Budget::steps(30_000)).shortest().unwrap();
    assert!(solution.len() > 8 && cube.apply(&solution).is_solved());
}

#[test]
fn it_agrees_with_the_general_search() {
    let rng = &mut common::rng();
    let quarters = SearchOptions::new().with_metric(Metric::QuarterTurn);
    let quarters = Search::new(Goal::SOLVED, quarters).unwrap();
    for (optimal, metric, len) in
        [(&*OPTIMAL, Metric::HalfTurn, 8), (&quarters, Metric::QuarterTurn, 6)]
    {
        let general =
            Search::new(Goal::SOLVED, SMALL.with_metric(metric).with_memory(4 << 20)).unwrap();
        assert!(general.memory() < optimal.memory());
        for _ in 0..8 {
            let cube = Cube::SOLVED.apply(&scramble(TURNS, len, rng)).at_home();
            assert_same_solutions(optimal, &general, cube, 0, metric);
        }
        for text in &SYMMETRIC[..if metric == Metric::HalfTurn { 9 } else { 7 }] {
            let extra = 7usize.saturating_sub(algorithm(text).count(metric));
            assert_same_solutions(optimal, &general, after(text).at_home(), extra, metric);
        }
    }
}

#[test]
fn it_agrees_with_enumeration_in_any_grip_and_up_to_free_layers() {
    let rng = &mut common::rng();
    let nearly = Goal::SOLVED.up_to([Layer::U, Layer::M]).unwrap();
    let nearly_search = Search::new(nearly.clone(), SearchOptions::new()).unwrap();
    for (target, search) in [(Target::from(Goal::SOLVED), &*OPTIMAL), (nearly, &nearly_search)] {
        let random = (0..10).map(|_| scramble(TURNS, 3, &mut *rng)).collect::<Vec<_>>();
        for scramble in SYMMETRIC.map(algorithm).into_iter().chain(random) {
            let cube = tumble::cube::HeldCube::new(Cube::SOLVED, rng.random()).apply(&scramble);
            let (not_first, not_last) = (some_moves(TURNS, rng), some_moves(TURNS, rng));
            let metric = Metric::HalfTurn;
            let question =
                Question { cube, target: &target, moves: TURNS, metric, not_first, not_last };
            assert_agrees(search, &question, 3);
        }
    }
}

#[test]
fn last_layers_have_their_published_lengths() {
    // The T, U and Z permutations, each at the best turn of U.
    for (text, length) in [
        ("R U R' U' R' F R2 U' R' U' R U R' F'", 10),
        ("R U' R U R U R U' R' U' R2", 9),
        ("M2 U M2 U M' U2 M2 U2 M' U2", 12),
    ] {
        let lengths = ["", "U", "U2", "U'"].map(|turn| {
            let cube = after(text).apply(&algorithm(turn));
            OPTIMAL.query(cube).with_lengths(..=length).shortest().ok().map(|best| best.len())
        });
        assert_eq!(lengths.into_iter().flatten().min(), Some(length), "{text}");
    }
}

#[test]
fn no_long_solution_is_lost() {
    // Each scramble is a solution of its inverse, so it must be among those of its length.
    let rng = &mut common::rng();
    for _ in 0..20 {
        let scramble = scramble(TURNS, 13, rng).simplify();
        let (len, expected) = crate::model::normal_form(scramble.as_slice(), Metric::HalfTurn);
        let query = OPTIMAL.query(Cube::SOLVED.apply(&scramble.inverse())).with_lengths(len..=len);
        assert_eq!(query.solutions().filter(|found| found.as_ref() == Ok(&expected)).count(), 1);
    }
}
