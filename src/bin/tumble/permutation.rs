//! `tumble permutation`: from a permutation to its rank, and back.

use std::fmt::Display;

use clap::{Args, value_parser};
use serde_json::json;
use tumble::{ParseError, Permutation};

use crate::input::{self, Input, Line};
use crate::output::{self, Format};
use crate::{Outcome, number};

/// Writes the rank of a permutation, or the permutation of a rank
///
/// Items and ranks start at 0, and ranks are in lexicographic order.
#[derive(Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The items, or with --length a rank. Without them, or for `-`, each line of standard input is
    /// answered
    items: Vec<String>,
    /// Read ranks, and write the permutations of this many items that have them
    #[arg(long, value_parser = value_parser!(u32).range(..=Permutation::MAX_RANKED_LEN as i64))]
    length: Option<u32>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  tumble permutation 2 0 1
  tumble permutation --length 52 1,000,000";

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let expected = "a permutation such as `2 0 1`, or with --length a rank";
    let lines = arguments.input.lines(&arguments.items, expected)?;
    input::answer_each(lines, "", |line| arguments.answer(line))
}

impl Arguments {
    fn answer(&self, line: &Line) -> Outcome<String> {
        let permutation;
        let rank;
        if let Some(length) = self.length {
            rank = number::read_entry(line, "one rank, a whole number from 0")?;
            permutation = Permutation::unrank(length as usize, &rank)?;
        } else {
            permutation = read_permutation(line.text()?)?;
            rank = permutation.try_rank()?;
        }
        let text: &dyn Display = if self.length.is_some() { &permutation } else { &rank };
        Ok(self.format.choose(text, || {
            json!({
                "cycles": permutation.cycle_notation().to_string(),
                "permutation": permutation.as_slice(),
                "rank": rank.to_string(),
            })
        }))
    }
}

fn read_permutation(text: &str) -> Outcome<Permutation> {
    let error: ParseError = match text.parse() {
        Ok(permutation) => return Ok(permutation),
        Err(error) => error,
    };
    if number::read(text).is_none() {
        return Err(error.into());
    }
    let expected = "items with spaces between them, or --length for a rank";
    Err(format!("found {}, expected {expected}", output::quote(text.trim())).into())
}
