//! `tumble solve`: short solutions at once, for many cubes on many threads.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use clap::Args;
use tumble::Budget;
use tumble::cube::{Algorithm, Cube, RigError, SearchOptions, SolveError, SolveOptions, Solver};

use crate::form::{self, Cubes};
use crate::input::Line;
use crate::output::{self, Format};
use crate::tuning::{self, Tuning};
use crate::{Outcome, threads};

/// Finds a short solution of each cube, at once
///
/// Writes the cube, the length and the solution, separated by tabs. The moves must be every turn of
/// five or six faces, and the metric cannot be stm.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    tuning: Tuning,
    /// Look for shorter solutions of each cube for this long, such as 20ms or 1.5s
    #[arg(long, value_parser = read_time)]
    time: Option<Duration>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    cubes: Cubes,
}

const EXAMPLES: &str = "\
Examples:
  tumble solve \"R U2 F'\"
  tumble solve --file scrambles.txt --json
  tumble cube 2048 | tumble solve --stickers --time 20ms";

/// For one cube, building the tables takes most of the time.
const LONE_MEMORY: usize = 704 << 10;

/// About as long as the usual tables take to build.
const LONE_BUDGET: Budget = Budget::steps(400_000);

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let &Arguments { tuning, time, format, .. } = arguments;
    let form = arguments.cubes.form();
    tuning.start_threads()?;
    let is_lone = arguments.cubes.is_one() && time.is_none() && tuning.memory().is_none();
    let options = tuning.options();
    let first_options = if is_lone { options.with_memory(LONE_MEMORY) } else { options };
    let solver = solver_for(first_options)?;
    let answer = move |line: &Line| {
        let (cube, text) = form.read(line)?;
        let solution = match time {
            None if is_lone => solve_lone(&solver, options, cube.as_seen())?,
            None => solver.solve(cube.as_seen()),
            Some(time) => solve_within(&solver, cube.as_seen(), time)?,
        };
        Ok(form::answer(&text, &solution, tuning.metric(), format))
    };
    let lines = arguments.cubes.lines()?;
    if time.is_some() {
        // A timed solve uses every thread itself.
        for line in lines {
            let line = line?;
            if let Some(answer) = line.check(answer(&line)) {
                output::print(answer)?;
            }
        }
        return Ok(());
    }
    threads::in_order(
        lines,
        move |line| line.map(|line| (answer(&line), line)),
        |done| {
            let (answer, line) = done?;
            line.check(answer).map_or(Ok(()), output::print_soon)
        },
    )
}

fn solver_for(options: SearchOptions) -> Outcome<Solver> {
    Solver::with_options(options).map_err(|error| match error {
        RigError::Build(error) => tuning::failure_to_build(error),
        _ => output::wrong_flags(format!("{error}; `tumble optimal` takes any moves and metric")),
    })
}

/// The rare cube that is slow in small tables gets the usual ones after all.
fn solve_lone(small: &Solver, options: SearchOptions, cube: Cube) -> Outcome<Algorithm> {
    match small.solve_with(cube, SolveOptions::new().with_budget(LONE_BUDGET)) {
        Ok(solution) => Ok(solution),
        Err(_) => Ok(solver_for(options)?.solve(cube)),
    }
}

/// Goes past the time only if there is no answer yet.
fn solve_within(solver: &Solver, cube: Cube, time: Duration) -> Result<Algorithm, SolveError> {
    let start = Instant::now();
    solver.solve_until(cube, SolveOptions::new().with_budget(Budget::UNLIMITED), |progress| {
        let is_done = progress.length.is_some() && start.elapsed() >= time;
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

fn read_time(text: &str) -> Result<Duration, &'static str> {
    // humantime needs a digit before the point.
    let zero = if text.starts_with('.') { "0" } else { "" };
    humantime::parse_duration(&format!("{zero}{text}"))
        .map_err(|_| "expected a time with its unit, such as 20ms or 1.5s")
}
