//! The counts of moves that people and solvers add, such as `(19)`, `(29 HTM)` or `6/11`.

use crate::cube::state::{Algorithm, Metric};
use crate::cube::text::notation::syntax::{after_spaces, split_digits};
use crate::text::{Source, quote};
use crate::{ParseError, ParseErrorKind};

/// The names of each way to count, and its metric. With none, every move counts, rotations too.
const UNITS: [(&[&str], Option<Metric>); 4] = [
    (&["HTM", "FTM", "OBTM"], Some(Metric::HalfTurn)),
    (&["QTM"], Some(Metric::QuarterTurn)),
    (&["STM"], Some(Metric::SliceTurn)),
    (&["ETM"], None),
];

/// The letters that solvers write straight after a length, in the order of the [`UNITS`].
const LETTERS: [&str; 3] = ["f", "q", "s"];

/// A length in each of the [`UNITS`].
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([usize; UNITS.len()]);

impl Tally {
    pub(super) fn add(&mut self, moves: &Algorithm) {
        for (sum, (_, metric)) in self.0.iter_mut().zip(UNITS) {
            *sum += metric.map_or(moves.len(), |metric| moves.count(metric));
        }
    }
}

/// The digits of a text such as `29 HTM` or `6f*`, and the index of its unit in [`UNITS`]. The star
/// says that a length is least.
fn read_unit_count(text: &str) -> Option<(&str, usize)> {
    let (digits, name) = split_digits(text.trim())?;
    let letter = name.strip_suffix('*').unwrap_or(name);
    if let Some(unit) = LETTERS.iter().position(|&known| known == letter) {
        return Some((digits, unit));
    }
    let name = after_spaces(name);
    for (unit, (names, _)) in UNITS.iter().enumerate() {
        if names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Some((digits, unit));
        }
    }
    None
}

/// What is inside `(29 HTM)` or `(29 HTM, 35 QTM)`, if the text starts with that, and what follows.
pub(super) fn split_unit_counts(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('(')?;
    split_digits(after_spaces(text))?;
    let (inside, after) = text.split_at(text.find(['(', ')'])?);
    let after = after.strip_prefix(')')?;
    inside.split(',').all(|count| read_unit_count(count).is_some()).then_some((inside, after))
}

/// Each of the `counts`, such as `29 HTM, 35 QTM`, must be that of its line or of the whole text.
pub(super) fn check_unit_counts(
    source: Source<'_>,
    counts: &str,
    on_line: Tally,
    in_all: Tally,
) -> Result<(), ParseError> {
    for count in counts.split(',').map(str::trim) {
        let Some((digits, unit)) = read_unit_count(count) else { continue };
        let line = on_line.0[unit];
        let total = in_all.0[unit];
        if digits.parse().is_ok_and(|found| [line, total].contains(&found)) {
            continue;
        }
        let start = source.offset_of(count);
        let found = quote(count);
        let message = format_args!(
            "found {found}, expected the right count: {line} on this line, or {total} in all"
        );
        return Err(source.error(ParseErrorKind::Unexpected, start..start + count.len(), message));
    }
    Ok(())
}

/// What follows a solver's note such as `(19f)` or `(24q*)`, if the text starts with one.
pub(super) fn after_length_note(text: &str) -> Option<&str> {
    let (_, text) = split_digits(text.strip_prefix('(')?)?;
    let text = text.strip_prefix(['f', 'q', 's'])?;
    text.strip_prefix('*').unwrap_or(text).strip_prefix(')')
}

/// The digits of a note such as `(19)`, if the text starts with one, and what follows it.
pub(super) fn split_count(text: &str) -> Option<(&str, &str)> {
    let (digits, text) = split_digits(text.strip_prefix('(')?)?;
    Some((digits, text.strip_prefix(')')?))
}

/// What follows a fewest-moves count such as `6/11` or `(9-2/25)`, if the text starts with one.
pub(super) fn after_step_count(text: &str) -> Option<&str> {
    let bracketed = text.strip_prefix('(');
    let (_, mut text) = split_digits(bracketed.unwrap_or(text))?;
    while let Some(cancelled) = text.strip_prefix(['-', '+']) {
        (_, text) = split_digits(cancelled)?;
    }
    let (_, text) = split_digits(text.strip_prefix('/')?)?;
    if bracketed.is_some() { text.strip_prefix(')') } else { Some(text) }
}
