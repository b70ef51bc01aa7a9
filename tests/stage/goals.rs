use std::collections::HashSet;

use proptest::{collection::vec, option::weighted, prelude::*};
use tumble::{
    Rotation,
    cube::{Corner, Cube, Edge, Face, Goal, Slot, Sticker, Subgroup, Symmetry},
};

use crate::{
    NAMED_GOALS, after,
    common::{config, memory::peak, shrunk},
    generated_by, members, model, random_cubes,
};

/// Whether a cube looks solved under a paint, from its stickers alone.
fn looks_solved(cube: Cube, paint: &[Option<u8>]) -> bool {
    let colours = cube.stickers();
    Slot::ALL.iter().all(|slot| {
        let shown: Vec<Face> = slot.stickers().iter().map(|&sticker| colours[sticker]).collect();
        let is_home = |home: &&[Sticker]| {
            home.len() == shown.len() && home.iter().all(|place| shown.contains(&place.face()))
        };
        let home = Slot::ALL.map(Slot::stickers).into_iter().find(is_home).unwrap();
        slot.stickers().iter().all(|&sticker| {
            let origin = home.iter().find(|place| place.face() == colours[sticker]).unwrap();
            paint[origin.index()] == paint[sticker.index()]
        })
    })
}

/// Cubes that meet, or only just miss, all kinds of goals.
fn telling_cubes() -> Vec<Cube> {
    let meeting = NAMED_GOALS.iter().flat_map(|&goal| members(&Subgroup::meeting(goal), 30));
    let spoilers = ["", "U", "F2", "[(R' D' R D)2, U]", "[R U D' F2 U2 D2 B U D', U]"].map(after);
    meeting.flat_map(|cube| spoilers.map(|spoiler| cube.then(spoiler))).collect()
}

#[test]
fn named_goals_solve_the_pieces_that_they_say() {
    let cubes = telling_cubes();
    for (goal, slots) in [
        (Goal::ANY, ""),
        (Goal::CROSS, "DF DR DB DL"),
        (Goal::FIRST_PAIR, "DF DR DB DL FR DFR"),
        (Goal::F2L, "DF DR DB DL FR FL BR BL DFR DFL DBR DBL"),
        (Goal::BLOCK_2X2X2, "DBL DB DL BL"),
        (Goal::ROUX_FIRST_BLOCK, "DL FL BL DFL DBL"),
        (Goal::ROUX_BLOCKS, "DL FL BL DFL DBL DR FR BR DFR DBR"),
        (Goal::LAST_CORNERS, "UFR UFL UBR UBL"),
        (Goal::CORNERS, "UFR UFL UBR UBL DFR DFL DBR DBL"),
        (Goal::EDGES, "UF UR UB UL DF DR DB DL FR FL BR BL"),
    ] {
        let slots: Vec<Slot> = slots.split_whitespace().map(|name| name.parse().unwrap()).collect();
        assert_eq!(Goal::solving(slots.clone()), goal);
        for &cube in &cubes {
            let colours = cube.stickers();
            let mut stickers = slots.iter().flat_map(|slot| slot.stickers());
            assert_eq!(goal.is_met_by(cube), stickers.all(|&place| colours[place] == place.face()));
        }
    }
}

#[test]
fn the_other_named_goals_mean_what_they_say() {
    let half_turns = generated_by("U2 D2 R2 L2 F2 B2");
    for cube in telling_cubes() {
        let (pieces, stickers) = (cube.pieces(), cube.to_string());
        let is_oriented = pieces.flips == [0; 12];
        let has_line = pieces.edges[5] == 5 && pieces.edges[7] == 7;
        let has_slice = pieces.edges[8..].iter().all(|&edge| edge >= 8);
        for (goal, expected) in [
            (Goal::SOLVED, stickers == model::SOLVED),
            (Goal::OLL, Goal::F2L.is_met_by(cube) && stickers.starts_with("UUUUUUUUU")),
            (Goal::EDGES_ORIENTED, is_oriented),
            (Goal::EO_LINE, is_oriented && has_line),
            (Goal::DOMINO, is_oriented && has_slice && pieces.twists == [0; 8]),
            (Goal::HALF_TURNS, half_turns.contains(cube)),
        ] {
            assert_eq!(goal.is_met_by(cube), expected, "{goal:?} {cube}");
        }
    }
}

#[test]
fn half_turns_need_more_than_paint() {
    let by_axis = Goal::painted(|sticker| Some(sticker.face().index() % 3));
    let (painted, reached) = (Subgroup::meeting(by_axis), generated_by("U2 D2 R2 L2 F2 B2"));
    assert_eq!(painted.count(), 6 * reached.count());
    let corners_alone = Subgroup::meeting(by_axis.and(Goal::EDGES));
    for cube in members(&painted, 2000).into_iter().chain(&corners_alone) {
        assert_eq!(Goal::HALF_TURNS.is_met_by(cube), reached.contains(cube));
    }
    let is_edge = |sticker: Sticker| sticker.index() % 9 % 2 == 1;
    let same_paint = Goal::painted(|sticker| Some((sticker.face().index() % 3, is_edge(sticker))));
    assert_ne!(same_paint, Goal::HALF_TURNS);
    assert_eq!(same_paint.and(Goal::HALF_TURNS), Goal::HALF_TURNS);
    for joined in [Goal::HALF_TURNS.and(by_axis), by_axis.and(Goal::HALF_TURNS)] {
        assert_eq!(Subgroup::meeting(joined), reached);
    }
    for symmetry in Symmetry::ALL {
        assert_eq!(Subgroup::meeting(Goal::HALF_TURNS.transform(symmetry)), reached);
    }
}

