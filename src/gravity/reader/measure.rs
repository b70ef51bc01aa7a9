//! Checks a grid's text row by row, and finds its size.

use alloc::format;
use alloc::string::String;

use crate::gravity::grid::cell_count;
use crate::text::{ParseError, ParseErrorKind, Source, is_unseen, quote};

/// The size that text is padded to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Size {
    Tight,
    Square,
    Stated { width: usize, height: usize },
}

/// The rows that have passed so far.
#[derive(Debug)]
pub(super) struct Measure {
    empty: char,
    size: Size,
    columns: usize,
    rows: usize,
    /// The width and the height of their grid.
    pub(super) padded: (usize, usize),
}

/// What is wrong with a row, and at which of its bytes.
#[derive(Debug)]
pub(super) struct Flaw {
    pub(super) offset: usize,
    kind: FlawKind,
}

#[derive(Debug)]
enum FlawKind {
    Unseen,
    Blank { empty: char },
    TooLarge { why: String },
}

impl Measure {
    pub(super) fn new(empty: char, size: Size) -> Result<Self, Flaw> {
        let mut measure = Self { empty, size, columns: 0, rows: 0, padded: (0, 0) };
        measure.pad(0)?;
        Ok(measure)
    }

    /// Takes the next row, without its line ending.
    pub(super) fn add(&mut self, row: &str) -> Result<(), Flaw> {
        self.rows += 1;
        self.pad(0)?;
        for (column, (offset, cell)) in row.char_indices().enumerate() {
            self.check(cell).map_err(|kind| Flaw { offset, kind })?;
            if column == self.columns {
                self.columns += 1;
                self.pad(offset)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn check(&self, cell: char) -> Result<(), FlawKind> {
        // One comparison passes most cells, without a branch on whether they are empty.
        let lowest = if self.empty == ' ' { ' ' } else { '!' };
        if (lowest..='~').contains(&cell) {
            Ok(())
        } else if is_unseen(cell) {
            Err(FlawKind::Unseen)
        } else if cell.is_whitespace() && cell != self.empty {
            Err(FlawKind::Blank { empty: self.empty })
        } else {
            Ok(())
        }
    }

    /// Brings the padded size up to date, or blames the character at `offset`.
    fn pad(&mut self, offset: usize) -> Result<(), Flaw> {
        let padded = self.size.pad(self.columns, self.rows);
        self.padded = padded.map_err(|why| Flaw { offset, kind: FlawKind::TooLarge { why } })?;
        Ok(())
    }
}

impl Size {
    /// The size that text of this size is padded to, or the reason that it cannot be.
    fn pad(self, columns: usize, rows: usize) -> Result<(usize, usize), String> {
        let (width, height) = match self {
            Self::Tight => (columns, rows),
            Self::Square => (columns.max(rows), columns.max(rows)),
            Self::Stated { width, .. } if columns > width => {
                return Err(format!("found a longer row, expected the stated width of {width}"));
            }
            Self::Stated { height, .. } if rows > height => {
                return Err(format!("found another row, expected the stated height of {height}"));
            }
            Self::Stated { width, height } => (width, height),
        };
        cell_count(width, height).map_err(|error| format!("{error}, padding included"))?;
        Ok((width, height))
    }
}

impl Flaw {
    /// The error, for a row that starts at the offset `start` of `source`.
    #[cold]
    pub(super) fn in_text(self, source: Source<'_>, start: usize) -> ParseError {
        let offset = start + self.offset;
        match self.kind {
            FlawKind::Unseen => refuse_unseen(source, offset),
            FlawKind::Blank { empty } => refuse_blank(source, offset, empty),
            FlawKind::TooLarge { why } => {
                source.error(ParseErrorKind::TooLarge, source.char_span(offset), why)
            }
        }
    }
}

fn refuse_unseen(source: Source<'_>, offset: usize) -> ParseError {
    let expected = match source.0[offset..].chars().next() {
        Some('\t') => "a cell: a tab has no fixed width, so write the empty cells out",
        Some('\r') => "a cell: a carriage return may only end a line, before a line feed",
        Some('\n') => "a cell: a row is one line",
        Some('\0') => "a cell: is the text UTF-16 and not UTF-8?",
        Some(control) if control.is_control() => "a cell, not a control character",
        _ => {
            "a cell: this mark has no column of its own; if it is an accent, save the text \
              in composed form (NFC)"
        }
    };
    source.unexpected(offset, expected)
}

fn refuse_blank(source: Source<'_>, offset: usize, empty: char) -> ParseError {
    let (span, empty) = (source.char_span(offset), String::from(empty));
    let (found, empty) = (quote(&source.0[span.clone()]), quote(&empty));
    let message = format_args!(
        "found the white space {found}, which could be an empty cell or a tile, \
         expected {empty} or a tile that can be seen"
    );
    source.error(ParseErrorKind::Ambiguous, span, message)
}
