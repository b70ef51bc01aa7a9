//! The dialects, and the characters, lines and numbers that all parts of the reader know.

use crate::text::Source;

/// The communities that read one text in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Dialect {
    Standard,
    /// A comma or a colon outside square brackets means what it means inside them.
    Blindfolded,
    /// Round brackets hold moves on the inverse cube.
    FewestMoves,
    /// The generators of a group, where `<R, U>` is no commutator and `RU` no label.
    MoveSet,
}

/// What keyboards, word processors and web pages make of an apostrophe.
pub(super) const PRIMES: &str = "'’‘′´`ʼ᾿ߴ՚ʹ＇";

/// What may stand between a bracket and its number.
pub(super) const TIMES_SIGNS: [char; 3] = ['*', '×', '^'];

pub(super) const LINE_ENDINGS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Pauses, and the marks for where the thumb goes.
pub(super) const PAUSES: [char; 4] = ['.', '·', '↑', '↓'];

/// Whether it is white space within a line.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() && !LINE_ENDINGS.contains(&character)
}

pub(super) fn after_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

pub(super) fn rest_of_line(text: &str) -> &str {
    // Most comments are printable ASCII, which needs no decoding.
    let plain = text.bytes().take_while(|byte| (b' '..=b'~').contains(byte)).count();
    match text[plain..].find(LINE_ENDINGS) {
        Some(more) => &text[..plain + more],
        None => text,
    }
}

/// Whether the line has only spaces and a comment left.
pub(super) fn is_line_over(text: &str) -> bool {
    let next = after_spaces(text);
    next.is_empty() || next.starts_with(LINE_ENDINGS) || next.starts_with("//")
}

/// What the line has before this offset.
pub(super) fn line_before(source: Source<'_>, at: usize) -> &str {
    source.0[source.start()..at].rsplit(LINE_ENDINGS).next().unwrap_or_default()
}

/// Whether the line has only spaces before this offset.
pub(super) fn is_line_start(source: Source<'_>, at: usize) -> bool {
    line_before(source, at).trim().is_empty()
}

/// Whether a word starts after this text, which then ends in no letter, digit or prime.
pub(super) fn is_word_start(before: &str) -> bool {
    !before.ends_with(|last: char| last.is_ascii_alphanumeric() || PRIMES.contains(last))
}

/// The digits that the text starts with, if any, and what follows them.
pub(super) fn split_digits(text: &str) -> Option<(&str, &str)> {
    let len = text.bytes().take_while(u8::is_ascii_digit).count();
    (len > 0).then(|| text.split_at(len))
}

/// The remainder by 4 of a number of any length.
pub(super) fn quarters_of(digits: &str) -> usize {
    digits.bytes().fold(0, |rest, digit| (rest * 10 + usize::from(digit - b'0')) % 4)
}
