use std::time::Duration;

use rand::seq::IndexedRandom;
use tumble::{
    Rotation,
    cube::{Algorithm, Cases, Cube, Face, Goal, HeldCube, Method, Move, Split, TimedLog},
};

use crate::{algorithm, common::rng};

/// Splits a solve whose scramble is its inverse. Move `n` is made at `n * n` milliseconds.
fn split(method: &Method, solve: &str, left_out: usize) -> Split {
    let (solve, mut log) = (algorithm(solve), TimedLog::new());
    for (step, number) in solve.iter().take(solve.len() - left_out).zip(1..) {
        log.push(step, Duration::from_millis(number * number)).unwrap();
    }
    method.split(Cube::SOLVED.apply(&solve.inverse()), &log)
}

fn moves(split: &Split) -> String {
    let stages = split.stages.iter().map(|stage| format!("{}: {}", stage.name, stage.log.moves()));
    stages.collect::<Vec<_>>().join(", ")
}

const CFOP: &str = "F2 D R U R' L' U' L R' U' R L U L' F R U R' U' F' M2 U M2 U2 M2 U M2";

#[test]
fn a_solve_is_split_in_any_colours() {
    let expected = "cross: F2 D, first pair: R U R', second pair: L' U' L, third pair: R' U' R, \
        fourth pair: L U L', OLL: F R U R' U' F', PLL: M2 U M2 U2 M2 U M2";
    let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    for rotation in Rotation::ALL {
        let last = rotation.to_algorithm();
        let found = split(&Method::cfop(), &format!("{CFOP} {last}"), 0);
        assert_eq!((moves(&found).as_str(), found.rest.moves()), (expected, &last));
        let case = pll.case_of(found.stages[6].start);
        assert!(case.is_some() && case == pll.named("H"));
        assert_eq!(
            (Face::D.rotate(found.rotation), found.unfinished),
            (Face::D.rotate(rotation), None)
        );
    }
}

#[test]
fn a_solve_is_cut_alike_in_all_colours() {
    let mut rng = rng();
    let mut solves = vec![algorithm("R U R' M' L' U L")];
    for len in 2..14 {
        solves.push((0..len).map(|_| *Move::ALL.choose(&mut rng).unwrap()).collect());
    }
    for method in [Method::cfop(), Method::zz(), Method::roux()] {
        for solve in &solves {
            let cut = |rotation: Rotation| {
                let found = split(&method, &solve.transform(rotation.into()).to_string(), 0);
                Vec::from_iter(found.stages.iter().map(|stage| stage.log.moves().len()))
            };
            let expected = cut(Rotation::IDENTITY);
            assert!(Rotation::ALL.into_iter().all(|other| cut(other) == expected), "{solve}");
        }
    }
}

#[test]
fn the_moves_of_a_stage_lead_from_its_start_to_the_next() {
    let roux = "D F R U R2 U' r R U R' U R U2 R' U M' U M U2 M'";
    let spun = CFOP.replace("L' U' L R' U' R", "y' F' U' F y R' U' R");
    for (method, solve) in [(Method::cfop(), CFOP), (Method::cfop(), &spun), (Method::roux(), roux)]
    {
        let solve = algorithm(solve);
        for colours in Rotation::ALL {
            // Once as it was made, and once as a smart cube reports it.
            let scrambled = HeldCube::new(Cube::SOLVED, colours).apply(&solve.inverse());
            let home = scrambled.grip().inverse().into();
            let reported = Algorithm::from_iter(solve.transform(home).to_turns().0);
            let made = method.split(scrambled, &solve.clone().into());
            for found in [&made, &method.split(scrambled.at_home(), &reported.into())] {
                let nexts =
                    found.stages.iter().skip(1).map(|next| next.start).chain([Cube::SOLVED]);
                for (stage, next) in found.stages.iter().zip(nexts) {
                    assert_eq!(stage.start.apply(&stage.moves).at_home(), next);
                }
            }
            let last = made.stages.last().unwrap();
            assert!(last.moves.as_slice().ends_with(last.log.moves().as_slice()));
        }
    }
}

