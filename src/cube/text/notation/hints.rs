//! Refusals that name the likely cause, and show the spelling that works.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use core::ops::Range;

use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::gaps::{
    LINE_ENDINGS, PRIMES, TIMES_SIGNS, after_spaces, after_step_count, is_line_start, rest_of_line,
    split_digits,
};
use crate::cube::text::notation::words::Cursor;
use crate::text::{Source, quote};
use crate::{ParseError, ParseErrorKind};

/// Longer moves than this are shown as `…`, so that the number after them is not cut off.
const MOST_QUOTED_BYTES: usize = 26;

pub(super) const NOT_A_LINE_NUMBER: &str =
    "a move (leave out the line's number; a note goes after `//`)";

/// The error for a character that starts nothing.
#[cold]
pub(super) fn not_a_move(cursor: Cursor<'_>, dialect: Dialect) -> ParseError {
    let Cursor { source, at } = cursor;
    let rest = cursor.rest();
    let is_fewest_moves = rest.starts_with("^(") || after_step_count(rest).is_some();
    let expected = match (cursor.peek(), times_in(rest)) {
        _ if is_fewest_moves && dialect != Dialect::FewestMoves => {
            "a move (this looks like a fewest-moves text, which is a dialect of its own)".into()
        }
        _ if is_from_link(rest) => {
            "a move (this looks like text from a link, where `_`, `+` and `%20` stand for a space, \
             and `-` and `%27` for a prime: copy the moves from the page itself)"
                .into()
        }
        (Some('0'..='9'), Some((times, after))) => stray_number(cursor, &times, after, dialect),
        (_, Some((times, _))) => {
            format!("a move; a repeat is {}", repeat_before(source, at, &times, dialect))
        }
        (Some(':'), _) => "a move (a conjugate is written `[A: B]`, unless the dialect is the \
                           blindfolded one, and a label goes after `//`)"
            .into(),
        (Some('@'), _) if split_digits(&rest[1..]).is_some() => {
            "a move (this looks like a timed log, which is a type of its own)".into()
        }
        (Some('/'), _) => {
            "a move (a slash commutator is written `[U/M']`, and a comment starts with `//`)".into()
        }
        (Some('#'), _) => "a move (a comment starts with `//`)".into(),
        (Some('*' | '@'), _) => {
            "a move (write an insertion's moves in the place of its mark)".into()
        }
        (Some('{' | '<' | '（'), _) => "a move (a group is written `(R U)`, or `(R U)3`)".into(),
        (Some('A'..='Z' | 'a'..='z'), _) => {
            "a move such as `R`, `U'` or `F2`, or `//` before words".into()
        }
        _ => "a move such as `R`, `U'` or `F2`".into(),
    };
    source.unexpected(at, expected)
}

/// Whether the word that starts the text is a web address, or is encoded as one is.
fn is_from_link(text: &str) -> bool {
    let word = text.split(char::is_whitespace).next().unwrap_or(text);
    let has_escape = word.as_bytes().windows(3).any(|three| {
        three[0] == b'%' && three[1].is_ascii_hexdigit() && three[2].is_ascii_hexdigit()
    });
    has_escape || word.starts_with('_') || word.contains("://") || word.contains("alg=")
}

/// What was expected in place of a number that belongs to no move or bracket.
fn stray_number(cursor: Cursor<'_>, number: &str, after: &str, dialect: Dialect) -> String {
    let is_letter = |next: char| next.is_ascii_alphabetic() && !"xX".contains(next);
    let next = after_spaces(after);
    let is_before_moves =
        next.len() < after.len() && next.starts_with(['U', 'R', 'F', 'D', 'L', 'B']);
    if is_line_start(cursor.source, cursor.at)
        && (is_before_moves || next.starts_with([')', '.', ':']))
    {
        return NOT_A_LINE_NUMBER.into();
    }
    let word = next.split(|next| !is_letter(next)).next().unwrap_or_default();
    let repeat = match next_bracket(after) {
        Some(bracket) => spell(bracket, number, dialect),
        None if after.starts_with('.') || (word.len() > 2 && word != "times") => {
            return "a move (a note goes after `//`)".into();
        }
        None if after.starts_with(is_letter) => {
            return "a move (no layer numbers, which are for bigger cubes)".into();
        }
        None => repeat_before(cursor.source, cursor.at, number, dialect),
    };
    format!("a move (no space before an amount); a repeat is {repeat}")
}

/// The error for `span`, which may be a repeat of what is before it, or may be `other`.
#[cold]
pub(super) fn repeat_or(
    source: Source<'_>,
    span: Range<usize>,
    times: &str,
    dialect: Dialect,
    other: impl fmt::Display,
) -> ParseError {
    let found = quote(&source.0[span.clone()]);
    let repeat = repeat_before(source, span.start, times, dialect);
    let message = format_args!("found {found}, which could mean a repeat, {repeat}, or {other}");
    source.error(ParseErrorKind::Ambiguous, span, message)
}

