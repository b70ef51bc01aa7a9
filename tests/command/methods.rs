//! `tumble explain` and `tumble algorithms`.

use tumble::cube::{Algorithm, Cases, Cube, Goal, HeldCube, Scheme};

use crate::user::{User, answers, assert_refused, assert_wrong_flags, objects};

const SCRAMBLE: &str = "R' U' F D2 L2 F R2 U2 B L' D R F2 U R' U' F";

fn after(moves: &str) -> HeldCube {
    Cube::SOLVED.apply(&moves.parse().unwrap())
}

#[test]
fn each_method_writes_a_reconstruction() {
    for (method, stages, first) in [
        ("beginner", 16, "first cross edge"),
        ("CFOP", 7, "cross"),
        ("zz", 6, "EO"),
        ("roux", 4, "first block"),
    ] {
        let solve = answers(&format!("explain|--method|{method}|{SCRAMBLE} z2"), "");
        assert!(after(&format!("{SCRAMBLE} z2\n{solve}")).is_solved(), "{solve}");
        let labels: Vec<&str> =
            solve.lines().map(|line| line.split_once("// ").unwrap().1).collect();
        assert!(labels.len() == stages && labels[0].starts_with(first), "{solve}");
    }
}

#[test]
fn a_cube_has_one_explanation_in_every_form() {
    let cube = after(SCRAMBLE).at_home();
    let expected = answers("explain", SCRAMBLE);
    for (flag, text) in [
        ("--stickers", cube.net().to_string()),
        ("--reid", cube.reid().to_string()),
        ("--number", cube.number().to_string()),
    ] {
        assert_eq!(answers(&format!("explain|{flag}"), text), expected);
    }
    let run = User::new().run("explain", format!("{SCRAMBLE}\nQ\n{SCRAMBLE}\n"));
    assert_eq!((run.status, run.answers), (Some(1), format!("{expected}\n{expected}")));
}

#[test]
fn an_explanation_in_json_has_its_stages() {
    let solves = objects("explain|--method|zz", "R U2 R' U' R U' R'\nU");
    assert_eq!((solves.len(), &solves[0]["length"]), (2, &7.into()));
    assert_eq!(
        solves[0]["stages"][4],
        serde_json::json!({ "name": "OLL", "algorithm_name": "OLL 27", "moves": "R U R' U R U2 R'" })
    );
    assert_eq!(solves[1]["solution"], "U'");
}

#[test]
fn the_page_has_every_move_and_the_colours_of_the_cube() {
    let page = answers(&format!("explain|--html|{SCRAMBLE} z2"), "");
    let boxes = page.split("<span><b>").skip(1).map(|rest| rest.split_once('<').unwrap().0);
    assert!(after(&format!("{SCRAMBLE} z2 {}", Vec::from_iter(boxes).join(" "))).is_solved());
    assert!(page.contains("the yellow centre on top and the green centre in front"));
    assert!(page.contains("Bring the white-") && page.contains("<b>R'</b>right<i>↓</i>"));

    let net = after("F").net();
    let page = answers("explain|--html|--stickers", net.to_string().to_lowercase());
    assert!(page.contains("Bring the yellow-red edge to the bottom, with yellow facing down"));
    let markup = Scheme::COMPETITION.with_symbols(['<', '&', '>', 'a', 'b', 'c']).unwrap();
    let page = answers("explain|--html|--stickers", net.with_scheme(markup).to_string());
    assert!(page.contains("white for <b>&#60;</b>, red for <b>&#38;</b>"));
}

#[test]
fn a_sheet_solves_its_cases_in_order_and_names_those_out_of_reach() {
    let run = User::new().run("algorithms|--set|pll|--moves|M U|--metric|stm|--memory|1MiB", "");
    assert!(run.status == Some(0) && run.notes.contains("cannot solve: Aa, Ab, E,"), "{run:?}");
    let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    let mut names = Vec::new();
    for line in run.answers.lines() {
        let [name, length, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let moves: Algorithm = moves.parse().unwrap();
        assert!(pll.auf(pll.named(name).unwrap().cube(), &moves).is_some(), "{line}");
        assert_eq!(length, moves.len().to_string());
        names.push(name);
    }
    names.dedup();
    assert_eq!(names, ["H", "Ua", "Ub", "Z"]);
}

#[test]
fn one_case_of_a_sheet_comes_as_json_or_as_a_page() {
    let sune = "algorithms|--set|oll|--case|sune|--moves|R U|--memory|1MiB";
    let expected =
        serde_json::json!({ "case": "27", "length": 7, "algorithm": "R U R' U R U2 R'" });
    let shortest = objects(sune, "");
    assert_eq!(shortest[0], expected);
    assert!(objects(&format!("{sune}|--within|4"), "").len() > shortest.len());
    let page = answers(&format!("{sune}|--html"), "");
    assert!(page.contains("<svg") && page.contains("<li>R U R' U R U2 R' <small>7"));

    assert_refused("algorithms|--set|pll|--case|T perm|--moves|R U|--memory|1MiB", "", "solve: T");
    assert_wrong_flags("algorithms|--set|pll|--case|Sune", "found case \"Sune\"");
    assert_wrong_flags("algorithms|--set|f2l", "possible values: oll, pll,");
}

#[test]
fn a_case_is_found_under_the_name_that_explain_gives_it() {
    let sheet = |case| format!("algorithms|--set|CMLL|--case|{case}|--moves|R U F|--memory|1MiB");
    let stages = &objects("explain|--method|roux|F U R U' R' F'", "")[0]["stages"];
    let name = stages[2]["algorithm_name"].as_str().unwrap();
    let shortest = &objects(&sheet(name), "")[0];
    assert_eq!(shortest["case"], name.strip_prefix("CMLL ").unwrap());
    assert_eq!(shortest["length"], 6);
    assert_wrong_flags(&sheet("OLL 27"), "expected one of 1 to 42");
}

#[test]
fn a_sheet_goes_at_most_ten_moves_past_the_shortest() {
    // These moves cannot solve the case, which is found only once the flags are accepted.
    let sheet = "algorithms|--set|pll|--case|T|--moves|R U|--memory|1MiB|--within";
    assert_refused(&format!("{sheet}|10"), "", "solve: T");
    for too_many in ["11", "60", "18446744073709551615"] {
        assert_wrong_flags(&format!("{sheet}|{too_many}"), "0..=10");
    }
}
