//! The solved cube, which has tables of its own.

use rand::RngExt;
use tumble::{
    Budget,
    cube::{Cube, Goal, HeldCube, Layer, Metric, MoveSet, Search, SearchError, Target},
};

use crate::{
    METRICS, OPTIMAL, SMALL, after, algorithm, common,
    enumeration::{assert_agrees, some_moves},
    model::Question,
    moves, on_one_thread, scramble,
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
    databases: &Search,
    cube: Cube,
    extra: usize,
    metric: Metric,
) {
    let most = optimal.query(cube).shortest().unwrap().count(metric) + extra;
    let [optimal, databases] = [optimal, databases].map(|search| {
        let query = search.query(cube).with_lengths(..=most).with_budget(Budget::UNLIMITED);
        let mut all: Vec<_> = query.solutions().map(Result::unwrap).collect();
        all.sort();
        all
    });
    assert_eq!(optimal, databases, "{cube}");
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
        let mut solutions = query.with_lengths(..=13).solutions();
        assert_eq!(solutions.next(), None);
        solutions.progress().steps
    });
    assert!(8 * reduced < whole, "{reduced} steps against {whole}");
}

#[test]
fn cubes_that_look_solved_along_every_axis_are_no_trap() {
    let cube = after("R2 U2 F2 L2 D2 R2 B2 U2 L2 F2 D2");
    let solution = OPTIMAL.query(cube).with_budget(Budget::steps(30_000)).shortest().unwrap();
    assert!(solution.len() > 8 && cube.apply(&solution).is_solved());
}

#[test]
fn it_agrees_with_pattern_databases_in_every_metric() {
    let rng = &mut common::rng();
    for (metric, len) in METRICS.into_iter().zip([6, 4, 5, 4, 4]) {
        // Under half a mebibyte, the solved cube gets pattern databases.
        let [optimal, databases] = [512 << 10, 511 << 10].map(|bytes| {
            Search::new(Goal::SOLVED, SMALL.with_metric(metric).with_memory(bytes)).unwrap()
        });
        let far = Cube::unrank(1 << 60).unwrap();
        assert!(optimal.lower_bound(far) != databases.lower_bound(far), "two kinds in {metric}");
        for _ in 0..6 {
            let cube = Cube::SOLVED.apply(&scramble(TURNS, len, rng)).at_home();
            assert_same_solutions(&optimal, &databases, cube, 0, metric);
        }
        for text in &SYMMETRIC[..if metric == Metric::HalfTurn { 9 } else { 7 }] {
            let extra = len.saturating_sub(algorithm(text).count(metric));
            assert_same_solutions(&optimal, &databases, after(text).at_home(), extra, metric);
        }
    }
}

#[test]
fn it_agrees_with_pattern_databases_for_each_kind_of_move_set() {
    let rng = &mut common::rng();
    let sets = [
        ("R U F", 8),
        ("R U F D", 7),
        ("R U L", 8),
        ("R U F2 D2", 7),
        ("R U M", 8),
        ("R U r F", 6),
        ("r L U", 7),
        ("r u F", 7),
        ("R L M U", 6),
        ("R U M2 E S", 6),
        ("U R F D L B r", 5),
        ("U R F D L B M E S", 4),
    ];
    for (at, (set, most)) in sets.into_iter().enumerate() {
        for (metric, turn) in METRICS.into_iter().zip(at..) {
            let free = [&[][..], &[Layer::U]][turn % 2].iter().copied();
            let target = Goal::SOLVED.up_to(free).unwrap();
            let options = SMALL.with_moves(moves(set)).with_metric(metric);
            let [optimal, databases] = [512 << 10, 511 << 10]
                .map(|bytes| Search::new(target.clone(), options.with_memory(bytes)).unwrap());
            // Only filters have a size for their speed to grow with.
            let query = optimal.query(after(set)).with_budget(Budget::steps(0));
            let stopped = query.with_lengths(20..).shortest();
            assert!(
                matches!(stopped, Err(SearchError::OutOfBudget { enough_memory: Some(_), .. })),
                "{set} in {metric}: {stopped:?}"
            );

            let is_axial = matches!(metric, Metric::Axial | Metric::AxialQuarterTurn);
            let most = if is_axial { most / 2 + 1 } else { most };
            for len in [0, 2, most, most, most + 1] {
                let mut scramble = scramble(moves(set), len, rng);
                while scramble.count(metric) > most {
                    scramble = scramble.iter().skip(1).collect();
                }
                let cube = HeldCube::new(Cube::SOLVED, rng.random()).apply(&scramble);
                let [optimal, databases] = [&optimal, &databases].map(|search| {
                    let query = search.query(cube).with_lengths(..=most);
                    let mut all: Vec<_> = query.solutions().map(Result::unwrap).collect();
                    all.sort();
                    all
                });
                assert_eq!(optimal, databases, "{scramble}: {set} in {metric}");
                // In the axial metrics a scramble may have a run that only rotates, and no solution may.
                assert!(is_axial || !databases.is_empty(), "{scramble}: {set} in {metric}");
            }
        }
    }
}

