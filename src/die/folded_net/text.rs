//! Reading a net: six labels, in rows and columns as a terminal shows them.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;
use core::str::FromStr;

use crate::die::folded_net::{FoldError, FoldedNet, JOINED, ONE_EACH};
use crate::die::roll::Offset;
use crate::short_sort::sort_short_by_key;
use crate::text::ParseErrorKind::{self, Ambiguous, Missing, Unexpected};
use crate::text::{Escaped, ParseError, Source, is_unseen, quote};

const TAB_STOP: usize = 8;

/// Reads six labels in rows and columns, as the [type's docs](FoldedNet) describe.
impl<T: FromStr<Err: Display>> FromStr for FoldedNet<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let words = six_words(source)?;
        let cells = cells_of(&words);
        let mut labelled = Vec::new();
        for (word, cell) in words.iter().zip(cells) {
            match word.text.parse() {
                Ok(label) => labelled.push((cell, label)),
                Err(cause) => return Err(word.refuse_as_label(source, &cause)),
            }
        }
        Self::new(labelled).map_err(|error| explain(source, &words, &cells, error))
    }
}

/// A label as it stands in the text.
struct Word<'a> {
    text: &'a str,
    row: i32,
    /// The positions on the screen that it covers, counted from the start of its line.
    extent: Range<usize>,
}

impl Word<'_> {
    /// "Found this word", and then the `rest` of the message.
    fn refuse(&self, source: Source<'_>, kind: ParseErrorKind, rest: &str) -> ParseError {
        let message = format_args!("found {}{rest}", quote(self.text));
        source.error(kind, source.span_of(self.text), message)
    }

    fn refuse_as_label(&self, source: Source<'_>, cause: &dyn Display) -> ParseError {
        let rest = format!(", expected a label: {}", Escaped(&cause.to_string()));
        self.refuse(source, Unexpected, &rest)
    }
}

/// Where a terminal's cursor is after `text`, if it was at `cursor`.
fn advance(mut cursor: usize, text: &str) -> usize {
    for character in text.chars() {
        if character == '\t' {
            cursor = (cursor / TAB_STOP + 1).saturating_mul(TAB_STOP);
        } else if !is_unseen(character) {
            cursor = cursor.saturating_add(1);
        }
    }
    cursor
}

fn six_words(source: Source<'_>) -> Result<[Word<'_>; 6], ParseError> {
    let mut words = Vec::new();
    let lines = source.0[source.start()..].split(['\n', '\r']);
    let rows = lines.filter(|line| !line.trim().is_empty());
    for (line, row) in rows.zip(0..) {
        let mut offset = source.offset_of(line);
        let mut cursor = 0;
        for text in line.split_whitespace() {
            let span = source.span_of(text);
            let start = advance(cursor, &source.0[offset..span.start]);
            cursor = advance(start, text);
            offset = span.end;

            let word = Word { text, row, extent: start..cursor };
            if words.len() == 6 {
                let rest = " as a seventh label, expected 6, with only white space around them";
                return Err(word.refuse(source, Unexpected, rest));
            }
            words.push(word);
        }
    }
    let found = words.len();
    words.try_into().map_err(|_| refuse_too_few(source, found))
}

fn refuse_too_few(source: Source<'_>, found: usize) -> ParseError {
    let end = source.0.trim_end().len();
    let plural = if found == 1 { "" } else { "s" };
    let message =
        format_args!("found {found} label{plural}, expected 6, with white space between them");
    source.error(Missing, end..end, message)
}

/// The extents of the columns, from west to east. Words that overlap share a column, so they may
/// be aligned left, right or by their middles.
fn columns_of(words: &[Word<'_>; 6]) -> Vec<Range<usize>> {
    let mut extents = words.each_ref().map(|word| word.extent.clone());
    sort_short_by_key(&mut extents, |extent| extent.start);
    let mut columns: Vec<Range<usize>> = Vec::new();
    for extent in extents {
        match columns.last_mut() {
            Some(column) if extent.start < column.end => column.end = column.end.max(extent.end),
            _ => columns.push(extent),
        }
    }
    columns
}

fn cells_of(words: &[Word<'_>; 6]) -> [Offset; 6] {
    let columns = columns_of(words);
    let mut gaps = Vec::new();
    for pair in columns.windows(2) {
        gaps.push(pair[0].end..pair[1].start);
    }
    let widest_column = columns.iter().map(Range::len).max().unwrap_or(0);
    let least_gap = gaps.iter().map(Range::len).min().unwrap_or(0);

    let mut cells = words.each_ref().map(|word| Offset { east: 0, north: -word.row });
    for gap in gaps {
        // A gap that could hold one more column, with the usual space on both sides, is an empty
        // one.
        let is_empty_column = gap.len() - least_gap >= widest_column + least_gap;
        for (word, cell) in words.iter().zip(&mut cells) {
            if gap.end <= word.extent.start {
                cell.east += if is_empty_column { 2 } else { 1 };
            }
        }
    }
    cells
}

/// Says in the text's own labels why its cells do not fold.
fn explain(
    source: Source<'_>,
    words: &[Word<'_>; 6],
    cells: &[Offset; 6],
    error: FoldError,
) -> ParseError {
    const LINED_UP: &str = "expected the labels lined up in columns";
    let (kind, [other, blamed], relation, expected) = match error {
        FoldError::Repeated { cell } => (Ambiguous, [cell; 2], "in the same column as", LINED_UP),
        FoldError::Apart { cells } => (Unexpected, cells, "apart from", JOINED),
        FoldError::Overlap { cells } => (Unexpected, cells, "folding onto", ONE_EACH),
        FoldError::TooFew { .. } | FoldError::TooMany => unreachable!("there are six words"),
    };
    // A repeated cell has two words or more, so one search runs from each end.
    let other = cells.iter().position(|&cell| cell == other).expect("the cell of a word");
    let blamed = cells.iter().rposition(|&cell| cell == blamed).expect("the cell of a word");
    let rest = format!(" {relation} {}, {expected}", quote(words[other].text));
    words[blamed].refuse(source, kind, &rest)
}
