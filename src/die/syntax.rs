//! What layouts and rolls share as text: the letters, and what may stand between them.

use core::fmt;
use core::str::FromStr;

use crate::die::roll::Roll;
use crate::die::side::Side;
use crate::text::{ParseError, Source, is_name_or_initial};

/// A value that is written as the initial of its name.
pub(super) trait Letter: Copy + 'static {
    const ALL: &[Self];
    /// What an error says it expected.
    const EXPECTED: &str;

    fn name(self) -> &'static str;

    /// The upper-case letter.
    #[inline]
    fn letter(self) -> u8 {
        self.name().as_bytes()[0]
    }

    fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.letter() == letter.to_ascii_uppercase())
    }
}

impl Letter for Side {
    const ALL: &[Self] = &Self::ALL;
    const EXPECTED: &str = "a side (N, S, E, W, T or B)";

    #[inline]
    fn name(self) -> &'static str {
        ["Top", "South", "East", "West", "North", "Bottom"][self.index()]
    }
}

impl Letter for Roll {
    const ALL: &[Self] = &Self::ALL;
    const EXPECTED: &str = "a roll (N, S, E or W)";

    #[inline]
    fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self.index()]
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

fn write_letter(value: impl Letter, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    fmt::Display::fmt(&char::from(value.letter()), f)
}

fn read_name<T: Letter>(text: &str) -> Result<T, ParseError> {
    Source(text).read_word(T::EXPECTED, |word| {
        T::ALL.iter().copied().find(|value| is_name_or_initial(word, value.name()))
    })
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

/// Reads the name or its initial, in any letter case.
impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_name(text)
    }
}

/// Reads the name or its initial, in any letter case.
impl FromStr for Roll {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_name(text)
    }
}
