use proptest::prelude::*;
use tumble::{
    ParseErrorKind::{self, Ambiguous, Missing, TooLarge, Unexpected},
    cube::{Algorithm, Cube, Face, Move, Turn, strategies::algorithm_texts},
};

use crate::{
    algorithm,
    common::{config, rows},
};

#[test]
fn vectors() {
    for [text, means, stickers] in rows(include_str!("../data/notation.tsv")) {
        if means == "ERROR" {
            assert!(text.parse::<Algorithm>().is_err(), "{text}");
        } else {
            assert_eq!(algorithm(&text).to_string(), means);
            assert_eq!(Cube::SOLVED.apply(&algorithm(&text)).to_string(), stickers);
        }
    }
}

#[test]
fn further_forms() {
    for (text, means) in [
        ("\u{feff}\r\n R\u{a0}U'\u{3000}\r\n\r\n", "R U'"),
        ("R // one\rU // two\u{2028}F", "R U F"),
        ("R³ U＇ Fw2 R99999999999999999999999999999998", "R' U' f2 R2"),
        ("(R U)×2 (F D)'2 (L)^2 (B)i", "R U R U D' F' D' F' L L B'"),
        ("(R)x (U)x' (F) x2 (D)y2", "R x U x' F x2 D y2"),
        ("[(R, U), F]", "R U F U' R' F'"),
        ("(R [U, F]' (D L)2 B)'", "B' L' D' L' D' U F U' F' R'"),
        ("[F: R, U]'", "F U R U' R' F'"),
        ("R (1f) // note\nU (1s*)\r\n", "R U"),
        ("R/**/U /* a // b */ F // /* c", "R U F"),
        ("(x3) R", "x' R"),
        ("[R, (x3)]", "R x' R' x"),
        ("R x3 (x1) (x3 U) (y3)", "R x' x x' U y'"),
        ("[x y2] R+L 2Uw2 [2Rw, U]", "x y2 R L u2 r U r' U'"),
        ("(R U) × 2 [F, D] ^2", "R U R U F D F' D' F D F' D'"),
        ("R U (2)\nF (1) // last\nD (4)", "R U F D"),
        ("D\nF: [R, U]' // sledge\nB", "D F U R U' R' F' B"),
        ("U: (M D)2 (6)", "U M D M D U'"),
        ("D (F: [R, U])' B", "D F U R U' R' F' B"),
    ] {
        assert_eq!(algorithm(text).to_string(), means);
    }
}

#[test]
fn refusals_have_a_kind_and_a_place() {
    let refusals: &[(&str, ParseErrorKind, &str)] = &[
        ("R T", Unexpected, "T"),
        ("R U 2", Unexpected, "2"),
        ("3Rw", Unexpected, "3"),
        ("R01", Unexpected, "0"),
        ("rw Mw", Unexpected, "w"),
        ("Red", Unexpected, "e"),
        ("R\u{200b}U", Unexpected, "\u{200b}"),
        ("[R U]", Unexpected, "]"),
        ("[R, U)", Unexpected, ")"),
        ("R: U", Unexpected, ":"),
        ("R (3f) U", Unexpected, "U"),
        ("(R)*U", Unexpected, "U"),
        ("(R U", Missing, ""),
        ("R /* U", Missing, "/*"),
        ("U Rr", Ambiguous, "Rr"),
        ("rR", Ambiguous, "rR"),
        ("R''", Ambiguous, "R''"),
        ("R’2’", Ambiguous, "R’2’"),
        ("R\"", Ambiguous, "R\""),
        ("R-U", Ambiguous, "R-U"),
        ("(R U)x2", Ambiguous, "x2"),
        ("(R U)'X12", Ambiguous, "X12"),
        ("(R U R' U') x6", Ambiguous, "x6"),
        ("[R, U, F]", Ambiguous, "[R, U,"),
        ("[R, U: F]", Ambiguous, "[R, U:"),
        ("[R: U: F]", Ambiguous, "[R: U:"),
        ("R U R' U' (x6)", Ambiguous, "(x6)"),
        ("(R U) ( X12 ) F", Ambiguous, "( X12 )"),
        ("R U\n(x3)", Ambiguous, "(x3)"),
        ("[R U (x3), F]", Ambiguous, "(x3)"),
        ("R U [x3]", Ambiguous, "[x3]"),
        ("F R U' (2)", Ambiguous, "(2)"),
        ("(R U F) (3)", Ambiguous, "(3)"),
        ("R U (2) F", Ambiguous, "(2)"),
        ("[r] U", Ambiguous, "[r]"),
        ("F: [R, U] D", Ambiguous, "F: [R, U] D"),
        ("D, F: [R, U]", Ambiguous, "D, F:"),
        ("F2L: [R, U]", Ambiguous, "F2L:"),
        ("F: (R U)", Unexpected, "("),
        (": [R, U]", Unexpected, ":"),
        ("R2Rw2 2R", Unexpected, "2"),
        ("+R", Unexpected, "+"),
        ("R+", Unexpected, "+"),
        ("R ^(U F) D", Unexpected, "^"),
        ("R (R)16777217", TooLarge, "(R)16777217"),
    ];
    for &(text, kind, found) in refusals {
        let error = text.parse::<Algorithm>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, found), "{text}: {error}");
    }
}

