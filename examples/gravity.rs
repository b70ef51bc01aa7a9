//! Tilts a grid any number of times in rotating order, and prints the result.
//!
//! ```text
//! cargo run --example gravity -- 1000000000000000001 up "ab c" " d e"
//! cargo run --example gravity -- --square 10 left < grid.txt
//! ```

mod common;

use std::process::ExitCode;

use clap::Parser;
use common::Outcome;
use tumble::{
    BigUint,
    gravity::{Direction, Reader, Spin},
};

/// Tilts a grid any number of times in rotating order, and prints the result.
#[derive(Parser)]
#[command(name = "gravity", allow_negative_numbers = true)]
struct Arguments {
    /// The number of tilts. Without it, the count and the direction are the first line of standard
    /// input
    count: Option<String>,
    /// The first tilt: up, right, down or left
    direction: Option<String>,
    /// The grid's rows. Without them, the grid is standard input
    rows: Vec<String>,
    /// Pad the grid to a square
    #[arg(long)]
    square: bool,
    /// Go round up, left, down, right
    #[arg(long)]
    counterclockwise: bool,
    /// The empty cell, in place of the space
    #[arg(long, value_name = "CHARACTER")]
    empty: Option<char>,
    /// A cell that never moves
    #[arg(long, value_name = "CHARACTER")]
    wall: Option<char>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    common::print_with(|output| {
        let grid = answer(&arguments, |expected| common::words_or_input(&[], expected))?;
        Ok(writeln!(output, "{grid}")?)
    })
}

/// `read_input` is told what the input should hold.
fn answer(
    arguments: &Arguments,
    read_input: impl FnOnce(&str) -> Outcome<String>,
) -> Outcome<String> {
    let reader = Reader::new().with_empty(arguments.empty.unwrap_or(' '));
    let reader = if arguments.square { reader.with_square() } else { reader };
    let words: Vec<&str> =
        arguments.count.iter().chain(&arguments.direction).map(String::as_str).collect();
    let ((count, first), grid) = match arguments.rows.as_slice() {
        [] if words.is_empty() => {
            let input = read_input("a line such as `10 up`, and then a grid")?;
            let (head, text) = input.split_once('\n').unwrap_or((&input, ""));
            let head =
                head.split([' ', '\t', '\r', ',', '\u{feff}']).filter(|word| !word.is_empty());
            (count_and_direction(&head.collect::<Vec<_>>())?, reader.read(text))
        }
        [] => (count_and_direction(&words)?, reader.read(&read_input("a grid with a tile")?)),
        [text] => (count_and_direction(&words)?, reader.read(text)),
        rows => (count_and_direction(&words)?, reader.read_rows(rows)),
    };
    let grid = grid.map_err(|error| format!("in the grid, {error}"))?;
    if grid.width() == 0 {
        return Err("found no cells, expected a grid".into());
    }
    let go_round =
        if arguments.counterclockwise { Spin::counterclockwise } else { Spin::clockwise };
    let spin = go_round(first);
    Ok(match arguments.wall {
        Some(wall) => grid.with_walls(|&cell| cell == wall).spin(spin, count)?.to_string(),
        None => grid.spin(spin, count).to_string(),
    })
}

fn count_and_direction(words: &[&str]) -> Outcome<(BigUint, Direction)> {
    let [count, direction] = words else {
        let found: String = words.join(" ").chars().take(32).collect();
        return Err(
            format!("found {found:?}, expected a count and a direction, such as `10 up`").into()
        );
    };
    let count =
        count.parse().map_err(|_| format!("found {count:?}, expected a count in digits"))?;
    Ok((count, direction.parse().map_err(|error| format!("in the direction, {error}"))?))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    fn answer(arguments: &str, input: &str) -> Result<String, String> {
        let words = ["gravity"].into_iter().chain(arguments.split_terminator('|'));
        let arguments =
            super::Arguments::try_parse_from(words).map_err(|error| error.to_string())?;
        super::answer(&arguments, |_| Ok(input.into())).map_err(|error| error.to_string())
    }

    #[test]
    fn the_job_may_come_from_arguments_or_input() {
        for (arguments, input) in [
            ("2|up|ab c| d e", ""),
            ("2|U|ab c\n d e", ""),
            ("2|up", "\u{feff}ab c\r\n d e\r\n"),
            ("", "\u{feff}2, Up\r\nab c\r\n d e\r\n"),
        ] {
            assert_eq!(answer(arguments, input).unwrap(), " abc\n  de");
        }
    }

    #[test]
    fn options_change_the_reading_and_the_spin() {
        assert_eq!(answer("1|down|--square", "ab").unwrap(), "  \nab");
        assert_eq!(answer("--counterclockwise|--empty|-|2|up|--|--a", "").unwrap(), "a--");
        assert_eq!(answer("--wall|#|1|left| # a", "").unwrap(), " #a ");
    }

    #[test]
    fn mistakes_are_named() {
        for (arguments, cause) in [
            ("", "a count and a direction"),
            ("-1|up|a", "digits"),
            ("1|north|a", "in the direction"),
            ("1|up|a|b\tc", "in the grid, line 2, column 2"),
            ("1|up", "no cells"),
            ("--sqare", "unexpected argument"),
            ("--wall|##", "too many characters"),
            ("1|up|a|--help", "Usage"),
        ] {
            assert!(answer(arguments, "").unwrap_err().contains(cause), "{arguments}");
        }
    }
}
