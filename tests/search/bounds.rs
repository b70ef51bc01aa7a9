//! The heuristic that a search lends to its users.

use rand::RngExt;
use tumble::cube::{Cube, Goal, Layer, MoveSet, Search};

use crate::{CROSS, METRICS, OPTIMAL, SMALL, after, common, moves, scramble};

#[test]
fn a_bound_is_never_above_the_distance_and_is_often_exact_nearby() {
    let rng = &mut common::rng();
    for metric in METRICS {
        for target in [Goal::SOLVED.up_to([Layer::U]).unwrap(), Goal::FIRST_PAIR.into()] {
            let search =
                Search::new(target, SMALL.with_metric(metric).with_memory(600 << 10)).unwrap();
            let mut exact = 0;
            for len in (0..60).map(|at| at % 6) {
                let cube = Cube::SOLVED.apply(&scramble(MoveSet::FACE_TURNS, len, rng));
                let distance = search.query(cube).shortest().unwrap().count(metric);
                assert!(search.lower_bound(cube) <= distance);
                exact += usize::from(search.lower_bound(cube) == distance);
            }
            assert!(exact > 15, "{exact} of 60 with {search:?}");
        }
    }
}

#[test]
fn tables_that_see_the_whole_goal_give_the_distance() {
    for cube in common::rng().random_iter::<Cube>().take(100) {
        assert_eq!(CROSS.lower_bound(cube), CROSS.query(cube).shortest().unwrap().len());
        assert!(OPTIMAL.lower_bound(cube) >= 8);
    }
}

#[test]
fn a_cube_out_of_reach_is_past_the_greatest_length() {
    let search = Search::new(Goal::SOLVED, SMALL.with_moves(moves("R U"))).unwrap();
    assert_eq!(search.lower_bound(after("F")), Search::MAX_LENGTH + 1);
    // R and U take each of these corners to its place, but cannot exchange only two of them.
    let corners = Search::new(Goal::CORNERS, SMALL.with_moves(moves("R U")).with_memory(4 << 20));
    let exchanged = after("R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_eq!(corners.unwrap().lower_bound(exchanged), Search::MAX_LENGTH + 1);
}

#[test]
fn the_optimal_tables_give_the_distance_of_nearly_every_near_cube() {
    let rng = &mut common::rng();
    for len in 1..=5 {
        let cubes = (0..40).map(|_| Cube::SOLVED.apply(&scramble(MoveSet::FACE_TURNS, len, rng)));
        let is_exact =
            |&cube: &_| OPTIMAL.lower_bound(cube) == OPTIMAL.query(cube).shortest().unwrap().len();
        assert!(cubes.filter(is_exact).count() >= 30, "{len} turns");
    }
}
