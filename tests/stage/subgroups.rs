use tumble::cube::{Cube, Goal, Subgroup};

#[test]
fn named_goals_have_their_published_counts() {
    for (goal, count) in [
        (Goal::ANY, Cube::COUNT),
        (Goal::SOLVED, 1),
        (Goal::CROSS, Cube::COUNT / 190_080),
        (Goal::F2L, 62_208),
        (Goal::OLL, 288),
        (Goal::EDGES_ORIENTED, Cube::COUNT / 2048),
        (Goal::EDGES, 44_089_920),
        (Goal::CORNERS, 490_497_638_400),
        (Goal::DOMINO, 19_508_428_800),
        (Goal::HALF_TURNS, 663_552),
    ] {
        assert_eq!(Subgroup::meeting(goal).count(), count, "{goal:?}");
        assert_eq!(Subgroup::meeting(goal.rotate(tumble::Rotation::X)).count(), count, "{goal:?}");
    }
}
