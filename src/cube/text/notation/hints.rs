//! Refusals that name the likely cause, and show the spelling that works.

use alloc::format;
use alloc::string::{String, ToString};
use core::ops::Range;

use crate::cube::text::notation::counts::after_step_count;
use crate::cube::text::notation::cursor::Cursor;
use crate::cube::text::notation::syntax::{
    Dialect, PRIMES, TIMES_SIGNS, after_spaces, is_line_start, line_before, quarters_of,
    rest_of_line, split_digits,
};
use crate::text::{Source, quote};
use crate::{ParseError, ParseErrorKind};

/// Longer moves than this are shown as `…`, so that the number after them is not cut off.
const MOST_QUOTED_BYTES: usize = 26;

pub(super) const NOT_A_LINE_NUMBER: &str =
    "a move (leave out the line's number; a note goes after `//`)";

/// The error for a character that starts nothing.
#[cold]
pub(super) fn not_a_move(cursor: Cursor<'_>, dialect: Dialect) -> ParseError {
    let rest = cursor.rest();
    let is_fewest_moves = rest.starts_with("^(") || after_step_count(rest).is_some();
    if is_fewest_moves && dialect != Dialect::FewestMoves {
        let expected =
            "a move (this looks like a fewest-moves text, which is a dialect of its own)";
        return cursor.unexpected(expected);
    }
    if is_from_link(rest) {
        return cursor.unexpected(
            "a move (this looks like text from a link, where `_`, `+` and `%20` stand for a space, \
             and `-` and `%27` for a prime: copy the moves from the page itself)",
        );
    }
    let Some((times, after)) = times_in(rest) else {
        return cursor.unexpected(stray_character(rest));
    };
    if split_digits(rest).is_some() {
        return cursor.unexpected(&stray_number(cursor, &times, after, dialect));
    }
    let repeat = repeat_before(cursor.source(), cursor.at(), &times, dialect);
    cursor.unexpected(&format!("a move; a repeat is {repeat}"))
}

/// What was expected in place of the character that starts the text.
fn stray_character(text: &str) -> &'static str {
    match text.chars().next() {
        Some(':') => {
            "a move (a conjugate is written `[A: B]`, unless the dialect is the blindfolded one, \
             and a label goes after `//`)"
        }
        Some('@') if split_digits(&text[1..]).is_some() => {
            "a move (this looks like a timed log, which is a type of its own)"
        }
        Some('/') => {
            "a move (a slash commutator is written `[U/M']`, and a comment starts with `//`)"
        }
        Some('#') => "a move (a comment starts with `//`)",
        Some('*' | '@') => "a move (write an insertion's moves in the place of its mark)",
        Some('{' | '<' | '（') => "a move (a group is written `(R U)`, or `(R U)3`)",
        Some('A'..='Z' | 'a'..='z') => "a move such as `R`, `U'` or `F2`, or `//` before words",
        _ => "a move such as `R`, `U'` or `F2`",
    }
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
    let next = after_spaces(after);
    let is_before_moves =
        next.len() < after.len() && next.starts_with(['U', 'R', 'F', 'D', 'L', 'B']);
    if is_line_start(cursor.source(), cursor.at())
        && (is_before_moves || next.starts_with([')', '.', ':']))
    {
        return NOT_A_LINE_NUMBER.into();
    }
    let word = next.split(|next| !is_letter_but_x(next)).next().unwrap_or_default();
    let repeat = match next_bracket(after) {
        Some(bracket) => spell(bracket, number, dialect),
        None if after.starts_with('.') || (word.len() > 2 && word != "times") => {
            return "a move (a note goes after `//`)".into();
        }
        None if after.starts_with(is_letter_but_x) => {
            return "a move (no layer numbers, which are for bigger cubes)".into();
        }
        None => repeat_before(cursor.source(), cursor.at(), number, dialect),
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
    other: &str,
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
    let before = source.0[..span.start].trim_end().trim_end_matches(|last| PRIMES.contains(last));
    let rotation = match quarters_of(times) {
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
    let before_comment = text.split("//").next().unwrap_or(text);
    let moves = before_comment.trim_matches(|end: char| end == ',' || end.is_whitespace());
    let start = source.offset_of(moves);
    let found = quote(moves);
    let bracket = format!("[{moves}]");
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
    let inside = cursor.since(start + 1).trim();
    let rule = "`,` or `:` inside square brackets";
    let expected = match times_in(after_spaces(&cursor.rest()[1..])) {
        Some((times, _)) => {
            format!("{rule}; a repeat is {}", spell(&format!("({inside})"), &times, dialect))
        }
        None => format!("{rule}, unless they hold only rotations"),
    };
    cursor.unexpected(&expected)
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

/// An `x` beside a number means "times".
fn is_letter_but_x(character: char) -> bool {
    character.is_ascii_alphabetic() && !"xX".contains(character)
}

/// What stands between a repeat's number and its moves.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || TIMES_SIGNS.contains(&character) || "xX".contains(character)
}

/// How to repeat the bracket that ends before `at`, or else the moves of the line so far.
fn repeat_before(source: Source<'_>, at: usize, times: &str, dialect: Dialect) -> String {
    let line = line_before(source, at);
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

/// How to write a repeat of this bracket.
fn spell(bracket: &str, times: &str, dialect: Dialect) -> String {
    if dialect == Dialect::FewestMoves {
        return "written out, as round brackets hold moves on the inverse cube".into();
    }
    let is_quotable = (3..=MOST_QUOTED_BYTES).contains(&bracket.len()) && !bracket.contains('/');
    let bracket = if is_quotable { bracket } else { "(…)" };
    let times = match times.trim_start_matches('0') {
        "" => "0",
        significant => significant,
    };
    let spelling = format!("{bracket}{times}");
    format!("written {}", quote(&spelling))
}
