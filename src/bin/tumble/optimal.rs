//! `tumble optimal`: shortest solutions, from tables that grow only when the cubes need it.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use indicatif::HumanCount;
use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use tumble::Budget;
use tumble::cube::{Algorithm, BuildError, HeldCube, Search, SearchError};

use crate::form::{self, Cubes};
use crate::goal::GoalName;
use crate::output::{self, Format};
use crate::tuning::{self, Tuning};
use crate::{Outcome, cache};

/// A size of tables, and the steps that a run may spend on them before it takes the next size.
#[derive(Clone, Copy)]
struct Size {
    bytes: usize,
    steps: u64,
}

/// The sizes that are tried before the largest. Their steps take a fraction of the time that the
/// next tables take to build.
const SMALL_SIZES: [Size; 2] =
    [Size { bytes: 1 << 20, steps: 2_000_000 }, Size { bytes: 16 << 20, steps: 50_000_000 }];

/// Loading tables is far quicker than building them, so saved ones are used this many times sooner.
const SOONER_IF_SAVED: u64 = 20;

/// Each cube gets this many steps even when the run has spent its share, so that a long list of
/// short scrambles never needs larger tables.
const STEPS_FOR_ANY_CUBE: u64 = 100_000;

/// After this many steps, a few milliseconds, a search sends the answers before it and shows its
/// progress.
const STEPS_OF_A_SLOW_SEARCH: u64 = 50_000;

/// Finds a shortest solution of each cube
///
/// Writes the cube, the length and the solution, separated by tabs. Large tables are built only
/// when a cube needs them, and are kept for later runs. Unless --memory is given they take 1 GiB, or
/// less on a small machine.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    tuning: Tuning,
    /// The stage to reach. The first layer is the one at the bottom as the cube is held
    #[arg(long, default_value = "solved", ignore_case = true)]
    goal: GoalName,
    /// Write every shortest solution, each on its own line
    #[arg(long)]
    all: bool,
    /// Keep the tables here [default: $TUMBLE_CACHE, or `tumble` in your cache folder]
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// Read and write no file of tables
    #[arg(long, conflicts_with = "cache")]
    no_cache: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    cubes: Cubes,
}

const EXAMPLES: &str = "\
Examples:
  tumble optimal --file scrambles.txt
  tumble optimal --goal cross --all \"F' D2 R D2 F L' F L\"
  tumble optimal --moves \"M U\" --metric stm \"M U2 M' U2\"";

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let Arguments { tuning, format, cubes, .. } = arguments;
    tuning.start_threads()?;
    let mut solver = GrowingSolver::new(arguments);
    for line in cubes.lines()? {
        let line = line?;
        let Some((cube, text)) = line.check(cubes.form().read(&line)) else { continue };
        let solutions = solver.solve(cube).map_err(tuning::failure_to_build)?;
        let solutions = line.check(solutions.map_err(Into::into)).unwrap_or_default();
        for solution in solutions {
            output::print_soon(form::answer(&text, &solution, tuning.metric(), *format))?;
        }
        if solver.was_slow {
            // If the reader has left, this ends the run before another long search.
            output::flush()?;
        }
    }
    Ok(())
}

/// Solves with small tables, and moves on to larger ones when their steps are spent.
struct GrowingSolver<'a> {
    arguments: &'a Arguments,
    /// The sizes that are not yet used, largest first.
    larger: Vec<Size>,
    search: Option<Search>,
    steps_left: u64,
    /// Whether the last search took `STEPS_OF_A_SLOW_SEARCH`.
    was_slow: bool,
}

impl<'a> GrowingSolver<'a> {
    fn new(arguments: &'a Arguments) -> Self {
        let most = arguments.tuning.memory().unwrap_or_else(usual_memory);
        let mut larger = vec![Size { bytes: most, steps: u64::MAX }];
        larger.extend(SMALL_SIZES.into_iter().rev().filter(|size| 2 * size.bytes <= most));
        Self { arguments, larger, search: None, steps_left: 0, was_slow: false }
    }

