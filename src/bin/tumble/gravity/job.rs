//! Finds the tilts and the grid's text, among the arguments and in the input.

use tumble::BigUint;
use tumble::gravity::{Direction, Tilts};

use super::list;
use crate::input::{self, Input};
use crate::output::quote;
use crate::{Outcome, number};

const EXPECTED: &str = "a count and a direction, such as `10 up`, or tilts such as LLUR";

pub(super) struct Job {
    pub(super) motion: Motion,
    pub(super) rows: Rows,
    /// With the count and the direction on lines of their own, this is the form in which the puzzle
    /// is usually set. There the grid is square, and spaces at the ends of rows may be left out.
    pub(super) is_square: bool,
}

pub(super) enum Motion {
    /// Tilts in rotating order.
    Spin { count: BigUint, first: Direction },
    /// Each of these tilts once.
    Sequence(Tilts),
}

pub(super) enum Rows {
    /// Lines, or a list.
    Text(String),
    /// An argument for each row.
    Words(Vec<String>),
}

impl Rows {
    fn read(words: &[String], input: &Input) -> Outcome<Self> {
        if let Some(text) = input.whole(words, "a grid with a tile")? {
            return Ok(Self::Text(text));
        }
        if words.iter().all(|word| input::is_file(word)) {
            let found = quote(&words[0]);
            return Err(format!(
                "found {found}, which could be a file or a row; \
                 write --file {found} for the file, or '[{found}]' for the row"
            )
            .into());
        }
        if let [word] = words
            && word.contains("\\n")
            && !list::is_list(word)
        {
            return Err("found `\\n`, which could be a line ending or two tiles; \
                        give each row as an argument of its own, or the rows as a list"
                .into());
        }
        // The shell splits a list that is not in quotes. Its reader will say so.
        let is_split_list = words[0].starts_with('[') && words[0].ends_with(',');
        Ok(if words.len() == 1 || is_split_list {
            Self::Text(words.join(" "))
        } else {
            Self::Words(words.to_vec())
        })
    }
}

impl Job {
    pub(super) fn read(words: &[String], input: &Input) -> Outcome<Self> {
        let (motion, rest) = match words {
            [] => return Self::read_input(words, input),
            [dash] if dash == "-" => return Self::read_input(words, input),
            [first, rest @ ..] if let Some(tilts) = read_sequence(first) => {
                refuse_tilts_as_rows(first, rest.iter().map(String::as_str))?;
                (tilts, rest)
            }
            [count, direction, rest @ ..] => (read_spin(count, direction)?, rest),
            [word] => {
                let error = format!("found {}, expected {EXPECTED}", quote(word));
                return Err(input::advise_if_file(error.into(), word));
            }
        };
        Ok(Self { motion, rows: Rows::read(rest, input)?, is_square: false })
    }

    fn read_input(words: &[String], input: &Input) -> Outcome<Self> {
        let text = input.whole(words, "a line such as `10 up`, and then a grid")?;
        let text = text.expect("no word is a row");
        let (head, rest) = split_line(text.trim_start());
        if is_number(head) {
            return Self::read_square_puzzle(head, rest);
        }
        let motion = read_tilts_line(head.trim())?;
        if matches!(motion, Motion::Sequence(_)) {
            refuse_tilts_as_rows(head.trim(), rest.trim_end_matches('\n').lines())?;
        }
        refuse_blank_first_row(rest)?;
        Ok(Self { motion, rows: Rows::Text(rest.to_owned()), is_square: false })
    }

    /// After the count's line come the direction, a blank line and the grid.
    fn read_square_puzzle(count: &str, rest: &str) -> Outcome<Self> {
        let (direction, rest) = split_line(rest.trim_start());
        let motion = read_spin(count, direction)?;
        let (gap, after_gap) = split_line(rest);
        let has_gap = gap.trim().is_empty();
        if has_gap && is_full_row(gap, after_gap) {
            return Err("found a row of spaces under the direction, which could be the gap above \
                        the grid or its first row; put an empty line above the grid"
                .into());
        }
        let grid = if has_gap { after_gap } else { rest };
        refuse_blank_last_row(grid)?;
        Ok(Self { motion, rows: Rows::Text(grid.to_owned()), is_square: true })
    }
}