#[test]
fn it_agrees_with_enumeration_in_any_metric_and_grip_and_up_to_free_layers() {
    let rng = &mut common::rng();
    let nearly = Goal::SOLVED.up_to([Layer::U, Layer::M]).unwrap();
    for (metric, most) in METRICS.into_iter().zip([3, 3, 3, 2, 2]) {
        let moves = if metric == Metric::SliceTurn { moves("U R F D L B M E S") } else { TURNS };
        for target in [Target::from(Goal::SOLVED), nearly.clone()] {
            let options = SMALL.with_metric(metric).with_memory(512 << 10);
            let search = Search::new(target.clone(), options).unwrap();
            let random = (0..6).map(|_| scramble(moves, most, &mut *rng)).collect::<Vec<_>>();
            for scramble in SYMMETRIC[..6].iter().map(|text| algorithm(text)).chain(random) {
                let cube = HeldCube::new(Cube::SOLVED, rng.random()).apply(&scramble);
                let (not_first, not_last) = (some_moves(moves, rng), some_moves(moves, rng));
                let question =
                    Question { cube, target: &target, moves, metric, not_first, not_last };
                assert_agrees(&search, &question, most);
            }
        }
    }
}

#[test]
fn a_solution_that_a_shorter_length_found_comes_once() {
    // The search of one length also meets the solutions of the next that end on two faces.
    for text in ["R U F' L D2 B R U D", "R U F' L D2 B R2 L' U D", "U D' R2 L2 U D"] {
        let (solution, cube) = (algorithm(text), after(text).at_home().inverse());
        let all = OPTIMAL.query(cube).with_lengths(..=solution.len()).solutions();
        let mut all: Vec<_> = all.map(Result::unwrap).collect();
        all.sort();
        assert!(
            all.contains(&solution) && all.windows(2).all(|pair| pair[0] != pair[1]),
            "{all:?}"
        );
    }
}

#[test]
fn a_solution_that_ends_on_two_faces_takes_no_search_of_its_own_length() {
    let solution = algorithm("R U F' L D2 B R2 F L' B2 R U D");
    let query = OPTIMAL.query(Cube::SOLVED.apply(&solution.inverse()));
    let mut shorter = query.clone().with_lengths(..solution.len()).solutions();
    assert_eq!(on_one_thread(|| shorter.next()), None);
    let mut any = query.solutions();
    assert_eq!(on_one_thread(|| any.next()), Some(Ok(solution)));
    // Checking a solution takes a few steps.
    assert!(any.progress().steps < shorter.progress().steps + 30);
}

#[test]
fn a_symmetric_cube_lists_its_solutions_in_little_memory() {
    let count = |most: usize| {
        let solutions = OPTIMAL.query(Cube::SOLVED).with_lengths(12..=12).solutions();
        common::memory::peak(|| assert_eq!(solutions.take(most).count(), most))
    };
    let (few, many) = on_one_thread(|| (count(500), count(10_000)));
    assert!(many < few + (100 << 10), "{few} bytes, and then {many}");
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
        let scramble = scramble(TURNS, 12, rng).simplify();
        let (len, expected) = crate::model::normal_form(scramble.as_slice(), Metric::HalfTurn);
        let query = OPTIMAL.query(Cube::SOLVED.apply(&scramble.inverse())).with_lengths(len..=len);
        assert_eq!(query.solutions().filter(|found| found.as_ref() == Ok(&expected)).count(), 1);
    }
}
