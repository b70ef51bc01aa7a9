//! Rolls a die and prints the label on its bottom.
//!
//! ```text
//! cargo run --example die -- NWSS, 1S 2B 3E 4W 5T 6N
//! ```
//!
//! With no arguments, it answers each line of standard input.

mod common;

use std::{process::ExitCode, str::FromStr};

use clap::Parser;
use tumble::{
    ParseError,
    die::{Die, Rolls, Side},
};

/// Rolls a die and prints the label on its bottom.
#[derive(Parser)]
#[command(name = "die")]
struct Arguments {
    /// Rolls and then a layout, such as `NWSS, 1S 2B 3E 4W 5T 6N`. Without them, each line of
    /// standard input is answered
    words: Vec<String>,
}

fn main() -> ExitCode {
    let Arguments { words } = Arguments::parse();
    common::print_with(|output| {
        let expected = "rolls and a layout, such as `NWSS, 1S 2B 3E 4W 5T 6N`";
        for bottom in bottoms(&common::words_or_input(&words, expected)?)? {
            writeln!(output, "{bottom}")?;
        }
        Ok(())
    })
}

/// The answer to each line that is not blank.
fn bottoms(input: &str) -> Result<Vec<u8>, ParseError> {
    let input = input.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = input.split(['\n', '\r']).zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines.map(|(line, number)| bottom_after(line, number)).collect()
}

fn bottom_after(line: &str, number: usize) -> Result<u8, ParseError> {
    // Rolls have no digits, and a layout starts with one.
    let (before, layout) = line.split_at(line.find(char::is_numeric).unwrap_or(line.len()));
    let rolls: Rolls = parse_part(before, number, 0)?;
    let die: Die = parse_part(layout, number, before.chars().count())?;
    Ok(die.apply(&rolls)[Side::Bottom])
}

/// Parses part of a line. If that fails, parses it again with white space in front, so that the
/// error gives the line and column within the whole input.
fn parse_part<T: FromStr>(part: &str, line: usize, indent: usize) -> Result<T, T::Err> {
    part.parse().or_else(|_| ("\n".repeat(line - 1) + &" ".repeat(indent) + part).parse())
}

#[test]
fn the_rolls_may_be_absent_or_have_commas_of_their_own() {
    assert_eq!(bottom_after(", 1S 2B 3E 4W 5T 6N", 1), Ok(2));
    assert_eq!(bottom_after("n,w,s,s,1s,2b,3e,4w,5t,6n", 1), Ok(3));
}

#[test]
fn errors_are_placed_within_the_whole_input() {
    let place = |line| bottom_after(line, 7).map_err(|error| (error.line(), error.column()));
    assert_eq!(place("NX, 1S 2B 3E 4W 5T 6N"), Err((7, 2)));
    assert_eq!(place("NW, 1S 2X 3E 4W 5T 6N"), Err((7, 9)));
    assert_eq!(place("NW"), Err((7, 3)));
}

#[test]
fn each_line_is_answered() {
    let input = "\u{feff}NWSS, 1S 2B 3E 4W 5T 6N\r\n\r\nN 1S 2B 3E 4W 5T 6N\r\n";
    assert_eq!(bottoms(input), Ok(vec![3, 6]));
}
