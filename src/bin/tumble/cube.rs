//! `tumble cube`: from a cube's number or scramble to its net, and from its net to its number.

use clap::Args;
use serde_json::json;
use tumble::cube::{Cube, HeldCube, Scheme, Stickers};

use crate::colours::Colours;
use crate::form::{Form, Kind};
use crate::input::{self, Input, Line, Lines};
use crate::output::{self, Format};
use crate::{Outcome, stickers};

/// Writes the net of a cube's number or scramble, or the number of a net or of 54 stickers
///
/// Unless a flag says how the cubes are written, the first one decides.
#[derive(Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A number from 1, a scramble, or stickers in any six symbols. Without it, or for `-`, each
    /// line or net of standard input is answered
    cube: Vec<String>,
    /// Draw the cube's net as SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    /// Draw three of its faces as SVG
    #[arg(long, conflicts_with_all = ["svg", "json"])]
    svg_3d: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    form: Form,
}

const EXAMPLES: &str = "\
Examples:
  tumble cube 43,252,003,274,489,856,000
  tumble cube 2048 | tumble cube
  tumble cube --svg \"R U R' U'\" > net.svg";

/// No cube's number has this many digits and separators. Stickers may be digits, but are more.
const LONGER_THAN_A_NUMBER: usize = 40;

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let (kind, mut lines) = arguments.entries()?;
    if arguments.svg || arguments.svg_3d {
        let only = lines.next().expect("the input is not empty")?;
        if lines.next().transpose()?.is_some() {
            return Err("found several cubes, expected one for a picture in SVG".into());
        }
        return only.check(arguments.answer(kind, &only)).map_or(Ok(()), output::print);
    }
    let writes_nets = kind != Kind::Stickers && !arguments.format.is_json();
    let gap = if writes_nets { "\n" } else { "" };
    input::answer_each(lines, gap, |line| arguments.answer(kind, line))
}

impl Arguments {
    /// How the cubes are written, and an entry for each.
    fn entries(&self) -> Outcome<(Kind, Lines)> {
        let expected = "a cube's number, its scramble, its net or its 54 stickers";
        let lines = match self.form.kind() {
            None | Some(Kind::Stickers) => {
                self.input.lines_with_data(&self.cube, expected, stickers::is_row)?
            }
            Some(_) => self.input.lines(&self.cube, expected)?,
        };
        let (kind, lines) = match self.form.kind() {
            Some(kind) => (kind, lines),
            None => with_kind_of_first(lines)?,
        };
        Ok((kind, if kind == Kind::Stickers { stickers::gather_nets(lines) } else { lines }))
    }

    fn answer(&self, kind: Kind, line: &Line) -> Outcome<String> {
        let cube = self.form.cube_of(kind, line)?;
        if self.svg || self.svg_3d {
            return Ok(self.svg_of(cube, &Colours::of(self.form, kind, line)?));
        }
        // A scramble is applied with white on top and green in front.
        let scheme = if kind == Kind::Scramble { Scheme::COMPETITION } else { Scheme::RED_FRONT };
        if self.format.is_json() {
            let net = cube.net().with_scheme(scheme).to_string();
            let rows: Vec<&str> = net.lines().collect();
            let number = cube.as_seen().number().to_string();
            let stickers = cube.as_seen().to_string();
            return Ok(json!({ "net": rows, "number": number, "stickers": stickers }).to_string());
        }
        Ok(match kind {
            Kind::Stickers => cube.as_seen().number().to_string(),
            Kind::Scramble => output::picture(&cube.net().with_scheme(scheme)),
            Kind::Number | Kind::Reid => cube.net().with_scheme(scheme).to_string(),
        })
    }

    fn svg_of(&self, cube: HeldCube, colours: &Colours) -> String {
        let scheme = if colours.symbols().is_none() { colours.scheme() } else { Scheme::RED_FRONT };
        let net = cube.net().with_scheme(scheme);
        let picture = if self.svg { net.to_svg() } else { net.to_svg_3d() };
        picture.trim_end().to_owned()
    }
}

/// Looks at as many lines as one net could take, and puts them back.
fn with_kind_of_first(mut lines: Lines) -> Outcome<(Kind, Lines)> {
    let mut seen = Vec::new();
    let mut text = String::new();
    while stickers::is_part_of_cube(&text)
        && let Some(line) = lines.next().transpose()?
    {
        text.extend([line.text().unwrap_or_default(), "\n"]);
        seen.push(Ok(line));
    }
    Ok((kind_of(text.trim_start_matches('\n')), Box::new(seen.into_iter().chain(lines))))
}

/// Goes by the shape of the text, so that a cube with a mistake gets the error for its own kind.
fn kind_of(text: &str) -> Kind {
    let first = text.lines().next().unwrap_or_default();
    if text.parse::<Cube>().is_ok() {
        Kind::Stickers
    } else if Cube::parse_reid(first).is_ok() {
        Kind::Reid
    } else if !first.contains(char::is_alphabetic) {
        if is_list_of_numbers(text) { Kind::Number } else { Kind::Stickers }
    } else if is_list_of_scrambles(text) {
        Kind::Scramble
    } else {
        Kind::Stickers
    }
}

fn is_list_of_numbers(text: &str) -> bool {
    let lengths: Vec<usize> = text.lines().map(|line| stickers::symbols(line).count()).collect();
    let is_like_net = matches!(lengths[..], [2..=4, 2..=4, 2..=4, 11..=13, 11..=13, 11..=13, ..]);
    let has_six_colours = text.parse::<Stickers>().is_ok() && stickers::distinct_symbols(text) == 6;
    text.contains(|next: char| next.is_ascii_digit())
        && lengths[0] < LONGER_THAN_A_NUMBER
        && !is_like_net
        && !has_six_colours
}

/// Letters alone may be stickers, unless they are few and stand apart.
fn is_list_of_scrambles(text: &str) -> bool {
    let is_like_stickers = text.parse::<Stickers>().is_ok() && !text.contains(['\'', '’']);
    let has_marks = text.contains(['\'', '’', '2', '(', '[']);
    let is_few_moves = stickers::symbols(text).count() < LONGER_THAN_A_NUMBER
        && text.split_whitespace().all(|word| word.len() <= 2);
    !is_like_stickers && (has_marks || is_few_moves)
}
