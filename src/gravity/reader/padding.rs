//! Refuses padding that the writer of a text is unlikely to have meant.

use alloc::string::String;

use crate::gravity::reader::measure::Size;
use crate::text::{ParseError, ParseErrorKind, Source, quote};

const CELLS_PER_BYTE: usize = 16;
const CELLS_OF_ANY_TEXT: usize = 1 << 16;
/// A square is asked for where whole rows may be missing, so it gets more.
const CELLS_OF_ANY_SQUARE: usize = 1 << 20;

/// Refuses a grid that is far larger than its text.
pub(super) fn check_amount(
    source: Source<'_>,
    size: Size,
    max_cells: Option<usize>,
    (width, height): (usize, usize),
) -> Result<(), ParseError> {
    let in_proportion = source.0.len().saturating_mul(CELLS_PER_BYTE);
    let limit = max_cells.unwrap_or(match size {
        Size::Tight => in_proportion.max(CELLS_OF_ANY_TEXT),
        Size::Square => in_proportion.max(CELLS_OF_ANY_SQUARE),
        Size::Stated { .. } => usize::MAX,
    });
    if width * height <= limit {
        return Ok(());
    }
    let message = format_args!(
        "found text that pads to {width}×{height}, expected at most {limit} cells; \
         `Reader::with_max_cells` allows more"
    );
    Err(source.error(ParseErrorKind::TooLarge, source.char_span(source.start()), message))
}

/// Refuses a blank first or last line among rows that spell out all their empty cells. No editor
/// strips those, so the line may be a stray one.
pub(super) fn check_blank_ends(
    source: Source<'_>,
    size: Size,
    empty: char,
) -> Result<(), ParseError> {
    if empty.is_whitespace() || matches!(size, Size::Stated { .. }) {
        return Ok(());
    }
    let ends = [source.lines().next(), source.lines().last()];
    let Some((offset, _)) = ends.into_iter().flatten().find(|(_, line)| line.is_empty()) else {
        return Ok(());
    };
    let mut widths =
        source.lines().map(|(_, line)| line.chars().count()).filter(|&width| width > 0);
    if !widths.next().is_some_and(|first| widths.all(|width| width == first)) {
        return Ok(());
    }
    let empty = String::from(empty);
    let empty = quote(&empty);
    let message = format_args!(
        "found a blank line, which could be a row of empty cells or no row at all; \
         write the row out with {empty}, or delete the line"
    );
    Err(source.error(ParseErrorKind::Ambiguous, source.char_span(offset), message))
}
