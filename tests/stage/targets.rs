use proptest::{collection::vec, prelude::*};
use tumble::{
    Rotation,
    cube::{Cube, Goal, HeldCube, Layer, Move, Subgroup, Symmetry, Target},
};

use crate::{
    after, algorithm,
    common::{config, memory::peak},
    members,
};

fn held(text: &str) -> HeldCube {
    Cube::SOLVED.apply(&algorithm(text))
}

fn endings(target: &Target, moves: &str) -> Vec<String> {
    target.matches(held(moves)).map(|(_, ending)| ending.to_string()).collect()
}

/// Tries every amount of each layer in turn.
fn is_met(goals: &[Goal], layers: &[Layer], cube: HeldCube) -> bool {
    let Some((&layer, later)) = layers.split_first() else {
        return goals.iter().any(|goal| goal.is_met_by(cube.at_home()));
    };
    let turned =
        Move::ALL.into_iter().filter(|step| step.layer() == layer).map(|step| cube.turn(step));
    turned.chain([cube]).any(|cube| is_met(goals, later, cube))
}

#[test]
fn free_layers_are_places_in_space() {
    let but_for_u = Goal::SOLVED.up_to([Layer::U]).unwrap();
    let met = ["", "U2", "x U", "U x", "D"].map(|moves| but_for_u.is_met_by(held(moves)));
    assert_eq!(met, [true, true, true, false, false]);
    assert!(!Target::from(Goal::SOLVED).is_met_by(after("U")));

    let blocks = Goal::ROUX_BLOCKS.up_to([Layer::M]).unwrap();
    assert!(!Goal::ROUX_BLOCKS.is_met_by(after("M U")));
    assert_eq!([endings(&blocks, "M U"), endings(&blocks, "r")], [vec!["M'"], vec![]]);
}

#[test]
fn endings_keep_the_order_of_their_layers_and_come_once() {
    let target = |layers: &[Layer]| Goal::SOLVED.up_to(layers.to_vec()).unwrap();
    assert_eq!(endings(&target(&[Layer::U, Layer::R]), "R U2"), ["U2 R'"]);
    assert!(endings(&target(&[Layer::R, Layer::U]), "R U2").is_empty());
    assert_eq!(endings(&target(&[Layer::U, Layer::Dw, Layer::U, Layer::Y]), "U"), ["U'"]);
    let cross = Goal::CROSS.up_to([Layer::D, Layer::U]).unwrap();
    assert_eq!(endings(&cross, "D"), ["D'", "D' U", "D' U2", "D' U'"]);
    let any = Goal::ANY.up_to([Layer::U, Layer::R, Layer::F]).unwrap();
    let lengths: Vec<usize> = any.matches(Cube::SOLVED).map(|(_, ending)| ending.len()).collect();
    assert!(lengths.len() == 64 && lengths.is_sorted());
}

#[test]
fn goals_come_once_and_there_may_be_none() {
    let crosses = Target::any_of(Rotation::ALL.map(|rotation| Goal::CROSS.rotate(rotation)));
    assert_eq!(["", "F", "F B"].map(|moves| crosses.matches(held(moves)).count()), [6, 1, 0]);
    assert!(!Target::any_of([]).is_met_by(Cube::SOLVED));
}

#[test]
fn free_layers_have_a_limit() {
    assert!(Goal::SOLVED.up_to([Layer::U, Layer::R, Layer::F, Layer::M]).is_ok());
    let refusal = Goal::SOLVED.up_to([Layer::U; 5]).unwrap_err();
    assert_eq!(refusal.to_string(), "found too many free layers, expected at most 4");
    assert_eq!(Goal::SOLVED.up_to(std::iter::repeat(Layer::U)), Err(refusal));
}

#[test]
fn free_layers_add_up() {
    let both = Goal::SOLVED.up_to([Layer::U, Layer::D]);
    assert_eq!(Goal::SOLVED.up_to([Layer::U]).unwrap().up_to([Layer::D]), both);
    assert!(both.unwrap().up_to([Layer::R; 3]).is_err());
}

#[test]
fn testing_a_target_does_not_allocate() {
    let (target, cube) = (Goal::ROUX_BLOCKS.up_to([Layer::M, Layer::U]).unwrap(), held("x R"));
    assert_eq!(peak(|| (target.is_met_by(cube), target.rotations_met_by(cube).count())), 0);
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn a_target_is_met_as_trying_every_ending_shows(
        goals in vec(any::<Goal>(), 1..3),
        free in vec(any::<Move>(), 0..3),
        stray in vec(any::<Move>(), 0..2),
        grip: Rotation,
        symmetry: Symmetry,
    ) {
        let layers: Vec<Layer> = free.iter().map(|step| step.layer()).collect();
        let target = Target::any_of(goals.clone()).up_to(layers.clone()).unwrap();
        let done = HeldCube::new(members(&Subgroup::meeting(goals[0]), 1)[0], grip);
        let cube = free.iter().rev().chain(&stray).fold(done, |cube, &step| cube.turn(step));
        prop_assert!(target.is_met_by(cube) || !stray.is_empty());
        prop_assert_eq!(target.is_met_by(cube), is_met(&goals, &layers, cube));

        let image = cube.transform(symmetry);
        prop_assert_eq!(target.transform(symmetry).is_met_by(image), target.is_met_by(cube));
        let holds = |&rotation: &Rotation| target.rotate(rotation).is_met_by(image);
        prop_assert!(target.rotations_met_by(image).eq(Rotation::ALL.into_iter().filter(holds)));
    }
}
