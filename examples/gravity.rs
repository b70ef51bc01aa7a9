//! Tilts a grid any number of times in rotating order, and prints the result.
//!
//! ```text
//! cargo run --example gravity -- 1000000000000000001 up "ab c" " d e"
//! cargo run --example gravity -- --square 10 left < grid.txt
//! ```

mod common;

use std::process::ExitCode;

use common::Outcome;
use tumble::{
    BigUint,
    gravity::{Direction, Reader, Spin},
};

const USAGE: &str = "usage: gravity [OPTION...] COUNT DIRECTION [ROW...]
Makes COUNT tilts in rotating order, starting with DIRECTION: up, right, down or left.
Without rows, the grid is standard input. Without COUNT and DIRECTION, they are its first line.
  --square            pad the grid to a square
  --counterclockwise  go round up, left, down, right
  --empty CHARACTER   the empty cell, in place of the space
  --wall CHARACTER    a cell that never moves
  --                  what follows is not an option";

fn main() -> ExitCode {
    common::run(USAGE, |arguments| run(arguments, || common::input(&[])))
}

fn run(arguments: &[String], read_input: impl FnOnce() -> Outcome<String>) -> Outcome<String> {
    let (mut reader, mut wall, mut words) = (Reader::new(), None, Vec::new());
    let mut go_round: fn(Direction) -> Spin = Spin::clockwise;
    let mut arguments = arguments.iter().map(String::as_str);
    while let Some(argument) = arguments.next() {
        match argument {
            "--square" => reader = reader.with_square(),
            "--counterclockwise" => go_round = Spin::counterclockwise,
            "--empty" => reader = reader.with_empty(character(argument, arguments.next())?),
            "--wall" => wall = Some(character(argument, arguments.next())?),
            "--" => words.extend(&mut arguments),
            _ if argument.starts_with("--") => {
                return Err(format!("found the unknown option {argument:?}\n{USAGE}").into());
            }
            _ => words.push(argument),
        }
    }

    let ((count, first), grid) = match words[..] {
        [] => {
            let input = read_input()?;
            let (head, text) = input.split_once('\n').unwrap_or((&input, ""));
            let head =
                head.split([' ', '\t', '\r', ',', '\u{feff}']).filter(|word| !word.is_empty());
            (count_and_direction(&head.collect::<Vec<_>>())?, reader.read(text))
        }
        [_] | [_, _] => (count_and_direction(&words)?, reader.read(&read_input()?)),
        [_, _, text] => (count_and_direction(&words[..2])?, reader.read(text)),
        _ => (count_and_direction(&words[..2])?, reader.read_rows(&words[2..])),
    };
    let (grid, spin) = (grid.map_err(|error| format!("in the grid, {error}"))?, go_round(first));
    if grid.width() == 0 {
        return Err("found no cells, expected a grid".into());
    }
    Ok(match wall {
        Some(wall) => grid.with_walls(|&cell| cell == wall).spin(spin, count)?.to_string(),
        None => grid.spin(spin, count).to_string(),
    })
}

fn character(option: &str, value: Option<&str>) -> Outcome<char> {
    let value = value.unwrap_or_default();
    Ok(value
        .parse()
        .map_err(|_| format!("found {value:?} after {option}, expected one character"))?)
}

fn count_and_direction(words: &[&str]) -> Outcome<(BigUint, Direction)> {
    let [count, direction] = words else {
        let found: String = words.join(" ").chars().take(32).collect();
        return Err(format!("found {found:?}, expected a count and a direction\n{USAGE}").into());
    };
    let count =
        count.parse().map_err(|_| format!("found {count:?}, expected a count in digits"))?;
    Ok((count, direction.parse().map_err(|error| format!("in the direction, {error}"))?))
}

#[cfg(test)]
mod tests {
    fn answer(arguments: &str, input: &str) -> Result<String, String> {
        let arguments: Vec<_> = arguments.split_terminator('|').map(String::from).collect();
        super::run(&arguments, || Ok(input.into())).map_err(|error| error.to_string())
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
            ("--sqare", "unknown option"),
            ("--wall", "one character"),
        ] {
            assert!(answer(arguments, "").unwrap_err().contains(cause), "{arguments}");
        }
    }
}
