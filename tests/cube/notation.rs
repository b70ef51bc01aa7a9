use proptest::prelude::*;
use tumble::{
    ParseErrorKind::{self, Ambiguous, Missing, TooLarge, Unexpected},
    cube::{
        Algorithm, Cube, Face, Move, MoveSet, Notation, Slot, Turn, strategies::algorithm_texts,
    },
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
        ("(R)x (U)x' (F) x2' (D)y2", "R x U x' F x2 D y2"),
        (
            "(x2) (y) x2 (R)2 x2 (U)2 x (F)2x' R x3' (x2') x2",
            "x2 y x2 R R x2 U U x F F x' R x x2 x2",
        ),
        ("x3 R", "x' R"),
        ("R U, R' U', F", "R U R' U' F"),
        ("R U,\nR, U, F,\nD, L\nB", "R U R U F D L B"),
        ("RU", "R U"),
        ("(MU)2", "M U M U"),
        ("R UF D FB U RUD L", "R U F D F B U R U D L"),
        ("(R U) (RU R' U') (F DR) UB+D", "R U R U R' U' F D R U B D"),
        ("[F2L, (UB)]", "F2 L U B L' F2 B' U'"),
        ("R s2 M2s rUS", "R S2 M2 S r U S"),
        ("M2 U (5q*,3f*, 2s, 2 STM)\nR (1f*, 6q)", "M2 U R"),
        ("(RU)2 (UB)' [RU, F] UD F2L' R'FB", "R U R U B' U' R U F U' R' F' U D F2 L' R' F B"),
        ("rUr' FrUr'U' Ur2 RUy", "r U r' F r U r' U' U r2 R U y"),
        ("[d] [l'] [b2] [ f ] [u]2", "y' x z2 z y y"),
        ("[U'/M] [S: R / E F]'", "U' M U2 M' U' S R' E F R2 F' E' R' S'"),
        ("F: [U/[R, D]]", "F U R D R' D' U2 D R D' R' U F'"),
        ("x M2 R (3 HTM, 5 QTM, 2 stm, 3ETM)", "x M2 R"),
        ("[R2, M] (8 QTM)\nU\n(F)2 (2 FTM) // two\nD (10 HTM)\nL", "R2 M R2 M' U F F D L"),
        ("[(R, U, D), F]", "R U D F D' U' R' F'"),
        ("(R [U, F]' (D L)2 B)'", "B' L' D' L' D' U F U' F' R'"),
        ("[F: R, U]'", "F U R U' R' F'"),
        ("R (1f) // note\nU (1s*)\r\n", "R U"),
        ("R/**/U /* a // b */ F // /* c", "R U F"),
        ("(x3) R", "x' R"),
        ("[R, (x3)]", "R x' R' x"),
        ("R x1 (x1) (x3 U) (y3)", "R x x x' U y'"),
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
        ("U Rs2 Fs2", Ambiguous, "Rs2"),
        ("RUs'F", Ambiguous, "Us'"),
        ("Used", Unexpected, "s"),
        ("R (UB) F", Ambiguous, "UB"),
        ("R (UF UB) F", Ambiguous, "UF"),
        ("R UB // F", Ambiguous, "UB"),
        ("R F2L U", Ambiguous, "F2L"),
        ("R LL U", Ambiguous, "LL"),
        ("F2 U (3q*, 3f*)", Unexpected, "3f*"),
        ("F2 U (2q*, 2f*)", Unexpected, "2q*"),
        ("F2 (2q, 1f) U", Unexpected, "U"),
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
        ("R U x3 F", Ambiguous, "x3"),
        ("(R U X4)", Ambiguous, "X4"),
        ("x3 (R U)", Ambiguous, "x3"),
        ("(R U)3x", Ambiguous, "3x"),
        ("[R, U]*2X F", Ambiguous, "2X"),
        ("(R U) x2 F", Ambiguous, "x2"),
        ("[R, U]' x2", Ambiguous, "x2"),
        ("R U (x2)", Ambiguous, "(x2)"),
        ("R U [x2] F", Ambiguous, "[x2]"),
        ("R U R', D", Ambiguous, "R U R', D"),
        ("F\n M', U2, // edges", Ambiguous, "M', U2"),
        ("F (R, U)2", Ambiguous, "R, U"),
        ("R, U, F\nR, U", Ambiguous, "R, U"),
        ("Ub R U", Unexpected, "b"),
        ("Fred's", Unexpected, "r"),
        ("[Rw]", Unexpected, "]"),
        ("[r u]", Unexpected, "]"),
        ("U/M'", Unexpected, "/"),
        ("[U2/M]", Unexpected, "/"),
        ("[R U/M]", Unexpected, "/"),
        ("[R, U/M]", Unexpected, "/"),
        ("[U/M/E]", Unexpected, "/"),
        ("[U/M, R]", Unexpected, ","),
        ("[U/]", Unexpected, "]"),
        ("M U (3 HTM, 3 STM)", Unexpected, "3 STM"),
        ("R (1 HTM) U", Unexpected, "U"),
        ("F: [R, U] D", Ambiguous, "F: [R, U] D"),
        ("D, F: [R, U]", Ambiguous, "D, F:"),
        ("F2L: [R, U]", Ambiguous, "F2L"),
        ("RD2: [R, U]", Ambiguous, "RD2:"),
        ("F: (R U)", Unexpected, "("),
        (": [R, U]", Unexpected, ":"),
        ("R2Rw2 2R", Unexpected, "2"),
        ("+R", Unexpected, "+"),
        ("R+", Unexpected, "+"),
        ("R ^(U F) D", Unexpected, "^"),
        ("R (R)65537", TooLarge, "(R)65537"),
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
fn each_mistake_gets_its_own_advice() {
    let (standard, sheet) = (Notation::STANDARD, Notation::BLINDFOLDED);
    for (notation, text, advice) in [
        (standard, "R / U", "a slash commutator is written"),
        (standard, "R * U", "an insertion's moves"),
        (standard, "R @ U", "an insertion's moves"),
        (standard, "R U UB", "a label"),
        (standard, "BUFFERs", "found `BUFFERs`, which could mean a label"),
        (standard, "FUll", "`//` before words"),
        (standard, "() x3", "a repeat"),
        (standard, "R U (3)", "the line has 2"),
        (standard, "(R U) (2)", "a count, written after `//`"),
        (standard, "R, U", "written `[R, U]`"),
        (standard, "3 R U", "the line's number"),
        (standard, "3R U", "no layer numbers"),
        (standard, "3 x", "no space before an amount"),
        (standard, "(R)70000", "brackets that expand too far"),
        (standard.with_max_moves(2), "R U F", "too many moves"),
        (sheet, "R,", "a move after the `,`"),
        (sheet, "(R,)", "a move after the `,`"),
        (sheet, "F:", "a move after the"),
        (standard, "F: (R U) D", "a commutator or a repeat after `:`"),
        (standard, "(F: [R, U] D)", "could mean `[A: B C]`"),
        (Notation::FEWEST_MOVES, "R (U F)\nD (2)", "the line has 1"),
    ] {
        let message = notation.parse(text).unwrap_err().to_string();
        assert!(message.contains(advice), "{text}: {message}");
    }
    // A word that only starts with a label is moves.
    assert_eq!(algorithm("BUFFERU").len(), 7);
}

#[test]
fn a_refused_repeat_shows_the_spelling_that_works() {
    for (text, works) in [
        ("(R U) x3", "(R U)3"),
        ("(R U)x2", "(R U)2"),
        ("(R U) x2", "(R U)2"),
        ("R U (x2)", "(R U)2"),
        ("(R U)3x", "(R U)3"),
        ("R U R' U' x6", "(R U R' U')6"),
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
        ("R U (12 HTM)", "2 on this line"),
        ("R U (12 seconds)", "a note goes after `//`"),
        ("1. R U", "the line's number"),
        ("R\n 2) R U", "the line's number"),
        ("3: (R U)", "the line's number"),
        ("5\tR U", "the line's number"),
        ("(4) R U", "the line's number"),
        ("F@0 U'@90", "timed log"),
        ("R # first", "a comment starts with `//`"),
        ("F: R, U", "blindfolded"),
        ("R_U_R-", "from a link"),
        ("R-_U2", "from a link"),
        ("R+U+R%27", "from a link"),
        ("R+%5BU%2C+F%5D", "from a link"),
        ("R%20U", "from a link"),
        ("https://example.org/?alg=R", "from a link"),
    ] {
        let message = text.parse::<Algorithm>().unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains("repeat"), "{message}");
    }
}

