//! `tumble die`: how a die lies after some rolls, and the fewest rolls to a cell.

use std::ops::Range;

use clap::Args;
use serde_json::json;
use tumble::die::{Die, Offset, Roll, Rolls, Side};

use crate::Outcome;
use crate::input::{self, Input};
use crate::output::Format;

/// How many cells away `--to` may be along each axis. Every roll is written out.
const FARTHEST: i32 = 10_000_000;

/// Rolls a die and writes the label on its bottom
///
/// A layout gives each label and then its side: north, south, east, west, top or bottom. Rolls are
/// the letters N, S, E and W, or those words. Either may come first.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Rolls and a layout. Without them, or for `-`, each line of standard input is answered
    words: Vec<String>,
    /// Write the whole layout
    #[arg(long, group = "answer")]
    layout: bool,
    /// Draw the die unfolded, with its top in the middle
    #[arg(long, group = "answer")]
    net: bool,
    /// Write the fewest further rolls on to the cell that is this far east and north
    #[arg(long, group = "answer", value_name = "EAST,NORTH", value_parser = read_cell)]
    #[arg(allow_hyphen_values = true)]
    to: Option<Offset>,
    /// Arrive there with these labels on these sides, such as 6T or "1T 2S"
    #[arg(long, requires = "to", value_name = "FACES", value_parser = read_faces)]
    showing: Option<Faces>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
}

/// Labels, and the sides that they are to be on.
type Faces = Vec<(u8, Side)>;

const EXAMPLES: &str = "\
Examples:
  tumble die NWSS, 1S 2B 3E 4W 5T 6N
  tumble die --net 1S 2B 3E 4W 5T 6N north west
  tumble die --to 3,-2 --showing 6T 1T 2S 3E 4W 5N 6B";

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    let expected = "rolls and a layout, such as `NWSS, 1S 2B 3E 4W 5T 6N`";
    let lines = arguments.input.lines(&arguments.words, expected)?;
    let writes_nets = arguments.net && !arguments.format.is_json();
    let gap = if writes_nets { "\n" } else { "" };
    let lines = input::gather(lines, |text| half_of(text).is_some(), are_halves);
    input::answer_each(lines, gap, |line| arguments.answer(rolled_die(line.text()?)?))
}

impl Arguments {
    fn answer(&self, die: Die) -> Outcome<String> {
        if let Some(cell) = self.to {
            return self.path(die, cell);
        }
        let object = || {
            let mut object = json!({ "bottom": die[Side::Bottom], "layout": die.to_string() });
            if self.net {
                object["net"] = die.net().to_string().lines().collect();
            }
            object
        };
        Ok(if self.layout {
            self.format.choose(die, object)
        } else if self.net {
            self.format.choose(die.net(), object)
        } else {
            self.format.choose(die[Side::Bottom], object)
        })
    }

    fn path(&self, die: Die, cell: Offset) -> Outcome<String> {
        let faces = self.showing.as_deref().unwrap_or_default();
        let path = die.path_to(cell, |end| faces.iter().all(|&(label, side)| end[side] == label));
        let rolls: Rolls = path.ok_or("no rolls bring this die there, showing that")?.collect();
        Ok(self.format.choose(&rolls, || {
            let layout = die.apply(&rolls).to_string();
            json!({ "layout": layout, "length": rolls.len(), "rolls": rolls.to_string() })
        }))
    }
}

fn rolled_die(text: &str) -> Outcome<Die> {
    let layout = place_of_layout(text).unwrap_or(text.len()..text.len());
    let before = read_rolls(text, 0..layout.start)?;
    let die: Die = in_place(text, layout.clone()).parse()?;
    let after = read_rolls(text, layout.end..text.len())?;
    if !before.is_empty() && !after.is_empty() {
        return Err("found rolls both before and after the layout, expected them together".into());
    }
    Ok(die.apply(&before).apply(&after))
}

/// Rolls have no digits. So the layout runs from the first digit to the letters after the last.
fn place_of_layout(text: &str) -> Option<Range<usize>> {
    let start = text.find(char::is_numeric)?;
    let last_digit = text.rfind(char::is_numeric)?;
    let rest = text[last_digit..].trim_start_matches(char::is_alphanumeric);
    Some(start..text.len() - rest.len())
}

/// Part of a text, after spaces that keep each character in its line and column for an error.
fn in_place(text: &str, part: Range<usize>) -> String {
    let blanks = text[..part.start].chars().map(|next| if next == '\n' { next } else { ' ' });
    blanks.collect::<String>() + &text[part]
}

fn read_rolls(text: &str, part: Range<usize>) -> Outcome<Rolls> {
    if let Ok(rolls) = text[part.clone()].parse() {
        return Ok(rolls);
    }
    let mut letters = String::new();
    for piece in in_place(text, part).split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let Ok(roll) = word.parse::<Roll>() else {
            letters += piece;
            continue;
        };
        // The letter is padded to the word's width, which keeps the columns for an error.
        let width = word.len();
        letters += &format!("{roll:width$}{}", &piece[width..]);
    }
    Ok(letters.parse()?)
}

#[derive(PartialEq, Eq)]
enum Half {
    Rolls,
    Layout,
}

/// A line with only rolls or only a layout may have the other half on the next line. A comma before
/// or after a layout says that there are no rolls.
fn half_of(text: &str) -> Option<Half> {
    let text = text.trim();
    match place_of_layout(text) {
        None => Some(Half::Rolls),
        Some(place) => (place.len() == text.len()).then_some(Half::Layout),
    }
}

fn are_halves(first: &str, second: &str) -> bool {
    half_of(second).is_some_and(|half| Some(half) != half_of(first))
}

fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

fn read_cell(text: &str) -> Result<Offset, String> {
    if let Some((east, north)) = text.split_once(',')
        && let Some(east) = read_distance(east)
        && let Some(north) = read_distance(north)
    {
        return Ok(Offset { east, north });
    }
    Err(format!("expected cells east and north, such as 3,-2, each at most {FARTHEST}"))
}

fn read_distance(text: &str) -> Option<i32> {
    let cells = text.trim().parse().ok()?;
    (-FARTHEST..=FARTHEST).contains(&cells).then_some(cells)
}

fn read_faces(text: &str) -> Result<Faces, &'static str> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let faces: Option<Faces> = words.map(read_face).collect();
    faces.ok_or("expected labels with their sides, such as 6T or \"1T 2S\"")
}

fn read_face(word: &str) -> Option<(u8, Side)> {
    let (label, side) = word.split_at(word.find(char::is_alphabetic)?);
    Some((label.parse().ok()?, side.parse().ok()?))
}
