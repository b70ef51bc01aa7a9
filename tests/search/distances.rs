//! Lengths, against a slow model's, published counts and plain breadth-first search.

use std::collections::HashMap;

use tumble::{
    Rotation,
    cube::{
        Algorithm, Cube, Goal, HeldCube, Layer, Metric, Search, SearchOptions, Subgroup, Target,
    },
};

use crate::{CROSS, SMALL, after, common, moves, scramble};

#[test]
fn lengths_and_counts_match_the_slow_model() {
    let oriented = Search::new(Goal::EDGES_ORIENTED, SMALL).unwrap();
    for [goal, scramble, length, count] in common::rows(include_str!("../data/shortest.tsv")) {
        let search = if goal == "cross" { &*CROSS } else { &oriented };
        let all = search.query(after(&scramble)).all_shortest().unwrap();
        assert_eq!([all[0].len(), all.len()].map(|n| n.to_string()), [length, count], "{scramble}");
    }
}

#[test]
fn edge_orientations_have_the_published_distances() {
    let (search, mut counts) = (Search::new(Goal::EDGES_ORIENTED, SMALL).unwrap(), [0; 8]);
    for flips in 0..2048 {
        counts[search.query(Cube::unrank(flips).unwrap()).shortest().unwrap().len()] += 1;
    }
    assert_eq!(counts, [1, 2, 25, 202, 620, 900, 285, 13]);
}

#[test]
fn m_and_u_agree_with_breadth_first_search() {
    let moves = moves("M U");
    let solved = Rotation::ALL.map(|grip| HeldCube::new(Cube::SOLVED, grip));
    let mut queue: Vec<_> =
        (0..4).map(|turns| solved[Rotation::X.pow(turns as u64).index()]).collect();
    let mut distances: HashMap<_, _> = queue.iter().map(|&cube| (cube, 0)).collect();
    let mut done = 0;
    while let Some(&cube) = queue.get(done) {
        let further = distances[&cube] + 1;
        for next in moves.iter().map(|step| cube.turn(step)) {
            distances.entry(next).or_insert_with(|| {
                queue.push(next);
                further
            });
        }
        done += 1;
    }
    assert_eq!(queue.len() as u128, 4 * 4 * Subgroup::reached_by(moves).count());

    let options = SMALL.with_moves(moves).with_metric(Metric::SliceTurn);
    let search = Search::new(Goal::SOLVED, options).unwrap();
    for cube in queue.iter().rev().step_by(997) {
        let solution = search.query(*cube).shortest().unwrap();
        assert_eq!(solution.len(), distances[cube]);
        assert!(
            cube.apply(&solution).is_solved() && solution.iter().all(|step| moves.contains(step))
        );
    }
}

#[test]
fn memory_changes_no_set_of_solutions() {
    let rng = &mut common::rng();
    for (goal, set, len) in [(Goal::SOLVED, "R U", 12), (Goal::FIRST_PAIR, "U R F D L B", 6)] {
        let options = SearchOptions::new().with_moves(moves(set));
        let [small, large] = [300 << 10, 3 << 20]
            .map(|bytes| Search::new(goal, options.with_memory(bytes)).unwrap());
        for _ in 0..10 {
            let cube = Cube::SOLVED.apply(&scramble(moves(set), len, rng));
            assert_eq!(
                small.query(cube).all_shortest().unwrap(),
                large.query(cube).all_shortest().unwrap()
            );
        }
    }
}

#[test]
fn a_cross_of_any_colour_is_the_best_of_the_six() {
    let crosses = Target::any_of(Rotation::ALL.map(|rotation| Goal::CROSS.rotate(rotation)));
    let any = Search::new(crosses, SearchOptions::new()).unwrap();
    assert!(any.memory() < CROSS.memory() + (64 << 10), "the six share their tables");
    for cube in rand::RngExt::random_iter::<Cube>(common::rng()).take(30) {
        let one = |rotation: Rotation| {
            CROSS.query(cube.transform(rotation.into())).shortest().unwrap().len()
        };
        assert_eq!(
            any.query(cube).shortest().ok().map(|best| best.len()),
            Rotation::ALL.map(one).into_iter().min()
        );
    }
}

#[test]
fn free_layers_cost_nothing_and_are_no_part_of_a_solution() {
    let target = Goal::SOLVED.up_to([Layer::U]).unwrap();
    let search = Search::new(target, SMALL.with_moves(moves("R U"))).unwrap();
    assert_eq!(search.query(after("U2")).all_shortest(), Ok(vec![Algorithm::new()]));
    assert_eq!(search.query(after("U R U' R'")).shortest().unwrap().to_string(), "R U R'");
}

#[test]
fn the_tables_see_what_half_turns_ask_beyond_paint() {
    let (set, rng) = (moves("U D R2 F2 L2 B2"), &mut common::rng());
    let search = Search::new(Goal::HALF_TURNS, SearchOptions::new().with_moves(set)).unwrap();
    for _ in 0..50 {
        // With exact distances the search goes straight down.
        let cube = Cube::SOLVED.apply(&scramble(set, 40, rng));
        let solution =
            search.query(cube).with_budget(tumble::Budget::steps(300)).shortest().unwrap();
        assert!(Goal::HALF_TURNS.is_met_by(cube.apply(&solution).at_home()));
    }
}
