//! `tumble explain`: solves as people make them, stage by stage.

mod guide;

use std::mem::take;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use tumble::cube::{Algorithm, Method, Metric, SolvedStage};

use crate::colours::Colours;
use crate::form::{Cubes, Kind};
use crate::output::Format;
use crate::{Outcome, input, page};

/// Solves each cube as a person would, stage by stage
///
/// Writes a line for each stage, as `moves // label`, and a blank line between cubes. The first layer
/// is the one at the bottom as the cube is held, so end a scramble with z2 to start with white.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The way to solve
    #[arg(long, default_value = "beginner", ignore_case = true)]
    method: MethodName,
    /// Write a web page, with pictures and a sentence for each stage
    #[arg(long, conflicts_with = "json")]
    html: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    cubes: Cubes,
}

const EXAMPLES: &str = "\
Examples:
  tumble explain --method cfop \"R U2 F' L D2 B R' U\"
  tumble explain --html \"R U2 F' L D2 B R' U z2\" > solve.html
  tumble explain --method roux --file scrambles.txt --json";

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// Layer by layer, one piece at a time, with eight algorithms
    Beginner,
    /// A cross, four pairs, OLL and PLL
    Cfop,
    /// Oriented edges and a line, two blocks, OLL and PLL
    Zz,
    /// Two blocks, CMLL and the last six edges
    Roux,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let Arguments { html, format, cubes, .. } = arguments;
    let (method, title) = match arguments.method {
        MethodName::Beginner => (Method::beginner(), "Solve your cube layer by layer"),
        MethodName::Cfop => (Method::cfop(), "Solve your cube with CFOP"),
        MethodName::Zz => (Method::zz(), "Solve your cube with ZZ"),
        MethodName::Roux => (Method::roux(), "Solve your cube with Roux"),
    };
    let form = cubes.form();
    let lines = cubes.lines()?;
    let solver = method.solver()?;
    let mut head = page::head(title) + "\n";
    let gap = if format.is_json() { "" } else { "\n" };
    input::answer_each(lines, gap, |line| {
        let (cube, text) = form.read(line)?;
        let stages = solver.solve(cube)?;
        if *html {
            let kind = form.kind().unwrap_or(Kind::Scramble);
            let colours = Colours::of(form, kind, line)?;
            return Ok(take(&mut head) + &guide::of_solve(cube, &stages, &colours));
        }
        let lines: Vec<String> = stages.iter().map(SolvedStage::to_string).collect();
        Ok(format.choose(lines.join("\n"), || object(&text, &stages)))
    })
}

fn object(cube: &str, stages: &[SolvedStage]) -> Value {
    let solution: Algorithm = stages.iter().flat_map(SolvedStage::moves).collect();
    json!({
        "cube": cube,
        "length": solution.count(Metric::SliceTurn),
        "solution": solution.to_string(),
        "stages": stages.iter().map(stage_object).collect::<Value>(),
    })
}

fn stage_object(stage: &SolvedStage) -> Value {
    json!({
        "algorithm_name": stage.algorithm_name(),
        "moves": stage.moves().to_string(),
        "name": stage.name(),
    })
}
