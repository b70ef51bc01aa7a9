//! Sequences of rolls, against one roll at a time.

use proptest::prelude::*;
use rand::RngExt;
use tumble::die::{Die, Offset, Roll, Rolls, Side};

use crate::{common, model};

fn assert_matches_the_model(rolls: &Rolls) {
    let faces = rolls.iter().fold(*Die::STANDARD.as_array(), model::roll);
    assert_eq!(Die::STANDARD.apply(rolls), Die::new(faces), "{rolls}");
    let (east, north) = rolls.iter().fold((0, 0), model::step);
    assert_eq!(rolls.displacement(), Offset { east, north }.into(), "{rolls}");
}

#[test]
fn vectors() {
    for [rolls, layout, bottom] in common::rows(include_str!("../data/die.tsv")) {
        let die: Die = layout.parse().unwrap();
        assert_eq!(die.apply(&rolls.parse().unwrap())[Side::Bottom].to_string(), bottom, "{rolls}");
        assert_eq!(die.to_string(), layout);
    }
}

#[test]
fn every_sequence_of_up_to_six() {
    for len in 0..=6 {
        for code in 0..4usize.pow(len) {
            assert_matches_the_model(&(0..len).map(|at| Roll::ALL[code >> (2 * at) & 3]).collect());
        }
    }
}

#[test]
fn every_length_across_the_block_sizes() {
    let mut rng = common::rng();
    for len in (0..600).chain(1000..1300).chain([1_000_003]) {
        let rolls: Rolls = (0..len).map(|_| rng.random::<Roll>()).collect();
        assert_matches_the_model(&rolls);
        assert_eq!(rolls.to_string().parse(), Ok(rolls));
    }
}

#[test]
fn straight_runs_do_not_overflow() {
    for roll in Roll::ALL {
        assert_matches_the_model(&std::iter::repeat_n(roll, 70_001).collect());
        let (east, north) = model::step((0, 0), roll);
        assert_eq!(roll.displacement(), Offset { east, north });
    }
}

#[test]
fn rolls_turn_as_on_a_map() {
    for roll in Roll::ALL {
        let Offset { east, north } = roll.displacement();
        assert_eq!(roll.turn_left().displacement(), Offset { east: -north, north: east });
        assert_eq!(roll.turn_right().displacement(), Offset { east: north, north: -east });
    }
}

#[test]
fn offsets_narrow_only_when_they_fit() {
    let widest = Offset { east: i32::MAX, north: i32::MIN };
    let wide = Offset::<i64>::from(widest);
    assert_eq!(Offset::try_from(wide), Ok(widest));
    assert!(Offset::<i32>::try_from(Offset { east: wide.east + 1, ..wide }).is_err());
    assert!(Offset::<i32>::try_from(Offset { north: wide.north - 1, ..wide }).is_err());
}

proptest! {
    #![proptest_config(common::config(256))]

    #[test]
    fn sequences_compose_and_invert(die: Die, first: Rolls, second: Rolls) {
        prop_assert_eq!(die.apply(&first.then(&second)), die.apply(&first).apply(&second));
        let there_and_back = first.then(&first.inverse());
        prop_assert_eq!(die.apply(&there_and_back), die);
        prop_assert_eq!(there_and_back.displacement(), Offset::default());
    }
}
