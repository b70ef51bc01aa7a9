//! Prints fair scrambles with their pictures: every legal cube is equally likely.
//!
//! ```text
//! cargo run --release --features rand_0_10 --example scramble -- 5
//! cargo run --release --features rand_0_10 --example scramble -- 5 --html > sheet.html
//! ```

mod common;

use std::process::ExitCode;

use clap::Parser;
use tumble::cube::{Cube, Scheme, Solver};

/// Prints fair scrambles, for a cube that is held with white on top and green in front.
#[derive(Parser)]
#[command(name = "scramble")]
struct Arguments {
    /// How many
    #[arg(default_value_t = 1)]
    count: u32,
    /// Write a page with SVG pictures
    #[arg(long)]
    html: bool,
}

fn main() -> ExitCode {
    let Arguments { count, html } = Arguments::parse();
    common::print_with(|output| {
        let solver = Solver::new();
        if html {
            writeln!(output, "<!doctype html><title>Scrambles</title>")?;
        }
        for _ in 0..count {
            let cube: Cube = rand::random();
            let (turns, net) = (solver.scramble(cube), cube.net().with_scheme(Scheme::COMPETITION));
            if html {
                writeln!(output, "<p>{turns}</p>\n{}{}", net.to_svg(), net.to_svg_3d())?;
            } else if common::wants_colour() {
                writeln!(output, "{turns}\n{}\n", net.to_ansi())?;
            } else {
                writeln!(output, "{turns}\n{net}\n")?;
            }
        }
        Ok(())
    })
}
