use std::collections::HashSet;

use proptest::prelude::*;
use tumble::{
    Rotation,
    cube::{Algorithm, Cube, HeldCube, Move},
};

use crate::{algorithm, common::config, model, random_cubes};

#[test]
fn every_move_matches_geometry() {
    let start = random_cubes(1)[0];
    for step in Move::ALL {
        assert_eq!(Move::new(step.layer(), step.amount()), step);
        assert_eq!(
            HeldCube::from(start).turn(step).to_string(),
            model::apply(&start.to_string(), &step.to_string())
        );
    }
}

#[test]
fn both_ways_to_drop_the_grip_are_right_in_all_24() {
    let mut grips = HashSet::new();
    let cube = random_cubes(1)[0];
    for top in ["", "x", "x2", "x'", "z", "z'"] {
        for front in ["", "y", "y2", "y'"] {
            let regrip = algorithm(&format!("{top} {front}"));
            let picked_up = cube.apply(&regrip);
            assert_eq!(picked_up, HeldCube::new(cube, picked_up.grip()));
            grips.insert(picked_up.grip());

            let held = picked_up.apply(&algorithm("R U"));
            let stickers = model::apply(&cube.to_string(), &format!("{regrip} R U"));
            assert_eq!((held.to_string(), stickers.parse()), (stickers.clone(), Ok(held)));
            assert_eq!(held.as_seen().to_string(), model::renamed(&stickers));
            assert_eq!(
                held.at_home().to_string(),
                model::apply(&stickers, &regrip.inverse().to_string())
            );
            assert!(HeldCube::default().apply(&regrip).is_solved() && !held.is_solved());
        }
    }
    assert_eq!(grips.len(), 24);
    let grip = |text| Cube::SOLVED.apply(&algorithm(text)).grip();
    assert_eq!(["x", "y", "z"].map(grip), [Rotation::X, Rotation::Y, Rotation::Z]);
}

#[test]
fn a_held_cube_needs_centres_that_a_real_cube_has() {
    for (text, column) in
        [(model::mirrored(model::SOLVED), 23), (model::SOLVED.replace('U', "W"), 5)]
    {
        assert!(text.parse::<Cube>().is_ok());
        let message = text.parse::<HeldCube>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("line 1, column {column}: "))
                && message.contains("URFDLB"),
            "{message}"
        );
    }
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn an_algorithm_is_its_moves_one_at_a_time(held: HeldCube, moves: Algorithm) {
        let whole = held.apply(&moves);
        prop_assert_eq!(whole, moves.iter().fold(held, HeldCube::turn));
        prop_assert_eq!(whole.to_string(), model::apply(&held.to_string(), &moves.to_string()));
    }
}
