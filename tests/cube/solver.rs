use std::{collections::HashMap, sync::LazyLock};

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use tumble::{
    Budget, Rotation,
    cube::{
        Algorithm, BoundedSolution, Cube, Goal, HeldCube, SolveError, SolveOptions, Solver,
        Subgroup, Turn,
        strategies::{cubes_within, face_turns},
    },
};

use crate::{
    after,
    common::{config, memory::peak},
    model, random_cubes,
};

const T_PERMUTATION: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// Every cube within 5 turns, with its distance, nearest first.
static BALL: LazyLock<(Vec<Cube>, HashMap<Cube, usize>)> = LazyLock::new(|| {
    let (mut cubes, mut distances) = (vec![Cube::SOLVED], HashMap::from([(Cube::SOLVED, 0)]));
    for at in 0..WITHIN[4] {
        let (cube, distance) = (cubes[at], distances[&cubes[at]]);
        for next in Turn::ALL.map(|turn| cube.turn(turn)) {
            distances.entry(next).or_insert_with(|| {
                cubes.push(next);
                distance + 1
            });
        }
    }
    assert_eq!(cubes.len(), WITHIN[5]);
    (cubes, distances)
});

/// The published counts of cubes within each number of turns.
const WITHIN: [usize; 6] = [1, 19, 262, 3502, 46_741, 621_649];

