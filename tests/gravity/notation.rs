//! Directions, spins and sequences of tilts.

use proptest::prelude::*;
use tumble::{
    ParseErrorKind,
    gravity::{Direction, Direction::*, Spin, Tilts},
};

use crate::common::config;

#[test]
fn indexes_follow_all() {
    assert_eq!(Direction::ALL, [Up, Right, Down, Left]);
    assert_eq!(Direction::ALL.map(Direction::index), [0, 1, 2, 3]);
    assert_eq!(Direction::ALL.map(Direction::opposite), [Down, Left, Up, Right]);
    assert_eq!(Spin::ALL.map(Spin::index), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert!(Direction::ALL.is_sorted() && Spin::ALL.is_sorted());
}

#[test]
fn a_direction_is_a_letter_or_a_word() {
    for (direction, word) in Direction::ALL.into_iter().zip(["Up", "Right", "Down", "Left"]) {
        assert_eq!(direction.to_string(), word[..1]);
        for name in [word, &word[..1]] {
            for text in [name.to_lowercase(), name.to_uppercase(), format!("\u{feff} {name}\r\n")] {
                assert_eq!(text.parse(), Ok(direction), "{text:?}");
            }
        }
    }
    let error = " north\n".parse::<Direction>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 1, column 2: found `north`, expected up, right, down, left, or U, R, D or L"
    );
    assert_eq!(error.span(), 1..6);
    assert_eq!(" ".parse::<Direction>().unwrap_err().kind(), ParseErrorKind::Missing);
    assert!(["UU", "x", "é", "u p"].iter().all(|text| text.parse::<Direction>().is_err()));
}

#[test]
fn a_spin_is_its_first_four_tilts() {
    let names = ["URDL", "RDLU", "DLUR", "LURD", "ULDR", "RULD", "DRUL", "LDRU"];
    assert_eq!(Spin::ALL.map(|spin| spin.to_string()), names);
    assert_eq!(names.map(|name| name.parse::<Spin>().unwrap()), Spin::ALL);
    assert_eq!("\u{feff}u, l, d, r\r\n".parse(), Ok(Spin::counterclockwise(Up)));
    for text in ["", "U", "URD", "UDLR", "URDLU"] {
        assert!(text.parse::<Spin>().unwrap_err().to_string().contains("rotating order"), "{text}");
    }
}

#[test]
fn tilts_read_as_people_type_them() {
    for text in ["URDL", "urdl", "U R D L", "U,R, D ,L,", "\u{feff}UR\r\nDL\r\n", "U\u{a0}R\tDL"] {
        assert_eq!(text.parse(), Ok(Tilts::from_iter(Direction::ALL)), "{text:?}");
    }
    assert_eq!("".parse(), Ok(Tilts::new()));
}

#[test]
fn words_and_amounts_are_not_tilts() {
    assert_eq!(
        "UR\nup".parse::<Tilts>().unwrap_err().to_string(),
        "line 2, column 2: found `p`, expected a tilt: one of the letters U, R, D and L"
    );
    for text in ["right", "down", "left", "U2", "U'", "N", "U\u{feff}", "Ü"] {
        assert!(text.parse::<Tilts>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn tilts_read_back(tilts: Tilts) {
        prop_assert_eq!(tilts.to_string().parse(), Ok(tilts));
    }
}
