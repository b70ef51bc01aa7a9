//! Layouts, rolls and nets as text.

use std::{fmt::Debug, str::FromStr};

use proptest::prelude::*;
use tumble::{
    ParseError,
    ParseErrorKind::{self, Missing, Repeated, TooLarge, Unexpected},
    die::{
        Die, Roll, Rolls, Side,
        strategies::{labelled_dice, layout_texts, roll_texts},
    },
};

use crate::common;

#[track_caller]
fn assert_refused<T>(text: &str, kind: ParseErrorKind, blamed: &str, message: &str)
where
    T: FromStr<Err = ParseError> + Debug,
{
    let error = text.parse::<T>().unwrap_err();
    assert_eq!((error.kind(), &text[error.span()], &*error.to_string()), (kind, blamed, message));
}

#[test]
fn layouts_read_however_they_are_typed() {
    for text in [
        "6b 5n 4w 3e 2s 1t",
        "1T,2S,3E,4W,5N,6B,",
        "1T2S3E4W5N6B",
        "\u{feff}1T\r\n2S\r\n3E\r\n4W\r\n5N\r\n6B\r\n",
        "  01T\t002S\u{a0}3E\u{3000}4W , 5N\r6B  ",
    ] {
        assert_eq!(text.parse(), Ok(Die::STANDARD), "{text:?}");
    }
}

#[test]
fn labels_run_from_0_to_255() {
    assert_eq!("0T 255S 10E 10W 9N 100B".parse(), Ok(Die::new([0, 255, 10, 10, 9, 100])));
    let message = "line 1, column 4: found the label `256`, expected at most 255";
    assert_refused::<Die>("0T 256S", TooLarge, "256", message);
    let error = ("9".repeat(100_000) + "T").parse::<Die>().unwrap_err();
    assert_eq!(error.kind(), TooLarge);
    assert!(error.to_string().len() < 100);
}

#[test]
fn a_missing_or_repeated_side_is_named() {
    let message =
        "line 1, column 12: found no label for West (W), North (N); expected all six sides";
    assert_refused::<Die>("1T 2S 3E 6B\n", Missing, "", message);
    let message = "line 2, column 4: found `4t`, but Top (T) already has the label 1; \
                   expected each side once";
    assert_refused::<Die>("1T 2S\n3E 4t 5N 6B", Repeated, "4t", message);
    for blank in ["", "\u{feff}", " ,\n"] {
        let error = blank.parse::<Die>().unwrap_err();
        assert_eq!(error.kind(), Missing);
        assert!(error.to_string().contains("the end of the text, expected a layout"));
    }
    assert_eq!("1T 2S 3E 4W 5N 6B 7B".parse::<Die>().unwrap_err().kind(), Repeated);
}

#[test]
fn a_stray_in_a_layout_is_named() {
    let side = "a side (N, S, E, W, T or B)";
    let face = "a label and then its side, such as `1S`";
    let glued = &*format!("{side} straight after the label 1");
    for (text, column, blamed, expected) in [
        ("1U", 2, "U", side),
        ("1South", 2, "South", side),
        ("1Т", 2, "Т", side),
        ("T1", 1, "T", face),
        ("-1T", 1, "-", face),
        ("1T;2S", 3, ";", face),
        ("１T", 1, "１", face),
        ("1 T", 2, " ", glued),
        ("1.5T", 2, ".", glued),
    ] {
        let message = format!("line 1, column {column}: found `{blamed}`, expected {expected}");
        assert_refused::<Die>(text, Unexpected, blamed, &message);
    }
    let message = format!("line 1, column 2: found the end of the text, expected {glued}");
    assert_refused::<Die>("1", Missing, "", &message);
}

#[test]
fn a_stray_among_rolls_is_named() {
    let message = "line 2, column 2: found `x`, expected a roll (N, S, E or W)";
    assert_refused::<Rolls>("\u{feff}N, s\r\nExW", Unexpected, "x", message);
    let message = r"line 1, column 2: found `\u{1b}`, expected a roll (N, S, E or W)";
    assert_refused::<Rolls>("N\x1b[2J", Unexpected, "\x1b", message);
}

