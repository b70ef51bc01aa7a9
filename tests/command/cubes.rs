//! `cube`.

use serde_json::json;

use crate::user::{User, answers, assert_refused, objects};

const SOLVED: &str =
    "   WWW\n   WWW\n   WWW\nGGGRRRBBBOOO\nGGGRRRBBBOOO\nGGGRRRBBBOOO\n   YYY\n   YYY\n   YYY\n";

#[test]
fn numbers_and_nets_answer_each_other() {
    let net = answers("cube", "\u{feff}43,252,003,274,489,856,000\r\n");
    assert_eq!(answers("cube", net), "43252003274489856000\n");
    assert_eq!(
        answers("cube", String::from_iter("123456".chars().flat_map(|digit| [digit; 9]))),
        "1\n"
    );
    for wrong in [
        "0",
        "-1",
        "1.5",
        "1,5",
        "1\n2",
        "1.000",
        "1,000 000",
        "1e5",
        "43252003274489856001",
        "UUU",
    ] {
        assert_refused(&format!("cube|{wrong}"), "", "expected");
    }
}

#[test]
fn a_cube_is_drawn_as_in_the_readme() {
    for (flag, picture) in [
        ("--svg", include_str!("../../docs/net.svg")),
        ("--svg-3d", include_str!("../../docs/cube.svg")),
    ] {
        assert_eq!(
            answers(&format!("cube|{flag}|27946105037114827095"), "").trim(),
            picture.trim()
        );
    }
}

#[test]
fn each_line_gets_a_net_and_each_net_a_number() {
    assert_eq!(answers("cube", "1\n1\n"), format!("{SOLVED}\n{SOLVED}"));
    // Some of these lists have 54 digits, in lines as long as a cube's rows or faces.
    for (first, count) in [(1u64, 30), (100, 18), (100, 40), (123_456_789, 6), (1 << 63, 3)] {
        let numbers: String = (first..first + count).map(|number| format!("{number}\n")).collect();
        assert_eq!(answers("cube", answers("cube", &numbers)), numbers);
    }
    assert_refused("cube|--svg", "1\n2", "several cubes");
}

#[test]
fn a_net_in_the_initials_of_colours_is_drawn_in_those_colours() {
    for cube in ["R U F'", "2048"] {
        let net = answers(&format!("cube|{cube}"), "");
        assert_eq!(answers("cube|--svg", net), answers(&format!("cube|--svg|{cube}"), ""));
    }
}

#[test]
fn a_net_in_digits_is_no_list_of_numbers() {
    let net = answers("cube|2048", "").replace('W', "1").replace('Y', "2").replace('G', "3");
    let net = net.replace('R', "4").replace('B', "5").replace('O', "6");
    assert_eq!(answers("cube", &net), "2048\n");
    assert_refused("cube", net.replacen('1', "7", 1), "not a legal cube");
    assert_refused("cube", net.replacen('1', "", 1), "found 2 symbols");
}

#[test]
fn spaces_group_digits_only_where_they_cannot_part_numbers() {
    assert_refused("cube|100|200", "", "2 numbers or the one number \"100200\"");
    assert_refused("cube", "100 200", "2 numbers or the one number");
    assert_refused("solve|--number|100|200", "", "2 numbers or the one number");
    for one in ["1|000|200", "1 000 200", "1,000,200", "1.000.200", "1'000'200", "1_000_200"] {
        assert_eq!(objects(&format!("cube|{one}"), "")[0]["number"], "1000200");
    }
    assert_eq!(objects("cube|100 200", "")[0]["number"], "100200");
}

#[test]
fn a_scramble_is_drawn_with_white_on_top_and_green_in_front() {
    let after_r = "   WWG\n   WWG\n   WWG\nOOOGGYRRRWBB\nOOOGGYRRRWBB\nOOOGGYRRRWBB\n   YYB\n   YYB\n   YYB\n";
    for arguments in ["R", "R|U|U'", "R2 R'", "--scramble|RUUUU"] {
        assert_eq!(answers(&format!("cube|{arguments}"), ""), after_r);
    }
    let list = answers("scramble|3|--seed|1", "");
    assert_eq!(objects("cube", list).len(), 3);
    assert_refused("cube|R U' Q", "", "found `Q`");
}

#[test]
fn bad_stickers_are_never_drawn_as_a_scramble() {
    let solved = String::from_iter("URFDLB".chars().flat_map(|face| [face; 9]));
    let spaced: String = solved.chars().flat_map(|face| [face, ' ']).collect();
    for wrong in [&solved[1..], &spaced[2..], &solved.replacen('U', "F", 1)] {
        let run = User::new().run("cube", wrong);
        assert_eq!((run.status, &*run.answers), (Some(1), ""), "{wrong}");
    }
}

#[test]
fn json_has_every_form() {
    let stickers = String::from_iter("URFDLB".chars().flat_map(|face| [face; 9]));
    let net: Vec<&str> = SOLVED.lines().collect();
    let expected = [json!({ "net": net, "number": "1", "stickers": stickers })];
    assert_eq!(objects("cube|1", ""), expected);
    assert_eq!(objects("cube", SOLVED), expected);
    let reid = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";
    assert_eq!(objects("cube", reid), expected);
}