#[test]
fn messages_say_where_and_give_both_readings() {
    let message = |text: &str| text.parse::<Algorithm>().unwrap_err().to_string();
    assert_eq!(
        message("\u{feff}R’\r\nU’ \x1b"),
        "line 2, column 4: found `\\u{1b}`, expected a move such as `R`, `U'` or `F2`"
    );
    assert_eq!(
        message("Rr"),
        "line 1, column 1: found `Rr`, which could mean `R r` or the one wide move `r`"
    );
    assert_eq!(
        message("R U R' U' (x6)"),
        "line 1, column 11: found `(x6)`, which could mean a repeat, written `(R U R' U')6`, or a rotation, written `x2` after a space"
    );
    assert!(
        message("R ^(U F)").contains("fewest-moves") && message("R 1/1").contains("fewest-moves")
    );
    assert_eq!(
        message("[R, U, F]"),
        "line 1, column 1: found `[R, U,`, which could mean `[[A, B], C]` or `[A, [B, C]]`"
    );
}

#[test]
fn a_refused_repeat_shows_the_spelling_that_works() {
    for (text, works) in [
        ("(R U) x3", "(R U)3"),
        ("(R U)x2", "(R U)2"),
        ("F (R U) X12 F'", "(R U)12"),
        ("F (R U) x 3", "(R U)3"),
        ("(R U) 3", "(R U)3"),
        ("(R U) (3)", "(R U)3"),
        ("(R U) (x3)", "(R U)3"),
        ("(R U) times 3", "(R U)3"),
        ("(R U)⁴", "(R U)4"),
        ("(R U) 3x", "(R U)3"),
        ("[R, U] x3", "[R, U]3"),
        ("(F (R U) D) x3", "(F (R U) D)3"),
        ("R U R' U' (x6)", "(R U R' U')6"),
        ("R U R' U' (6x)", "(R U R' U')6"),
        ("R U (×3)", "(R U)3"),
        ("F\nR U * 3", "(R U)3"),
        ("[F: R U (x3)]", "(R U)3"),
        ("[R U]3", "(R U)3"),
        ("[R U] x3", "(R U)3"),
        ("(R U)[3]", "(R U)3"),
        ("(R U) (3 times)", "(R U)3"),
        ("3(R U)", "(R U)3"),
        ("F 3x (R U)", "(R U)3"),
    ] {
        let error = text.parse::<Algorithm>().unwrap_err();
        assert!(error.to_string().contains(&format!("written `{works}`")), "{text}: {error}");
        assert!(algorithm(works).len() > 3);
    }
}

#[test]
fn what_is_no_repeat_is_not_called_one() {
    for (text, cause) in [
        ("R 3Rw", "no layer numbers"),
        ("R U (12 HTM)", "a note goes after `//`"),
        ("1. R U", "a note goes after `//`"),
        ("R # first", "a comment starts with `//`"),
        ("F: R, U", "blindfolded"),
    ] {
        let message = text.parse::<Algorithm>().unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains("repeat"), "{message}");
    }
}

#[test]
fn single_moves_turns_and_faces_read_back() {
    assert!(Move::ALL.into_iter().all(|step| step.to_string().parse() == Ok(step)));
    assert!(Turn::ALL.into_iter().all(|turn| format!("\u{feff}{turn:^9}\r\n").parse() == Ok(turn)));
    assert!(Face::ALL.into_iter().all(|face| format!(" {face}\n").parse() == Ok(face)));
    assert_eq!("Rw’".parse::<Move>().map(Move::as_turn), Ok(None));
    for text in ["", " ", "R U", "RU", "R4", "(R)", "T"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert!(
        "M".parse::<Turn>().is_err()
            && ["R1", "R'", "r"].iter().all(|text| text.parse::<Face>().is_err())
    );
}

proptest! {
    #![proptest_config(config(1024))]

    #[test]
    fn typed_text_reads_as_what_it_means((text, meaning) in algorithm_texts()) {
        prop_assert_eq!(text.parse(), Ok(meaning));
    }

    #[test]
    fn whatever_is_accepted_prints_and_reads_back(text in r"[RUrMxw2'’i\-^*()\[\],:./ \n3f]{0,12}") {
        match text.parse::<Algorithm>() {
            Ok(moves) => prop_assert_eq!(moves.to_string().parse(), Ok(moves)),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
