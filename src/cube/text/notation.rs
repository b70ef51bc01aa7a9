//! Reads notation: algorithms, sets of moves and single moves.
//!
//! Plain moves take a fast path in `cursor`. For any other text, `reader` checks the grammar and
//! measures the moves, and only then does `folded` expand the brackets. `labels` and `times` refuse
//! moves that were likely meant as something else, and `hints` words the refusals.

mod counts;
mod cursor;
mod folded;
mod hints;
mod labels;
mod reader;
mod scope;
mod syntax;
mod times;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use self::cursor::Cursor;
use self::reader::Reader;
use self::scope::Length;
use self::syntax::Dialect;
use crate::cube::geometry::{Face, Move, MoveSet, Turn};
use crate::cube::state::{Algorithm, Niss};
use crate::text::Source;
use crate::{ParseError, ParseErrorKind};

/// What the brackets of any text may expand to, however short it is.
const ALWAYS_ALLOWED: usize = 1 << 16;

/// What they may expand to for each byte of a long text.
const ALLOWED_PER_BYTE: usize = 4;

/// A way to read an [`Algorithm`]: a dialect, and a limit on the moves.
///
/// Where two communities give one text two meanings, the second is a dialect. You name it, as it
/// cannot be told from the text.
///
/// | Text | [`STANDARD`](Self::STANDARD) | [`BLINDFOLDED`](Self::BLINDFOLDED) | [`FEWEST_MOVES`](Self::FEWEST_MOVES) |
/// |---|---|---|---|
/// | `R (U F) D` | `R U F D` | `R U F D` | `R D F' U'` |
/// | `R U R', D` | Refused | `R U R' D R U' R' D'` | Refused |
///
/// By default the brackets of one text expand to at most 65,536 moves, or 4 for each byte of the
/// text if that is more. [`with_max_moves`](Self::with_max_moves) sets another limit, lower or
/// higher. Reading holds at most 8 bytes for each byte of text and 4 for each move, plus 20 KB, and
/// does not recurse. Brackets are expanded only once they are known to be within the limit.
///
/// # Examples
///
/// ```
/// use tumble::{ParseErrorKind, cube::Notation};
///
/// let sheet = Notation::BLINDFOLDED.with_max_moves(100);
/// assert_eq!(sheet.parse("F: R, U")?.to_string(), "F R U R' U' F'");
/// assert_eq!(sheet.parse("((R)4096)4096").unwrap_err().kind(), ParseErrorKind::TooLarge);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation {
    dialect: Dialect,
    max_moves: Option<usize>,
}

impl Notation {
    /// What `str::parse` reads. The docs of [`Algorithm`] list it.
    pub const STANDARD: Self = Self { dialect: Dialect::Standard, max_moves: None };

    /// The notation of commutator sheets, which leave out square brackets.
    ///
    /// A line, or a pair of round brackets, that has a `,`, a `:` or a `/` reads as if it stood in square
    /// ones. So `A, B` is `[A, B]`, `A: B` is `[A: B]`, and `A: B, C` is `[A: [B, C]]`.
    pub const BLINDFOLDED: Self = Self { dialect: Dialect::Blindfolded, ..Self::STANDARD };

    /// The notation of fewest-moves write-ups: moves in `(…)` or `^(…)` are on the inverse cube.
    ///
    /// Such brackets do not nest, and take no number or prime. A count such as `6/11` or `(9-2/25)`
    /// starts a comment. A `*` or `@` after a move marks the place of an insertion, and is skipped.
    pub const FEWEST_MOVES: Self = Self { dialect: Dialect::FewestMoves, ..Self::STANDARD };

    /// Reads the generators of a group.
    const MOVE_SET: Self = Self { dialect: Dialect::MoveSet, ..Self::STANDARD };

    /// Takes text of up to this many moves, whether written out or expanded from brackets, in place
    /// of the default limit.
    ///
    /// Brackets never expand past [`Algorithm::MAX_EXPANDED_LEN`], whatever is set here.
    #[must_use]
    pub const fn with_max_moves(self, max_moves: usize) -> Self {
        Self { max_moves: Some(max_moves), ..self }
    }

    /// The standard dialect, in which even a short text comes to no more than a multiple of its
    /// length. The multiple lets `(R U2 D' B D')1260` through, at 350 moves a byte.
    #[cfg(feature = "serde")]
    pub(crate) fn in_proportion_to(text: &str) -> Self {
        const MOVES_PER_BYTE: usize = 400;
        let usual = Self::STANDARD.limit(text).expanded().max(text.len());
        Self::STANDARD.with_max_moves(text.len().saturating_mul(MOVES_PER_BYTE).min(usual))
    }

    /// The most that a text may come to. Without a limit from the caller, moves that are written out
    /// have none, so that any algorithm reads back.
    #[inline]
    fn limit(self, text: &str) -> Length {
        let by_length = text.len().saturating_mul(ALLOWED_PER_BYTE).max(ALWAYS_ALLOWED);
        let expanded = self.max_moves.unwrap_or(by_length).min(Algorithm::MAX_EXPANDED_LEN);
        Length::new(self.max_moves.unwrap_or(usize::MAX), expanded)
    }

