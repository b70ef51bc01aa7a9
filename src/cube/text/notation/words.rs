//! The words of notation: moves, their amounts, and what is skipped between them.

use core::fmt;

use super::tree::Direction;
use crate::{
    ParseError, ParseErrorKind,
    constant::const_for,
    cube::geometry::{Amount, Depth, Layer, Move},
    text::{Source, quote},
};

/// What keyboards, word processors and web pages make of an apostrophe.
const PRIMES: &str = "'’‘′´`ʼ᾿ߴ՚ʹ＇";
const LINE_ENDINGS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

static LAYERS: [Option<Layer>; 256] = {
    let mut layers = [None; 256];
    const_for!(index in 0..Layer::ALL.len() => {
        let layer = Layer::ALL[index];
        layers[layer.letter() as usize] = Some(layer);
        if matches!(layer.geometry().1, Depth::Slice | Depth::Whole) {
            layers[layer.letter().to_ascii_lowercase() as usize] = Some(layer);
            layers[layer.letter().to_ascii_uppercase() as usize] = Some(layer);
        }
    });
    layers
};

/// What follows a move or a bracket.
pub(super) struct Exponent {
    /// Saturates.
    pub(super) times: usize,
    /// The remainder of the exact number by 4.
    quarters: usize,
    pub(super) direction: Direction,
}

