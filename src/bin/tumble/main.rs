//! The `tumble` command, a thin layer over the crate's public API. `docs/command.md` is its manual.

mod algorithms;
mod cache;
mod colours;
mod cube;
mod die;
mod explain;
mod form;
mod goal;
mod gravity;
mod input;
mod number;
mod optimal;
mod output;
mod page;
mod permutation;
mod scramble;
mod solve;
mod stickers;
mod threads;
mod tuning;

use std::error::Error;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

type Failure = Box<dyn Error + Send + Sync>;
type Outcome<T> = Result<T, Failure>;

/// Solves, scrambles and numbers Rubik's cubes, rolls dice, and tilts grids
#[derive(Parser)]
#[command(name = "tumble", version, max_term_width = 100, after_help = EXAMPLES)]
enum Command {
    Solve(solve::Arguments),
    Optimal(optimal::Arguments),
    Explain(explain::Arguments),
    Algorithms(algorithms::Arguments),
    Scramble(scramble::Arguments),
    Cube(cube::Arguments),
    Die(die::Arguments),
    Gravity(gravity::Arguments),
    Permutation(permutation::Arguments),
    /// Writes a script that completes subcommands and flags in a shell
    #[command(after_help = "Examples:\n  tumble completions bash > tumble.bash")]
    Completions {
        /// The shell that is to read the script
        shell: Shell,
    },
}

const EXAMPLES: &str = "\
Examples:
  tumble solve R U F
  tumble scramble 5 | tumble solve --json
  tumble help gravity";

fn main() -> ExitCode {
    let command = Command::parse();
    output::finish(output::survive_size_limit().and_then(|()| run(command)))
}

fn run(command: Command) -> Outcome<()> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Optimal(arguments) => optimal::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Algorithms(arguments) => algorithms::run(&arguments),
        Command::Scramble(arguments) => scramble::run(&arguments),
        Command::Cube(arguments) => cube::run(&arguments),
        Command::Die(arguments) => die::run(&arguments),
        Command::Gravity(arguments) => gravity::run(&arguments),
        Command::Permutation(arguments) => permutation::run(&arguments),
        Command::Completions { shell } => print_completions(shell),
    }
}

fn print_completions(shell: Shell) -> Outcome<()> {
    // Given standard output itself, `generate` would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "tumble", &mut script);
    output::print(String::from_utf8(script)?.trim_end())
}
