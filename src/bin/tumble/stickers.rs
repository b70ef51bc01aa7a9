//! Tells which lines of a list are stickers, and which of them make one net.

use std::collections::VecDeque;

use tumble::cube::{Algorithm, Cube};

use crate::Outcome;
use crate::input::{self, Line, Lines};

/// The stickers of a cube.
pub(crate) const COUNT: usize = 54;

/// A net starts with this many short rows, of as many stickers each.
const SHORT_ROW: usize = 3;

/// The stickers in the row after those.
const LONG_ROW: usize = 12;

pub(crate) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| !symbol.is_whitespace())
}

pub(crate) fn distinct_symbols(text: &str) -> usize {
    let mut symbols: Vec<char> = symbols(text).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols.len()
}

/// Stickers may be any symbols, such as `#`. Those of one line are evenly spaced, and as many as a
/// row of a net or some whole faces have.
pub(crate) fn is_row(line: &str) -> bool {
    let mut lengths = line.split_whitespace().map(|word| word.chars().count());
    let first = lengths.next();
    let is_even = lengths.all(|length| Some(length) == first);
    match symbols(line).count() {
        COUNT => is_even || line.parse::<Cube>().is_ok(),
        3 | 12 | 9 | 18 | 27 | 36 | 45 => is_even && distinct_symbols(line) <= 6,
        // A string that lacks a sticker or two gets an error, and is not skipped as a comment.
        50..=58 => matches!(distinct_symbols(line), 6 | 7),
        _ => false,
    }
}

/// Whether another row of three stickers would fit. A net with a symbol too few is whole, so that it
/// does not take a row from the next.
pub(crate) fn is_part_of_cube(text: &str) -> bool {
    const MOST: usize = COUNT - 3;
    text.len() <= MOST || symbols(text).count() <= MOST
}

/// Joins the lines of each net.
pub(crate) fn gather_nets(lines: Lines) -> Lines {
    input::gather(lines, is_part_of_cube, |_, next| is_part_of_cube(next))
}

/// Passes on a list of scrambles, and ends it with an error where it could be a net.
pub(crate) fn refuse_nets(lines: Lines) -> Lines {
    Box::new(WithoutNets { lines: Box::new(lines.fuse()), held: VecDeque::new(), short_rows: 0 })
}

/// The rows of a net may be valid scrambles too, and only its first long row shows it for a net. So
/// short rows are held back until the lines after them are known.
struct WithoutNets {
    lines: Lines,
    held: VecDeque<Outcome<Line>>,
    /// How many of the last lines read are short rows, up to the number that a net starts with.
    short_rows: usize,
}

impl WithoutNets {
    /// Whether the oldest line that is held needs no more input to be known for a scramble.
    fn can_release(&self) -> bool {
        let Some(oldest) = self.held.front() else { return false };
        self.held.len() > self.short_rows || is_standard_scramble(text_of(oldest))
    }
}

impl Iterator for WithoutNets {
    type Item = Outcome<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.can_release() {
            let Some(line) = self.lines.next() else { break };
            let letters = count_letters(text_of(&line));
            if letters == Some(LONG_ROW) && self.short_rows == SHORT_ROW {
                self.held.clear();
                let advice = "choose with --stickers or --scramble";
                let message = format!("these lines could be a net or scrambles; {advice}");
                return Some(Err(message.into()));
            }
            let is_short_row = letters == Some(SHORT_ROW);
            self.short_rows = if is_short_row { SHORT_ROW.min(self.short_rows + 1) } else { 0 };
            self.held.push_back(line);
        }
        self.held.pop_front()
    }
}

/// It is empty for a line that cannot be read.
fn text_of(line: &Outcome<Line>) -> &str {
    line.as_ref().map_or("", |line| line.text().unwrap_or_default())
}

/// Gives `None` if the text has other symbols too.
fn count_letters(text: &str) -> Option<usize> {
    symbols(text).all(char::is_alphabetic).then(|| symbols(text).count())
}

/// Whether a line is just as a scrambler writes it: `R U F`, with no indent, and not `RUF` or `R R F`.
/// Whoever sends that may be waiting for its answer, so it does not wait for later lines.
fn is_standard_scramble(text: &str) -> bool {
    text.parse().is_ok_and(|moves: Algorithm| moves.simplify().to_string() == text.trim_end())
}
