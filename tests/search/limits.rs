//! No search hangs, and none takes more than it was allowed.

use std::{
    collections::{BTreeSet, HashSet},
    ops::ControlFlow,
};

use rand::{RngExt, seq::IndexedRandom};
use tumble::{
    Budget,
    cube::{
        Algorithm, BuildError, Cube, Goal, HeldCube, Layer, Metric, Query, Search, SearchError,
        SearchOptions, Solutions, Subgroup, Target,
    },
};

use crate::{
    CROSS, OPTIMAL, SMALL, after, algorithm,
    common::{memory, rng},
    moves, on_one_thread,
};

fn far() -> Cube {
    Cube::from_number(27_946_105_037_114_827_095).unwrap()
}

#[test]
fn what_is_out_of_reach_is_refused_at_once() {
    let two_faces = Search::new(Goal::SOLVED, SMALL.with_moves(moves("R U"))).unwrap();
    let refusal = |search: &Search, text: &str| {
        let mut solutions = search.query(after(text)).with_budget(Budget::UNLIMITED).solutions();
        let first = solutions.next().unwrap();
        assert!(solutions.progress().steps < 1 << 18);
        first.err()
    };
    // The second moves only pieces that R and U move, but their corners cannot do that.
    for text in ["F", "R U R' U' R' F R2 U' R' U' R U R' F'", "R y"] {
        assert_eq!(refusal(&two_faces, text), Some(SearchError::Unreachable), "{text}");
    }
    assert_eq!(refusal(&two_faces, "y R"), None);

    // No table is large enough to see that an even number of U turns is needed, but a subgroup is.
    let options = SMALL.with_moves(moves("U2 R2 F2 D2 L2 B2")).with_memory(110 << 10);
    let half_turns = Search::new(Goal::SOLVED, options).unwrap();
    let three_corners = "R' F R' B2 R F' R' B2 R2";
    assert_eq!(refusal(&half_turns, three_corners), Some(SearchError::Unreachable));

    let nothing = Search::new(Target::any_of([]), SMALL).unwrap();
    assert_eq!(refusal(&nothing, ""), Some(SearchError::Unreachable));
    let no_moves = Search::new(Goal::CROSS, SMALL.with_moves(moves(""))).unwrap();
    assert_eq!(
        [refusal(&no_moves, "U"), refusal(&no_moves, "R")],
        [None, Some(SearchError::Unreachable)]
    );
}

/// A search with no tables and no budget, so that only the test in the group can refuse a cube.
fn reach_test(target: impl Into<Target>, set: &str) -> impl Fn(HeldCube) -> bool {
    let target = target.into();
    let options = SMALL.with_moves(moves(set)).with_memory(0);
    let Err(BuildError::TooLittleMemory { least, .. }) = Search::new(target.clone(), options)
    else {
        panic!("no search fits in no memory")
    };
    let search = Search::new(target, options.with_memory(least)).unwrap();
    move |cube| {
        search.query(cube).with_budget(Budget::steps(0)).shortest() != Err(SearchError::Unreachable)
    }
}

#[test]
fn a_goal_is_out_of_reach_even_if_the_moves_and_its_cubes_generate_the_cube() {
    let reaches = reach_test(Goal::F2L, "R D");
    assert!(!reaches(after("M2 U2 M2 U2")));
    assert!(reaches(after("U R D R' D2")));
}

