//! The strategies' spread and shrinking.

use proptest::prelude::*;
use tumble::die::{
    Die, Offset, Roll, Rolls, Side,
    strategies::{labelled_dice, layout_texts, orientations, roll_texts},
};

use crate::common::{is_uniform, samples, shrunk};

#[test]
fn small_spaces_are_covered_evenly() {
    assert!(is_uniform(samples(any::<Die>(), 20_000), 720));
    assert!(is_uniform(samples(any::<Side>(), 1000), 6));
    assert!(is_uniform(samples(any::<Roll>(), 1000), 4));
    assert!(is_uniform(samples(labelled_dice(any::<bool>()), 3000), 64));

    let turned = samples(orientations(Die::STANDARD.mirror()), 1000);
    assert!(turned.iter().all(|die| die.canonical() == Die::STANDARD.mirror()));
    assert!(is_uniform(turned, 24));
}

#[test]
fn lengths_are_as_asked() {
    assert!(is_uniform(samples(any_with::<Rolls>(3.into()), 3000), 64));
    assert!(is_uniform(samples(roll_texts(2..5), 300).iter().map(|(_, rolls)| rolls.len()), 3));
}

#[test]
fn offsets_are_near_far_and_extreme() {
    let offsets = samples(any::<Offset>(), 1000);
    let count =
        |test: fn(i32) -> bool| offsets.iter().filter(|o| test(o.east) && test(o.north)).count();
    assert!(count(|coordinate| coordinate.unsigned_abs() <= 12) > 200);
    assert!(count(|coordinate| coordinate.unsigned_abs() > 1 << 20) > 200);
    assert!(count(|coordinate| coordinate == i32::MIN || coordinate == i32::MAX) > 5);
}

#[test]
fn texts_take_every_form() {
    let layouts: Vec<String> =
        samples(layout_texts(), 200).into_iter().map(|pair| pair.0).collect();
    let rolls: Vec<String> =
        samples(roll_texts(0..9), 200).into_iter().map(|pair| pair.0).collect();
    for form in ["n", "N", ", ", "\t", "\r\n"] {
        assert!(layouts.iter().any(|text| text.contains(form)), "{form:?}");
        assert!(rolls.iter().any(|text| text.contains(form)), "{form:?}");
    }
    assert!(is_uniform(layouts.iter().map(|text| text.as_bytes()[1].to_ascii_uppercase()), 6));
}

#[test]
fn values_shrink_to_the_simplest() {
    assert_eq!(shrunk(any::<Die>(), |_| true), Die::STANDARD);
    assert_eq!(shrunk(any::<Side>(), |_| true), Side::Top);
    assert_eq!(shrunk(any::<Rolls>(), |_| true), Rolls::new());
    assert_eq!(shrunk(any::<Offset>(), |_| true), Offset::default());
    assert_eq!(shrunk(labelled_dice(any::<u8>()), |_| true), Die::new([0; 6]));
    assert_eq!(shrunk(orientations(Die::STANDARD.spin(1)), |_| true), Die::STANDARD.spin(1));
    assert_eq!(shrunk(layout_texts(), |_| true).0, "1T 2S 3E 4W 5N 6B");
}

#[test]
fn failures_shrink_to_their_cause() {
    let has_west = |rolls: &Rolls| rolls.as_slice().contains(&Roll::West);
    assert_eq!(shrunk(any::<Rolls>(), has_west).to_string(), "W");
    assert_eq!(shrunk(roll_texts(0..50), |(text, _)| text.contains(',')).0, "N,N");
    assert_eq!(shrunk(any::<Die>(), |die| die[Side::Top] > 1), Die::new([2, 1, 3, 4, 5, 6]));
}
