//! `die`.

use serde_json::json;
use tumble::die::{Die, Offset, Rolls, Side};

use crate::user::{User, answers, assert_refused, assert_wrong_flags, objects};

const STANDARD: &str = "1T 2S 3E 4W 5N 6B";

#[test]
fn each_die_is_answered_and_errors_are_placed_within_the_whole_input() {
    let input = "\u{feff}n,w,s,s,1s,2b,3e,4w,5t,6n\r\n\r\nNX, 1S 2B 3E 4W 5T 6N\n\
                 NW, 1S 2X 3E 4W 5T 6N\nNW\n, 1S 2B 3E 4W 5T 6N\n";
    let run = User::new().run("die", input);
    assert_eq!((run.status, &*run.answers), (Some(1), "3\n2\n"));
    for place in ["line 3, column 2", "line 4, column 9", "line 5, column 3"] {
        assert!(run.notes.contains(place), "{run:?}");
    }
}

#[test]
fn the_layout_may_come_first_and_rolls_may_be_words() {
    for job in [
        "NWSS, 1S 2B 3E 4W 5T 6N",
        "1S 2B 3E 4W 5T 6N, NWSS",
        "1S 2B 3E 4W 5T 6N N W S S",
        "North, west, SOUTH south 1S 2B 3E 4W 5T 6N",
        "1S2B3E4W5T6N north WS south",
        "1S 2B 3E 4W 5T 6N\nNWSS",
        "NWSS\n\n1S 2B 3E 4W 5T 6N",
        "7. NWSS, 1S 2B 3E 4W 5T 6N # the example",
    ] {
        assert_eq!(answers("die", format!("{job}\n{job}")), "3\n3\n", "{job}");
        assert_eq!(answers(&format!("die|{job}"), ""), "3\n", "{job}");
    }
    assert_eq!(answers("die", format!("{STANDARD}\n{STANDARD}")), "6\n6\n");
    assert_refused("die", format!("{STANDARD} north up"), "line 1, column 25: found `u`");
    assert_refused("die", format!("{STANDARD}\n\nNX"), "line 3, column 2");
    assert_refused("die", format!("N {STANDARD} S"), "before and after");
}

#[test]
fn the_whole_die_can_be_shown() {
    let job = format!("N, {STANDARD}");
    assert_eq!(answers("die|--layout", &job), "1N 2T 3E 4W 5B 6S\n");
    assert_eq!(answers("die|--net", &job), "  1\n4 2 3 5\n  6\n");
    assert_eq!(objects("die", &job), [json!({ "bottom": 5, "layout": "1N 2T 3E 4W 5B 6S" })]);
    assert_eq!(objects("die|--net", &job)[0]["net"], json!(["  1", "4 2 3 5", "  6"]));
}

#[test]
fn the_fewest_rolls_reach_the_cell_and_show_the_faces() {
    assert_eq!(answers("die|--to|-2,0", STANDARD), "WW\n");
    let rolls: Rolls = answers("die|--to|1,0|--showing|1T", STANDARD).parse().unwrap();
    assert_eq!((rolls.len(), rolls.displacement()), (3, Offset { east: 1, north: 0 }));
    assert_eq!(Die::STANDARD.apply(&rolls)[Side::Top], 1);
    let expected = json!({ "layout": "1N 2T 3E 4W 5B 6S", "length": 1, "rolls": "N" });
    assert_eq!(objects("die|--to|0,1", STANDARD), [expected]);

    assert_refused(&format!("die|--to|1,0|--showing|{STANDARD}"), STANDARD, "no rolls");
    assert_wrong_flags("die|--to|3", "such as 3,-2");
    assert_wrong_flags("die|--to|0,10000001", "at most 10000000");
    assert_wrong_flags("die|--to|0,0|--showing|T", "such as 6T");
}
