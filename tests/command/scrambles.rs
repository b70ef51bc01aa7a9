//! `scramble`.

use std::collections::HashSet;

use tumble::cube::{Algorithm, Cases, Cube, Goal};

use crate::user::{User, answers, assert_wrong_flags, objects};

fn cubes_of(output: &str) -> Vec<Cube> {
    let cube = |line: &str| Cube::SOLVED.apply(&line.parse::<Algorithm>().unwrap()).at_home();
    output.lines().map(cube).collect()
}

#[test]
fn each_line_is_a_new_cube() {
    assert_eq!(HashSet::<Cube>::from_iter(cubes_of(&answers("scramble|5", ""))).len(), 5);
    let page = answers("scramble|2|--html", "");
    assert!(page.starts_with("<!doctype html>") && page.matches("<svg").count() == 4);
}

#[test]
fn a_count_may_have_separators() {
    assert_eq!(answers("scramble|1,000|--set|pll|--case|H", "").lines().count(), 1000);
    assert_wrong_flags("scramble|1,00", "expected a count");
}

#[test]
fn each_event_has_its_form() {
    let padded = answers("scramble|--event|fewest-moves", "");
    assert!(padded.starts_with("R' U' F ") && padded.ends_with(" R' U' F\n"), "{padded}");
    // One grip in 24 needs no wide move.
    assert!(answers("scramble|10|--event|blindfolded", "").contains('w'));
    assert!(answers("scramble|--set|pll|--case|t", "").split(' ').count() > 20);
}

#[test]
fn sets_have_their_published_numbers_of_cases() {
    let listed = |set| answers(&format!("scramble|--set|{set}|--list"), "").lines().count();
    assert_eq!(["oll", "PLL", "coll", "cmll", "last-pair"].map(listed), [57, 21, 42, 42, 41]);
}

#[test]
fn a_chosen_case_comes_in_many_ways() {
    let oll = Cases::new(Goal::F2L, Goal::OLL);
    let cubes = cubes_of(&answers("scramble|20|--set|oll|--case|12", ""));
    assert!(cubes.iter().all(|&cube| oll.case_of(cube) == oll.named("12")));
    assert!(cubes.iter().any(|&cube| cube != cubes[0]));
    assert_wrong_flags("scramble|--set|pll|--case|22", "expected one of Aa, Ab, E,");
    assert_wrong_flags("scramble|--set|oll|--case|58", "1 to 57");
    assert_wrong_flags("scramble|--set|edges|--list", "to list its cases");
}

#[test]
fn a_scramble_in_given_moves_uses_no_other() {
    let output = answers("scramble|10|--set|last-six-edges|--moves|M U", "");
    assert!(output.contains('M') && output.chars().all(|symbol| "MU2' \n".contains(symbol)));
    assert!(cubes_of(&output).into_iter().all(|cube| Goal::ROUX_BLOCKS.is_met_by(cube)));
}

#[test]
fn a_scramble_in_given_moves_is_of_its_set() {
    let output = answers("scramble|3|--set|pll|--moves|R U", "");
    assert!(output.chars().all(|symbol| "RU2' \n".contains(symbol)), "{output}");
    assert!(cubes_of(&output).into_iter().all(|cube| Goal::OLL.is_met_by(cube)));
}

#[test]
fn a_last_layer_is_drawn_from_above_and_any_other_set_as_a_net_and_a_solid() {
    let pictures =
        |set| answers(&format!("scramble|--html|--set|{set}"), "").matches("<svg").count();
    assert_eq!(["pll", "edges"].map(pictures), [1, 2]);
    let output = answers("scramble|--net", "");
    assert!(output.trim_end().lines().count() == 10 && !output.contains('\u{1b}'), "{output}");
}

#[test]
fn a_scramble_in_given_moves_hides_its_case() {
    let oll = Cases::new(Goal::F2L, Goal::OLL);
    let output = answers("scramble|30|--set|oll|--case|27|--moves|R U|--seed|1", "");
    assert!(cubes_of(&output).into_iter().all(|cube| oll.case_of(cube) == oll.named("27")));
    for line in output.lines() {
        assert!(line.split(' ').count() >= 14, "{line}");
    }
    assert!(output.lines().collect::<HashSet<_>>().len() > 25, "{output}");

    let five_faces = answers("scramble|--set|edges|--moves|U R F D L|--seed|1", "");
    assert!(five_faces.split(' ').count() > 20 && !five_faces.contains('B'), "{five_faces}");
    // One layer has nothing to hide behind.
    assert!(answers("scramble|--set|pll|--moves|U", "").trim().len() <= 2);
}

#[test]
fn a_seed_gives_the_same_scrambles_on_any_threads() {
    for flags in ["--event|blindfolded", "--set|pll", "--set|last-six-edges|--moves|M U"] {
        let scrambles = |seed: u8, threads| {
            let user = User::new();
            let mut command = user.command(&format!("scramble|3|--seed|{seed}|{flags}"), "");
            String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
                .unwrap()
        };
        let first = scrambles(7, "1");
        assert_eq!(first, scrambles(7, "5"));
        assert_ne!(first, scrambles(8, "1"));
    }
}

#[test]
fn json_has_each_scramble_and_a_listed_case() {
    let plain = answers("scramble|2|--seed|7", "");
    assert!(
        objects("scramble|2|--seed|7", "")
            .iter()
            .map(|object| &object["scramble"])
            .eq(plain.lines())
    );

    let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    let cases = objects("scramble|--set|pll|--list", "");
    for object in &cases {
        let cube = cubes_of(object["scramble"].as_str().unwrap())[0];
        assert_eq!(pll.case_of(cube), pll.named(object["case"].as_str().unwrap()));
    }
    let total: f64 = cases.iter().map(|object| object["probability"].as_f64().unwrap()).sum();
    assert!((total - 71.0 / 72.0).abs() < 1e-9);
}