#[test]
fn a_wide_move_that_a_smart_cube_hides_tilts_no_later_stage() {
    let solve = algorithm("D F R U R2 U' r R U R' U R U2 R' U M' U M U2 M'");
    let mut log = TimedLog::new();
    let mut grip = Rotation::IDENTITY;
    for (step, number) in solve.iter().zip(0..) {
        let (turns, regrip) =
            Algorithm::from_iter([step.transform(grip.inverse().into())]).to_turns();
        for turn in turns {
            log.push(turn.into(), Duration::from_millis(200 * number)).unwrap();
        }
        grip = regrip.then(grip);
    }
    let found = Method::roux().split(Cube::SOLVED.apply(&solve.inverse()), &log.with_slices());
    let moves = Vec::from_iter(found.stages.iter().map(|stage| stage.moves.to_string()));
    assert_eq!(moves[1..], ["x2 R U R2 U' L", "x' R U R' U R U2 R'", "x' U M' U M U2 M'"]);
}

#[test]
fn each_stage_has_its_times_and_a_skipped_one_none() {
    let found = split(&Method::cfop(), "F2 D R U' R' U2 R U R' U R U2 R'", 0);
    let times = found
        .stages
        .iter()
        .map(|stage| [stage.recognition, stage.execution].map(|time| time.as_millis()));
    assert_eq!(Vec::from_iter(times), [[1, 3], [0, 0], [0, 0], [0, 0], [5, 16], [11, 133], [0, 0]]);
    assert_eq!(found.stages[4].log.to_string(), "R@9 U'@16 R'@25");
}

#[test]
fn an_unfinished_solve_names_its_stage_and_keeps_its_moves() {
    let found = split(&Method::cfop(), CFOP, 3);
    assert_eq!((found.stages.len(), found.unfinished.as_deref()), (6, Some("PLL")));
    assert_eq!(found.rest.moves(), &algorithm("M2 U M2 U2"));
    let empty = split(&Method::new(), "R U", 0);
    assert_eq!((empty.stages.len(), empty.unfinished, empty.rest.moves().len()), (0, None, 2));
}

#[test]
fn roux_stages_count_while_the_slice_is_off_and_the_last_does_not() {
    let found = split(&Method::roux(), "D F R U R2 U' r R U R' U R U2 R' U M' U M U2 M'", 0);
    let expected = "first block: D F, second block: R U R2 U' r, CMLL: R U R' U R U2 R', \
        last six edges: U M' U M U2 M'";
    assert_eq!(moves(&found), expected);
}

#[test]
fn zz_starts_with_the_edges_and_a_method_may_stop_anywhere() {
    let solve = "B F R D L U L2 U' L R U R2 U' R R U R' U R U2 R'";
    assert!(
        moves(&split(&Method::zz(), solve, 0))
            .starts_with("EO: B F, line: R D, first block: L U L2 U' L,")
    );
    let own = Method::new().with_stage("EO", Goal::EDGES_ORIENTED).with_stage("cross", Goal::CROSS);
    let own = own.with_stage("F2L", Goal::F2L).with_stage("last layer", Goal::SOLVED);
    assert!(moves(&split(&own, solve, 0)).starts_with("EO: B F, cross: R D"));
    let own = Method::new().with_stage("cross", Goal::CROSS).with_stage("F2L", Goal::F2L);
    let found = split(&own, CFOP, 0);
    assert_eq!((found.stages[1].log.moves().len(), found.rest.moves().len()), (12, 13));
}

#[test]
fn a_stage_that_ends_on_the_last_move_counts() {
    let later_moves = algorithm(CFOP).len() - 2;
    let found = split(&Method::cfop(), CFOP, later_moves);
    assert_eq!((moves(&found).as_str(), found.rest.moves().len()), ("cross: F2 D", 0));
}
