//! A place in the text, and the words that can be read there: moves, their amounts, and the
//! numbers and primes after brackets.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::constant::const_for;
use crate::cube::geometry::{Amount, Depth, Layer, Move};
use crate::cube::state::Algorithm;
use crate::cube::text::notation::folded::Sense;
use crate::cube::text::notation::syntax::{
    PRIMES, TIMES_SIGNS, after_spaces, is_word_start, quarters_of, split_digits,
};
use crate::text::{Source, quote};
use crate::{ParseError, ParseErrorKind};

/// The layer that each byte names. Slices and rotations are read in either letter case.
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

/// The amount that each byte after a plain move's letter stands for.
static AMOUNTS: [Amount; 256] = {
    let mut amounts = [Amount::Clockwise; 256];
    amounts[b'2' as usize] = Amount::Half;
    amounts[b'\'' as usize] = Amount::Counterclockwise;
    amounts
};

/// The number and the prime after a move or a bracket.
pub(super) struct Exponent {
    /// Saturates.
    times: usize,
    /// The remainder of the exact number by 4.
    quarters: usize,
    sense: Sense,
}

impl Exponent {
    pub(super) const fn times(&self) -> usize {
        self.times
    }

    pub(super) const fn sense(&self) -> Sense {
        self.sense
    }

    fn clockwise_quarters(&self) -> usize {
        if self.sense == Sense::Forward { self.quarters } else { 4 - self.quarters }
    }
}

/// The wide layer of the face that this capital names.
#[inline]
fn wide_layer(letter: u8) -> Option<Layer> {
    let face = LAYERS[usize::from(letter)].filter(|&layer| layer < Layer::Uw)?;
    Some(Layer::ALL[Layer::Uw.index() + face.index()])
}

/// The end of the text reads as spaces.
#[inline]
fn byte_or_space(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(b' ')
}

