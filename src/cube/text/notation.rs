//! Reads notation. `grammar` checks the text and measures it, and only then does `folded` expand it.

mod dialect;
mod folded;
mod frame;
mod gaps;
mod grammar;
mod hints;
mod limits;
mod one_move;
mod units;
mod words;

use alloc::vec::Vec;
use core::str::FromStr;

use self::dialect::Dialect;
use self::grammar::Reader;
use self::limits::Limits;
use self::words::Cursor;
use crate::ParseError;
use crate::cube::state::{Algorithm, Niss};
use crate::text::Source;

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
    pub(super) const MOVE_SET: Self = Self { dialect: Dialect::MoveSet, ..Self::STANDARD };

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
        let usual = Limits::new(None, text).expanded.max(text.len());
        Self::STANDARD.with_max_moves(text.len().saturating_mul(MOVES_PER_BYTE).min(usual))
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
        let mut cursor = Cursor { source, at: source.start() };
        // Enough for a scramble or a solve, so that those allocate once.
        let mut moves = Vec::with_capacity(text.len().div_ceil(2).min(256));
        let limits = Limits::new(self.max_moves, text);
        cursor.standard_moves(limits.moves, &mut moves);
        if cursor.at == text.len() {
            return Ok(Niss { normal: Algorithm(moves), inverse: Algorithm::new() });
        }
        Reader::read(cursor, moves, self.dialect, limits)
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
