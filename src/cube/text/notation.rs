//! Reads notation: the grammar of sequences and brackets.

mod tree;
mod words;

use core::str::FromStr;

use self::{
    tree::{Bracket, Sequence},
    words::Cursor,
};
use crate::{
    ParseError, ParseErrorKind,
    cube::{
        geometry::{Face, Move, Turn},
        state::Algorithm,
    },
    text::{Source, quote},
};

const MAX_DEPTH: usize = 64;

/// What a sequence stands in, which decides what ends it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Text,
    Round,
    Square,
}

impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let mut cursor = Cursor { source, at: source.start() };
        let mut sequence = Sequence::default();
        // Enough for a scramble or a solve, so that those allocate once.
        sequence.moves.reserve(text.len().div_ceil(2).min(256));
        Ok(Self(read_sequence(&mut cursor, sequence, Context::Text, 0)?.into_moves()))
    }
}

/// Reads one move in any spelling, such as `Rw2` or `M’`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_one(text, "one move", Some)
    }
}

/// Reads one face turn in any spelling, such as `R2` or `U’`.
impl FromStr for Turn {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_one(text, "one face turn", Move::as_turn)
    }
}

/// Reads one of the letters URFDLB.
impl FromStr for Face {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_bare = text[Source(text).start()..].trim().len() == 1;
        read_one(text, "one of the letters URFDLB", |step| {
            step.as_turn().filter(|_| is_bare).map(Turn::face)
        })
    }
}

fn read_one<T>(
    text: &str,
    expected: &str,
    convert: impl FnOnce(Move) -> Option<T>,
) -> Result<T, ParseError> {
    let source = Source(text);
    let word = text[source.start()..].trim();
    let span = source.offset_of(word)..source.offset_of(word) + word.len();
    let mut cursor = Cursor { source, at: span.start };
    cursor.any_move()?.and_then(convert).filter(|_| cursor.at == span.end).ok_or_else(|| {
        source.error(
            ParseErrorKind::Unexpected,
            span,
            format_args!("found {}, expected {expected}", quote(word)),
        )
    })
}

/// Adds to `sequence` up to the end of the text, or to a character that the context must handle.
fn read_sequence(
    cursor: &mut Cursor<'_>,
    mut sequence: Sequence,
    context: Context,
    depth: usize,
) -> Result<Sequence, ParseError> {
    loop {
        cursor.standard_moves(|step| sequence.moves.push(step));
        let start = cursor.at;
        match (cursor.peek(), context) {
            (None, _)
            | (Some(')' | ']'), Context::Round | Context::Square)
            | (Some(',' | ':'), Context::Square) => {
                return Ok(sequence);
            }
            _ if cursor.skip()? || cursor.eat(",") => {}
            (Some('(' | '['), _) => {
                sequence.push_bracket(read_bracket(cursor, depth + 1)?);
                if sequence.bracketed_len > Algorithm::MAX_EXPANDED_LEN {
                    let most = Algorithm::MAX_EXPANDED_LEN;
                    let message = format_args!(
                        "found brackets that expand too far, expected at most {most} moves"
                    );
                    return Err(cursor.source.error(
                        ParseErrorKind::TooLarge,
                        start..cursor.at,
                        message,
                    ));
                }
            }
            _ => sequence.moves.extend(cursor.any_move()?),
        }
    }
}

fn read_bracket(cursor: &mut Cursor<'_>, depth: usize) -> Result<Bracket, ParseError> {
    let start = cursor.at;
    if depth > MAX_DEPTH {
        let message = format_args!("found brackets {depth} deep, expected at most {MAX_DEPTH}");
        return Err(cursor.source.error(ParseErrorKind::TooLarge, start..start + 1, message));
    }
    let context = if cursor.peek() == Some('(') { Context::Round } else { Context::Square };
    cursor.at += 1;
    let part = |cursor: &mut Cursor<'_>| read_sequence(cursor, Sequence::default(), context, depth);
    let mut bracket = Bracket { body: part(cursor)?, ..Bracket::default() };

    if context == Context::Square {
        let is_conjugate = cursor.eat(":");
        if is_conjugate {
            bracket.setup = core::mem::replace(&mut bracket.body, part(cursor)?);
        }
        if cursor.eat(",") {
            bracket.partner = Some(part(cursor)?);
        } else if !is_conjugate {
            return Err(cursor.source.unexpected(cursor.at, "`,` or `:` inside square brackets"));
        }
        if let Some(second @ (',' | ':')) = cursor.peek() {
            let first = if bracket.partner.is_some() { ',' } else { ':' };
            let (left, right) = (
                format_args!("`[[A{first} B]{second} C]`"),
                format_args!("`[A{first} [B{second} C]]`"),
            );
            return Err(cursor.ambiguous(start, left, right));
        }
    }

    let closer = if context == Context::Round { ")" } else { "]" };
    if !cursor.eat(closer) {
        return Err(cursor.source.unexpected(cursor.at, format_args!("a move or `{closer}`")));
    }
    let exponent = cursor.exponent(cursor.at - 1, "^*×")?;
    cursor.check_next_letter(start)?;
    cursor.check_times_sign()?;
    Ok(Bracket { times: exponent.times, direction: exponent.direction, ..bracket })
}
