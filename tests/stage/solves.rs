//! Whole solves by a method.

use std::{collections::BTreeMap, sync::LazyLock};

use tumble::{
    Budget, Rotation,
    cube::{
        Algorithm, Cases, Corner, Cube, Edge, Face, Goal, HeldCube, Layer, Method, MethodError,
        MethodSolver, Metric, SearchError, SearchOptions, Slot, SolvedStage, Subgroup, Target,
    },
};

use crate::{after, algorithm, members, random_cubes};

static BEGINNER: LazyLock<MethodSolver> = LazyLock::new(|| Method::beginner().solver().unwrap());
static CFOP: LazyLock<MethodSolver> = LazyLock::new(|| Method::cfop().solver().unwrap());
static ZZ: LazyLock<MethodSolver> = LazyLock::new(|| Method::zz().solver().unwrap());
static ROUX: LazyLock<MethodSolver> = LazyLock::new(|| Method::roux().solver().unwrap());

/// The first two layers of ZZ, whose tables are small, for the tests of a last layer.
fn zz_then(stages: &[(&str, Goal, &[&str])]) -> Method {
    let mut method = Method::new();
    for (name, goal, moves) in [
        ("line", Goal::EO_LINE, "U R F D L B"),
        ("left", Goal::ROUX_FIRST_BLOCK, "U R L"),
        ("right", Goal::F2L, "U R"),
    ] {
        method = method.with_stage(name, goal).with_search(name, small(moves)).unwrap();
    }
    for &(name, goal, list) in stages {
        let named = list.iter().map(|&moves| (format!("<{moves}>"), algorithm(moves)));
        method = method.with_stage(name, goal).with_algorithms(name, named).unwrap();
    }
    method
}

fn small(moves: &str) -> SearchOptions {
    SearchOptions::new().with_moves(moves.parse().unwrap()).with_memory(1 << 20)
}

fn whole(steps: &[SolvedStage]) -> Algorithm {
    steps.iter().flat_map(SolvedStage::moves).collect()
}

/// Checks a solve by the stages that `split` finds in each of its beginnings, and by its text.
fn check(method: &Method, cube: HeldCube, steps: &[SolvedStage]) {
    let mut held = cube;
    for (at, step) in steps.iter().enumerate() {
        assert_eq!(step.start(), held);
        held = held.apply(step.moves());
        for earlier in &steps[..=at] {
            let is_kept = earlier.goal().up_to([Layer::M, Layer::U]).unwrap().is_met_by(held);
            assert!(is_kept, "{step} loses {}", earlier.name());
        }
        assert!(method.split(held, &Algorithm::new().into()).stages.len() > at, "{step}");
        assert!(step.parts().iter().flat_map(|(_, moves)| moves).eq(step.moves()));
    }
    let text: Vec<String> = steps.iter().map(SolvedStage::to_string).collect();
    assert!(cube.apply(&algorithm(&text.join("\n"))).is_solved());
}

