//! Prints fair scrambles with their pictures: every legal cube is equally likely.
//!
//! ```text
//! cargo run --release --features rand_0_10 --example scramble -- 5
//! cargo run --release --features rand_0_10 --example scramble -- 5 --html > sheet.html
//! ```

mod common;

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use tumble::cube::{Cube, Scheme, Solver};

const USAGE: &str = "usage: scramble [COUNT] [--html]
Prints COUNT scrambles, up to 65535, for a cube that is held with white on top and green in front.";

fn main() -> ExitCode {
    common::run(USAGE, |arguments| {
        let (mut count, mut is_html) = (1u16, false);
        for argument in arguments {
            match argument.as_str() {
                "--html" => is_html = true,
                other => count = other.parse().map_err(|_| format!("found {other:?}\n{USAGE}"))?,
            }
        }
        let solver = Solver::new();
        let entry = |_| {
            let cube: Cube = rand::random();
            let (turns, net) = (solver.scramble(cube), cube.net().with_scheme(Scheme::COMPETITION));
            match (is_html, io::stdout().is_terminal()) {
                (true, _) => format!("<p>{turns}</p>\n{}{}", net.to_svg(), net.to_svg_3d()),
                (false, true) => format!("{turns}\n{}\n", net.to_ansi()),
                (false, false) => format!("{turns}\n{net}\n"),
            }
        };
        let head = is_html.then(|| "<!doctype html><title>Scrambles</title>".to_owned());
        Ok(head.into_iter().chain((0..count).map(entry)).collect::<Vec<_>>().join("\n"))
    })
}
