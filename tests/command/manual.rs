//! Runs each `tumble` command and each example that the manual shows in a block of code. A command
//! that follows `$ ` must also print the lines under it.

use std::{
    collections::HashMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use crate::user::{Run, User, program};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The files that the help's examples read. The scrambles are short, so that no large table is built.
const INPUTS: [(&str, &str); 2] =
    [("scrambles.txt", "R U F\nL2 D B'\n"), ("grid.txt", "ab c\n d e\n")];

/// Each example's program, by its name. After a whole `cargo test` they are built already.
static EXAMPLES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let arguments = "build --examples --all-features --profile test --message-format json";
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(ROOT).output();
    let run: Run = output.unwrap().into();
    assert_eq!(run.status, Some(0), "{}", run.notes);
    let example = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    run.answers.lines().filter_map(example).collect()
});

/// A command as the manual has it, and what it should print if that is shown.
struct Shown {
    command: String,
    output: Option<String>,
}

fn shown_in(page: &Path) -> Vec<Shown> {
    let text = fs::read_to_string(page).unwrap().replace("//! ", "").replace("\\\n", "");
    let mut shown = Vec::new();
    for block in text.split("```").skip(1).step_by(2) {
        if block.contains("\n$ ") {
            let parts =
                block.split("\n$ ").skip(1).map(|part| part.split_once('\n').unwrap_or((part, "")));
            shown.extend(parts.map(|(command, output)| Shown {
                command: command.into(),
                output: Some(output.into()),
            }));
        } else if let Some(("sh" | "text", lines)) = block.split_once('\n') {
            shown.extend(lines.lines().map(|line| Shown { command: line.into(), output: None }));
        }
    }
    shown.retain(|Shown { command, .. }| {
        command.split("| ").any(|part| part.starts_with("tumble "))
            || command.contains(" --example ")
    });
    shown
}

/// Runs a command in a shell, with an example's program in place of `cargo run`.
fn run(user: &User, command: &str) -> Run {
    let script = match command.split_once(" --example ") {
        None => command.to_owned(),
        Some((_, rest)) => {
            let (name, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            let program = EXAMPLES.get(name).map_or("no such example", String::as_str);
            format!("\"{program}\" {}", rest.trim_start().trim_start_matches("-- "))
        }
    };
    let script = format!(r#"set -o pipefail; tumble() {{ "$TUMBLE" "$@"; }}; {script}"#);
    let mut shell = Command::new("bash");
    shell.args(["-c", &script]).env("TUMBLE", program()).env("TUMBLE_CACHE", user.cache());
    shell.current_dir(&user.0).output().unwrap().into()
}

fn user_with_inputs() -> User {
    let user = User::new();
    for (name, text) in INPUTS {
        user.write(name, text);
    }
    user
}

#[test]
fn every_subcommand_has_examples_that_work() {
    let user = user_with_inputs();
    let help = run(&user, "tumble --help").answers;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.len() > 8, "{help}");
    for name in names.into_iter().map(|name| if name == "help" { "" } else { name }) {
        let help = run(&user, &format!("tumble {name} --help")).answers;
        assert!(help.lines().all(|line| line.chars().count() <= 100), "{help}");
        let (_, examples) = help.split_once("Examples:\n").expect(name);
        for example in examples.lines() {
            let run = run(&user, example);
            assert_eq!(run.status, Some(0), "{example}: {run:?}");
        }
    }
}

#[test]
fn every_command_of_the_manual_works() {
    // A reader who copies a command has no file to give it.
    let user = User::new();
    let in_folder =
        |name| fs::read_dir(Path::new(ROOT).join(name)).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<PathBuf> = in_folder("docs")
        .chain(in_folder("examples"))
        .chain([Path::new(ROOT).join("README.md")])
        .collect();

    let (mut count, mut failures) = (0, Vec::new());
    for page in pages {
        for Shown { command, output } in shown_in(&page) {
            let run = run(&user, &command);
            let prints_it = output.is_none_or(|output| output.trim_end() == run.answers.trim_end());
            if run.status != Some(0) || !prints_it {
                failures.push(format!("{}: {command}\n{run:?}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 20 && failures.is_empty(), "of {count}:\n{}", failures.join("\n"));
}

#[test]
fn the_examples_give_the_right_answers() {
    let output_of = |name| run(&User::new(), &format!("cargo run --example {name}")).answers;
    // The published numbers of cubes, and of their classes under symmetry.
    assert!(output_of("distances").ends_with("4\t43239\t934\n5\t574908\t12077\n"));
    // The goal is 10 cells away, but the die has to turn itself round to get past the 3.
    assert!(output_of("maze").contains("After the 14 rolls"));
    assert!(output_of("analyse").contains("fourth pair\t3\t800ms\t200ms\tR U' R'\n"));
    // Random moves almost never pass 256.
    assert!(output_of("2048").split_whitespace().any(|tile| tile.parse::<u32>().unwrap() >= 512));
    let last_board = output_of("tilt").rsplit("\n\n").nth(1).unwrap().to_owned();
    assert_eq!((last_board.matches('G').count(), last_board.matches('B').count()), (0, 2));
}