/// These groups are small enough to try every held cube that the moves reach.
#[test]
fn reach_is_that_of_brute_force() {
    let mut rng = rng();
    let mut outcomes = [0; 2];
    for set in ["R2 U2 F2", "M2 U", "r2 U2", "M E"] {
        let mut ways = vec![Algorithm::new()];
        let mut seen = HashSet::from([after("")]);
        for at in 0.. {
            let Some(way) = ways.get(at).cloned() else { break };
            for step in moves(set) {
                let longer: Algorithm = way.iter().chain([step]).collect();
                if seen.insert(Cube::SOLVED.apply(&longer)) {
                    ways.push(longer);
                }
            }
        }
        for goal in [
            Goal::CROSS,
            Goal::F2L,
            Goal::OLL,
            Goal::CORNERS,
            Goal::EO_LINE,
            Goal::ROUX_BLOCKS,
            Goal::DOMINO,
            Goal::HALF_TURNS,
        ] {
            let members = Subgroup::meeting(goal);
            for target in [goal.into(), goal.up_to([Layer::D]).unwrap()] {
                let reaches = reach_test(target.clone(), set);
                for rounds in [1, 1, 2, 2] {
                    // These all lie in the group that the moves and the goal generate together.
                    let mut cube = after("");
                    for _ in 0..rounds {
                        let mixed =
                            HeldCube::new(cube.at_home().then(rng.sample(&members)), cube.grip());
                        cube = mixed.apply(ways.choose(&mut rng).unwrap());
                    }
                    let expected = ways.iter().any(|way| target.is_met_by(cube.apply(way)));
                    assert_eq!(reaches(cube), expected, "{set}: {cube:?} to {target:?}");
                    outcomes[usize::from(expected)] += 1;
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}

#[test]
fn forbidding_every_last_move_that_could_help_ends_a_query_at_once() {
    let oriented = Search::new(Goal::EDGES_ORIENTED, SMALL).unwrap();
    for (search, scramble, forbidden, fits) in [
        (&*CROSS, "R F D", "U R F D L B", false),
        (&*CROSS, "R F D", "R F D L B", false),
        (&*CROSS, "z2 R F U", "R F U L B", false),
        (&*CROSS, "z2 R F U", "R F D L B", true),
        (&*CROSS, "U", "U R F D L B", true),
        (&oriented, "R F", "F B", false),
        (&oriented, "R F", "F", true),
    ] {
        let found = search.query(after(scramble)).without_last(moves(forbidden)).shortest();
        assert_eq!(found.err(), (!fits).then_some(SearchError::NoneFits), "{scramble}");
    }
}

#[test]
fn a_stage_starts_on_no_layer_of_the_run_before() {
    let query = || CROSS.query(after("B' F' R")).with_lengths(..=5);
    let all = |query: tumble::cube::Query| query.solutions().collect::<Result<BTreeSet<_>, _>>();
    let joined = all(query().after(&algorithm("U R2 L")));
    assert_eq!(joined, all(query().without_first(moves("R L"))));
    assert_ne!(joined, all(query().without_first(moves("L"))));
    assert_eq!(all(query().after(&algorithm(""))), all(query()));
}

#[test]
fn no_first_move_cancels_across_a_rotation() {
    let options = SMALL.with_moves(moves("U R F D L B M E S r f"));
    let search = Search::new(Goal::CORNERS, options.with_memory(200 << 10)).unwrap();
    for (previous, layers) in [
        ("R y", "F"),
        ("R x", "R"),
        ("R y B z'", "F B"),
        ("U y x", "B"),
        ("M y", "S"),
        ("r y", "f"),
        ("x y", ""),
    ] {
        let query = || search.query(after("U R2 F")).with_lengths(..=5);
        let all = |query: Query| query.solutions().collect::<Result<BTreeSet<_>, _>>();
        assert_eq!(
            all(query().after(&algorithm(previous))),
            all(query().without_first(moves(layers))),
            "{previous}"
        );
    }
    let undone = OPTIMAL.query(after("R y")).after(&algorithm("R y")).with_lengths(..=2);
    assert_eq!(undone.shortest(), Err(SearchError::NoneFits));
}

#[test]
fn a_table_that_sees_the_whole_goal_takes_no_more_memory() {
    let lavish = Search::new(Goal::CROSS, SMALL.with_memory(1 << 30)).unwrap();
    assert_eq!(lavish.memory(), CROSS.memory());
}

#[test]
fn a_spent_budget_says_what_is_proved_and_how_to_go_on() {
    let mut solutions = OPTIMAL.query(far()).with_budget(Budget::steps(100_000)).solutions();
    let error = solutions.next().unwrap().unwrap_err();
    let SearchError::OutOfBudget { lower_bound, enough_budget, enough_memory, .. } = error else {
        panic!("{error}")
    };
    assert!((100_000..105_000).contains(&solutions.progress().steps));
    assert_eq!(solutions.next(), None);
    assert!(enough_memory > Some(2 * OPTIMAL.memory()));
    assert_eq!(
        error.to_string(),
        format!(
            "the budget of 100000 steps ran out, and any solution not yet found has a length of \
             at least {lower_bound}; to search that length in full, use \
             `with_budget(Budget::steps({}))` or `with_memory({} << 20)`, or lift the limit with \
             `Budget::UNLIMITED`",
            enough_budget.get(),
            enough_memory.unwrap() >> 20
        )
    );
    let enough = OPTIMAL.query(far()).with_budget(enough_budget).with_lengths(..=lower_bound);
    assert_eq!(enough.shortest(), Err(SearchError::NoneFits));
    let shorter =
        OPTIMAL.query(far()).with_budget(Budget::steps(100_000)).with_lengths(..lower_bound);
    assert!(lower_bound > 10);
    assert_eq!(shorter.shortest(), Err(SearchError::NoneFits));
}

#[test]
fn a_callback_sees_progress_and_can_cancel() {
    let mut seen = Vec::new();
    let query = OPTIMAL.query(far()).with_progress(|progress| {
        seen.push(progress);
        if progress.steps < 300_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let Err(SearchError::Cancelled { lower_bound, .. }) = query.shortest() else { panic!() };
    assert_eq!(lower_bound, seen.last().unwrap().length);
    assert!(seen.is_sorted_by_key(|progress| (progress.length, progress.steps, progress.reads)));
    assert!(seen.len() > 5 && seen.last().unwrap().reads > 0);
}

#[test]
fn building_reports_progress_and_can_be_cancelled() {
    let mut seen = Vec::new();
    let built = Search::new_with_progress(Goal::F2L, SMALL, |progress| {
        seen.push(progress);
        ControlFlow::Continue(())
    });
    assert!(built.is_ok() && seen.len() > 2 && seen.is_sorted_by_key(|progress| progress.done));
    assert!(seen.iter().all(|progress| progress.total == seen.last().unwrap().done));

    for goal in [Goal::F2L, Goal::SOLVED] {
        let cancelled = Search::new_with_progress(goal, SMALL, |progress| {
            if progress.done == 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(cancelled.err(), Some(BuildError::Cancelled));
    }
}

#[test]
fn tables_stay_within_the_memory_also_while_they_are_built() {
    let roux = Goal::ROUX_BLOCKS.up_to([Layer::M]).unwrap();
    for (target, set, bytes) in [
        (Goal::SOLVED.into(), "U R F D L B", 2 << 20),
        (Goal::SOLVED.into(), "U R F D L B", 512 << 10),
        (Goal::EDGES_ORIENTED.into(), "U R F D L B", 400 << 10),
        (Goal::SOLVED.into(), "U R F D L B", 110 << 10),
        (Goal::SOLVED.into(), "R U", 1 << 20),
        (Goal::DOMINO.into(), "U R F D L B", 2 << 20),
        (Goal::HALF_TURNS.into(), "U D R2 F2 L2 B2", 400 << 10),
        (roux, "R r M U", 1 << 20),
    ] {
        let (options, mut kept) = (SMALL.with_moves(moves(set)).with_memory(bytes), 0);
        let peak = memory::peak(|| kept = Search::new(target, options).unwrap().memory());
        assert!(peak <= bytes && kept <= bytes, "{options:?}: a peak of {peak}, and {kept} kept");
    }
}

#[test]
fn too_little_memory_is_an_error_that_says_what_would_do() {
    let error = Search::new(Goal::CROSS, SMALL.with_memory(1000)).unwrap_err();
    let BuildError::TooLittleMemory { least, .. } = error else { panic!("{error}") };
    assert_eq!(
        error.to_string(),
        format!("found an allowance of 1000 bytes of memory, expected at least {least}")
    );
    assert!(Search::new(Goal::CROSS, SMALL.with_memory(least - 1)).is_err());
    let barely = Search::new(Goal::CROSS, SMALL.with_memory(least)).unwrap();
    assert_eq!(
        barely.query(after("L F R2")).all_shortest(),
        CROSS.query(after("L F R2")).all_shortest()
    );
}

#[test]
fn lengths_are_any_range() {
    let query = CROSS.query(after("L F R2"));
    let lengths =
        |query: Query| query.solutions().map(|found| found.unwrap().len()).collect::<Vec<_>>();
    let all = lengths(query.clone().with_lengths(..6));
    assert_eq!(lengths(query.clone().with_lengths(4..=5)), all[2..]);
    assert_eq!(query.clone().with_lengths(5..).shortest().unwrap().len(), 5);
    for empty in [0..3, 4..4, 61..usize::MAX] {
        assert_eq!(query.clone().with_lengths(empty).shortest(), Err(SearchError::NoneFits));
    }

    let longest = Search::new(Goal::SOLVED, SMALL.with_moves(moves("R2 U2"))).unwrap();
    let found = longest.query(Cube::SOLVED).with_lengths(50..).solutions();
    assert!(found.map(|solution| solution.unwrap().len()).eq([Search::MAX_LENGTH; 2]));
}

#[test]
fn quarter_turns_skip_the_lengths_of_the_wrong_parity() {
    let search = Search::new(Goal::CORNERS, SMALL.with_metric(Metric::QuarterTurn)).unwrap();
    let mut solutions = search.query(after("R U F")).with_lengths(20..=20).solutions();
    assert_eq!((solutions.next(), solutions.progress().steps), (None, 0));
}

#[test]
fn one_search_serves_many_threads() {
    fn is_shareable<T: Send + Sync>() {}
    fn is_sendable<T: Send>() {}
    is_shareable::<(Search, Query, SearchOptions, SearchError, BuildError)>();
    is_sendable::<Solutions>();
    let expected = CROSS.query(far()).all_shortest();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(CROSS.query(far()).all_shortest(), expected));
        }
    });
}

#[test]
fn a_budget_ends_a_search_on_pattern_databases_too() {
    let search = Search::new(Goal::F2L, SMALL.with_memory(200 << 10)).unwrap();
    let query = search.query(far()).with_budget(Budget::steps(20_000)).with_lengths(..=7);
    let mut solutions = query.solutions();
    let error = solutions.next().unwrap().unwrap_err();
    assert!(matches!(error, SearchError::OutOfBudget { enough_memory: None, .. }), "{error}");
    let progress = solutions.progress();
    assert!((20_000..25_000).contains(&progress.steps) && progress.reads > 0, "{progress:?}");
}

#[test]
fn debug_shows_what_was_asked_for_and_no_table() {
    let query = CROSS.query(far()).with_lengths(3..7);
    for (text, name, field) in [
        (format!("{:?}", *CROSS), "Search", "options: "),
        (format!("{query:?}"), "Query", "lengths: 3..7"),
        (format!("{:?}", query.solutions()), "Solutions", "steps: 0"),
    ] {
        assert!(text.starts_with(name) && text.contains(field) && text.len() < 2000, "{text}");
    }
}

#[test]
fn a_long_length_calls_the_callback_at_short_intervals() {
    let mut steps = vec![0];
    let query = OPTIMAL.query(far()).with_lengths(13..).with_budget(Budget::steps(400_000));
    let query = query.with_progress(|progress| {
        steps.push(progress.steps);
        ControlFlow::Continue(())
    });
    assert!(matches!(on_one_thread(|| query.shortest()), Err(SearchError::OutOfBudget { .. })));
    steps.push(400_000);
    assert!(steps.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 120_000), "{steps:?}");
}

#[test]
fn the_progress_of_building_rises_through_most_of_its_total_and_ends_there_once() {
    for goal in [Goal::SOLVED, Goal::FIRST_PAIR] {
        let mut seen = Vec::new();
        let built = Search::new_with_progress(goal, SMALL, |progress| {
            seen.push((progress.done, progress.total));
            ControlFlow::Continue(())
        });
        let (&(done, total), earlier) = seen.split_last().unwrap();
        assert!(built.is_ok() && done == total && earlier.is_sorted(), "{seen:?}");
        assert!(earlier.iter().all(|&(done, of)| done < of && of == total), "{seen:?}");
        assert!(earlier.iter().any(|&(done, _)| (total / 100..total - 1).contains(&done)));
        assert!(earlier.last().unwrap().0 > total / 2, "{seen:?}");
    }
}

#[test]
fn with_no_tables_at_all_a_search_still_tells_out_of_reach_from_far_away() {
    for (goal, set, scramble, is_reachable) in [
        (Goal::SOLVED, "R U", "(R U2 R' U)4 R2 U' R U R2 U2 R' U", true),
        (Goal::SOLVED, "R U", "R U R' U' R' F R2 U' R' U' R U R' F'", false),
        (Goal::SOLVED, "D R F L B", "R U R' U' R' F R2 U' R' U' R U R' F'", true),
        (Goal::F2L, "R U", "(R U2 R' U)4 R2 U' R U R2 U2 R' U F R U R' U' F' R U2 R2", true),
        (Goal::F2L, "R U", "F", false),
    ] {
        let options = SMALL.with_moves(moves(set));
        let Err(BuildError::TooLittleMemory { least, .. }) =
            Search::new(goal, options.with_memory(0))
        else {
            panic!("no search fits in no memory")
        };
        let search = Search::new(goal, options.with_memory(least)).unwrap();
        let query = search.query(after(scramble)).with_budget(Budget::steps(400_000));
        let refusal = query.clone().with_lengths(..=2).shortest().unwrap_err();
        assert_eq!(refusal == SearchError::NoneFits, is_reachable, "{scramble}: {refusal}");

        let mut solutions = query.solutions();
        let is_refused = on_one_thread(|| solutions.next()) == Some(Err(SearchError::Unreachable));
        assert_eq!(is_refused, !is_reachable, "{scramble}");
        assert!(is_reachable || solutions.progress().steps < 200_000);
    }
}

#[test]
fn a_query_for_the_longest_solutions_keeps_a_small_stack() {
    for metric in [Metric::HalfTurn, Metric::Axial] {
        let search = Search::new(Goal::SOLVED, SMALL.with_metric(metric)).unwrap();
        let query = search.query(after("R U F")).with_lengths(60..);
        let query = query.with_budget(Budget::steps(100_000));
        let bytes = on_one_thread(|| memory::peak(|| query.shortest()));
        assert!(bytes <= 10 << 20, "{metric}: {bytes}");
    }
}
