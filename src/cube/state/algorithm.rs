//! Sequences of moves.

use alloc::vec::Vec;
use core::fmt;

use crate::count::Steps;
use crate::cube::geometry::{Amount, Depth, Move, Turn};
use crate::sequence::sequence;
use crate::text::pad;
use crate::{Count, Rotation};

/// A sequence of [`Move`]s, read from notation as cubers write it.
///
/// Brackets are expanded as the text is read, and `Display` writes plain moves with single spaces.
/// `==` compares move by move; to compare effects, apply both to a cube.
///
/// | Written | Meaning |
/// |---|---|
/// | `R` `R2` `R'` | A face clockwise, by half, counterclockwise |
/// | `R3` `R4` `R0` `R22` | That many quarter turns, so `R'`, no move, no move and `R2` |
/// | `R2'` `R²` `R^2` `R’` `Ri` `R-` | Other spellings of amounts and primes |
/// | `r` `Rw` `2Rw` | A wide move |
/// | `M` `E` `S` | Slices, following L, D and F; also in lower case |
/// | `x` `y` `z` `(x)` `[x]` | Rotations, following R, U and F; also in upper case |
/// | `[r]` `[u']` `[b2]` | A rotation that follows that face, so `x`, `y'` and `z2` |
/// | `(R U)3` `(R U) * 3` `(R U)'` | A group repeated or inverted |
/// | `[A, B]` `[A: B]` `[A: B, C]` | `A B A' B'`, `A B A'`, `[A: [B, C]]` |
/// | `[A/B]` | `A B A2 B' A`, where `A` is one quarter turn |
/// | `A: [B, C]` | `[A: [B, C]]`, as a whole line |
/// | `// …` `/* … */` | Comments |
/// | `.` `·` `↑` `↓` `U+D` `R, U, F` | Pauses, regrips and separators, which are skipped |
/// | `(19f)` `(24q*)` | A solver's length note, skipped at the end of a line |
/// | `(19)` `(19 HTM)` `(24 QTM, 17 STM)` `(21 ETM)` `(12q*, 6f*)` | A count that ends a line, and must be right for that line or for the text so far |
///
/// Spaces are optional, as in `RUr'F`, but for a lower-case move that would be part of a word, as in
/// `Red`. The layer numbers of bigger cubes are refused. So is text with two readings, and the error
/// shows both:
///
/// | Refused | Write | Or |
/// |---|---|---|
/// | `R U x3` `R U (x2)` `(R U) x2` `(R U)3x` | A repeat: `(R U)3` | A rotation: `R U x'`, `R U x2`, `(R U) x2'`, `(R U)3 x` |
/// | `F2L` `SB` `(UB)`, and other names of stages and pieces | A label: `// F2L` | Moves: `F2 L` |
/// | `R U R', D`, with two parts to a line or a group | A commutator: `[R U R', D]` | A list: `R U R' D` |
/// | `Rs` `Rs2` `R2s` | Cube Explorer's slice moves: `R L'`, `R2 L2` | `R S`, `R S2`, `R2 S` |
/// | `Rr` `R''` `R-U` | `r` `R2` `R' U` | `R r` `R` `R U` |
///
/// A word is no label inside square brackets. Nor is one such as `RU` or `FB` between two moves.
///
/// Round brackets are a group. For fewest-moves texts, where they hold moves on the inverse cube, and
/// for blindfolded sheets, name a dialect of [`Notation`](crate::cube::Notation).
///
/// Brackets nest 64 deep, and expand to at most 65,536 moves, or 4 for each byte of the text if that
/// is more. [`Notation::with_max_moves`](crate::cube::Notation::with_max_moves) and
/// [`LimitedAlgorithm`](crate::cube::LimitedAlgorithm) set another limit.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Algorithm, Cube, Metric};
///
/// let algorithm: Algorithm = "[F: R, U] // OLL 45".parse()?;
/// assert_eq!(algorithm.to_string(), "F R U R' U' F'");
/// assert_eq!(algorithm.count(Metric::HalfTurn), 6);
/// assert!(Cube::SOLVED.apply(&algorithm).apply(&algorithm.inverse()).is_solved());
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Algorithm(pub(crate) Vec<Move>);

sequence!(Algorithm of Move);

/// A repeat that would come to over [`Algorithm::MAX_EXPANDED_LEN`] moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "found too many repeats of {len} moves, expected at most {} moves in all",
    Algorithm::MAX_EXPANDED_LEN
)]
#[non_exhaustive]
pub struct RepeatError {
    len: usize,
}

impl Algorithm {
    /// The most moves that a repeat may come to, or brackets under any limit.
    pub const MAX_EXPANDED_LEN: usize = 1 << 24;