    /// The outer error ends the run. The inner one is about this cube alone.
    fn solve(&mut self, cube: HeldCube) -> Result<Result<Vec<Algorithm>, SearchError>, BuildError> {
        loop {
            match self.search(cube) {
                Some(Err(SearchError::OutOfBudget { .. })) | None => self.grow()?,
                Some(answer) => return Ok(answer),
            }
        }
    }

    /// Gives `None` if there are no tables yet.
    fn search(&mut self, cube: HeldCube) -> Option<Result<Vec<Algorithm>, SearchError>> {
        let budget = if self.larger.is_empty() {
            Budget::UNLIMITED
        } else {
            Budget::steps(self.steps_left.max(STEPS_FOR_ANY_CUBE))
        };
        let mut spent = 0;
        let mut bar = None;
        let query = self.search.as_ref()?.query(cube).with_budget(budget);
        let query = query.with_progress(|progress| {
            spent = progress.steps;
            if spent >= STEPS_OF_A_SLOW_SEARCH {
                let _ = output::flush();
                let bar = bar.get_or_insert_with(|| output::progress_bar("{msg}, {elapsed}"));
                let steps = HumanCount(spent);
                bar.set_message(format!("Trying length {}: {steps} steps", progress.length));
            }
            ControlFlow::Continue(())
        });
        let answer = if self.arguments.all {
            query.all_shortest()
        } else {
            query.shortest().map(|one| vec![one])
        };
        self.steps_left = self.steps_left.saturating_sub(spent);
        self.was_slow = spent >= STEPS_OF_A_SLOW_SEARCH;
        Some(answer)
    }

    fn grow(&mut self) -> Result<(), BuildError> {
        let Size { bytes, steps } = self.larger.pop().expect("the largest tables have no budget");
        self.steps_left = if self.is_next_size_saved() { steps / SOONER_IF_SAVED } else { steps };
        let _ = output::flush();
        // The old tables go first, so that both never take memory at once.
        self.search = None;
        let goal = self.arguments.goal.goal();
        let options = self.arguments.tuning.options().with_memory(bytes);
        let search = match self.arguments.path_of_tables(bytes) {
            Some(path) => cache::load_or_build(&path, goal, options),
            None => cache::build(goal, options),
        };
        match search {
            Err(BuildError::TooLittleMemory { .. }) if !self.larger.is_empty() => {}
            search => self.search = Some(search?),
        }
        Ok(())
    }

    fn is_next_size_saved(&self) -> bool {
        let Some(next) = self.larger.last() else { return false };
        self.arguments.path_of_tables(next.bytes).is_some_and(|path| path.exists())
    }
}

impl Arguments {
    /// Each goal, metric, set of moves and size has its own file, so no run needs another's.
    fn path_of_tables(&self, bytes: usize) -> Option<PathBuf> {
        if self.no_cache {
            return None;
        }
        let folder = self.cache.clone().or_else(cache::usual_folder)?;
        // The moves are not spelt out, because some file systems take `r` and `R` for one letter.
        let moves = match self.tuning.moves() {
            Some(moves) => format!("-{:08x}", crc32fast::hash(moves.to_string().as_bytes())),
            None => String::new(),
        };
        let goal = self.goal.text();
        let metric = self.tuning.metric().to_string().to_lowercase();
        let version = Search::FORMAT_VERSION;
        Some(folder.join(format!("{goal}-{metric}{moves}-{bytes}.v{version}.tables")))
    }
}

/// 1 GiB, or at most a third of the memory that this process may have. It is a power of two, so that
/// it names the same file in every run.
fn usual_memory() -> usize {
    let bytes = memory_limit().map_or(u64::MAX, |limit| limit / 3);
    1 << bytes.clamp(1 << 20, 1 << 30).ilog2()
}

/// The memory of the machine, or the least limit of the control groups that this process is in.
fn memory_limit() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let id = sysinfo::get_current_pid().ok()?;
    let this_one = ProcessesToUpdate::Some(&[id]);
    system.refresh_processes_specifics(this_one, false, ProcessRefreshKind::nothing());
    let groups = system.process(id).and_then(Process::cgroup_limits);
    Some(groups.map_or(system.total_memory(), |limits| limits.total_memory))
}
