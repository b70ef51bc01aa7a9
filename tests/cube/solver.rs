use std::{collections::HashMap, sync::LazyLock};

use proptest::prelude::*;
use tumble::{
    Budget, Rotation,
    cube::{
        Algorithm, Cube, HeldCube, SolveError, SolveOptions, Solver, Turn, strategies::cubes_within,
    },
};

use crate::{
    after,
    common::{config, memory::peak},
    model, random_cubes,
};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// The distance of every cube within 4 turns.
static NEAR: LazyLock<HashMap<Cube, usize>> = LazyLock::new(|| {
    let mut distances = HashMap::from([(Cube::SOLVED, 0)]);
    for distance in 1..=4 {
        for cube in
            distances.clone().into_keys().flat_map(|cube| Turn::ALL.map(|turn| cube.turn(turn)))
        {
            distances.entry(cube).or_insert(distance);
        }
    }
    distances
});

/// Meets in the middle, so it is exact up to 8.
fn distance(cube: Cube) -> Option<usize> {
    NEAR.iter().filter_map(|(&half, first)| Some(first + NEAR.get(&cube.then(half))?)).min()
}

fn replayed(cube: Cube, solution: &Algorithm) -> usize {
    assert!(solution.iter().all(|step| step.index() < Turn::ALL.len()));
    assert_eq!(model::apply(&cube.to_string(), &solution.to_string()), model::SOLVED);
    assert_eq!(&solution.simplify(), solution);
    solution.len()
}

fn solved_in(cube: Cube) -> usize {
    let len = replayed(cube, &SOLVER.solve(cube));
    assert!(len <= 21);
    len
}

fn within(cube: Cube, max_turns: usize) -> Result<usize, SolveError> {
    SOLVER
        .solve_with(cube, SolveOptions::new().with_max_turns(max_turns))
        .map(|solution| replayed(cube, &solution))
}

fn is_none_that_short(result: Result<usize, SolveError>) -> bool {
    matches!(result, Err(SolveError::NoneThatShort { .. }))
}

#[test]
fn random_cubes_take_at_most_21_turns_or_20_if_asked() {
    let cubes = random_cubes(200);
    assert!(cubes.iter().all(|&cube| solved_in(cube) > 7));
    assert!(cubes[..40].iter().all(|&cube| within(cube, 20).unwrap() <= 20));
}

#[test]
fn every_cube_within_3_turns_gets_a_shortest_answer() {
    for (&cube, &distance) in NEAR.iter().filter(|&(_, &distance)| distance <= 3) {
        assert_eq!(solved_in(cube), distance);
        assert!(distance == 0 || is_none_that_short(within(cube, distance - 1)));
    }
}

#[test]
fn held_cubes_are_solved_as_they_are_held() {
    for (cube, grip) in random_cubes(24).into_iter().zip(Rotation::ALL) {
        let held = HeldCube::new(cube, grip);
        assert_eq!(held.apply(&SOLVER.solve(held.as_seen())), HeldCube::new(Cube::SOLVED, grip));
    }
}

#[test]
fn symmetric_cubes_and_the_ends_of_the_numbering() {
    let superflip = Cube::unrank(2047).unwrap();
    let patterns =
        ["M2 E2 S2", "M' E M E'", "F2 B2 U D' R2 L2 U D'", "F L F U' R U F2 L2 U' L' B D' B' L2 U"]
            .map(after);
    let strings = [
        "UUUUUUUUURRRRRLRRRFFFFFBFFFDDDDDDDDDLLLLLRLLLBBBFBBBBB",
        "UFURULUBULULBRFLDLBUBRFLBDBDBDRDLDFDRURFLBRDRFUFLBRFDF",
    ];
    let ends = [1, 2, 3, 2049, Cube::COUNT - 1, Cube::COUNT]
        .map(|number| Cube::from_number(number).unwrap());
    for cube in patterns.into_iter().chain(strings.map(|text| text.parse().unwrap())).chain(ends) {
        assert_eq!(solved_in(cube) == 0, cube.is_solved());
    }
    assert!(solved_in(superflip) >= 20);
    assert!(solved_in(superflip.then(patterns[0])) > 7);
}