#[test]
fn equality_compares_paint_up_to_its_labels() {
    let top = |inside, outside| {
        Goal::painted(|sticker| if sticker.face() == Face::U { inside } else { outside })
    };
    let same = [top(Some(1), None), top(None, Some(7)), top(Some(2), Some(3))];
    assert_eq!(HashSet::from(same).len(), 1);
    assert_eq!(HashSet::from(NAMED_GOALS).len(), NAMED_GOALS.len());
    assert!(NAMED_GOALS.iter().all(|&goal| goal.and(Goal::ANY) == goal && goal.and(goal) == goal));
    assert_eq!(Goal::CROSS.and(Goal::F2L), Goal::F2L);
    assert_eq!(Goal::EDGES.and(Goal::CORNERS), Goal::SOLVED);

    // The last corner has nowhere else to be.
    let seven = Goal::solving(Corner::ALL.into_iter().skip(1));
    assert_ne!(seven, Goal::CORNERS);
    assert_eq!(Subgroup::meeting(seven), Subgroup::meeting(Goal::CORNERS));
}

#[test]
fn oriented_pieces_keep_to_their_own_slots() {
    let top = Goal::orienting(Corner::ALL.into_iter().take(4))
        .and(Goal::orienting(Edge::ALL.into_iter().take(4)));
    assert_eq!(Goal::F2L.and(top), Goal::OLL);
    assert_eq!(["U", "D", "R2"].map(|turn| top.is_met_by(after(turn))), [true, true, false]);
    assert_eq!(Goal::orienting(Edge::ALL), Goal::EDGES_ORIENTED);
}

#[test]
fn a_rotation_takes_a_goal_along() {
    let cross_of = |edges: [Edge; 4]| Goal::solving(edges);
    assert_eq!(Goal::CROSS.rotate(Rotation::X), cross_of([Edge::UF, Edge::FR, Edge::DF, Edge::FL]));
    assert_eq!(Goal::solving([Corner::DFR]).rotate(Rotation::Y), Goal::solving([Corner::DLF]));
    let right = Goal::ROUX_FIRST_BLOCK.transform(Symmetry::LEFT_RIGHT);
    assert_eq!(Goal::ROUX_FIRST_BLOCK.and(right), Goal::ROUX_BLOCKS);
}

#[test]
fn testing_a_goal_does_not_allocate() {
    let cube = after("R U");
    let met = |goal: Goal| (goal.is_met_by(cube), goal.rotations_met_by(cube).count());
    assert_eq!(peak(|| NAMED_GOALS.map(met)), 0);
}

#[test]
fn debug_output_shows_the_paint() {
    let expected = "Goal(....a.... ....b.... ....c..d. .e..f.... ....g.... ....h....)";
    assert_eq!(format!("{:?}", Goal::solving([Edge::DF])), expected);
    assert!(format!("{:?}", Goal::HALF_TURNS).ends_with(", by half turns)"));
    assert!(format!("{:?}", Goal::SOLVED).ends_with(" TUVWXYZ01)"));
}

#[test]
fn goals_shrink_to_any() {
    assert_eq!(shrunk(any::<Goal>(), |_| true), Goal::ANY);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn a_painted_goal_is_met_by_what_looks_solved(paint in vec(weighted(0.2, 0..2u8), 54)) {
        let goal = Goal::painted(|sticker| paint[sticker.index()]);
        let twist = after("[(R' D' R D)2, U]");
        for member in members(&Subgroup::meeting(goal), 10) {
            prop_assert!(looks_solved(member, &paint));
            for cube in [member.then(twist), member.then(after("D2"))] {
                prop_assert_eq!(goal.is_met_by(cube), looks_solved(cube, &paint));
            }
        }
    }

    #[test]
    fn a_joined_goal_is_met_when_both_are(first: Goal, second: Goal) {
        let both = first.and(second);
        prop_assert_eq!(both, second.and(first));
        for cube in [first, second, both].iter().flat_map(|&goal| members(&Subgroup::meeting(goal), 5)) {
            prop_assert_eq!(both.is_met_by(cube), first.is_met_by(cube) && second.is_met_by(cube));
        }
    }

    #[test]
    fn images_meet_the_image_of_a_goal(goal: Goal, symmetry: Symmetry) {
        for cube in members(&Subgroup::meeting(goal), 3).into_iter().chain(random_cubes(1)) {
            let image = cube.transform(symmetry);
            prop_assert_eq!(goal.transform(symmetry).is_met_by(image), goal.is_met_by(cube));
            let holds = |&rotation: &Rotation| goal.rotate(rotation).is_met_by(image);
            prop_assert!(goal.rotations_met_by(image).eq(Rotation::ALL.into_iter().filter(holds)));
        }
    }
}
