//! Input, output and exit status for the examples.

#![allow(dead_code, reason = "each example uses only some of these")]

pub(crate) mod solving;

use std::{
    env,
    error::Error,
    io::{self, ErrorKind, IsTerminal, Write},
    process::ExitCode,
};

use tumble::cube::Cube;

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

/// Lets `work` write to standard output. Its error becomes a message and a failing status, unless
/// it is only that the reader has gone, as `head` does.
pub(crate) fn print_with(work: impl FnOnce(&mut dyn Write) -> Outcome<()>) -> ExitCode {
    let mut output = io::stdout().lock();
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match work(&mut output).and_then(|()| Ok(output.flush()?)) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            // If standard error is closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whether standard output is a terminal whose user has not set `NO_COLOR`.
pub(crate) fn wants_colour() -> bool {
    io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// The words joined by spaces, or standard input if there are none. Blank text is an error that
/// says what was `expected`.
pub(crate) fn words_or_input(words: &[String], expected: &str) -> Outcome<String> {
    let text = if words.is_empty() {
        io::read_to_string(io::stdin())
            .map_err(|error| format!("cannot read standard input as UTF-8 text: {error}"))?
    } else {
        words.join(" ")
    };
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        let advice = "Give it as arguments or on standard input, or try --help";
        return Err(format!("found no input, expected {expected}\n{advice}").into());
    }
    Ok(text)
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
