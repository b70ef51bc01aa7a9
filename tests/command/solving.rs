//! `solve` and `optimal`.

use std::time::Instant;

use tumble::cube::{Algorithm, Cube, Metric};

use crate::user::{User, answers, assert_refused, assert_wrong_flags, objects};

/// Checks that a line's solution solves its scramble and has the stated length, and gives it.
#[track_caller]
fn solution_in(line: &str, metric: Metric) -> Algorithm {
    let [scramble, length, solution] =
        line.trim_end_matches('\n').split('\t').collect::<Vec<_>>()[..]
    else {
        panic!("{line:?}");
    };
    let solution: Algorithm = solution.parse().unwrap();
    assert!(Cube::SOLVED.apply(&scramble.parse().unwrap()).apply(&solution).is_solved(), "{line}");
    assert_eq!(length, solution.count(metric).to_string());
    solution
}

#[test]
fn many_threads_answer_in_the_order_of_the_input() {
    let scrambles: Vec<_> = (1..40).map(|count| vec!["R U2 F' x L"; count].join(" ")).collect();
    let output = answers("solve|--threads|3", scrambles.join("\n"));
    assert!(output.lines().map(|line| line.split('\t').next().unwrap()).eq(&scrambles));
    assert!(output.lines().all(|line| solution_in(line, Metric::HalfTurn).len() <= 21));
}

#[test]
fn solve_keeps_to_its_moves_and_metric() {
    let output = answers("solve|R U2 F' L D2 B|--moves|D R F L B|--metric|qtm|--memory|1MiB", "");
    assert!(!solution_in(&output, Metric::QuarterTurn).to_string().contains('U'));
    assert_wrong_flags("solve|R|--moves|R U", "`tumble optimal` takes any");
    assert_wrong_flags("solve|R|--metric|stm", "expected HTM");
    assert_wrong_flags("solve|R|--memory|1", "expected at least");
}

#[test]
fn a_timed_solve_always_answers_and_ends_at_a_proved_shortest() {
    let scramble = "R U F D L B2";
    let length = |time| {
        solution_in(&answers(&format!("solve|--time|{time}"), scramble), Metric::HalfTurn).len()
    };
    assert!(length("0ms") >= 6 && length(".001s") >= 6);
    assert_eq!(length("3600s"), 6);
    for wrong in ["20", "-1s", "NaNs", "1e99s"] {
        assert_wrong_flags(&format!("solve|R|--time={wrong}"), "such as 20ms");
    }
}

