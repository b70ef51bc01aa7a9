use std::ops::ControlFlow;

use tumble::{
    ParseErrorKind,
    cube::{BuildError, Cube, Goal, MoveSet, Search, SearchError, SearchOptions},
};

#[test]
#[ignore = "needs the cap on memory that .ci/run sets"]
fn memory_that_the_system_refuses_is_an_error() {
    // The optimal solver's table, and a general one of 4.6 GB.
    for (goal, moves) in [(Goal::SOLVED, "U R F D L B"), (Goal::OLL, "U R F D L B r u f")] {
        let options = SearchOptions::new().with_moves(moves.parse().unwrap());
        let cancel = |_| ControlFlow::Break(());
        let built = Search::new_with_progress(goal, options.with_memory(usize::MAX), cancel);
        assert!(matches!(built, Err(BuildError::OutOfMemory { .. })), "{built:?}");
    }
}

#[test]
fn solutions_are_found_up_to_the_greatest_length_and_not_past_it() {
    let options = SearchOptions::new().with_moves("R2 U2".parse().unwrap());
    let search = Search::new(Goal::SOLVED, options).unwrap();
    let from = |length: usize| search.query(Cube::SOLVED).with_lengths(length..).shortest();
    assert_eq!(from(Search::MAX_LENGTH).unwrap().len(), 60);
    assert_eq!(from(Search::MAX_LENGTH + 1), Err(SearchError::NoneFits));
}

#[test]
fn the_default_budget_ends_a_search_that_is_far_too_long() {
    let search = Search::new(Goal::SOLVED, SearchOptions::new().with_memory(1 << 20)).unwrap();
    let far = Cube::from_number(27_946_105_037_114_827_095).unwrap();
    assert!(matches!(search.query(far).shortest(), Err(SearchError::OutOfBudget { .. })));
}

#[test]
fn a_move_set_is_read_up_to_its_limit_and_refused_past_it() {
    assert_eq!("(R U)2048".parse::<MoveSet>(), "R U".parse());
    let error = "(R U)2048 F".parse::<MoveSet>().unwrap_err();
    assert_eq!(error.kind(), ParseErrorKind::TooLarge);
}
