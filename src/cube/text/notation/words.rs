//! The words of notation: moves, their amounts, and the numbers and primes after brackets.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::constant::const_for;
use crate::cube::geometry::{Amount, Depth, Layer, Move};
use crate::cube::state::Algorithm;
use crate::cube::text::notation::folded::Direction;
use crate::cube::text::notation::gaps::{
    PRIMES, TIMES_SIGNS, after_spaces, is_word_start, split_digits,
};
use crate::text::{Source, quote};
use crate::{ParseError, ParseErrorKind};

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

impl Exponent {
    fn clockwise_quarters(&self) -> usize {
        if self.direction == Direction::Forward { self.quarters } else { 4 - self.quarters }
    }
}

fn turned(layer: Layer, quarters: usize) -> Option<Move> {
    Amount::from_quarters(quarters).map(|amount| Move::new(layer, amount))
}

fn spell(moves: [Option<Move>; 2]) -> String {
    let moves: Algorithm = moves.into_iter().flatten().collect();
    if moves.is_empty() { "no move".into() } else { format!("`{moves}`") }
}

/// A place in the text.
#[derive(Clone, Copy)]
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

    /// Goes on from `rest`, which was sliced from the text.
    pub(super) fn go_to(&mut self, rest: &str) {
        self.at = self.source.offset_of(rest);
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

    /// Reads up to `most` moves in standard form, each before one space, with no branch on their
    /// amounts.
    #[inline(always)]
    pub(super) fn standard_moves(&mut self, most: usize, moves: &mut Vec<Move>) {
        static AMOUNTS: [Amount; 256] = {
            let mut amounts = [Amount::Clockwise; 256];
            (amounts[b'2' as usize], amounts[b'\'' as usize]) =
                (Amount::Half, Amount::Counterclockwise);
            amounts
        };
        let text = self.source.0.as_bytes();
        let byte = |at: usize| text.get(at).copied().unwrap_or(b' ');
        let (mut at, full) = (self.at, moves.len().saturating_add(most));
        while let Some(layer) = LAYERS[usize::from(byte(at))] {
            let amount = AMOUNTS[usize::from(byte(at + 1))];
            let end = at + 1 + usize::from(amount != Amount::Clockwise);
            if byte(end) != b' ' || moves.len() == full {
                break;
            }
            moves.push(Move::new(layer, amount));
            at = end + 1;
        }
        self.at = at.min(text.len());
    }

    fn peek_layer(&self) -> Option<Layer> {
        LAYERS[usize::from(*self.rest().as_bytes().first()?)]
    }

    /// Reads the layer that a move starts with, if one is next: `R`, `r`, `Rw` or `2Rw`.
    #[inline]
    pub(super) fn layer(&mut self) -> Option<Layer> {
        let wide = |letter: u8| {
            let face = LAYERS[usize::from(letter)].filter(|&layer| layer < Layer::Uw)?;
            Some(Layer::ALL[Layer::Uw.index() + face.index()])
        };
        let (layer, len) = match self.source.0.as_bytes()[self.at..] {
            [b'2', face, b'w', ..] if self.is_at_word_start() => (wide(face)?, 3),
            [face, b'w', ..] if wide(face).is_some() => (wide(face)?, 2),
            _ => (self.peek_layer()?, 1),
        };
        self.at += len;
        Some(layer)
    }

    /// Whether a digit here cannot be meant for the move or the bracket before it.
    fn is_at_word_start(&self) -> bool {
        let before = self.source.0[self.source.start()..self.at].chars().next_back();
        before.is_none_or(|last| last.is_whitespace() || "([,:+".contains(last))
    }

    /// Reads the amount, in any spelling, of the move that began at `start`. Whole revolutions,
    /// such as `R4`, are no move.
    pub(super) fn rest_of_move(
        &mut self,
        start: usize,
        layer: Layer,
    ) -> Result<Option<Move>, ParseError> {
        let exponent = self.exponent(start, Self::eat_caret)?;
        if self.source.0.as_bytes().get(self.at) == Some(&b's') {
            self.check_slice_suffix(start, layer, exponent.clockwise_quarters())?;
        }
        self.check_next_letter(start)?;
        Ok(turned(layer, exponent.clockwise_quarters()))
    }

    /// Refuses a face turn that has an `s` next. In Cube Explorer, `Rs` is `R L'`.
    #[cold]
    fn check_slice_suffix(
        mut self,
        start: usize,
        layer: Layer,
        quarters: usize,
    ) -> Result<(), ParseError> {
        let suffix = self.at;
        self.at += 1;
        let is_word = self.rest().starts_with(|next: char| next.is_ascii_lowercase());
        if layer >= Layer::Uw || is_word {
            return Ok(());
        }
        let more = self.exponent(suffix, Self::eat_caret)?.clockwise_quarters();
        let opposite = Layer::ALL[layer.geometry().0.opposite().index()];
        let both = quarters * more % 4;
        let apart = spell([turned(layer, quarters), turned(Layer::S, more)]);
        let together = spell([turned(layer, both), turned(opposite, 4 - both)]);
        let found = quote(&self.source.0[start..self.at]);
        let message = format_args!(
            "found {found}, which could mean {apart} or, as Cube Explorer writes it, {together}"
        );
        Err(self.source.error(ParseErrorKind::Ambiguous, start..self.at, message))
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
        } else if last.is_ascii_alphabetic() && next.is_ascii_lowercase() && self.is_in_word() {
            Err(self
                .source
                .unexpected(self.at, "a space before a lower-case move, or `//` before words"))
        } else {
            Ok(())
        }
    }

    /// Whether the lower-case letter that is next, and the letter before it, are spelt as words are:
    /// beside more lower case, as in `Red`, or on their own, as in `Ub`. `RUr'F` is not.
    fn is_in_word(&self) -> bool {
        let (before, rest) = self.source.0.split_at(self.at - 1);
        let is_lower_case = |text: &str| text.starts_with(|first: char| first.is_ascii_lowercase());
        let goes_on = rest[2..].starts_with(|next: char| {
            next.is_ascii_uppercase() || next == '2' || PRIMES.contains(next)
        });
        is_lower_case(rest) || is_lower_case(&rest[2..]) || (is_word_start(before) && !goes_on)
    }

    /// Reads what follows the bracket that has just closed.
    pub(super) fn bracket_exponent(&mut self) -> Result<Exponent, ParseError> {
        self.exponent(self.at - 1, Self::eat_times_sign)
    }

    /// The caret of `^(` belongs to its bracket.
    fn eat_caret(&mut self) -> bool {
        !self.rest().starts_with("^(") && self.eat("^")
    }

    /// A sign may have spaces round it, if a number follows.
    fn eat_times_sign(&mut self) -> bool {
        let number = after_spaces(self.rest()).strip_prefix(TIMES_SIGNS).map(after_spaces);
        let number = number.filter(|number| split_digits(number).is_some());
        number.map(|number| self.go_to(number)).is_some() || self.eat_caret() || self.eat("*×")
    }

    /// Reads a number and a prime, each optional and in either order, for what began at `start`.
    fn exponent(
        &mut self,
        start: usize,
        eat_sign: impl FnOnce(&mut Self) -> bool,
    ) -> Result<Exponent, ParseError> {
        let primed_first = self.eat(PRIMES);
        let (times, quarters) = self.number(eat_sign)?;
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
    fn number(
        &mut self,
        eat_sign: impl FnOnce(&mut Self) -> bool,
    ) -> Result<(usize, usize), ParseError> {
        if let Some(&(_, times)) = [("²", 2), ("³", 3)].iter().find(|(power, _)| self.eat(power))
        {
            return Ok((times, times));
        }
        let has_sign = eat_sign(self);
        let (digits, _) = split_digits(self.rest()).unwrap_or_default();
        match digits.as_bytes() {
            [] if has_sign => {
                Err(self.source.unexpected(self.at, "a number, as in `R^2` or `(R U)*3`"))
            }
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
}
