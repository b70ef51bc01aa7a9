//! Sets of moves: their text, and the cubes that they reach.

use tumble::cube::{Algorithm, Cube, Move, MoveSet, Subgroup, Symmetry};

use crate::{after, moves};

#[test]
fn a_move_brings_its_powers() {
    assert_eq!(Algorithm::from_iter(moves("R U2 M")).to_string(), "U2 R R2 R' M M2 M'");
    assert_eq!(moves("U R F D L B"), MoveSet::FACE_TURNS);
    assert_eq!(moves("R U2").transform(Symmetry::LEFT_RIGHT), moves("L U2"));
}

#[test]
fn sets_read_as_people_write_them_and_read_back() {
    for text in ["RU", "R, U", "<R,U>", " <R', U> \r\n", "\u{feff}⟨R, U⟩", "U R R2 U’"] {
        assert_eq!(moves(text).to_string(), "U R", "{text:?}");
    }
    for pair in Move::ALL[..45].chunks(7) {
        let set = MoveSet::new(pair.iter().copied()).unwrap();
        assert_eq!(set.to_string().parse(), Ok(set));
    }
}

#[test]
fn a_refusal_names_its_cause_and_place() {
    let refusal = |text: &str| text.parse::<MoveSet>().unwrap_err().to_string();
    assert_eq!(
        refusal("⟨R, y2⟩"),
        "line 1, column 5: found the rotation `y2`, expected faces, wide moves and slices"
    );
    assert_eq!(refusal("<R, U"), "line 1, column 6: found the end of the text, expected `>`");
    assert!(refusal("<R, Q>").starts_with("line 1, column 5: found `Q`"));
    assert_eq!(MoveSet::new([Move::ALL[45]]).unwrap_err().rotation, Move::ALL[45]);
}

#[test]
fn moves_reach_the_published_counts() {
    for (set, count) in [
        ("", 1),
        ("M", 1),
        ("R U", 73_483_200),
        ("M U", 46_080),
        ("U2 R2 F2 D2 L2 B2", 663_552),
        ("U D R2 F2 L2 B2", 19_508_428_800),
        ("U R F D L", Cube::COUNT),
    ] {
        assert_eq!(Subgroup::reached_by(moves(set)).count(), count, "{set}");
    }
    assert!(Subgroup::reached_by(moves("M U")).contains(after("M U2 M' U2").at_home()));
}
