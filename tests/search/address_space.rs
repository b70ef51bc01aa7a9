//! Allowances that a 32-bit program cannot use in full.

use std::ops::ControlFlow;

use tumble::cube::{BuildError, Goal, Search, SearchOptions};

use crate::{CROSS, after};

const ALL: SearchOptions = SearchOptions::new().with_memory(usize::MAX);

#[test]
fn a_table_too_large_to_address_is_an_error() {
    for goal in [Goal::SOLVED, Goal::F2L, Goal::EDGES] {
        let built = Search::new_with_progress(goal, ALL, |_| ControlFlow::Break(()));
        assert!(matches!(built, Err(BuildError::OutOfMemory { .. })), "{built:?}");
    }
}

#[test]
fn a_small_goal_takes_only_what_it_needs() {
    let (search, cube) = (Search::new(Goal::CROSS, ALL).unwrap(), after("L F R2"));
    assert!(search.memory() < 16 << 20);
    assert_eq!(search.query(cube).all_shortest(), CROSS.query(cube).all_shortest());
}
