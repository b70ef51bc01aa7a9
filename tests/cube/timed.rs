use std::time::Duration;

use proptest::prelude::*;
use tumble::{
    ParseErrorKind::{Missing, TooLarge, Unexpected},
    cube::{Move, TimedLog},
};

use crate::{algorithm, common::config};

#[test]
fn a_log_keeps_each_move_and_its_time() {
    let log: TimedLog = "\u{feff}F@0 U’@90,\r\nR @90\tr2@1234567890123\n".parse().unwrap();
    assert_eq!(log.moves(), &algorithm("F U' R r2"));
    assert!(log.iter().map(|(_, time)| time.as_millis()).eq([0, 90, 90, 1_234_567_890_123]));
    assert_eq!(log.to_string(), "F@0 U'@90 R@90 Rw2@1234567890123");
    assert_eq!(format!("{log:?}"), format!("TimedLog({log})"));
    assert_eq!(" \n".parse(), Ok(TimedLog::new()));
    assert_eq!(TimedLog::from(algorithm("M E' S2 x")).to_string(), "2-2Lw@0 2-2Dw'@0 2-2Fw2@0 x@0");
}

#[test]
fn slices_and_rotations_follow_the_face_that_they_name() {
    let read = |word: fn(char) -> String| {
        let text: Vec<String> = "URFDLB".chars().map(|face| word(face) + "@0").collect();
        text.join(" ").parse::<TimedLog>().unwrap().moves().to_string()
    };
    assert_eq!(read(|face| format!("2-2{face}w")), "E' M' S E M S'");
    assert_eq!(read(|face| format!("2-2{face}w'")), "E M S' E' M' S");
    assert_eq!(read(|face| format!("{face}v")), "y x z y' x' z'");
    assert_eq!(read(|face| format!("{face}v2")), "y2 x2 z2 y2 x2 z2");
}

#[test]
fn refusals_have_a_kind_and_a_place() {
    for (text, kind, found) in [
        ("R@0 U", Missing, ""),
        ("R U@0", Unexpected, "U"),
        ("R@", Missing, ""),
        ("R@0 @5", Unexpected, "@"),
        ("R@-5", Unexpected, "-"),
        ("R@1.5", Unexpected, "."),
        ("R@1,500", Unexpected, "500"),
        ("R@0U@5", Unexpected, "U"),
        ("RU@0", Unexpected, "RU"),
        ("2-2R@0", Unexpected, "2-2R"),
        ("2-3Rw@0", Unexpected, "2-3Rw"),
        ("Mv@0", Unexpected, "Mv"),
        ("R@90 U@89", Unexpected, "89"),
        ("R@18446744073709551616", TooLarge, "18446744073709551616"),
    ] {
        let error = text.parse::<TimedLog>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, found), "{text}: {error}");
    }
}

#[test]
fn a_move_that_goes_back_in_time_leaves_the_log_alone() {
    let mut log: TimedLog = "R@90".parse().unwrap();
    let error = log.push(Move::ALL[0], Duration::from_micros(89_999)).unwrap_err();
    assert_eq!(error.to_string(), "found a move at 89 ms, expected none before the last, at 90 ms");
    assert_eq!(log.to_string(), "R@90");
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn a_log_reads_back(steps: Vec<(Move, u16)>) {
        let mut log = TimedLog::new();
        for (step, pause) in steps {
            log.push(step, log.end() + Duration::from_millis(pause.into())).unwrap();
        }
        prop_assert_eq!(log.to_string().parse(), Ok(log));
    }
}
