//! Reading a net: six labels, in rows and columns as a terminal shows them.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;
use core::str::FromStr;

use crate::die::fold_error::{FoldError, JOINED, ONE_EACH};
use crate::die::folding::FoldedNet;
use crate::die::offset::Offset;
use crate::short_sort::sort_short_by_key;
use crate::text::ParseErrorKind::{
    Ambiguous, Missing, Unexpected, {self},
};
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
            let label = word.text.parse().map_err(|cause: T::Err| {
                let rest = format!(", expected a label: {}", Escaped(&cause.to_string()));
                word.refuse(source, Unexpected, &rest)
            })?;
            labelled.push((cell, label));
        }
        Self::new(labelled).map_err(|error| explain(source, &words, &cells, error))
    }
}

struct Word<'a> {
    text: &'a str,
    row: i32,
    /// The places on the screen that it covers, counted from the start of its line.
    extent: Range<usize>,
}

impl Word<'_> {
    /// "Found this word", and then the `rest` of the message.
    fn refuse(&self, source: Source<'_>, kind: ParseErrorKind, rest: &str) -> ParseError {
        let start = source.offset_of(self.text);
        let message = format_args!("found {}{rest}", quote(self.text));
        source.error(kind, start..start + self.text.len(), message)
    }
}

/// Where a terminal's cursor is after `text`, if it was at `place`.
fn advance(place: usize, text: &str) -> usize {
    text.chars().fold(place, |place, character| match character {
        '\t' => (place / TAB_STOP + 1).saturating_mul(TAB_STOP),
        _ => place.saturating_add(usize::from(!is_unseen(character))),
    })
}

fn six_words(source: Source<'_>) -> Result<[Word<'_>; 6], ParseError> {
    let mut words = Vec::new();
    let lines = source.0[source.start()..].split(['\n', '\r']);
    for (line, row) in lines.filter(|line| !line.trim().is_empty()).zip(0..) {
        let (mut offset, mut place) = (source.offset_of(line), 0);
        for text in line.split_whitespace() {
            let start = advance(place, &source.0[offset..source.offset_of(text)]);
            (offset, place) = (source.offset_of(text) + text.len(), advance(start, text));
            let word = Word { text, row, extent: start..place };
            if words.len() == 6 {
                let rest = " as a seventh label, expected 6, with only white space around them";
                return Err(word.refuse(source, Unexpected, rest));
            }
            words.push(word);
        }
    }
    words.try_into().map_err(|words: Vec<_>| {
        let (found, end) = (words.len(), source.0.trim_end().len());
        let plural = if found == 1 { "" } else { "s" };
        let message =
            format_args!("found {found} label{plural}, expected 6, with white space between them");
        source.error(Missing, end..end, message)
    })
}

/// Words that overlap share a column, so they may be aligned left, right or by their middles.
fn cells_of(words: &[Word<'_>; 6]) -> [Offset; 6] {
    let mut extents = words.each_ref().map(|word| word.extent.clone());
    sort_short_by_key(&mut extents, |extent| extent.start);
    let mut columns: Vec<Range<usize>> = Vec::new();
    for extent in extents {
        match columns.last_mut() {
            Some(column) if extent.start < column.end => column.end = column.end.max(extent.end),
            _ => columns.push(extent),
        }
    }

    // A gap that could hold one more column, with the usual space on both sides, is an empty one.
    let gaps = || columns.windows(2).map(|pair| (pair[1].start - pair[0].end, pair[1].start));
    let widest = columns.iter().map(Range::len).max().unwrap_or(0);
    let least_gap = gaps().map(|(gap, _)| gap).min().unwrap_or(0);
    let crossed = |gap: usize| if gap - least_gap >= widest + least_gap { 2 } else { 1 };
    words.each_ref().map(|word| {
        let to_the_west = gaps().filter(|&(_, end)| end <= word.extent.start);
        Offset { east: to_the_west.map(|(gap, _)| crossed(gap)).sum(), north: -word.row }
    })
}

/// Says in the text's own labels why its cells do not fold.
fn explain(
    source: Source<'_>,
    words: &[Word<'_>; 6],
    cells: &[Offset; 6],
    error: FoldError,
) -> ParseError {
    let at = |cell| words.iter().zip(cells).filter(move |pair| *pair.1 == cell).map(|pair| pair.0);
    let (kind, [other, blamed], relation, expected) = match error {
        FoldError::Repeated { cell } => (
            Ambiguous,
            [cell; 2],
            "in the same column as",
            "expected the labels lined up in columns",
        ),
        FoldError::Apart { cells } => (Unexpected, cells, "apart from", JOINED),
        FoldError::Overlap { cells } => (Unexpected, cells, "folding onto", ONE_EACH),
        FoldError::TooFew { .. } | FoldError::TooMany => unreachable!("there are six words"),
    };
    let (other, blamed) = at(other).next().zip(at(blamed).next_back()).expect("cells of words");
    blamed.refuse(source, kind, &format!(" {relation} {}, {expected}", quote(other.text)))
}
