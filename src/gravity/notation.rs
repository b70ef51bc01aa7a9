//! Directions, spins and sequences of tilts as text.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range, str::FromStr};

use crate::{
    constant::const_for,
    gravity::{direction::Direction, spin::Spin, tilts::Tilts},
    text::{ParseError, ParseErrorKind, Source, quote},
};

/// In the order of [`Direction::ALL`].
const LETTERS: [u8; 4] = *b"URDL";
const WORDS: [&str; 4] = ["up", "right", "down", "left"];

/// A table, since a `match` on random letters defeats the branch predictor.
const DIRECTION_OF_BYTE: [Option<Direction>; 256] = {
    let mut table = [None; 256];
    const_for!(index in 0..LETTERS.len() => {
        table[LETTERS[index] as usize] = Some(Direction::ALL[index]);
        table[LETTERS[index].to_ascii_lowercase() as usize] = Some(Direction::ALL[index]);
    });
    table
};

fn letters(directions: &[Direction]) -> String {
    directions.iter().map(|direction| char::from(LETTERS[direction.index()])).collect()
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&[*self]))
    }
}

impl fmt::Display for Spin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&self.directions()))
    }
}

impl fmt::Display for Tilts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(self.as_slice()))
    }
}

impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let name = &text[content(source)];
        let by_letter = match name.as_bytes() {
            [letter] => DIRECTION_OF_BYTE[usize::from(*letter)],
            _ => None,
        };
        let is_named = |direction: &Self| name.eq_ignore_ascii_case(WORDS[direction.index()]);
        by_letter
            .or_else(|| Self::ALL.into_iter().find(is_named))
            .ok_or_else(|| refuse_whole(source, "up, right, down, left, or U, R, D or L"))
    }
}

impl FromStr for Spin {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tilts: Tilts = text.parse()?;
        Self::ALL.into_iter().find(|spin| spin.directions() == tilts.as_slice()).ok_or_else(|| {
            refuse_whole(Source(text), "four tilts in rotating order, such as URDL or ULDR")
        })
    }
}

impl FromStr for Tilts {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let mut directions = Vec::with_capacity(text.len());
        let mut offset = source.start();
        while let Some(&byte) = text.as_bytes().get(offset) {
            if let Some(direction) = DIRECTION_OF_BYTE[usize::from(byte)] {
                directions.push(direction);
                offset += 1;
            } else if text[offset..].starts_with(|gap: char| gap == ',' || gap.is_whitespace()) {
                offset = source.char_span(offset).end;
            } else {
                return Err(source.unexpected(offset, "a tilt: one of the letters U, R, D and L"));
            }
        }
        Ok(directions.into_iter().collect())
    }
}

/// The span of a text without its byte-order mark and the white space around it.
fn content(source: Source<'_>) -> Range<usize> {
    let content = source.0[source.start()..].trim();
    let start = source.offset_of(content);
    start..start + content.len()
}

fn refuse_whole(source: Source<'_>, expected: &str) -> ParseError {
    let span = content(source);
    if span.is_empty() {
        return source.unexpected(source.0.len(), expected);
    }
    let found = quote(&source.0[span.clone()]);
    let message = format_args!("found {found}, expected {expected}");
    source.error(ParseErrorKind::Unexpected, span, message)
}
