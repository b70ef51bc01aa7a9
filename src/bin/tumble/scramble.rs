//! `tumble scramble`: scrambles of the whole cube, or of one stage for practice.

use clap::{Args, ValueEnum};
use rand::RngExt;
use tumble::{
    Rotation,
    cube::{
        Algorithm, Case, Cases, Cube, Goal, HeldCube, Metric, MoveSet, Scheme, ScrambleKind,
        Search, SearchError, SearchOptions, Solver, Subgroup, UniformCase,
    },
};

use crate::{Outcome, goal::SetName, output};

/// Writes fair scrambles, one a line
///
/// Every cube of the set is equally likely. The pictures have green in front, and white on top or,
/// with --set, yellow.
#[derive(Args)]
pub(crate) struct Arguments {
    /// How many
    #[arg(default_value_t = 1)]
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
    /// Draw each cube under its scramble
    #[arg(long)]
    net: bool,
    /// Write a web page with pictures
    #[arg(long, conflicts_with = "net")]
    html: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Event {
    Speed,
    /// Starts and ends with R' U' F
    FewestMoves,
    /// Ends in wide moves, for a random grip
    Blindfolded,
}

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let mut heading = arguments.html.then_some("<!doctype html><title>Scrambles</title>");
    let mut print = |scramble: Algorithm, comment: &str| {
        heading.take().map(output::print).transpose()?;
        let text = format!("{}{comment}", scramble.competition());
        output::print(arguments.entry(Cube::SOLVED.apply(&scramble), &text))
    };
    let Some(set) = arguments.set else {
        let kind = match arguments.event {
            Event::Speed => ScrambleKind::Usual,
            Event::FewestMoves => ScrambleKind::FewestMoves,
            Event::Blindfolded => ScrambleKind::Blindfolded,
        };
        let solver = Solver::new();
        let scramble = || solver.random_scramble(kind, &mut rand::rng());
        return (0..arguments.count).try_for_each(|_| print(scramble(), ""));
    };

    let scramble = scrambler(arguments)?;
    let mut show = |cube, comment: &str| print(scramble(cube)?, comment);
    let (start, end) = set.goals();
    let cases = Cases::new(start, end);
    if arguments.list {
        return named_cases(&cases)?.into_iter().try_for_each(|(name, case)| {
            let odds = case.probability().recip().round();
            show(case.cube(), &format!(" // case {name}, 1 in {odds}"))
        });
    }

    let reached = Subgroup::reached_by(arguments.moves.unwrap_or(MoveSet::FACE_TURNS));
    let members = Subgroup::meeting(start);
    let smaller = if reached.count() < members.count() { &reached } else { &members };
    let case = arguments.case.as_ref().map(|name| find_case(&cases, name)).transpose()?;
    let case = case.and_then(|case| UniformCase::new(&cases, case.cube()));
    let mut rng = rand::rng();
    let mut draw = || match &case {
        Some(case) => rng.sample(case),
        None => rng.sample(smaller),
    };
    // Throwing back the cubes that are not wanted keeps the others equally likely.
    let is_wanted = |&cube: &Cube| start.is_met_by(cube) && reached.contains(cube);
    (0..arguments.count).try_for_each(|_| {
        let cube = (0..1 << 22).map(|_| draw()).find(is_wanted);
        show(cube.ok_or("found no such cube that these moves reach")?, "")
    })
}

impl Arguments {
    /// The scramble's text, with the picture that was asked for.
    fn entry(&self, cube: HeldCube, text: &str) -> String {
        let net = match self.set.map(SetName::goals) {
            None => cube.net().with_scheme(Scheme::COMPETITION),
            Some((start, end)) => {
                let yellow_on_top = Scheme::COMPETITION.rotate(Rotation::Z.pow(2));
                cube.net().with_scheme(yellow_on_top).with_mask(start.and(end))
            }
        };
        // Arrows would give away a case that is there to be recognised.
        let net = if self.list { net.with_fewest_arrows() } else { net };
        match self.set {
            _ if self.net => format!("{text}\n{}\n", output::picture(&net)),
            _ if !self.html => text.to_owned(),
            Some(set) if set.is_seen_from_above() => format!("<p>{text}</p>\n{}", net.to_svg_top()),
            _ => format!("<p>{text}</p>\n{}{}", net.to_svg(), net.to_svg_3d()),
        }
    }
}

/// The cases that need an algorithm, by their usual names, or by number if the set has none.
fn named_cases(cases: &Cases) -> Outcome<Vec<(String, Case)>> {
    let name = |number: usize, case| cases.name_of(case).map_or(number.to_string(), String::from);
    let listed = cases.list()?.into_iter().enumerate().skip(1);
    let mut named: Vec<_> = listed.map(|(number, case)| (name(number, case), case)).collect();
    named.sort_by_cached_key(|(name, _)| (name.parse::<usize>().ok(), name.clone()));
    Ok(named)
}

fn find_case(cases: &Cases, asked: &str) -> Outcome<Case> {
    let found = named_cases(cases)?.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(asked));
    Ok(found.ok_or_else(|| format!("found case {asked:?}, expected one that --list shows"))?.1)
}

type Scrambler = Box<dyn Fn(Cube) -> Result<Algorithm, SearchError>>;

fn scrambler(arguments: &Arguments) -> Outcome<Scrambler> {
    let Some(moves) = arguments.moves else {
        // A short scramble would give away a case that is there to be recognised.
        let kind = if arguments.list { ScrambleKind::Usual } else { ScrambleKind::Disguised };
        let solver = Solver::new();
        return Ok(Box::new(move |cube| Ok(solver.scramble_as(cube, kind, &mut rand::rng()))));
    };
    let options = SearchOptions::new().with_moves(moves).with_metric(Metric::SliceTurn);
    let search = Search::new(Goal::SOLVED, options)?;
    // What solves a cube's inverse reaches the cube.
    Ok(Box::new(move |cube| search.query(cube.inverse()).shortest()))
}
