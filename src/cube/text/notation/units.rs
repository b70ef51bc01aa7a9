//! Counts that name their unit, such as `(29 HTM)` or `(12q*, 6f*)`.

use crate::cube::state::{Algorithm, Metric};
use crate::cube::text::notation::gaps::{after_spaces, split_digits};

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
pub(super) struct Tally(pub(super) [usize; UNITS.len()]);

impl Tally {
    pub(super) fn add(&mut self, moves: &Algorithm) {
        for (sum, (_, metric)) in self.0.iter_mut().zip(UNITS) {
            *sum += metric.map_or(moves.len(), |metric| moves.count(metric));
        }
    }
}

/// The digits and the unit of a text such as `29 HTM` or `6f*`. The star says that a length is least.
pub(super) fn read_count(text: &str) -> Option<(&str, usize)> {
    let (digits, name) = split_digits(text.trim())?;
    let letter = name.strip_suffix('*').unwrap_or(name);
    if let Some(unit) = LETTERS.iter().position(|&known| known == letter) {
        return Some((digits, unit));
    }
    let is_name = |known: &&str| known.eq_ignore_ascii_case(after_spaces(name));
    Some((digits, UNITS.iter().position(|(names, _)| names.iter().any(is_name))?))
}

/// What is inside `(29 HTM)` or `(29 HTM, 35 QTM)`, if the text starts with that, and what follows.
pub(super) fn split_unit_counts(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('(')?;
    split_digits(after_spaces(text))?;
    let (inside, after) = text.split_at(text.find(['(', ')'])?);
    let after = after.strip_prefix(')')?;
    inside.split(',').all(|count| read_count(count).is_some()).then_some((inside, after))
}
