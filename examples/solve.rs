//! Solves a cube that is given as a number, a scan or a scramble.
//!
//! ```text
//! cargo run --release --example solve -- --number 27946105037114827095
//! cargo run --release --example solve -- --scramble "x R U [F, D]"
//! cargo run --release --example solve -- --scan < net.txt
//! ```

mod common;

use std::process::ExitCode;

use common::{Outcome, cube_of_number, input};
use tumble::cube::{Cube, Solver, Stickers};

const USAGE: &str = "usage: solve (--number | --scan | --scramble) [TEXT...]
Prints turns that solve the cube as it is held. Without TEXT, reads standard input.";

fn main() -> ExitCode {
    common::run(USAGE, |arguments| {
        let cube = read(arguments)?;
        Ok(Solver::new().solve(cube).to_string())
    })
}

/// The flag is needed because a sticker string is also a valid scramble.
fn read(arguments: &[String]) -> Outcome<Cube> {
    match arguments.split_first().map(|(flag, rest)| (flag.as_str(), rest)) {
        Some(("--number", rest)) => cube_of_number(&input(rest)?),
        Some(("--scan", rest)) => read_scan(&input(rest)?),
        Some(("--scramble", rest)) => Ok(Cube::SOLVED.apply(&input(rest)?.parse()?).as_seen()),
        _ => Err(format!("expected a flag that says what the input is\n{USAGE}").into()),
    }
}

fn read_scan(text: &str) -> Outcome<Cube> {
    let scan: Stickers = text.parse()?;
    text.parse::<Cube>().map_err(|error| {
        let hints = scan
            .repairs()
            .into_iter()
            .map(|repair| format!("\nlook again at {:?}", repair.changed));
        format!("{error}{}", hints.collect::<String>()).into()
    })
}

#[test]
fn the_flag_decides_the_reading() {
    let read = |flag: &str, text: &str| {
        read(&[flag.into(), text.into()]).map_err(|error| error.to_string())
    };
    let solved = Cube::SOLVED.to_string();
    assert_eq!(
        [read("--scan", &solved), read("--number", "1")],
        [Ok(Cube::SOLVED), Ok(Cube::SOLVED)]
    );
    assert_eq!(read("--scramble", &solved), read("--scramble", "U R F D L B"));
    assert!(
        read("--scan", &solved.replacen('U', "F", 1)).unwrap_err().ends_with("look again at [U1]")
    );
    assert!(read(&solved, "").is_err());
}