/// Symmetries prune the search, and must lose no answer.
#[test]
fn symmetric_cubes_have_exactly_their_distance() {
    for text in [
        "M' E M E'",
        "F2 B2 U D' R2 L2 U D'",
        "R L U2 F2 B2 U2 R' L'",
        "U D R L F B U D",
        "R L' F B' U2 D2 R2 L2",
        "F B U2 D2 R L U D'",
    ] {
        let (cube, fewest) = (after(text), distance(after(text)).unwrap());
        assert_eq!(within(cube, fewest), Ok(fewest), "{text}");
        assert!(is_none_that_short(within(cube, fewest - 1)), "{text}");
    }
}

#[test]
fn a_spent_budget_is_not_a_proof() {
    let cube = random_cubes(1)[0];
    let options = SolveOptions::new().with_budget(Budget::steps(1000));
    let Err(SolveError::OutOfBudget(error)) = SOLVER.solve_with(cube, options.with_max_turns(15))
    else {
        panic!()
    };
    assert_eq!(error.budget.get(), 1000);
    assert!(is_none_that_short(within(cube, 10)));
    assert!(within(cube, usize::MAX).is_ok());
}

#[test]
fn more_budget_gives_shorter_answers() {
    let total = |steps| {
        let options = SolveOptions::new()
            .with_budget(Budget::steps(steps))
            .with_max_turns(30)
            .with_shortening();
        random_cubes(8)
            .into_iter()
            .map(|cube| replayed(cube, &SOLVER.solve_with(cube, options).unwrap()))
            .sum::<usize>()
    };
    assert!(total(300_000) < total(30_000));
    let nine = after("R U F' D2 L B' U R2 F");
    let shortest = SolveOptions::new().with_budget(Budget::UNLIMITED).with_shortening();
    assert_eq!(
        (distance(nine), replayed(nine, &SOLVER.solve_with(nine, shortest).unwrap())),
        (None, 9)
    );
}

/// Which answer is found is no promise, so this may change. It is here for runs on other targets.
#[test]
fn every_machine_finds_the_same_answer() {
    let cube = Cube::from_number(27_946_105_037_114_827_095).unwrap();
    assert_eq!(
        SOLVER.solve(cube).to_string(),
        "U L2 D L2 B U2 F L' B2 U' F2 R2 L2 D' F2 D R2 U L2 U' F"
    );
}

#[test]
fn building_the_tables_stays_under_16_mib() {
    let bytes = peak(Solver::new);
    assert!((1 << 20..16 << 20).contains(&bytes), "{bytes}");
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn near_cubes_get_a_shortest_answer_on_any_budget(cube in cubes_within(7)) {
        let fewest = distance(cube).unwrap();
        prop_assert_eq!(solved_in(cube), fewest);
        if let Some(too_few) = fewest.checked_sub(1) {
            let options = SolveOptions::new().with_max_turns(too_few).with_budget(Budget::steps(0));
            prop_assert!(is_none_that_short(SOLVER.solve_with(cube, options).map(|solution| solution.len())));
        }
    }

    #[test]
    fn a_limit_that_can_be_met_is_met(turns in tumble::cube::strategies::face_turns(8..=11)) {
        prop_assert!(within(Cube::SOLVED.apply(&turns).at_home(), turns.len()).unwrap() <= turns.len());
    }

    #[test]
    fn paths_and_scrambles_arrive(from: Cube, to: Cube) {
        prop_assert_eq!(from.apply(&SOLVER.solve_between(from, to)), to.into());
        prop_assert_eq!(Cube::SOLVED.apply(&SOLVER.scramble(to)), to.into());
    }
}
