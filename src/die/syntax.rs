//! What layouts and rolls share as text: the letters, and what may stand between them.

use core::{fmt, str::FromStr};

use super::{Roll, Side};
use crate::{ParseError, text::Source};

/// A value that is written as one letter.
pub(super) trait Letter: Copy + 'static {
    const ALL: &[Self];
    /// What an error says it expected.
    const EXPECTED: &str;

    /// The upper-case letter.
    fn letter(self) -> u8;

    fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.letter() == letter.to_ascii_uppercase())
    }
}

impl Letter for Side {
    const ALL: &[Self] = &Self::ALL;
    const EXPECTED: &str = "a side (N, S, E, W, T or B)";

    fn letter(self) -> u8 {
        b"TSEWNB"[self.index()]
    }
}

impl Letter for Roll {
    const ALL: &[Self] = &Self::ALL;
    const EXPECTED: &str = "a roll (N, S, E or W)";

    fn letter(self) -> u8 {
        b"NESW"[self.index()]
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

/// The end of the run of characters that starts at `offset` and passes `test`.
pub(super) fn skip(source: Source<'_>, offset: usize, test: impl Fn(char) -> bool) -> usize {
    source.offset_of(source.0[offset..].trim_start_matches(test))
}

fn write_letter(value: impl Letter, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    fmt::Display::fmt(&char::from(value.letter()), f)
}

fn read_letter<T: Letter>(text: &str) -> Result<T, ParseError> {
    let source = Source(text);
    let start = skip(source, source.start(), char::is_whitespace);
    let value = text.as_bytes().get(start).copied().and_then(T::from_letter);
    let value = value.ok_or_else(|| source.unexpected(start, T::EXPECTED))?;
    let end = skip(source, start + 1, char::is_whitespace);
    if end < text.len() {
        return Err(source.unexpected(end, "only one letter"));
    }
    Ok(value)
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letter(*self, f)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letter(*self, f)
    }
}

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_letter(text)
    }
}

impl FromStr for Roll {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_letter(text)
    }
}
