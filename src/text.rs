//! Positions in errors, and the rules that every text reader shares.

use alloc::{boxed::Box, string::ToString};
use core::{
    fmt::{self, Write},
    ops::Range,
};

/// Text that could not be read: what was found, where, and what was expected.
///
/// The wording of the message may change between releases; match on [`kind`](Self::kind).
///
/// # Examples
///
/// ```
/// use tumble::{ParseErrorKind, cube::Algorithm};
///
/// let text = "R U\nR’ T";
/// let error = text.parse::<Algorithm>().unwrap_err();
/// assert_eq!(error.kind(), ParseErrorKind::Unexpected);
/// assert_eq!((error.line(), error.column()), (2, 4));
/// assert_eq!(&text[error.span()], "T");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ParseError {
    kind: ParseErrorKind,
    line: usize,
    column: usize,
    span: Range<usize>,
    message: Box<str>,
}

/// The kind of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// Something stands where it may not.
    Unexpected,
    /// Something that is needed is not there.
    Missing,
    /// Something that may be given once is given again.
    Repeated,
    /// The text has two readings. The message gives both.
    Ambiguous,
    /// The text asks for more than a limit allows.
    TooLarge,
}

impl ParseError {
    /// What kind of mistake it is.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the mistake, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column of the mistake, from 1, in characters. A byte-order mark is not counted.
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }

    /// The bytes of the text that are at fault. The span may be empty where something is missing.
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.span.start..self.span.end
    }
}

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// A whole text as the user gave it. All offsets are in bytes from its very start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a>(pub(crate) &'a str);

impl<'a> Source<'a> {
    /// The offset at which reading starts: after the byte-order mark, if there is one.
    #[inline]
    pub(crate) fn start(self) -> usize {
        if self.0.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 }
    }

    /// Each line with its offset, without its LF or CRLF. A final line ending starts no line.
    pub(crate) fn lines(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.0[self.start()..].lines().map(move |line| (self.offset_of(line), line))
    }

    /// The offset of a part that was sliced from this text.
    pub(crate) fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.0.as_ptr().addr()
    }

    /// The span of the character at `offset`, which is empty at the end of the text.
    pub(crate) fn char_span(self, offset: usize) -> Range<usize> {
        offset..offset + self.0[offset..].chars().next().map_or(0, char::len_utf8)
    }

    #[cold]
    pub(crate) fn error(
        self,
        kind: ParseErrorKind,
        span: Range<usize>,
        message: impl fmt::Display,
    ) -> ParseError {
        let before = &self.0[self.start().min(span.start)..span.start];
        let last_line = before.rsplit('\n').next().unwrap_or(before);
        ParseError {
            kind,
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: last_line.chars().count() + 1,
            span,
            message: message.to_string().into(),
        }
    }

    /// "Found this, expected that", about the character at `offset` or the end of the text.
    #[cold]
    pub(crate) fn unexpected(self, offset: usize, expected: impl fmt::Display) -> ParseError {
        let span = self.char_span(offset);
        if span.is_empty() {
            let message = format_args!("found the end of the text, expected {expected}");
            return self.error(ParseErrorKind::Missing, span, message);
        }
        let found = quote(&self.0[span.clone()]);
        let message = format_args!("found {found}, expected {expected}");
        self.error(ParseErrorKind::Unexpected, span, message)
    }
}

/// Whether a character takes no column of its own: a control, a combining mark, or a zero-width
/// or directional mark.
#[inline]
pub(crate) fn is_unseen(character: char) -> bool {
    match character {
        ' '..='~' => false,
        '\u{ad}'
        | '\u{61c}'
        | '\u{180e}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | BYTE_ORDER_MARK => true,
        _ => character.is_control() || is_combining(character),
    }
}

/// `escape_debug` escapes a combining mark only at the start of a string, and everything else
/// that it escapes everywhere. That tells the marks apart without a table of our own.
fn is_combining(character: char) -> bool {
    if character.escape_debug().len() == 1 {
        return false;
    }
    let mut bytes = [b' '; 5];
    let len = 1 + character.encode_utf8(&mut bytes[1..]).len();
    str::from_utf8(&bytes[..len]).is_ok_and(|spaced| spaced.escape_debug().count() == 2)
}

/// Writes with the formatter's width and alignment, and allocates only if it has a width.
pub(crate) fn pad(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    if f.width().is_none() {
        return write(f);
    }
    let mut text = alloc::string::String::new();
    write(&mut text)?;
    f.pad(&text)
}

/// The user's text for a message: in backticks, cut short, and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> impl fmt::Display {
    Quoted(text)
}

struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARACTERS: usize = 32;
        f.write_char('`')?;
        let mut characters = self.0.chars();
        for character in characters.by_ref().take(MOST_CHARACTERS) {
            if is_unseen(character) || (character.is_whitespace() && character != ' ') {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        f.write_str(if characters.next().is_some() { "…`" } else { "`" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_characters_and_skip_the_byte_order_mark() {
        let source = Source("\u{feff}é?\r\nñé?");
        let first = source.unexpected(5, "x");
        assert_eq!(first.to_string(), "line 1, column 2: found `?`, expected x");
        let second = source.unexpected(12, "x");
        assert_eq!((second.line(), second.column(), second.span()), (2, 3, 12..13));
        let end = source.unexpected(13, "x");
        assert_eq!((end.kind(), end.span()), (ParseErrorKind::Missing, 13..13));
        assert!(source.lines().eq([(3, "é?"), (8, "ñé?")]));
    }

    #[test]
    fn unseen_characters_are_those_without_a_column() {
        assert!("\0\t\r\x1b\u{85}\u{301}\u{fe0f}\u{200b}\u{202e}\u{feff}".chars().all(is_unseen));
        assert!(!" a'\\é字🟥\u{a0}\u{e000}\u{378}".chars().any(is_unseen));
    }

    #[test]
    fn quoted_text_is_short_and_inert() {
        assert_eq!(quote("a \x1b[2J\u{a0}é\n").to_string(), r"`a \u{1b}[2J\u{a0}é\n`");
        assert_eq!(quote(&"x".repeat(99)).to_string(), alloc::format!("`{}…`", "x".repeat(32)));
    }
}