fn all_methods() -> [(Method, &'static MethodSolver); 4] {
    [
        (Method::beginner(), &BEGINNER),
        (Method::cfop(), &CFOP),
        (Method::zz(), &ZZ),
        (Method::roux(), &ROUX),
    ]
}

#[test]
fn each_step_meets_its_stage_and_keeps_those_before_it_in_any_grip() {
    let mut cubes = random_cubes(21);
    cubes.extend([Cube::SOLVED, after("U"), Cube::unrank(2047).unwrap()]);
    for (method, solver) in all_methods() {
        for (&cube, grip) in cubes.iter().zip(Rotation::ALL) {
            let held = HeldCube::new(cube, grip);
            let steps = solver.solve(held).unwrap();
            check(&method, held, &steps);
            assert_eq!(whole(&steps), whole(&solver.solve(held.as_seen()).unwrap()));
        }
    }
}

#[test]
fn every_method_solves_a_thousand_cubes_within_its_mean_length() {
    let cubes = random_cubes(1000);
    for ((_, solver), most) in all_methods().into_iter().zip([160, 62, 62, 56]) {
        let mut total = 0;
        for &cube in &cubes {
            let moves = whole(&solver.solve(cube).unwrap());
            assert!(cube.apply(&moves).is_solved());
            total += moves.count(Metric::SliceTurn);
        }
        assert!(total <= most * cubes.len(), "{solver:?}: {total}");
    }
}

#[test]
fn a_beginner_places_one_piece_a_step_with_eight_algorithms() {
    let mut spellings = BTreeMap::new();
    for cube in random_cubes(100) {
        let steps = BEGINNER.solve(cube).unwrap();
        let placed: Vec<Vec<Slot>> = steps.iter().map(|step| step.pieces().collect()).collect();
        assert!(placed.iter().map(Vec::len).eq([1; 12].into_iter().chain([0, 0, 4, 4])));
        assert!(matches!(placed[0][0], Slot::Edge(Edge::DR | Edge::DF | Edge::DL | Edge::DB)));
        for (name, moves) in steps[4..].iter().flat_map(SolvedStage::parts) {
            match name {
                Some(name) => {
                    assert_eq!(*spellings.entry(name.to_owned()).or_insert(moves.clone()), moves);
                }
                None => assert!(moves.iter().all(|it| matches!(it.layer(), Layer::U | Layer::Y))),
            }
        }
    }
    assert_eq!(spellings.len(), 8);
}

#[test]
fn each_case_of_a_last_layer_takes_one_algorithm_of_its_own_name() {
    let oll = Cases::new(Goal::F2L, Goal::OLL);
    let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    let cmll = Cases::new(Goal::ROUX_BLOCKS, Goal::LAST_CORNERS);
    for (cases, solver, at, form) in
        [(oll, &*CFOP, 5, "OLL #"), (pll, &*CFOP, 6, "# perm"), (cmll, &*ROUX, 2, "CMLL #")]
    {
        for (name, case) in cases.list_by_name().unwrap() {
            let steps = solver.solve(case.cube()).unwrap();
            assert_eq!(steps[at].algorithm_name(), Some(form.replace('#', &name)));
        }
    }
}

#[test]
fn searched_stages_keep_to_the_moves_of_a_hand() {
    for cube in random_cubes(20) {
        let zz = ZZ.solve(cube).unwrap();
        let roux = ROUX.solve(cube).unwrap();
        for (step, layers) in [
            (&zz[2], &[Layer::U, Layer::R, Layer::L][..]),
            (&zz[3], &[Layer::U, Layer::R]),
            (&roux[1], &[Layer::U, Layer::R, Layer::Rw]),
            (&roux[3], &[Layer::U, Layer::M]),
        ] {
            assert!(step.moves().iter().all(|it| layers.contains(&it.layer())), "{step}");
        }
    }
}

#[test]
fn a_list_may_tilt_the_cube_or_undo_earlier_stages_on_the_way() {
    let oriented = Goal::F2L.and(Goal::EDGES_ORIENTED);
    let method = zz_then(&[
        ("edges", Goal::EDGES, &["R U R' U R U2 R'"]),
        ("corners", corners_placed(), &["x R' U R' D2 R U' R' D2 R2"]),
        ("twists", Goal::SOLVED, &["(R' D' R D)2"]),
    ]);
    let solver = method.solver().unwrap();
    for cube in members(&Subgroup::meeting(oriented), 30) {
        let steps = solver.solve(cube).unwrap();
        check(&method, cube.into(), &steps);
        for (name, moves) in steps[5].parts() {
            assert!(name.is_some() || moves.iter().all(|step| step.layer() == Layer::U));
        }
    }
}

/// Each corner of U is in its slot, with any twist.
fn corners_placed() -> Goal {
    let top = [Corner::URF, Corner::UFL, Corner::ULB, Corner::UBR];
    Goal::painted(|sticker| top.into_iter().find(|corner| corner.stickers().contains(&sticker)))
}

#[test]
fn a_list_that_cannot_finish_shows_a_case_that_it_cannot_solve() {
    let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    let sune = ("OLL", Goal::OLL, &["R U R' U R U2 R'"][..]);
    let method = zz_then(&[sune, ("PLL", Goal::SOLVED, &["M2 U M U2 M' U M2"])]);
    let error = method.solver().unwrap_err();
    let MethodError::UnsolvedCase { stage, case: Some(case), picture, .. } = &error else {
        panic!("{error}")
    };
    let shown: Cube = picture.to_string().parse().unwrap();
    assert_eq!((&**stage, pll.case_of(shown)), ("PLL", pll.named(case)));
    assert!(!["Ua", "Ub", "H", "Z"].contains(case));
    let start = format!(
        "the algorithms of the stage `PLL` cannot solve this case, which sheets call {case}:"
    );
    assert_eq!(error.to_string(), format!("{start}\n{picture}"));

    let empty = zz_then(&[("OLL", Goal::OLL, &[])]).solver().unwrap_err();
    assert!(matches!(empty, MethodError::UnsolvedCase { case: None, .. }), "{empty}");
}

#[test]
fn a_layer_that_a_list_cannot_turn_back_is_shown_as_it_is_left() {
    let loose = Goal::CROSS.up_to([Layer::D]).unwrap();
    let method = Method::new().with_stage("loose", loose).with_stage("cross", Goal::CROSS);
    let error = method.with_algorithms("cross", [("", algorithm("R"))]).unwrap().solver();
    let Err(MethodError::UnsolvedCase { picture, .. }) = error else { panic!("{error:?}") };
    assert_eq!(*picture, after("D'").net().with_mask(Goal::CROSS));
}

#[test]
fn other_mistakes_name_their_stage() {
    let missing = Method::roux().with_search("cross", small("U")).unwrap_err();
    assert_eq!(
        missing.to_string(),
        "found the stage `cross`, expected one of the method's: first block, second block, CMLL, \
         last six edges"
    );

    let all_at_once = Method::new().with_stage("all", Goal::SOLVED);
    let listed = all_at_once.clone().with_algorithms("all", [("", algorithm("R"))]).unwrap();
    assert!(matches!(listed.solver(), Err(MethodError::TooLarge { stage, .. }) if stage == "all"));
    // Each of 12 edges can go on to any of 28 pairs of corners.
    let edge = Target::any_of(Edge::ALL.map(|edge| Goal::solving([edge])));
    let pairs = (0..8).flat_map(|last| (0..last).map(move |first| [first, last]));
    let corners = Target::any_of(pairs.map(|pair| Goal::solving(pair.map(|at| Corner::ALL[at]))));
    let refused = Method::new().with_stage("edge", edge).with_stage("corners", corners).solver();
    assert!(matches!(refused, Err(MethodError::TooLarge { stage, .. }) if stage == "corners"));
    let starved = all_at_once.clone().with_search("all", small("U").with_memory(0)).unwrap();
    assert!(matches!(starved.solver(), Err(MethodError::Build { .. })));

    let solver = all_at_once.with_search("all", small("R U")).unwrap().solver().unwrap();
    let cause = |solver: &MethodSolver, scramble| match solver.solve(after(scramble)) {
        Err(MethodError::Search { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause(&solver, "F"), SearchError::Unreachable);
    let hurried = solver.with_budget(Budget::steps(1));
    assert!(matches!(cause(&hurried, "(R U2 R' U)4 R2 U' R U"), SearchError::OutOfBudget { .. }));
}

#[test]
fn a_method_of_ones_own_may_offer_choices_and_any_names() {
    assert_eq!(Method::new().solver().unwrap().solve(after("R")), Ok(vec![]));
    let any_cross = Target::any_of(Rotation::ALL.map(|rotation| Goal::CROSS.rotate(rotation)));
    let solver = Method::new().with_stage("any\nR cross", any_cross).solver().unwrap();
    let steps = solver.solve(after("L D F")).unwrap();
    assert_eq!(steps[0].to_string(), r"F' D' // any\nR cross");
    assert_eq!(steps[0].goal(), Goal::CROSS.rotate(Rotation::Z.inverse()));

    let steps = CFOP.solve(Cube::SOLVED.apply(&algorithm("z2 F"))).unwrap();
    assert!(steps[0].pieces().all(|slot| slot.stickers()[0].face() == Face::U));
    assert_eq!(steps[1].to_string(), "// first pair: done already");
}