#[test]
fn a_far_cube_gets_all_of_its_time_and_an_answer_even_with_none() {
    let scramble = "R U F' L2 D B' R2 U' F D2 L' B U2 R' F2 D L B2 U' R F' D2 B L'";
    for (time, milliseconds) in [("0s", 0), ("30ms", 30), ("0.6s", 600)] {
        let start = Instant::now();
        let output = answers(&format!("solve|--time|{time}|--memory|1MiB"), scramble);
        assert!(start.elapsed().as_millis() >= milliseconds);
        assert!(solution_in(&output, Metric::HalfTurn).len() <= 22);
    }
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_are_solved() {
    for subcommand in ["solve", "optimal|--no-cache"] {
        let run = User::new().run(subcommand, b"\xef\xbb\xbfR R U\r\n\r\nR Q\r\xff\nx\tF2");
        assert_eq!((run.status, &*run.answers), (Some(1), "R R U\t2\tU' R2\nx F2\t1\tF2\n"));
        assert!(run.notes.starts_with("error: line 3, column 3: found `Q`"), "{run:?}");
        assert!(run.notes.contains("\nerror: line 4: found bytes that are not UTF-8"), "{run:?}");
    }
}

#[test]
fn a_flag_chooses_how_a_cube_is_read() {
    let cube = Cube::SOLVED.apply(&"R U".parse().unwrap()).at_home();
    let (stickers, reid) = (cube.to_string(), cube.reid().to_string());
    for (flag, text) in
        [("stickers", &stickers), ("reid", &reid), ("number", &cube.number().to_string())]
    {
        assert_eq!(answers(&format!("optimal|--{flag}"), text), format!("{text}\t2\tU' R'\n"));
    }
    assert_refused("optimal", &stickers, "--stickers or --scramble");
    assert_refused("optimal", &reid, "--reid or --scramble");

    let solved = Cube::SOLVED.to_string();
    assert!(answers("optimal|--scramble", &solved).ends_with("\t6\tB' L' D' F' R' U'\n"));
    assert_refused("optimal|--stickers", solved.replacen('U', "F", 1), "look again at [U1]");
}

#[test]
fn optimal_keeps_to_its_goal_moves_and_metric() {
    assert_eq!(answers("optimal|F|--goal|EO|--all", ""), "F\t1\tF\nF\t1\tF'\n");
    assert_eq!(answers("optimal|--metric|quarter|R2 U", ""), "R2 U\t3\tU' R2\n");
    let slices = answers("optimal|M U2 M' U2|--moves|M U|--metric|stm", "");
    assert_eq!(slices, "M U2 M' U2\t4\tU2 M U2 M'\n");

    let run = User::new().run("optimal|--moves|U2 R2", "F\nR2");
    assert_eq!((run.status, &*run.answers), (Some(1), "R2\t1\tR2\n"));
    assert!(run.notes.contains("line 1: no sequence of these moves"), "{run:?}");
}

#[test]
fn larger_tables_are_built_only_for_a_cube_that_needs_them() {
    let user = User::new();
    assert_eq!(user.run("optimal|--memory|1000GiB|R U F", "").answers, "R U F\t3\tF' U' R'\n");
    assert_eq!(user.cached_files().len(), 1);

    let run = user.run("optimal|--memory|4MiB|R U F' L2 D B' R2 U' F D2 L' B U2 R' F2", "");
    assert!(solution_in(&run.answers, Metric::HalfTurn).len() <= 15);
    assert_eq!(user.cached_files().len(), 2);
}

#[test]
fn mistakes_are_named() {
    assert_refused("optimal", "\n \n", "found no input");
    assert_wrong_flags("optimal|R|--memory|1", "expected at least");
    assert_wrong_flags("optimal|R|--memory|much", "such as 64MiB");
    assert_wrong_flags("optimal|R|--threads|0", "--threads");
    assert_wrong_flags("optimal|R|--metric|miles", "HTM");
    assert_wrong_flags("solve|1|--number|--reid", "cannot be used with");
    assert_wrong_flags("solve|R|--order|ulfrbd|--dialect|standard", "cannot be used with");
}

#[test]
fn text_without_a_move_is_no_cube() {
    for comment in ["// Round 1", "# Round 1", "/* Round\n1 */"] {
        assert_refused("optimal", comment, "found no input");
        assert_refused(&format!("optimal|{comment}"), "", "found no input");
    }
    for stray in [",", "...", "(19f)"] {
        assert_refused("optimal", stray, "line 1: found no moves");
    }
    assert_eq!(answers("optimal|", ""), "\t0\t\n");
    assert_eq!(answers("optimal", "R4\nM4\nr4\nx4"), "\t0\t\n".repeat(4));
}

#[test]
fn the_arguments_are_one_cube() {
    for arguments in ["R|U|F", "R // one\nU F # two", "3.|R U|F", "R|/*|x|*/|U|F"] {
        assert_eq!(answers(&format!("optimal|{arguments}"), ""), "R U F\t3\tF' U' R'\n");
    }
    assert_refused("optimal|1. R U\n2. F", "", "line 1, column 1");
    assert_refused("optimal|R /* U", "", "*/");
}

#[test]
fn json_has_the_same_three_answers() {
    let expected = serde_json::json!({ "cube": "R U", "length": 2, "solution": "U' R'" });
    assert_eq!(objects("optimal|R|U", ""), [expected]);
    for object in objects("solve", "R U F2\nL' D") {
        let [cube, solution] = ["cube", "solution"].map(|key| object[key].as_str().unwrap());
        solution_in(&format!("{cube}\t{}\t{solution}", object["length"]), Metric::HalfTurn);
    }
}

#[test]
fn a_flag_names_the_dialect() {
    let read =
        |dialect, text| objects(&format!("optimal|--dialect|{dialect}"), text)[0]["cube"].clone();
    assert_eq!(read("standard", "R (U F) D"), "R U F D");
    assert_eq!(read("fewest-moves", "1. R (U F) D"), "R D F' U'");
    assert_eq!(read("blindfolded", "F: R, U"), "F R U R' U' F'");
}

#[test]
fn a_flag_names_the_order_of_stickers() {
    let cube = Cube::SOLVED.apply(&"R U".parse().unwrap()).at_home();
    let urfdlb = cube.to_string();
    let ulfrbd = [0, 4, 2, 1, 5, 3].map(|face| &urfdlb[9 * face..][..9]).concat();
    let net_rows: String = cube.net().to_string().split_whitespace().collect();
    for (order, text) in [("URFDLB", &urfdlb), ("ulfrbd", &ulfrbd), ("net-rows", &net_rows)] {
        assert_eq!(
            answers(&format!("optimal|--order|{order}"), text),
            format!("{urfdlb}\t2\tU' R'\n")
        );
    }
    assert_refused("optimal|--stickers", &ulfrbd, "legal with --order ulfrbd");
}

#[test]
fn nets_come_one_after_another_and_a_bad_one_spoils_no_other() {
    let net = |moves: &str| Cube::SOLVED.apply(&moves.parse().unwrap()).net().to_string();
    let solutions = |output: &str| -> Vec<String> {
        output.lines().map(|line| line.rsplit('\t').next().unwrap().to_owned()).collect()
    };
    let with_marks = net("F").replace('W', "#").replace('Y', "/").replace('G', "1");
    let string = Cube::SOLVED.apply(&"D".parse().unwrap()).to_string().replace('U', "#");
    let input =
        format!("# 10\n{}\n{}\n\n// next\n{with_marks}\n{string}\n5. {string}", net("R"), net("U"));
    assert_eq!(solutions(&answers("optimal|--stickers", input)), ["R'", "U'", "F'", "D'", "D'"]);

    assert_refused("optimal|--stickers", &string[1..], "found 53 symbols");

    let short = net("U").replacen("YYY", "YY", 1);
    let run =
        User::new().run("optimal|--stickers", format!("{}\n\n{short}\n{}", net("R"), net("F")));
    assert_eq!(solutions(&run.answers), ["R'", "F'"]);
    assert!(run.notes.contains("line 17, column 4: found 2 symbols"), "{run:?}");
}

#[test]
fn a_net_without_its_flag_is_refused_before_any_row_is_answered() {
    let in_colours = Cube::SOLVED.apply(&"R".parse().unwrap()).net().to_string();
    let in_faces = in_colours.replace('R', "F").replace('O', "R").replace(['W', 'Y', 'G'], "U");
    let spaced: String = in_faces.chars().flat_map(|symbol| [symbol, ' ']).collect();
    let refusal = "error: these lines could be a net or scrambles; \
                   choose with --stickers or --scramble\n";
    for subcommand in ["solve|--memory|1MiB", "optimal|--no-cache"] {
        for net in [&in_colours, &in_faces, &in_faces.replace(' ', ""), &spaced] {
            let run = User::new().run(subcommand, format!("RUF\n{net}"));
            assert_eq!((run.status, &*run.answers), (Some(1), "R U F\t3\tF' U' R'\n"), "{net}");
            assert_eq!(run.notes, refusal);
        }
    }
}

#[test]
fn short_lines_that_start_no_net_are_all_answered_in_order() {
    let output = answers("optimal", "RUF\nLDB\nR U F\nFUR\nD\n BUL\nUUF");
    let cubes: Vec<&str> = output.lines().map(|line| line.split('\t').next().unwrap()).collect();
    assert_eq!(cubes, ["R U F", "L D B", "R U F", "F U R", "D", "B U L", "U U F"]);
}
