//! Positions in errors, and the rules that every text reader shares.

mod characters;
mod output;

use alloc::boxed::Box;
use alloc::string::ToString;
use core::fmt;
use core::ops::Range;

use characters::BYTE_ORDER_MARK;
pub(crate) use characters::{is_control_or_format, is_unseen};
pub(crate) use output::{Escaped, pad, quote};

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

    /// What was found and what was expected, without the line and the column. It is for a program
    /// that has parsed part of a larger text, and gives the place in its own terms.
    #[must_use]
    pub const fn message(&self) -> &str {
        &self.message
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

    /// The span of a part that was sliced from this text.
    pub(crate) fn span_of(self, part: &str) -> Range<usize> {
        let start = self.offset_of(part);
        start..start + part.len()
    }

    /// The end of the run of characters that starts at `offset` and passes `test`.
    pub(crate) fn skip(self, offset: usize, test: impl Fn(char) -> bool) -> usize {
        self.offset_of(self.0[offset..].trim_start_matches(test))
    }

    /// The span of the character at `offset`, which is empty at the end of the text.
    pub(crate) fn char_span(self, offset: usize) -> Range<usize> {
        let character = self.0[offset..].chars().next();
        offset..offset + character.map_or(0, char::len_utf8)
    }

    /// An error about `span`, with its line and column worked out.
    #[cold]
    pub(crate) fn error(
        self,
        kind: ParseErrorKind,
        span: Range<usize>,
        message: impl fmt::Display,
    ) -> ParseError {
        self.locate(kind, span, &message)
    }

    /// Not generic, so that it is compiled once.
    #[inline(never)]
    fn locate(
        self,
        kind: ParseErrorKind,
        span: Range<usize>,
        message: &dyn fmt::Display,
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

    /// The text without its byte-order mark and the white space around it.
    pub(crate) fn word(self) -> &'a str {
        self.0[self.start()..].trim()
    }

    /// Reads a text that is one [`word`](Self::word), such as a side or a move.
    pub(crate) fn read_word<T>(
        self,
        expected: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, ParseError> {
        read(self.word()).ok_or_else(|| self.refuse_word(expected))
    }

    /// "Found this, expected that", about the whole [`word`](Self::word).
    #[cold]
    pub(crate) fn refuse_word(self, expected: &str) -> ParseError {
        let word = self.word();
        if word.is_empty() {
            return self.unexpected(self.0.len(), expected);
        }
        let message = format_args!("found {}, expected {expected}", quote(word));
        self.error(ParseErrorKind::Unexpected, self.span_of(word), message)
    }
}

/// Whether a character may stand between the items of a list: a comma or white space.
#[inline]
pub(crate) fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

/// Whether `word` is an ASCII `name` or its initial, in any letter case.
pub(crate) fn is_name_or_initial(word: &str, name: &str) -> bool {
    word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1])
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
    fn a_word_is_read_or_blamed_whole() {
        let read = |text| {
            Source(text).read_word("up", |word| is_name_or_initial(word, "up").then_some(()))
        };
        assert_eq!([read("\u{feff} uP\r\n"), read("U")], [Ok(()), Ok(())]);
        let error = read("\u{feff}\n u p ").unwrap_err();
        assert_eq!(error.to_string(), "line 2, column 2: found `u p`, expected up");
        assert_eq!((error.kind(), error.span()), (ParseErrorKind::Unexpected, 5..8));
        assert_eq!(read(" \n").unwrap_err().kind(), ParseErrorKind::Missing);
    }
}