    /// Reads an algorithm. A fewest-moves text gives its plain [`solution`](Niss::solution).
    ///
    /// # Errors
    ///
    /// If the text is not notation in this dialect, has two readings, or is past a limit.
    #[inline]
    pub fn parse(self, text: &str) -> Result<Algorithm, ParseError> {
        let niss = self.parse_niss(text)?;
        if niss.inverse.is_empty() { Ok(niss.normal) } else { Ok(niss.into_solution()) }
    }

    /// Reads the moves on the normal cube and those on the inverse, and keeps them apart. Only
    /// [`FEWEST_MOVES`](Self::FEWEST_MOVES) has any on the inverse.
    ///
    /// # Errors
    ///
    /// As [`parse`](Self::parse).
    #[inline]
    pub fn parse_niss(self, text: &str) -> Result<Niss, ParseError> {
        let source = Source(text);
        let mut cursor = Cursor::new(source, source.start());
        // Enough for a scramble or a solve, so that those allocate once.
        let mut moves = Vec::with_capacity(text.len().div_ceil(2).min(256));
        let limit = self.limit(text);
        cursor.plain_moves(limit.moves(), &mut moves);
        if cursor.at() == text.len() {
            return Ok(Niss { normal: Algorithm(moves), inverse: Algorithm::new() });
        }
        Reader::read(cursor, moves, self.dialect, limit)
    }
}

/// [`STANDARD`](Self::STANDARD).
impl Default for Notation {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// Reads [`Notation::STANDARD`].
impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::STANDARD.parse(text)
    }
}

/// Reads [`Notation::FEWEST_MOVES`].
impl FromStr for Niss {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::FEWEST_MOVES.parse_niss(text)
    }
}

/// An [`Algorithm`] that is refused, when it is read, if it has more than `MAX_MOVES` moves.
///
/// The limit takes the place of the default one, and may be lower or higher. It has the text and the
/// serde forms of an `Algorithm`, so it can replace one in a struct, a list or a map. Only reading
/// checks the limit.
///
/// # Examples
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use tumble::cube::LimitedAlgorithm;
///
/// type Solves = Vec<LimitedAlgorithm<500>>;
///
/// let solves: Solves = serde_json::from_str(r#"["(R U)3", "F2"]"#)?;
/// assert_eq!(solves[0].0.len(), 6);
/// assert!(serde_json::from_str::<Solves>(r#"["((R)4096)4096"]"#).is_err());
/// # }
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LimitedAlgorithm<const MAX_MOVES: usize>(pub Algorithm);

impl<const MAX_MOVES: usize> FromStr for LimitedAlgorithm<MAX_MOVES> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::STANDARD.with_max_moves(MAX_MOVES).parse(text).map(Self)
    }
}

impl<const MAX_MOVES: usize> fmt::Display for LimitedAlgorithm<MAX_MOVES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The brackets that a group's generators are written between, and a blank that is as long in bytes.
const ANGLE_BRACKETS: [(&str, &str, &str); 2] = [("<", ">", " "), ("⟨", "⟩", "\u{2003}")];

/// Far more than there are moves, so that a whole algorithm can name its set.
const MOST_MOVES_OF_SET: usize = 4096;

/// Reads up to 4,096 moves as an [`Algorithm`] has them, perhaps between
/// angle brackets: `R U2 M`, `RU` or `<R, U>`.
impl FromStr for MoveSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let plain = without_angle_brackets(source)?;
        let moves = Notation::MOVE_SET.with_max_moves(MOST_MOVES_OF_SET).parse(&plain)?;
        Self::new(moves.iter()).map_err(|error| {
            let letter = char::from(error.rotation.layer().letter());
            let span = match text.find(letter) {
                Some(at) => source.char_span(at),
                None => trimmed_span(source),
            };
            source.error(ParseErrorKind::Unexpected, span, error)
        })
    }
}

/// The text with blanks for its brackets, which leave every position in an error as it was.
fn without_angle_brackets(source: Source<'_>) -> Result<String, ParseError> {
    let word = source.word();
    let Range { start, end } = trimmed_span(source);
    let mut plain = String::from(source.0);
    for (open, close, blank) in ANGLE_BRACKETS {
        if !word.starts_with(open) {
            continue;
        }
        if !word.ends_with(close) {
            return Err(source.unexpected(end, format_args!("`{close}`")));
        }
        plain.replace_range(start..start + open.len(), blank);
        plain.replace_range(end - close.len()..end, blank);
    }
    Ok(plain)
}

/// The text without its byte-order mark and the white space around it.
fn trimmed_span(source: Source<'_>) -> Range<usize> {
    let word = source.word();
    let start = source.offset_of(word);
    start..start + word.len()
}

/// Reads one move in any spelling, such as `Rw2` or `M’`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_move(Source(text), "one move")
    }
}

/// Reads one face turn in any spelling, such as `R2` or `U’`.
impl FromStr for Turn {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let expected = "one face turn";
        read_move(source, expected)?.as_turn().ok_or_else(|| source.refuse_word(expected))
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
fn read_move(source: Source<'_>, expected: &str) -> Result<Move, ParseError> {
    let Range { start, end } = trimmed_span(source);
    let mut cursor = Cursor::new(source, start);
    if let Some(layer) = cursor.layer()
        && let Some(mv) = cursor.rest_of_move(start, layer)?
        && cursor.at() == end
    {
        return Ok(mv);
    }
    Err(source.refuse_word(expected))
}