    /// The algorithm that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.iter().rev().map(Move::inverse).collect()
    }

    /// This algorithm `count` times over. For the effect alone, [`Cube::pow`](crate::cube::Cube::pow)
    /// has no limit.
    ///
    /// # Errors
    ///
    /// At once, if that is over [`MAX_EXPANDED_LEN`](Self::MAX_EXPANDED_LEN) moves.
    pub fn repeat(&self, count: impl Count) -> Result<Self, RepeatError> {
        match (count.steps(), Self::MAX_EXPANDED_LEN.checked_div(self.len())) {
            (_, None) => Ok(Self::new()),
            (Steps::Small(count), Some(most)) if count <= most as u64 => {
                Ok(Self(self.0.repeat(count as usize)))
            }
            _ => Err(RepeatError { len: self.len() }),
        }
    }

    /// Merges and cancels moves of the same layer, also across other moves about the same axis.
    /// The effect, grip included, stays the same.
    ///
    /// # Examples
    ///
    /// ```
    /// let algorithm: tumble::cube::Algorithm = "R U D U' D' L R".parse()?;
    /// assert_eq!(algorithm.simplify().to_string(), "R2 L");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn simplify(&self) -> Self {
        let axis = |step: Move| step.layer().axis();
        let mut kept: Vec<Move> = Vec::new();
        for step in self {
            let mut commuting =
                (0..kept.len()).rev().take_while(|&at| axis(kept[at]) == axis(step));
            match commuting.find(|&at| kept[at].layer() == step.layer()) {
                None => kept.push(step),
                Some(at) => match Amount::from_quarters(
                    kept[at].amount().quarters() + step.amount().quarters(),
                ) {
                    Some(amount) => kept[at] = Move::new(step.layer(), amount),
                    None => _ = kept.remove(at),
                },
            }
        }
        Self(kept)
    }

    /// The same algorithm for a robot that cannot move the centres: face turns, named by their
    /// centres, and then one rotation of the whole cube.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::{Rotation, cube::Algorithm};
    ///
    /// let (turns, grip) = "r U".parse::<Algorithm>()?.to_turns();
    /// assert_eq!(Algorithm::from_iter(turns).to_string(), "L F");
    /// assert_eq!(grip, Rotation::X);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn to_turns(&self) -> (Vec<Turn>, Rotation) {
        let (mut turns, mut grip) = (Vec::with_capacity(self.len()), Rotation::IDENTITY);
        for step in self {
            let (face, depth) = step.layer().geometry();
            let face = face.before(grip);
            // An outer layer turns against the centres when just one of the two moves.
            match (depth.includes(1), depth.includes(0)) {
                (true, false) => turns.push(Turn::new(face, step.amount())),
                (false, true) => turns.push(Turn::new(face, step.amount().inverse())),
                _ => {}
            }
            if depth.includes(0) && !depth.includes(-1) {
                turns.push(Turn::new(face.opposite(), step.amount()));
            }
            grip = grip.then(step.regrip());
        }
        (turns, grip)
    }

    /// Writes wide moves as official scrambles do: `Rw`, where `Display` writes `r`. It reads back.
    ///
    /// Other moves are written as usual, slices too, although competitions have no letters for them.
    ///
    /// # Examples
    ///
    /// ```
    /// let algorithm: tumble::cube::Algorithm = "R r2 u' y".parse()?;
    /// assert_eq!(algorithm.competition().to_string(), "R Rw2 Uw' y");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn competition(&self) -> impl fmt::Display + '_ {
        Competition(self)
    }

    /// Writes the moves with single spaces between them.
    fn write_each(
        &self,
        f: &mut fmt::Formatter<'_>,
        write: impl Fn(&mut dyn fmt::Write, Move) -> fmt::Result,
    ) -> fmt::Result {
        pad(f, |out| {
            self.iter().enumerate().try_for_each(|(at, step)| {
                out.write_str(if at == 0 { "" } else { " " })?;
                write(out, step)
            })
        })
    }
}

struct Competition<'a>(&'a Algorithm);

impl fmt::Display for Competition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_each(f, |out, step| match step.layer().geometry() {
            (face, Depth::Wide) => write!(out, "{face}w{}", step.amount().suffix()),
            _ => write!(out, "{step}"),
        })
    }
}

impl FromIterator<Turn> for Algorithm {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        turns.into_iter().map(Move::from).collect()
    }
}

impl Extend<Turn> for Algorithm {
    fn extend<I: IntoIterator<Item = Turn>>(&mut self, turns: I) {
        self.0.extend(turns.into_iter().map(Move::from));
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_each(f, |out, step| write!(out, "{step}"))
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Algorithm({self})")
    }
}
