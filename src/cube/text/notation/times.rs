//! The letter `x`, which is a rotation, and is also how people write "times".

use crate::ParseError;
use crate::cube::text::notation::cursor::Cursor;
use crate::cube::text::notation::hints;
use crate::cube::text::notation::syntax::{Dialect, PRIMES, after_spaces, split_digits};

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

/// The digits of `(x6)` or `[x6]`, if the text starts with that, and what follows it.
fn split_bracketed_times(text: &str) -> Option<(&str, &str)> {
    let text = after_spaces(text.strip_prefix(['(', '['])?).strip_prefix(['x', 'X'])?;
    let (digits, text) = split_digits(text)?;
    Some((digits, after_spaces(text).strip_prefix([')', ']'])?))
}

/// The error for the text from the start of `found` to the start of `after`.
fn refuse(
    cursor: Cursor<'_>,
    found: &str,
    after: &str,
    times: &str,
    dialect: Dialect,
) -> ParseError {
    let source = cursor.source();
    let span = source.offset_of(found)..source.offset_of(after);
    hints::repeat_or_rotation(source, span, times, dialect)
}

/// Refuses the `x3` of `R U x3` or `x3 (R U)`, if it is next. `x2` is how a half rotation is always
/// written.
#[inline]
pub(super) fn check_plain(
    cursor: Cursor<'_>,
    dialect: Dialect,
    follows_move: bool,
) -> Result<(), ParseError> {
    let rest = cursor.rest();
    let Some((times, after)) = split_times(rest) else { return Ok(()) };
    if matches!(times, "" | "0" | "1" | "2") {
        return Ok(());
    }
    if follows_move || after_spaces(after).starts_with(['(', '[']) {
        return Err(refuse(cursor, rest, after, times, dialect));
    }
    Ok(())
}

/// Refuses the `(x2)` of `R U (x2)`, if it is next, where a move has been read. In a fewest-moves
/// text that one is a rotation of the inverse cube.
pub(super) fn check_bracketed(cursor: Cursor<'_>, dialect: Dialect) -> Result<(), ParseError> {
    let rest = cursor.rest();
    match split_bracketed_times(rest) {
        None | Some(("0" | "1", _)) => Ok(()),
        Some(("2", _)) if dialect == Dialect::FewestMoves => Ok(()),
        Some((times, after)) => Err(refuse(cursor, rest, after, times, dialect)),
    }
}

/// Refuses `(R U)x2`, `(R U) x2` and `(R U)3x`, where the bracket and its number have been read.
pub(super) fn check_after_bracket(
    cursor: Cursor<'_>,
    dialect: Dialect,
    doubling: Doubling,
) -> Result<(), ParseError> {
    let rest = cursor.rest();
    let next = after_spaces(rest);
    let is_spaced = next.len() < rest.len();
    match split_times(next) {
        None => Ok(()),
        Some(("" | "1", _)) if is_spaced => Ok(()),
        Some(("2", _)) if is_spaced && doubling == Doubling::Unlikely => Ok(()),
        Some(("", after)) => check_number_before_x(cursor, dialect, after),
        Some((times, after)) => Err(refuse(cursor, next, after, times, dialect)),
    }
}

/// Refuses the `3x` of `(R U)3x`, whose `x` is next and is followed by `after`.
fn check_number_before_x(
    cursor: Cursor<'_>,
    dialect: Dialect,
    after: &str,
) -> Result<(), ParseError> {
    let start = cursor.since(0).trim_end_matches(|last: char| last.is_ascii_digit()).len();
    let times = cursor.since(start);
    if times.is_empty() {
        return Ok(());
    }
    let source = cursor.source();
    let other = "that and a rotation, written `x` after a space";
    Err(hints::repeat_or(source, start..source.offset_of(after), times, dialect, other))
}
