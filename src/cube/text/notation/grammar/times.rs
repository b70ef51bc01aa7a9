//! The letter `x`, which is a rotation, and is also how people write "times".

use crate::ParseError;
use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::gaps::{
    PRIMES, after_spaces, split_bracketed_times, split_digits,
};
use crate::cube::text::notation::grammar::Reader;
use crate::cube::text::notation::hints;

/// Whether a spaced `x2` after a bracket could be meant to repeat it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubling {
    Possible,
    Unlikely,
}

/// The digits after an `x` that starts the text, which may be none, and what follows them. A prime,
/// or any other spelling of an amount, shows that it is a rotation.
fn split_times(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['x', 'X'])?;
    let (digits, after) = split_digits(text).unwrap_or(("", text));
    let is_amount = after.starts_with(|next| PRIMES.contains(next) || "i²³^".contains(next));
    (!is_amount).then_some((digits, after))
}

impl Reader<'_> {
    fn follows_move(&self) -> bool {
        self.frame.items > 0 || self.length_so_far().moves > 0
    }

    fn refuse_times(&self, found: &str, after: &str, times: &str) -> ParseError {
        let source = self.cursor.source;
        let span = source.offset_of(found)..source.offset_of(after);
        hints::repeat_or_rotation(source, span, times, self.dialect)
    }

    /// Refuses the `x3` of `R U x3` or `x3 (R U)`, if it is next. `x2` is how a half rotation is always written.
    pub(super) fn check_plain_times(&self) -> Result<(), ParseError> {
        let rest = self.cursor.rest();
        match split_times(rest) {
            Some((times, after))
                if !matches!(times, "" | "0" | "1" | "2")
                    && (self.follows_move() || after_spaces(after).starts_with(['(', '['])) =>
            {
                Err(self.refuse_times(rest, after, times))
            }
            _ => Ok(()),
        }
    }

    /// Refuses the `(x2)` of `R U (x2)`, if it is next. In a fewest-moves text that one is a
    /// rotation of the inverse cube.
    pub(super) fn check_bracketed_times(&self) -> Result<(), ParseError> {
        let rest = self.cursor.rest();
        match split_bracketed_times(rest).filter(|_| self.follows_move()) {
            None | Some(("0" | "1", _)) => Ok(()),
            Some(("2", _)) if self.dialect == Dialect::FewestMoves => Ok(()),
            Some((times, after)) => Err(self.refuse_times(rest, after, times)),
        }
    }

    /// Refuses `(R U)x2`, `(R U) x2` and `(R U)3x`, where the bracket and its number have been read.
    pub(super) fn check_times_after_bracket(&self, doubling: Doubling) -> Result<(), ParseError> {
        let (before, rest) = self.cursor.source.0.split_at(self.cursor.at);
        let next = after_spaces(rest);
        let is_spaced = next.len() < rest.len();
        match split_times(next) {
            None => Ok(()),
            Some(("" | "1", _)) if is_spaced => Ok(()),
            Some(("2", _)) if is_spaced && doubling == Doubling::Unlikely => Ok(()),
            Some(("", after)) => {
                let times =
                    &before[before.trim_end_matches(|last: char| last.is_ascii_digit()).len()..];
                if times.is_empty() {
                    return Ok(());
                }
                let source = self.cursor.source;
                let span = source.offset_of(times)..source.offset_of(after);
                let other = "that and a rotation, written `x` after a space";
                Err(hints::repeat_or(source, span, times, self.dialect, other))
            }
            Some((times, after)) => Err(self.refuse_times(next, after, times)),
        }
    }
}