/// The distance, if it is at most `most`, which is from 5 to 10. It meets in the middle, and the
/// first meeting is on a shortest way because the first halves come shortest first.
fn distance(cube: Cube, most: usize) -> Option<usize> {
    let (cubes, distances) = &*BALL;
    let through = |half: &Cube| Some(distances.get(&cube.then(*half))? + distances[half]);
    cubes[..WITHIN[most - 5]].iter().find_map(through)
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

fn shortened(cube: Cube, max_turns: usize, budget: Budget) -> BoundedSolution {
    let options = SolveOptions::new().with_max_turns(max_turns).with_budget(budget);
    let found = SOLVER.solve_bounded(cube, options.with_shortening()).unwrap();
    assert!(found.lower_bound <= replayed(cube, &found.algorithm));
    found
}

fn is_none_that_short(result: Result<usize, SolveError>) -> bool {
    matches!(result, Err(SolveError::NoneThatShort { .. }))
}

#[test]
fn random_cubes_take_at_most_21_turns_or_20_if_asked() {
    let cubes = random_cubes(200);
    assert!(cubes.iter().all(|&cube| solved_in(cube) > 9));
    assert!(cubes[..40].iter().all(|&cube| within(cube, 20).unwrap() <= 20));
}

#[test]
fn every_cube_within_3_turns_gets_a_shortest_answer() {
    let (cubes, distances) = &*BALL;
    for &cube in &cubes[..WITHIN[3]] {
        let distance = distances[&cube];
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
    solved_in(superflip.then(patterns[0]));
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
        "R2 U2 R2 U2 R2 U2",
        "M2 U M2 U2 M2 U M2",
        "M2 U M2 U2 M2 U M2 U",
        "U D' R L' F B' U D' R2 L2",
        "R2 F2 U2 L2 B2 D2 R2 F2 U2 L2",
    ] {
        let (cube, fewest) = (after(text), distance(after(text), 10).unwrap());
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
}

/// Random turns often cancel, so these are drawn until they are truly that far away.
#[test]
fn cubes_8_and_9_turns_away_get_a_shortest_answer() {
    let mut random = crate::common::rng();
    let mut turns = Turn::ALL.choose_iter(&mut random).unwrap().copied();
    let cubes = std::iter::repeat_with(|| turns.by_ref().take(11).fold(Cube::SOLVED, Cube::turn));
    let far = |cube| Some((cube, distance(cube, 9).filter(|&distance| distance >= 8)?));
    for (cube, distance) in cubes.filter_map(far).take(100) {
        assert_eq!(solved_in(cube), distance, "{cube}");
    }
}

#[test]
fn an_eight_turn_cube_gets_eight_turns() {
    let cube = after("B L' B' U B2 U' F L2");
    assert_eq!((distance(cube, 9), solved_in(cube)), (Some(8), 8));
}

/// A last layer that is only permuted is in the second phase's subgroup from the start.
#[test]
fn permuted_last_layers_have_their_published_distances() {
    let mut cases_by_distance = [0; 12];
    for cube in Subgroup::meeting(Goal::OLL).iter() {
        let solved = solved_in(cube);
        match within(cube, 11) {
            Ok(_) => {
                let fewest = shortened(cube, 11, Budget::UNLIMITED).algorithm.len();
                assert!(fewest > 9 || solved == fewest);
                cases_by_distance[fewest] += 1;
            }
            refusal => assert!(is_none_that_short(refusal)),
        }
    }
    // From https://www.speedsolving.com/threads/optimal-pll-288-cases.8913/
    assert_eq!(cases_by_distance, [1, 3, 0, 0, 0, 0, 0, 0, 0, 18, 82, 16]);
}

#[test]
fn the_t_permutation_is_settled_on_a_small_budget() {
    let within = |cube, turns| {
        let options = SolveOptions::new().with_max_turns(turns).with_budget(Budget::steps(5000));
        SOLVER.solve_with(cube, options).map(|solution| replayed(cube, &solution))
    };
    let [eleven, ten] = ["", "U"].map(|last| after(&format!("{T_PERMUTATION} {last}")));
    assert_eq!([distance(eleven, 10), distance(ten, 10)], [None, Some(10)]);
    assert!(is_none_that_short(within(eleven, 10)));
    assert_eq!(within(ten, 10), Ok(10));
}

/// The second phase puts off long lengths, which must lose no answer.
#[test]
fn cubes_of_the_subgroup_take_few_steps_and_meet_any_limit_that_can_be_met() {
    let turns = Vec::from_iter(crate::algorithm("U U2 U' D D2 D' R2 L2 F2 B2"));
    let mut random = crate::common::rng();
    let mut walk = |len| turns.choose_iter(&mut random).unwrap().take(len).copied().collect();
    let options = SolveOptions::new().with_budget(Budget::steps(2500));
    let quickly = |cube| Some(replayed(cube, &SOLVER.solve_with(cube, options).ok()?));
    let cubes = (0..100).map(|_| Cube::SOLVED.apply(&walk(200)).at_home());
    assert!(cubes.filter_map(quickly).count() >= 85);
    for _ in 0..100 {
        let scramble = Algorithm::simplify(&walk(19));
        let cube = Cube::SOLVED.apply(&scramble).at_home();
        assert!(within(cube, scramble.len()).unwrap() <= scramble.len());
    }
}

#[test]
fn an_answer_is_proved_shortest_only_when_the_search_ends() {
    let cube = after(T_PERMUTATION);
    let (hurried, whole) =
        (shortened(cube, 21, Budget::steps(300)), shortened(cube, 21, Budget::UNLIMITED));
    assert_eq!((hurried.lower_bound, hurried.is_proved_shortest()), (10, false));
    assert_eq!(
        (whole.algorithm.len(), whole.lower_bound, whole.is_proved_shortest()),
        (11, 11, true)
    );

    // The superflip is known to need 20 turns, so that is the most that a bound may claim.
    let superflip = shortened(Cube::unrank(2047).unwrap(), 21, Budget::steps(300_000));
    assert!((11..20).contains(&superflip.lower_bound) && !superflip.is_proved_shortest());
}

/// Which answer is found is no promise, so this may change. It is here for runs on other targets.
#[test]
fn every_machine_finds_the_same_answer() {
    let cube = Cube::from_number(27_946_105_037_114_827_095).unwrap();
    assert_eq!(
        SOLVER.solve(cube).to_string(),
        "D F' D F2 U R2 D2 L2 F2 D F2 L2 U' B2 L' B' L2 U' D2 F' D'"
    );
}

#[test]
fn debug_shows_no_table() {
    assert_eq!(format!("{:?}", *SOLVER), "Solver { .. }");
}

/// With `large-tables` the filters are mapped, and the test of saved solvers counts them.
#[test]
fn building_the_tables_stays_under_16_mib() {
    let bytes = peak(Solver::default);
    assert!((100 << 10..16 << 20).contains(&bytes), "{bytes}");
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn near_cubes_get_a_shortest_answer_on_any_budget(cube in cubes_within(9)) {
        let fewest = distance(cube, 9).unwrap();
        prop_assert_eq!(solved_in(cube), fewest);
        if let Some(too_few) = fewest.checked_sub(1) {
            let options = SolveOptions::new().with_max_turns(too_few).with_budget(Budget::steps(0));
            prop_assert!(is_none_that_short(SOLVER.solve_with(cube, options).map(|solution| solution.len())));
        }
    }

    #[test]
    fn a_bound_is_never_past_the_distance(turns in face_turns(9..=13), steps in 0..3000u64) {
        let cube = Cube::SOLVED.apply(&turns).at_home();
        let fewest = shortened(cube, 21, Budget::UNLIMITED);
        prop_assert!(fewest.is_proved_shortest() && fewest.lower_bound <= turns.len());
        prop_assert_eq!(distance(cube, 9), Some(fewest.lower_bound).filter(|&len| len <= 9));
        let options = SolveOptions::new().with_budget(Budget::steps(steps));
        for options in [options, options.with_shortening()] {
            if let Ok(found) = SOLVER.solve_bounded(cube, options) {
                prop_assert!(found.lower_bound <= fewest.algorithm.len());
            }
        }
    }

    #[test]
    fn a_limit_that_can_be_met_is_met(turns in face_turns(8..=13)) {
        prop_assert!(within(Cube::SOLVED.apply(&turns).at_home(), turns.len()).unwrap() <= turns.len());
    }

    #[test]
    fn paths_and_scrambles_arrive(from: Cube, to: Cube) {
        prop_assert_eq!(from.apply(&SOLVER.solve_between(from, to)), to.into());
        prop_assert_eq!(Cube::SOLVED.apply(&SOLVER.scramble(to)), to.into());
    }
}