#[test]
fn a_label_is_never_read_as_moves() {
    let stages =
        "F2L f2l F2L3 F2Ls FB SB F2B LL ELL LSE L6E L4E ZBLL ZBLS ZZ DR BLD FULL SEXY RUD MU";
    let stickers = Slot::ALL.into_iter().flat_map(|slot| {
        let name = slot.to_string();
        let turned = move |by: usize| format!("{}{}", &name[by..], &name[..by]);
        (0..slot.stickers().len()).map(turned).flat_map(|name| [name.chars().rev().collect(), name])
    });
    for label in stages.split(' ').map(String::from).chain(stickers) {
        for text in ["R U R' (#)", "# R U R'", "R U\n#\nR'", "(#)", "R (#) D", "R #\nD", "R\n# D"] {
            let text = text.replace('#', &label);
            for notation in [Notation::STANDARD, Notation::BLINDFOLDED, Notation::FEWEST_MOVES] {
                let error = notation.parse(&text).unwrap_err();
                assert_eq!((error.kind(), &text[error.span()]), (Ambiguous, &*label), "{text}");
            }
        }
    }
    assert_eq!(
        "F2L".parse::<Algorithm>().unwrap_err().to_string(),
        "line 1, column 1: found `F2L`, which could mean a label, which goes after `//`, or the moves `F2 L`"
    );
    assert_eq!("<FB, RU>".parse::<MoveSet>().unwrap().to_string(), "U R F B");
}

#[test]
fn a_slice_suffix_is_refused_with_both_readings() {
    for (text, apart, together) in [
        ("Rs", "`R S`", "`R L'`"),
        ("Us'", "`U S'`", "`U' D`"),
        ("Fs2", "`F S2`", "`F2 B2`"),
        ("L2s", "`L2 S`", "`L2 R2`"),
        ("D's", "`D' S`", "`D' U`"),
        ("B2s2", "`B2 S2`", "no move"),
    ] {
        let message = text.parse::<Algorithm>().unwrap_err().to_string();
        let readings = format!("{apart} or, as Cube Explorer writes it, {together}");
        assert!(message.ends_with(&readings), "{message}");
    }
}

#[test]
fn the_rotation_that_a_refusal_offers_is_read() {
    for (text, rotation) in [("(R U) x2", "x2'"), ("R U (x2)", "x2"), ("R U x3", "x'")] {
        let error = text.parse::<Algorithm>().unwrap_err();
        assert!(error.to_string().contains(&format!("rotation, written `{rotation}`")), "{error}");
        assert_eq!(algorithm(&format!("{}{rotation}", &text[..error.span().start])).len(), 3);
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
