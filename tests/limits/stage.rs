use tumble::cube::{Cases, Corner, Edge, Goal, Subgroup};

fn patterns(start: Goal, end: Goal) -> u128 {
    Subgroup::meeting(start).count() / Subgroup::meeting(start.and(end)).count()
}

fn assert_is_listed(start: Goal, end: Goal) {
    let cubes = Cases::new(start, end).list().unwrap().into_iter().map(|case| case.count());
    assert_eq!(cubes.sum::<u128>(), Subgroup::meeting(start).count());
}

#[test]
fn cases_are_listed_up_to_the_limit_and_refused_past_it() {
    use {Corner::*, Edge::*};

    let end = Goal::solving([DFR, DLF]).and(Goal::solving([DF, UF]));
    assert_eq!(patterns(Goal::solving([UR]), end), 221_760);
    assert_is_listed(Goal::solving([UR]), end);
    assert_eq!(patterns(Goal::ANY, end), 266_112);
    assert!(Cases::new(Goal::ANY, end).list().is_err());
}

/// This end takes the longest to find a pattern's least cube.
#[test]
fn the_cases_of_half_turns_are_listed() {
    assert_eq!(patterns(Goal::DOMINO, Goal::HALF_TURNS), 29_400);
    assert_is_listed(Goal::DOMINO, Goal::HALF_TURNS);
}