fn starts_in_lower_case(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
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
    source: Source<'a>,
    at: usize,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(super) const fn new(source: Source<'a>, at: usize) -> Self {
        Self { source, at }
    }

    pub(super) const fn source(&self) -> Source<'a> {
        self.source
    }

    /// The offset in the text.
    #[inline]
    pub(super) const fn at(&self) -> usize {
        self.at
    }

    /// The text from the offset `start` up to here.
    pub(super) fn since(&self, start: usize) -> &'a str {
        &self.source.0[start..self.at]
    }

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

    /// Steps over this character, which is next.
    pub(super) fn pass(&mut self, next: char) {
        self.at += next.len_utf8();
    }

    /// Steps over the next character if it is one of these.
    fn eat(&mut self, characters: &str) -> bool {
        match self.peek() {
            Some(next) if characters.contains(next) => {
                self.pass(next);
                true
            }
            _ => false,
        }
    }

    /// The error for the next character.
    #[cold]
    pub(super) fn unexpected(&self, expected: &str) -> ParseError {
        self.source.unexpected(self.at, expected)
    }

    /// The text from `start` up to and with the next character has these two readings.
    #[cold]
    pub(super) fn ambiguous(&self, start: usize, one: &str, other: &str) -> ParseError {
        let span = start..self.source.char_span(self.at).end;
        let found = quote(&self.source.0[span.clone()]);
        let message = format_args!("found {found}, which could mean {one} or {other}");
        self.source.error(ParseErrorKind::Ambiguous, span, message)
    }

    /// Reads up to `most` plain moves, such as `R`, `U2` or `x'`, each before one space. It has no
    /// branch on their amounts.
    #[inline(always)]
    pub(super) fn plain_moves(&mut self, most: usize, moves: &mut Vec<Move>) {
        let text = self.source.0.as_bytes();
        let full = moves.len().saturating_add(most);
        let mut at = self.at;
        while let Some(layer) = LAYERS[usize::from(byte_or_space(text, at))] {
            let amount = AMOUNTS[usize::from(byte_or_space(text, at + 1))];
            let end = at + 1 + usize::from(amount != Amount::Clockwise);
            if byte_or_space(text, end) != b' ' || moves.len() == full {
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
        let (layer, len) = match self.source.0.as_bytes()[self.at..] {
            [b'2', face, b'w', ..] if self.is_at_word_start() => (wide_layer(face)?, 3),
            [face, b'w', ..] if wide_layer(face).is_some() => (wide_layer(face)?, 2),
            _ => (self.peek_layer()?, 1),
        };
        self.at += len;
        Some(layer)
    }

    /// What follows the layer of the move that starts `rest`, if one does. `rest` was sliced from
    /// the text.
    pub(super) fn after_layer(&self, rest: &str) -> Option<&'a str> {
        let mut ahead = *self;
        ahead.go_to(rest);
        ahead.layer()?;
        Some(ahead.rest())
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
        let is_word = starts_in_lower_case(self.rest());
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
        let Some(layer) = self.peek_layer() else { return Ok(()) };
        let text = self.source.0.as_bytes();
        let last = char::from(text[self.at - 1]);
        let next = char::from(text[self.at]);
        if layer < Layer::M && last != next && last.eq_ignore_ascii_case(&next) {
            let apart = format!("`{last} {next}`");
            let wide = format!("the one wide move `{}`", next.to_ascii_lowercase());
            return Err(self.ambiguous(start, &apart, &wide));
        }
        if last.is_ascii_alphabetic() && next.is_ascii_lowercase() && self.is_in_word() {
            return Err(self.unexpected("a space before a lower-case move, or `//` before words"));
        }
        Ok(())
    }

    /// Whether the lower-case letter that is next, and the letter before it, are spelt as words are:
    /// beside more lower case, as in `Red`, or on their own, as in `Ub`. `RUr'F` is not.
    fn is_in_word(&self) -> bool {
        let (before, pair) = self.source.0.split_at(self.at - 1);
        let after = &pair[2..];
        if starts_in_lower_case(pair) || starts_in_lower_case(after) {
            return true;
        }
        let goes_on = after.starts_with(|next: char| {
            next.is_ascii_uppercase() || next == '2' || PRIMES.contains(next)
        });
        is_word_start(before) && !goes_on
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
        if let Some(after_sign) = after_spaces(self.rest()).strip_prefix(TIMES_SIGNS) {
            let number = after_spaces(after_sign);
            if split_digits(number).is_some() {
                self.go_to(number);
                return true;
            }
        }
        self.eat_caret() || self.eat("*×")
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
        if let Some(next) = self.peek() {
            if is_dashed && (next.is_ascii_alphabetic() || "([".contains(next)) {
                return Err(self.ambiguous(
                    start,
                    "a prime, as in `R' U`,",
                    "a separator, as in `R U`",
                ));
            }
            if (is_primed && PRIMES.contains(next)) || "\"″”".contains(next) {
                let cancelled = "two primes that cancel, as in `R`";
                return Err(self.ambiguous(start, "a half turn, as in `R2`,", cancelled));
            }
        }
        let sense = if is_primed { Sense::Inverted } else { Sense::Forward };
        Ok(Exponent { times, quarters, sense })
    }

    /// The number, saturated, and its remainder by 4. No number is 1.
    fn number(
        &mut self,
        eat_sign: impl FnOnce(&mut Self) -> bool,
    ) -> Result<(usize, usize), ParseError> {
        if self.eat("²") {
            return Ok((2, 2));
        }
        if self.eat("³") {
            return Ok((3, 3));
        }
        let has_sign = eat_sign(self);
        let (digits, _) = split_digits(self.rest()).unwrap_or_default();
        match digits.as_bytes() {
            [] if has_sign => Err(self.unexpected("a number, as in `R^2` or `(R U)*3`")),
            [] => Ok((1, 1)),
            [b'0', _, ..] => Err(self.unexpected("a number with no leading zero")),
            _ => {
                self.at += digits.len();
                Ok((digits.parse().unwrap_or(usize::MAX), quarters_of(digits)))
            }
        }
    }
}
