//! Reads a set of moves.

use alloc::string::String;
use core::str::FromStr;

use crate::cube::geometry::MoveSet;
use crate::cube::text::notation::Notation;
use crate::text::Source;
use crate::{ParseError, ParseErrorKind};

/// The brackets that a group's generators are written between, and a blank that is as long in bytes.
const BRACKETS: [(&str, &str, &str); 2] = [("<", ">", " "), ("⟨", "⟩", "\u{2003}")];

/// Far more than there are moves, so that a whole algorithm can name its set.
const MOST_MOVES: usize = 4096;

/// Reads up to 4,096 moves as an [`Algorithm`](crate::cube::Algorithm) has them, perhaps between
/// angle brackets: `R U2 M`, `RU` or `<R, U>`.
impl FromStr for MoveSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (source, mut plain) = (Source(text), String::from(text));
        let word = source.word();
        let (start, end) = (source.offset_of(word), source.offset_of(word) + word.len());
        if let Some((open, close, blank)) =
            BRACKETS.into_iter().find(|(open, ..)| word.starts_with(open))
        {
            if !word.ends_with(close) {
                return Err(source.unexpected(end, format_args!("`{close}`")));
            }
            // Blanks leave every position in an error as it is in the text.
            plain.replace_range(start..start + open.len(), blank);
            plain.replace_range(end - close.len()..end, blank);
        }
        let moves = Notation::MOVE_SET.with_max_moves(MOST_MOVES).parse(&plain)?;
        Self::new(moves.iter()).map_err(|error| {
            let letter = char::from(error.rotation.layer().letter());
            let span = text.find(letter).map_or(start..end, |at| source.char_span(at));
            source.error(ParseErrorKind::Unexpected, span, error)
        })
    }
}
