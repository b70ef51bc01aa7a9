//! Prints the net of a cube's number, or the number of a net or a sticker string.
//!
//! ```text
//! cargo run --example cube -- 27946105037114827095
//! cargo run --example cube < net.txt
//! ```

mod common;

use std::process::ExitCode;

use clap::Parser;
use common::{Outcome, cube_of_number};
use tumble::cube::Cube;

/// Prints the net of a cube's number, or the number of a net or of 54 stickers.
#[derive(Parser)]
#[command(name = "cube", allow_negative_numbers = true)]
struct Arguments {
    /// A number from 1, or stickers in any six symbols. Without them, standard input is read
    words: Vec<String>,
}

fn main() -> ExitCode {
    let Arguments { words } = Arguments::parse();
    common::print_with(|output| {
        let text = common::words_or_input(&words, "a cube's number, its net or its 54 stickers")?;
        Ok(writeln!(output, "{}", answer(&text)?)?)
    })
}

fn answer(text: &str) -> Outcome<String> {
    // Stickers may be digits too, but there are more of them than any number has.
    let is_short = text.chars().filter(|symbol| !symbol.is_whitespace()).count() < 40;
    Ok(if is_short && text.contains(|symbol: char| symbol.is_ascii_digit()) {
        cube_of_number(text)?.net().to_string()
    } else {
        text.parse::<Cube>()?.number().to_string()
    })
}

#[test]
fn numbers_and_nets_answer_each_other() {
    let net = answer("\u{feff}43,252,003,274,489,856,000\r\n").unwrap();
    assert_eq!(answer(&net).unwrap(), "43252003274489856000");
    assert_eq!(
        answer(&"123456".chars().flat_map(|digit| [digit; 9]).collect::<String>()).unwrap(),
        "1"
    );
    for wrong in ["0", "-1", "1.5", "1,5", "1\n2", "1e5", "43252003274489856001", "UUU"] {
        assert!(answer(wrong).is_err(), "{wrong}");
    }
}
