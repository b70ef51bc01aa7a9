//! Directions, spins and sequences of tilts as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::constant::const_for;
use crate::gravity::direction::Direction;
use crate::gravity::spin::Spin;
use crate::gravity::tilts::Tilts;
use crate::text::{ParseError, Source, is_name_or_initial};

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
        Source(text).read_word("up, right, down, left, or U, R, D or L", |word| {
            Self::ALL
                .into_iter()
                .find(|direction| is_name_or_initial(word, WORDS[direction.index()]))
        })
    }
}

impl FromStr for Spin {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tilts: Tilts = text.parse()?;
        Self::ALL.into_iter().find(|spin| spin.directions() == tilts.as_slice()).ok_or_else(|| {
            Source(text).refuse_word("four tilts in rotating order, such as URDL or ULDR")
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