/// What follows a sequence may be meant as more of it, as in `left up`, or as its count, as in `up 2`.
fn refuse_tilts_as_rows<'a>(tilts: &str, mut rows: impl Iterator<Item = &'a str>) -> Outcome<()> {
    // With a space it is plainly a row, such as `128 256 512`.
    let Some(first) = rows.next().filter(|row| !row.contains(' ')) else { return Ok(()) };
    let mut others = rows.peekable();
    let are_others_numbers = others.peek().is_some() && others.all(is_number);
    let (meaning, advice) = if read_sequence(first).is_some() {
        ("more tilts", "write all the tilts together, such as LLUR")
    } else if tilts.parse::<Direction>().is_ok() && is_number(first) && !are_others_numbers {
        ("a count", "put a count before the direction")
    } else {
        return Ok(());
    };
    Err(format!(
        "found {} after {}, which could be {meaning} or a row; {advice}, or give the rows as a list",
        quote(first),
        quote(tilts)
    )
    .into())
}

fn is_number(text: &str) -> bool {
    number::read(text).is_some()
}

/// The first line without its ending, and the rest.
fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// Whether a line is as long as all the `others`.
fn is_full_row(line: &str, others: &str) -> bool {
    !line.is_empty() && others.lines().all(|other| other.chars().count() <= line.len())
}

fn refuse_blank_first_row(grid: &str) -> Outcome<()> {
    let (first, others) = split_line(grid);
    let is_clear = !first.trim().is_empty() || is_full_row(first, others);
    if is_clear || others.trim().is_empty() || list::is_list(others) {
        return Ok(());
    }
    let rows = others.lines().count();
    Err(format!(
        "found a blank line under the tilts, which could be an empty row or only a gap\n\
         For a grid of height {}, fill that line with a space for each cell\n\
         For a grid of height {rows}, delete it",
        rows + 1
    )
    .into())
}

/// Below a square, a stray blank line would make the grid both higher and wider.
fn refuse_blank_last_row(grid: &str) -> Outcome<()> {
    let height = grid.lines().count();
    let width = grid.lines().map(|row| row.chars().count()).max().unwrap_or(0);
    let ends_blank = grid.lines().next_back().is_some_and(|row| row.trim().is_empty());
    if !ends_blank || height <= width || grid.trim().is_empty() || list::is_list(grid) {
        return Ok(());
    }
    Err(format!(
        "found a blank line under the grid, which could be an empty row or no row at all\n\
         For a grid of {height}×{height}, fill that line with {height} spaces; otherwise delete it"
    )
    .into())
}

/// One line that has all the tilts.
fn read_tilts_line(line: &str) -> Outcome<Motion> {
    const GAPS: [char; 3] = [' ', '\t', ','];
    if let Some(sequence) = read_sequence(line) {
        return Ok(sequence);
    }
    match line.trim_end_matches(GAPS).rsplit_once(GAPS) {
        Some((count, direction)) => read_spin(count.trim_end_matches(GAPS), direction),
        None => Err(format!("found {}, expected {EXPECTED}", quote(line)).into()),
    }
}

/// Letters such as `LLUR`, or words such as `left, up`.
fn read_sequence(text: &str) -> Option<Motion> {
    let mut tilts = Tilts::new();
    for word in text.split([' ', '\t', ',']) {
        match word.parse::<Direction>() {
            Ok(direction) => tilts.push(direction),
            Err(_) => tilts.extend(&word.parse::<Tilts>().ok()?),
        }
    }
    (!tilts.is_empty()).then_some(Motion::Sequence(tilts))
}

fn read_spin(count: &str, direction: &str) -> Outcome<Motion> {
    let count = number::read(count).ok_or_else(|| {
        format!("found {}, expected a count in digits, or tilts such as LLUR", quote(count))
    })?;
    let first = match direction.trim().as_bytes() {
        &[digit @ b'0'..=b'3'] => Direction::ALL[usize::from(digit - b'0')],
        _ => direction.parse().map_err(|_| {
            let expected = "up, right, down or left, its initial, or 0 to 3";
            format!("in the direction, found {}, expected {expected}", quote(direction))
        })?,
    };
    Ok(Motion::Spin { count, first })
}
