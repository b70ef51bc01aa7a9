//! The error of every text reader.

use alloc::boxed::Box;
use core::ops::Range;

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
    pub(super) kind: ParseErrorKind,
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) span: Range<usize>,
    pub(super) message: Box<str>,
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
