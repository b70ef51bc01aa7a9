//! `tumble algorithms`: a sheet of algorithms for the cases of a set.

use std::mem::take;
use std::ops::ControlFlow;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use serde_json::json;
use tumble::Budget;
use tumble::cube::{Algorithm, Case, Cases, Cube, Search, SearchError, Turn};

use crate::goal::SetName;
use crate::output::{self, Format, wrong_flags};
use crate::tuning::{self, Tuning};
use crate::{Outcome, page};

/// The limit of `--within`. Each move more multiplies the time and the list, even in two faces by 3.
const MOST_EXTRA_MOVES: u64 = 10;

/// Lists the shortest algorithms for each case of a set
///
/// Writes the case, the length and the algorithm, separated by tabs. A turn of U before an algorithm
/// and one after it are free, and are not written. Unless --memory is given the tables take 16 MiB.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The stage whose cases are to be solved
    #[arg(long, ignore_case = true, value_parser = SetName::parser_of_listable())]
    set: SetName,
    /// List only this case, such as 27, Sune or "T perm"
    #[arg(long)]
    case: Option<String>,
    /// Also list the algorithms that are up to this much longer than the shortest, at most 10
    #[arg(long, value_name = "MOVES", default_value_t = 0)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=MOST_EXTRA_MOVES))]
    within: usize,
    #[command(flatten)]
    tuning: Tuning,
    /// Write a web page with pictures
    #[arg(long, conflicts_with = "json")]
    html: bool,
    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  tumble algorithms --set oll --case Sune --moves \"R U\" --within 4
  tumble algorithms --set pll --moves \"M U\" --metric stm --json
  tumble algorithms --set last-pair --moves \"R U F\" --html > pairs.html";

const HOW_TO_READ: &str = "
<p>Hold the cube as in the picture, and make any turn in brackets first. A turn of U may be needed at the end.
";

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let &Arguments { set, tuning, .. } = arguments;
    let (start, end) = set.goals();
    let cases = Cases::new(start, end).up_to(set.free_layer())?;
    let named = match &arguments.case {
        Some(asked) => vec![set.find_case(&cases, asked)?],
        None => cases.list_by_name().map_err(wrong_flags)?,
    };
    tuning.start_threads()?;
    let target = start.and(end).up_to(set.free_layer())?;
    let search = Search::new(target, tuning.options()).map_err(tuning::failure_to_build)?;

    let mut head =
        if arguments.html { page::head("Algorithms") + HOW_TO_READ } else { String::new() };
    let mut unreached = Vec::new();
    for (name, case) in &named {
        match arguments.search(&search, name, *case) {
            Err(SearchError::Unreachable) => unreached.push(&**name),
            found => {
                let entry = arguments.entry(&cases, name, *case, &found?);
                output::print(format_args!("{}{entry}", take(&mut head)))?;
            }
        }
    }
    let message = format!("these moves cannot solve: {}", unreached.join(", "));
    if unreached.len() == named.len() {
        return Err(message.into());
    }
    if !unreached.is_empty() {
        output::note(format_args!("note: {message}"));
    }
    Ok(())
}

impl Arguments {
    fn search(
        &self,
        search: &Search,
        name: &str,
        case: Case,
    ) -> Result<Vec<Algorithm>, SearchError> {
        let bar = output::progress_bar("{msg}, {elapsed}");
        let query = search.query(case.cube()).with_budget(Budget::UNLIMITED);
        let query = query.with_progress(|progress| {
            bar.set_message(format!("Case {name}: trying length {}", progress.length));
            ControlFlow::Continue(())
        });
        query.algorithms(self.within)
    }

    /// All that is written for one case.
    fn entry(&self, cases: &Cases, name: &str, case: Case, algorithms: &[Algorithm]) -> String {
        if self.html {
            return self.section(cases, name, case, algorithms);
        }
        let mut lines = Vec::new();
        for algorithm in algorithms {
            let length = algorithm.count(self.tuning.metric());
            lines.push(self.format.choose(
                format_args!("{name}\t{length}\t{algorithm}"),
                || json!({ "case": name, "length": length, "algorithm": algorithm.to_string() }),
            ));
        }
        lines.join("\n")
    }

    /// The picture is the way round that the first algorithm needs. Each other one has its turn of U
    /// from there, in brackets.
    fn section(&self, cases: &Cases, name: &str, case: Case, algorithms: &[Algorithm]) -> String {
        let mut cube = case.cube();
        if let Some(turn) = turn_before(cases, cube, &algorithms[0]) {
            cube = cube.turn(turn);
        }
        let net = self.set.paint(cube.net()).with_fewest_arrows();
        let mut items = String::new();
        for algorithm in algorithms {
            let turn = turn_before(cases, cube, algorithm);
            let turn = turn.map(|turn| format!("({turn}) ")).unwrap_or_default();
            let length = algorithm.count(self.tuning.metric());
            items += &format!("<li>{turn}{algorithm} <small>{length}</small>\n");
        }
        let body = format!("<h2>{name}</h2>\n<ul>\n{items}</ul>");
        page::section(&page::pictures(&net, Some(self.set)), &body)
    }
}

fn turn_before(cases: &Cases, cube: Cube, algorithm: &Algorithm) -> Option<Turn> {
    cases.auf(cube, algorithm)?.before
}