#[test]
fn only_the_eight_letters_are_rolls() {
    for character in '\0'..='\u{3000}' {
        let index = "NESWnesw".find(character).map(|index| index % 4);
        let is_skipped = character == ',' || character.is_whitespace();
        let expected = index.map(|index| vec![Roll::ALL[index]; 40]).or(is_skipped.then(Vec::new));
        let read = character.to_string().repeat(40).parse::<Rolls>();
        assert_eq!(read.ok().map(Vec::from_iter), expected, "{character:?}");
    }
}

#[test]
fn long_text_is_read_alike_at_every_position() {
    let clean = "NEsw".repeat(140);
    let rolls: Rolls = Roll::ALL.into_iter().cycle().take(clean.len()).collect();
    for at in 0..=clean.len() {
        let with = |extra: &str| [&clean[..at], extra, &clean[at..]].concat().parse::<Rolls>();
        assert_eq!(with("\u{3000}").as_ref(), Ok(&rolls));
        for stray in ["T", "🎲"] {
            let error = with(stray).unwrap_err();
            assert_eq!((error.column(), error.span()), (at + 1, at..at + stray.len()));
        }
    }
}

#[test]
fn single_letters() {
    for (side, letter) in Side::ALL.into_iter().zip(["T", "S", "E", "W", "N", "B"]) {
        assert_eq!(side.to_string(), letter);
        assert_eq!(format!("\u{feff} {}\r\n", letter.to_lowercase()).parse(), Ok(side));
    }
    for (roll, letter) in Roll::ALL.into_iter().zip(["N", "E", "S", "W"]) {
        assert_eq!((&*roll.to_string(), letter.parse()), (letter, Ok(roll)));
    }
    let message = "line 1, column 1: found `NE`, expected a roll (N, S, E or W)";
    assert_refused::<Roll>("NE", Unexpected, "NE", message);
    let message = "line 1, column 1: found the end of the text, expected a roll (N, S, E or W)";
    assert_refused::<Roll>("", Missing, "", message);
}

#[test]
fn whole_names_in_any_case() {
    let names = ["top", "SOUTH", "East", " wEsT\r\n", "\u{feff}north", "Bottom"];
    assert_eq!(names.map(str::parse), Side::ALL.map(Ok));
    assert_eq!(["NORTH", "east", "South\n", "wesT"].map(str::parse), Roll::ALL.map(Ok));
    for wrong in ["nor", "norths", "north east", "top", "\u{17f}outh"] {
        assert_eq!(wrong.parse::<Roll>().unwrap_err().span(), 0..wrong.len());
    }
}

#[test]
fn nets_pass_no_control_character_on() {
    let die = Die::new(["\x1b[2J", "a\nb", "\u{202e}", "e\u{301}", "\t", "6"]);
    let net = "        �\n   e\u{301} �[2J    �    6\n      a�b";
    assert_eq!(die.net().to_string(), net);
}

#[test]
fn layouts_are_written_by_label_and_then_by_side() {
    assert_eq!(Die::new([10, 9, 10, 2, 9, 100]).to_string(), "2W 9S 9N 10T 10E 100B");
}

#[test]
fn nets_align_their_labels() {
    let die = Die::new(["é", "ab", "c", "d", "e", "xyz"]);
    assert_eq!(die.net().to_string(), "      e\n  d   é   c xyz\n     ab");
    let wide = Die::STANDARD.map(|pips| "x".repeat(usize::from(pips) * 20_000));
    assert_eq!(wide.net().to_string().len(), 8 * 120_000 + 7);
}

proptest! {
    #![proptest_config(common::config(512))]

    #[test]
    fn typed_layouts_read((text, die) in layout_texts()) {
        prop_assert_eq!(text.parse(), Ok(die));
    }

    #[test]
    fn typed_rolls_read((text, rolls) in roll_texts(0..200)) {
        prop_assert_eq!(text.parse(), Ok(rolls));
    }

    #[test]
    fn any_labels_read_back(die in labelled_dice(any::<u8>())) {
        prop_assert_eq!(die.to_string().parse(), Ok(die));
    }

    #[test]
    fn errors_point_into_the_text_and_print_safely(text in "([0-9]{1,3}[TSEWnb]|[ ,\n\x1b\u{feff}]|.){0,9}") {
        let errors = [text.parse::<Die>().err(), text.parse::<Rolls>().err(), text.parse::<Side>().err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(text.get(error.span()).is_some());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
