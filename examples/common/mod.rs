//! Arguments, input and exit status for the examples.

#![allow(dead_code, reason = "each example uses only some of these")]

use std::{
    env,
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use tumble::cube::Cube;

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

/// Prints the answer to the arguments, or the error's message with a failing status.
pub(crate) fn run(usage: &str, answer: impl FnOnce(&[String]) -> Outcome<String>) -> ExitCode {
    let attempt = || -> Outcome<()> {
        let arguments = env::args_os().skip(1).map(|word| word.into_string());
        let arguments: Vec<String> = arguments
            .collect::<Result<_, _>>()
            .map_err(|word| format!("found the argument {word:?}, expected UTF-8"))?;
        let wants_help = arguments.first().is_some_and(|word| word == "-h" || word == "--help");
        let answer = if wants_help { usage.into() } else { answer(&arguments)? };
        Ok(writeln!(io::stdout(), "{answer}")?)
    };
    attempt().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The arguments, or standard input if there are none.
pub(crate) fn input(arguments: &[String]) -> Outcome<String> {
    if !arguments.is_empty() {
        return Ok(arguments.join(" "));
    }
    Ok(io::read_to_string(io::stdin())
        .map_err(|error| format!("cannot read standard input as UTF-8 text: {error}"))?)
}

/// Reads a cube's number, whose digits may be grouped in threes.
pub(crate) fn cube_of_number(text: &str) -> Outcome<Cube> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let groups: Vec<&str> = text.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let number = groups.concat().parse().ok().filter(|_| is_grouped);
    let expected =
        || format!("found {text:?}, expected one whole number from 1 to {}", Cube::COUNT);
    Ok(Cube::from_number(number.ok_or_else(expected)?)?)
}
