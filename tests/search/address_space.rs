//! Allowances that a 32-bit program cannot use in full.

use std::ops::ControlFlow;

use tumble::cube::{BuildError, Goal, Search, SearchOptions};

use crate::{CROSS, after};

const ALL: SearchOptions = SearchOptions::new().with_memory(usize::MAX);

fn start_building(goal: Goal) -> BuildError {
    Search::new_with_progress(goal, ALL, |_| ControlFlow::Break(())).unwrap_err()
}

#[test]
fn a_table_fits_the_address_space_or_is_an_error() {
    assert!(matches!(start_building(Goal::SOLVED), BuildError::OutOfMemory { .. }));
    for error in [Goal::F2L, Goal::EDGES].map(start_building) {
        assert!(matches!(error, BuildError::OutOfMemory { .. } | BuildError::Cancelled));
    }
}

#[test]
fn a_small_goal_takes_only_what_it_needs() {
    let (search, cube) = (Search::new(Goal::CROSS, ALL).unwrap(), after("L F R2"));
    assert!(search.memory() < 16 << 20);
    assert_eq!(search.query(cube).all_shortest(), CROSS.query(cube).all_shortest());
}
