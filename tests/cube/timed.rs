use std::time::Duration;

use proptest::prelude::*;
use tumble::{
    ParseErrorKind::{Missing, TooLarge, Unexpected},
    cube::{Algorithm, Cube, Move, TimedLog},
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
        ("R@1090 U@89", Unexpected, "89"),
        ("R@18446744073709551616", TooLarge, "18446744073709551616"),
    ] {
        let error = text.parse::<TimedLog>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, found), "{text}: {error}");
    }
}

#[test]
fn a_time_that_steps_back_a_little_is_raised() {
    let log: TimedLog = "R@1090 U@90 F@1089 D@1100".parse().unwrap();
    assert_eq!(log.to_string(), "R@1090 U@1090 F@1090 D@1100");
}

#[test]
fn only_turns_that_come_together_make_a_slice() {
    for (log, moves) in [
        ("R@0 L'@5000", "R L'"),
        ("R@0 L'@61 U@100", "R L' U"),
        ("R@0 L'@60 U@100", "M F"),
        ("R@0 L@1", "R L"),
        ("R@0 U@1 L'@2", "R U L'"),
        ("R@0 L'@2 R@50 L'@52 D@200", "M M U"),
        ("R@0 R@30 L'@31 L'@33 D@200", "M M U"),
        ("R@0 R@300 L'@301", "R M"),
        ("U@0 D'@0 F@100 B'@100", "E M"),
    ] {
        let log: TimedLog = log.parse().unwrap();
        assert_eq!(log.with_slices().moves(), &algorithm(moves), "{log}");
    }
    let log: TimedLog = "R@7 L'@9 B@100".parse().unwrap();
    assert_eq!(log.with_slices().to_string(), "2-2Lw@7 U@100");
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

    #[test]
    fn slices_leave_the_same_cube(moves: Algorithm) {
        let faces = Algorithm::from_iter(moves.to_turns().0);
        let log = TimedLog::from(faces.then(&moves).then(&faces));
        let after = |log: &TimedLog| Cube::SOLVED.apply(log.moves()).at_home();
        prop_assert_eq!(after(&log.with_slices()), after(&log));
    }
}