/// A place in the text.
pub(super) struct Cursor<'a> {
    pub(super) source: Source<'a>,
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.source.0[self.at..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Steps over the next character if it is one of these.
    pub(super) fn eat(&mut self, characters: &str) -> bool {
        let eaten = self.peek().filter(|&next| characters.contains(next));
        self.at += eaten.map_or(0, char::len_utf8);
        eaten.is_some()
    }

    /// The text from `start` up to and with the next character has these two readings.
    pub(super) fn ambiguous(
        &self,
        start: usize,
        one: impl fmt::Display,
        other: impl fmt::Display,
    ) -> ParseError {
        let span = start..self.source.char_span(self.at).end;
        let found = quote(&self.source.0[span.clone()]);
        let message = format_args!("found {found}, which could mean {one} or {other}");
        self.source.error(ParseErrorKind::Ambiguous, span, message)
    }

    /// Reads moves in standard form, each before one space, with no branch on their amounts.
    #[inline]
    pub(super) fn standard_moves(&mut self, mut push: impl FnMut(Move)) {
        static AMOUNTS: [Amount; 256] = {
            let mut amounts = [Amount::Clockwise; 256];
            (amounts[b'2' as usize], amounts[b'\'' as usize]) =
                (Amount::Half, Amount::Counterclockwise);
            amounts
        };
        let text = self.source.0.as_bytes();
        let byte = |at: usize| text.get(at).copied().unwrap_or(b' ');
        let mut at = self.at;
        while let Some(layer) = LAYERS[usize::from(byte(at))] {
            let amount = AMOUNTS[usize::from(byte(at + 1))];
            let end = at + 1 + usize::from(amount != Amount::Clockwise);
            if byte(end) != b' ' {
                break;
            }
            push(Move::new(layer, amount));
            at = end + 1;
        }
        self.at = at.min(text.len());
    }

    fn peek_layer(&self) -> Option<Layer> {
        LAYERS[usize::from(*self.rest().as_bytes().first()?)]
    }

    /// Reads a move in any spelling. Whole revolutions, such as `R4`, are no move.
    pub(super) fn any_move(&mut self) -> Result<Option<Move>, ParseError> {
        let start = self.at;
        let Some(mut layer) = self.peek_layer() else {
            let expected = match self.peek() {
                Some('0'..='9') => "a move (no space before an amount, and no layer numbers)",
                _ => "a move such as `R`, `U'` or `F2`",
            };
            return Err(self.source.unexpected(start, expected));
        };
        self.at += 1;
        let (face, depth) = layer.geometry();
        if depth == Depth::Outer && self.eat("w") {
            layer = Layer::ALL[Layer::Uw.index() + face.index()];
        }
        let Exponent { quarters, direction, .. } = self.exponent(start, "^")?;
        self.check_next_letter(start)?;
        let quarters = if direction == Direction::Forward { quarters } else { 4 - quarters };
        Ok(Amount::from_quarters(quarters).map(|amount| Move::new(layer, amount)))
    }

    /// Keeps words from being read as moves, and `Rr` from being guessed at.
    pub(super) fn check_next_letter(&self, start: usize) -> Result<(), ParseError> {
        let text = self.source.0.as_bytes();
        let (last, Some(layer)) = (text[self.at - 1], self.peek_layer()) else { return Ok(()) };
        let next = text[self.at];
        if layer < Layer::M && last != next && last.eq_ignore_ascii_case(&next) {
            let [last, next, wide] = [last, next, next.to_ascii_lowercase()].map(char::from);
            Err(self.ambiguous(
                start,
                format_args!("`{last} {next}`"),
                format_args!("the one wide move `{wide}`"),
            ))
        } else if last.is_ascii_alphabetic() && next.is_ascii_lowercase() {
            Err(self
                .source
                .unexpected(self.at, "a space before a lower-case move, or `//` before words"))
        } else {
            Ok(())
        }
    }

    /// Reads a number and a prime, each optional and in either order, for what began at `start`.
    pub(super) fn exponent(
        &mut self,
        start: usize,
        operators: &str,
    ) -> Result<Exponent, ParseError> {
        let primed_first = self.eat(PRIMES);
        let (times, quarters) = self.number(operators)?;
        let is_dashed = !primed_first && self.eat("-");
        let is_primed = primed_first || is_dashed || self.eat(PRIMES) || self.eat("i");
        match self.peek() {
            Some(next) if is_dashed && (next.is_ascii_alphabetic() || "([".contains(next)) => {
                Err(self.ambiguous(start, "a prime, as in `R' U`,", "a separator, as in `R U`"))
            }
            Some(next) if (is_primed && PRIMES.contains(next)) || "\"″”".contains(next) => {
                Err(self.ambiguous(
                    start,
                    "a half turn, as in `R2`,",
                    "two primes that cancel, as in `R`",
                ))
            }
            _ => {
                let direction = if is_primed { Direction::Inverted } else { Direction::Forward };
                Ok(Exponent { times, quarters, direction })
            }
        }
    }

    /// The number, saturated, and its remainder by 4. No number is 1.
    fn number(&mut self, operators: &str) -> Result<(usize, usize), ParseError> {
        if let Some(&(_, times)) = [("²", 2), ("³", 3)].iter().find(|(power, _)| self.eat(power))
        {
            return Ok((times, times));
        }
        let has_operator = self.eat(operators);
        let digits = leading_digits(self.rest());
        match digits.as_bytes() {
            [] if has_operator => Err(self.source.unexpected(self.at, "a number")),
            [] => Ok((1, 1)),
            [b'0', _, ..] => Err(self.source.unexpected(self.at, "a number with no leading zero")),
            bytes => {
                self.at += bytes.len();
                let quarters =
                    bytes.iter().fold(0, |rest, digit| (rest * 10 + usize::from(digit - b'0')) % 4);
                Ok((digits.parse().unwrap_or(usize::MAX), quarters))
            }
        }
    }

    /// After a bracket, people write `x3` for "three times". Only with a space before it, and as
    /// `x2`, is it surely the rotation.
    pub(super) fn check_times_sign(&mut self) -> Result<(), ParseError> {
        let spaced = after_spaces(self.rest());
        let digits = spaced.strip_prefix(['x', 'X']).map_or("", leading_digits);
        let has_space = spaced.len() < self.rest().len();
        if digits.is_empty() || (has_space && matches!(digits, "1" | "2")) {
            return Ok(());
        }
        let start = self.source.offset_of(spaced);
        self.at = start + digits.len();
        Err(self.ambiguous(start, "a repeat, as in `(R U)2`,", "a rotation, as in `(R U) x2`"))
    }

    /// Steps over one space, pause, comment or length note, if one is next.
    pub(super) fn skip(&mut self) -> Result<bool, ParseError> {
        let rest = self.rest();
        let len = if rest.starts_with("//") {
            rest.find(LINE_ENDINGS).unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let unclosed = || {
                let message = "found a comment that never ends, expected `*/`";
                self.source.error(ParseErrorKind::Missing, self.at..self.at + 2, message)
            };
            comment.find("*/").ok_or_else(unclosed)? + "/**/".len()
        } else if let Some(after) = after_length_note(rest) {
            let next = after_spaces(after);
            if !(next.is_empty() || next.starts_with(LINE_ENDINGS) || next.starts_with("//")) {
                let expected = "the end of the line after a solver's length note";
                return Err(self.source.unexpected(self.source.offset_of(next), expected));
            }
            rest.len() - after.len()
        } else {
            self.peek()
                .filter(|&next| next.is_whitespace() || next == '.')
                .map_or(0, char::len_utf8)
        };
        self.at += len;
        Ok(len > 0)
    }
}

/// Skips white space within a line.
fn after_spaces(text: &str) -> &str {
    text.trim_start_matches(|next: char| next.is_whitespace() && !LINE_ENDINGS.contains(&next))
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// What follows a note such as `(19f)` or `(24q*)`, if the text starts with one.
fn after_length_note(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(')?;
    let digits = Some(leading_digits(text)).filter(|digits| !digits.is_empty())?;
    let text = text[digits.len()..].strip_prefix(['f', 'q', 's'])?;
    text.strip_prefix('*').unwrap_or(text).strip_prefix(')')
}
