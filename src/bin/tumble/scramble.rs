//! `tumble scramble`: scrambles of the whole cube, or of one stage for practice.

mod practice;

use std::mem::take;

use clap::{Args, ValueEnum};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;
use tumble::cube::{Algorithm, Cases, Cube, MoveSet, Net, Scheme, ScrambleKind, Solver};

use self::practice::Practice;
use crate::goal::SetName;
use crate::output::{self, Format, wrong_flags};
use crate::{Outcome, number, page, threads};

/// Writes fair scrambles, one a line
///
/// Every cube of the set is equally likely. The pictures have green in front, and white on top or,
/// with --set, yellow.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// How many
    #[arg(default_value_t = 1, value_parser = read_count)]
    count: usize,
    /// The competition's event to scramble for
    #[arg(long, default_value = "speed", ignore_case = true, conflicts_with = "set")]
    event: Event,
    /// Scramble only what one stage of a solve has to solve
    #[arg(long, ignore_case = true)]
    set: Option<SetName>,
    /// Deal only this case of the set, such as 27 or Ua, as --list names it
    #[arg(long, requires = "set")]
    case: Option<String>,
    /// Show each case of the set once, with its name and its odds
    #[arg(long, requires = "set", conflicts_with_all = ["count", "case", "moves"])]
    list: bool,
    /// Use these moves alone, such as "R U", and so deal only cubes of the set that they reach
    #[arg(long, requires = "set")]
    moves: Option<MoveSet>,
    /// Give the same scrambles whenever this number is given
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Draw each cube under its scramble
    #[arg(long, conflicts_with = "json")]
    net: bool,
    /// Write a web page with pictures
    #[arg(long, conflicts_with_all = ["net", "json"])]
    html: bool,
    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  tumble scramble 5 --seed 7
  tumble scramble 5 --event blindfolded --html > sheet.html
  tumble scramble 5 --set oll --case 27 --moves \"R U\" --net";

#[derive(Clone, Copy, ValueEnum)]
enum Event {
    Speed,
    /// Starts and ends with R' U' F
    FewestMoves,
    /// Ends in wide moves, for a random grip
    Blindfolded,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    if arguments.seed.is_some() && arguments.moves.is_some() {
        // On several threads, a search finds equally short solutions in any order.
        threads::start(Some(1))?;
    }
    let Some(set) = arguments.set else {
        let kind = match arguments.event {
            Event::Speed => ScrambleKind::Usual,
            Event::FewestMoves => ScrambleKind::FewestMoves,
            Event::Blindfolded => ScrambleKind::Blindfolded,
        };
        let solver = Solver::new();
        return arguments.deal(move |rng| Ok(solver.random_scramble(kind, rng)));
    };
    let (start, end) = set.goals();
    let cases = Cases::new(start, end);
    if arguments.list {
        return arguments.list_cases(&cases);
    }
    let case = match &arguments.case {
        Some(name) => Some(set.find_case(&cases, name)?.1),
        None => None,
    };
    let practice = Practice::new(start, cases, case, arguments.moves)?;
    arguments.deal(move |rng| practice.scramble(rng))
}

fn read_count(text: &str) -> Result<usize, &'static str> {
    let count = number::read(text).and_then(|count| count.try_into().ok());
    count.ok_or("expected a count, such as 5 or 1,000")
}

impl Arguments {
    /// Each scramble has its own generator, so that it is the same on whichever thread it is made.
    fn deal(
        &self,
        scramble: impl Fn(&mut StdRng) -> Outcome<Algorithm> + Send + Sync + 'static,
    ) -> Outcome<()> {
        let mut seeds = self.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        let generators = (0..self.count).map(move |_| StdRng::from_rng(&mut seeds));
        let mut heading = self.heading();
        threads::in_order(
            generators,
            move |mut rng| scramble(&mut rng),
            |scramble| {
                let scramble = scramble?;
                let text = scramble.competition().to_string();
                let entry = self.entry(&scramble, &text);
                let entry = self.format.choose(entry, || json!({ "scramble": text }));
                output::print_soon(format_args!("{}{entry}", take(&mut heading)))
            },
        )
    }

    fn list_cases(&self, cases: &Cases) -> Outcome<()> {
        let named = cases.list_by_name().map_err(wrong_flags)?;
        let solver = Solver::new();
        let mut heading = self.heading();
        for (name, case) in named {
            let scramble = solver.scramble(case.cube());
            let odds = case.probability().recip().round();
            let text = format!("{scramble} // case {name}, 1 in {odds}");
            let entry = self.format.choose(self.entry(&scramble, &text), || {
                json!({
                    "case": name,
                    "probability": case.probability(),
                    "scramble": scramble.to_string(),
                })
            });
            output::print(format_args!("{}{entry}", take(&mut heading)))?;
        }
        Ok(())
    }

    fn heading(&self) -> String {
        if self.html { page::head("Scrambles") + "\n" } else { String::new() }
    }

    /// The scramble's text, with the picture that was asked for.
    fn entry(&self, scramble: &Algorithm, text: &str) -> String {
        if self.net {
            format!("{text}\n{}\n", output::picture(&self.net_of(scramble)))
        } else if self.html {
            let pictures = page::pictures(&self.net_of(scramble), self.set);
            page::section(&pictures, &format!("<p>{text}</p>"))
        } else {
            text.to_owned()
        }
    }

    fn net_of(&self, scramble: &Algorithm) -> Net {
        let net = Cube::SOLVED.apply(scramble).net();
        let Some(set) = self.set else { return net.with_scheme(Scheme::COMPETITION) };
        let net = set.paint(net);
        // Arrows would give away a case that is there to be recognised.
        if self.list { net.with_fewest_arrows() } else { net }
    }
}