/// The error for an `x3` or an `(x3)` that follows moves.
#[cold]
pub(super) fn repeat_or_rotation(
    source: Source<'_>,
    span: Range<usize>,
    times: &str,
    dialect: Dialect,
) -> ParseError {
    let quarters = times.bytes().fold(0, |rest, digit| (rest * 10 + (digit - b'0')) % 4);
    let before = source.0[..span.start].trim_end().trim_end_matches(|last| PRIMES.contains(last));
    let rotation = match quarters {
        0 => "a whole revolution, which is no move",
        1 => "a rotation, written `x` after a space",
        2 if before.ends_with([')', ']']) => "a rotation, written `x2'` after a space",
        2 => "a rotation, written `x2` after a space",
        _ => "a rotation, written `x'` after a space",
    };
    repeat_or(source, span, times, dialect, rotation)
}

/// The error for `A, B` outside square brackets.
#[cold]
pub(super) fn commutator_or_list(source: Source<'_>, span: Range<usize>) -> ParseError {
    let text = source.0[span].trim();
    let moves = text
        .split("//")
        .next()
        .unwrap_or(text)
        .trim_matches(|end: char| end == ',' || end.is_whitespace());
    let start = source.offset_of(moves);
    let (found, bracket) = (quote(moves), format!("[{moves}]"));
    let bracket = quote(if bracket.len() <= MOST_QUOTED_BYTES { &bracket } else { "[A, B]" });
    let message = format_args!(
        "found {found}, which could mean a commutator, written {bracket} unless the dialect is \
         the blindfolded one, or a list of moves, written without the comma"
    );
    source.error(ParseErrorKind::Ambiguous, start..start + moves.len(), message)
}

/// The error for square brackets with no `,` or `:`, whose `]` is next.
#[cold]
pub(super) fn plain_square(cursor: Cursor<'_>, start: usize, dialect: Dialect) -> ParseError {
    let inside = cursor.source.0[start + 1..cursor.at].trim();
    let rule = "`,` or `:` inside square brackets";
    let expected = match times_in(after_spaces(&cursor.rest()[1..])) {
        Some((times, _)) => {
            format!("{rule}; a repeat is {}", spell(&format!("({inside})"), &times, dialect))
        }
        None => format!("{rule}, unless they hold only rotations"),
    };
    cursor.source.unexpected(cursor.at, expected)
}

/// The number of `3`, `x3`, `* 3`, `times 3` or `³`, if the text starts with one, and what follows.
fn times_in(text: &str) -> Option<(String, &str)> {
    let unsigned = text.strip_prefix(TIMES_SIGNS).or(text.strip_prefix(['x', 'X']));
    let text = after_spaces(unsigned.or(text.strip_prefix("times")).unwrap_or(text));
    if let Some((digits, rest)) = split_digits(text) {
        return Some((digits.into(), rest));
    }
    let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| text.starts_with(digit))?;
    Some((raised.to_string(), ""))
}

/// The group after the number in `3(R U)` or `3x (R U)`.
fn next_bracket(text: &str) -> Option<&str> {
    let text = rest_of_line(text).trim_start_matches(is_padding);
    let end = text.strip_prefix('(')?.find(['(', ')'])? + 1;
    Some(if text[end..].starts_with(')') { &text[..=end] } else { "(…)" })
}

/// What stands between a repeat's number and its moves.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || TIMES_SIGNS.contains(&character) || "xX".contains(character)
}

/// How to repeat the bracket that ends before `at`, or else the moves of the line so far.
fn repeat_before(source: Source<'_>, at: usize, times: &str, dialect: Dialect) -> String {
    let line = source.0[source.start()..at].rsplit(LINE_ENDINGS).next().unwrap_or_default();
    let line = line.trim_end_matches(|last| is_padding(last) || "([".contains(last));
    let is_bracket = line.ends_with([')', ']']);
    let mut depth = 0;
    for (offset, byte) in line.bytes().enumerate().rev() {
        match byte {
            b')' | b']' => depth += 1,
            b'(' | b'[' if depth == 1 && is_bracket => {
                return spell(&line[offset..], times, dialect);
            }
            b'(' | b'[' if depth > 0 => depth -= 1,
            b'(' | b'[' | b',' | b':' if depth == 0 => {
                return spell(&format!("({})", line[offset + 1..].trim()), times, dialect);
            }
            _ => {}
        }
    }
    spell(&format!("({})", if depth == 0 { line.trim() } else { "…" }), times, dialect)
}

fn spell(bracket: &str, times: &str, dialect: Dialect) -> String {
    if dialect == Dialect::FewestMoves {
        return "written out, as round brackets hold moves on the inverse cube".into();
    }
    let is_quotable = (3..=MOST_QUOTED_BYTES).contains(&bracket.len()) && !bracket.contains('/');
    let times = Some(times.trim_start_matches('0')).filter(|times| !times.is_empty());
    let spelling = format!("{}{}", if is_quotable { bracket } else { "(…)" }, times.unwrap_or("0"));
    format!("written {}", quote(&spelling))
}
