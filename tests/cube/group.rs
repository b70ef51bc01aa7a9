use std::collections::HashSet;

use proptest::prelude::*;
use tumble::{
    BigUint,
    cube::{Amount, Cube, Face, FaultKind, Pieces, Turn, strategies::face_turns},
};

use crate::{after, common::config, model, random_cubes};

#[test]
fn turns_are_numbered_and_named() {
    assert_eq!(
        format!("{:?}", Turn::ALL),
        "[U, U2, U', R, R2, R', F, F2, F', D, D2, D', L, L2, L', B, B2, B']"
    );
    for (index, turn) in Turn::ALL.into_iter().enumerate() {
        assert_eq!((turn.index(), Turn::new(turn.face(), turn.amount())), (index, turn));
        assert!(Cube::SOLVED.turn(turn).turn(turn.inverse()).is_solved());
        assert!(!Cube::SOLVED.turn(turn).is_solved());
    }
    assert_eq!(
        Face::ALL.map(Face::opposite),
        [Face::D, Face::L, Face::B, Face::U, Face::R, Face::F]
    );
    assert!(!Cube::unrank(1).unwrap().is_solved() && !Cube::unrank(2048).unwrap().is_solved());
}

/// The counts are those that Tomas Rokicki publishes with cube20.
#[test]
fn breadth_first_search_gives_the_published_counts() {
    let quarter_turns = Turn::ALL.into_iter().filter(|turn| turn.amount() != Amount::Half);
    for (turns, cubes, classes) in [
        (Turn::ALL.to_vec(), [18, 243, 3240, 43_239], [2, 9, 75, 934]),
        (quarter_turns.collect(), [12, 114, 1068, 10_011], [1, 5, 25, 219]),
    ] {
        let (mut seen, mut frontier) = (HashSet::from([Cube::SOLVED]), vec![Cube::SOLVED]);
        for expected in cubes.into_iter().zip(classes) {
            let neighbours =
                frontier.iter().flat_map(|cube| turns.iter().map(|&turn| cube.turn(turn)));
            frontier = neighbours.filter(|&cube| seen.insert(cube)).collect();
            let classes: HashSet<Cube> = frontier.iter().map(|cube| cube.canonical()).collect();
            assert_eq!((frontier.len(), classes.len()), expected);
        }
    }
}

#[test]
fn the_canonical_form_is_the_least_of_the_48_images() {
    for cube in random_cubes(12) {
        let mut images = HashSet::new();
        for top in ["", "x", "x2", "x'", "z", "z'"] {
            for front in ["", "y", "y2", "y'"] {
                let turned = model::apply(&cube.to_string(), &format!("{top} {front}"));
                images.extend(
                    [model::mirrored(&turned), turned].map(|image| image.parse::<Cube>().unwrap()),
                );
            }
        }
        assert_eq!(images.len(), 48);
        assert!(images.iter().all(|image| Some(&image.canonical()) == images.iter().min()));
    }
}

#[test]
fn known_orders() {
    assert_eq!(["", "R", "R U", "R U2 D' B D'"].map(|text| after(text).order()), [1, 4, 105, 1260]);
}

#[test]
fn pieces_report_every_broken_law() {
    let mut pieces = Pieces::default();
    let laws = |pieces: &Pieces| {
        [pieces.keeps_twist_law(), pieces.keeps_flip_law(), pieces.keeps_parity_law()]
    };
    let kinds = |pieces: &Pieces| {
        pieces.to_cube().unwrap_err().faults().iter().map(|fault| fault.kind()).collect::<Vec<_>>()
    };
    assert_eq!(laws(&pieces), [true; 3]);
    (pieces.twists[7], pieces.flips[11]) = (2, 1);
    pieces.edges.swap(0, 1);
    assert_eq!(laws(&pieces), [false; 3]);
    assert_eq!(kinds(&pieces), [FaultKind::Twist, FaultKind::Flip, FaultKind::Parity]);
    pieces.corners[0] = 1;
    pieces.edges[4] = 255;
    assert_eq!(
        kinds(&pieces),
        [FaultKind::NoSuchPiece, FaultKind::RepeatedPiece, FaultKind::Twist]
    );
}

#[test]
fn no_value_out_of_range_is_taken_for_one_in_range() {
    for value in 1..=255 {
        let solved = Pieces::default();
        let mut wrong = [solved; 6];
        (wrong[0].corners[0], wrong[1].edges[0], wrong[2].twists[0], wrong[3].flips[0]) =
            (value, value, value, value);
        (wrong[4].twists, wrong[5].flips) = ([value.max(3); 8], [value.max(2); 12]);
        assert!(
            wrong
                .iter()
                .all(|pieces| pieces.to_cube().is_err_and(|error| !error.faults().is_empty())),
            "{value}"
        );
        assert!(!wrong[0].keeps_parity_law() && !wrong[1].keeps_parity_law());
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn turns_move_stickers_as_geometry_does(cube: Cube, turn: Turn) {
        prop_assert_eq!(cube.turn(turn).to_string(), model::apply(&cube.to_string(), &turn.to_string()));
    }

    #[test]
    fn then_is_turning(cube: Cube, turns in face_turns(0..30)) {
        let next = Cube::SOLVED.apply(&turns).at_home();
        prop_assert_eq!(cube.then(next).to_string(), model::apply(&cube.to_string(), &turns.to_string()));
    }

    #[test]
    fn the_group_laws_hold(a: Cube, b: Cube, c: Cube) {
        prop_assert_eq!(a.then(b).then(c), a.then(b.then(c)));
        prop_assert_eq!([a.then(a.inverse()), a.inverse().then(a)], [Cube::SOLVED; 2]);
        prop_assert_eq!(a.pieces().to_cube(), Ok(a));
    }

    #[test]
    fn powers_and_order_match_repeated_composition(cube: Cube) {
        let (mut power, mut exponent) = (Cube::SOLVED, 0);
        while exponent == 0 || power != Cube::SOLVED {
            prop_assert_eq!(cube.pow(u64::from(exponent)), power);
            (power, exponent) = (power.then(cube), exponent + 1);
        }
        prop_assert_eq!(cube.order(), exponent);
        prop_assert_eq!(cube.pow((BigUint::from(exponent) << 200) + 1u8), cube);
    }
}
