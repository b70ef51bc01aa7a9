//! Reads text that is one move and nothing else.

use core::str::FromStr;

use crate::ParseError;
use crate::cube::geometry::{Face, Move, Turn};
use crate::cube::text::notation::words::Cursor;
use crate::text::Source;

/// Reads one move in any spelling, such as `Rw2` or `M’`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_move(text, "one move", Some)
    }
}

/// Reads one face turn in any spelling, such as `R2` or `U’`.
impl FromStr for Turn {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_move(text, "one face turn", Move::as_turn)
    }
}

/// Reads one of the letters URFDLB.
impl FromStr for Face {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Source(text).read_word("one of the letters URFDLB", |word| {
            Face::ALL.into_iter().find(|face| word.as_bytes() == [face.letter()])
        })
    }
}

/// A move that is misspelled keeps its own error, which says more than `expected` does.
fn read_move<T>(
    text: &str,
    expected: &str,
    convert: impl FnOnce(Move) -> Option<T>,
) -> Result<T, ParseError> {
    let source = Source(text);
    let word = source.word();
    let start = source.offset_of(word);
    let mut cursor = Cursor { source, at: start };
    let layer = cursor.layer().ok_or_else(|| source.refuse_word(expected))?;
    let step = cursor.rest_of_move(start, layer)?.filter(|_| cursor.at == start + word.len());
    step.and_then(convert).ok_or_else(|| source.refuse_word(expected))
}
