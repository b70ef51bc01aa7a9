//! Sequences of moves.

use alloc::vec::Vec;
use core::{fmt, iter};

use crate::count::CountValue;
use crate::cube::geometry::{Amount, Depth, Layer, Move, MoveSet, Symmetry, Turn};
use crate::cube::packed::Placement;
use crate::cube::state::{Metric, rewrite};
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
        if self.is_empty() {
            return Ok(Self::new());
        }
        let most = (Self::MAX_EXPANDED_LEN / self.len()) as u64;
        match count.count_value() {
            CountValue::Small(count) if count <= most => Ok(Self(self.0.repeat(count as usize))),
            _ => Err(RepeatError { len: self.len() }),
        }
    }

    /// The length in a metric. Nothing is cancelled first, except that the axial metrics merge each
    /// stretch of moves about one axis, with the centres held fixed.
    #[must_use]
    pub fn count(&self, metric: Metric) -> usize {
        if !metric.is_axial() {
            return self.iter().map(|mv| metric.cost_of_move(mv)).sum();
        }
        let (turns, _) = self.to_turns();
        let runs = turns.chunk_by(|one, next| one.face().axis() == next.face().axis());
        runs.map(|run| metric.cost_of_run(run)).sum()
    }

    /// How many times it must be repeated until every sticker, centres included, is back in its
    /// place in space. It is at most 1260.
    ///
    /// With slices, wide moves or rotations, this is not the [`order`](crate::cube::Cube::order)
    /// of the cube that one repeat leaves, since each repeat starts in another grip.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Algorithm;
    ///
    /// let order = |text: &str| text.parse().map(|moves: Algorithm| moves.order());
    /// assert_eq!([order("R U")?, order("M U")?, order("R y")?], [105, 8, 1260]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn order(&self) -> u32 {
        // The centres are home every 1 to 4 repeats, and those repeats together are a cube.
        let mut reached = Placement::HOME.apply(self.as_slice());
        let mut repeats = 1;
        while reached.grip != Rotation::IDENTITY {
            reached = reached.apply(self.as_slice());
            repeats += 1;
        }
        repeats * reached.pieces.order()
    }

    /// The image of each move: the same algorithm for the other hand, or from another side.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Algorithm, Symmetry};
    ///
    /// let right: Algorithm = "r U R' U' M y".parse()?;
    /// assert_eq!(right.transform(Symmetry::LEFT_RIGHT).to_string(), "l' U' L U M y'");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        self.iter().map(|mv| mv.transform(symmetry)).collect()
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
        let mut kept: Vec<Move> = Vec::new();
        for mv in self {
            let Some(at) = merging_move(&kept, mv.layer()) else {
                kept.push(mv);
                continue;
            };
            let quarters = kept[at].amount().quarters() + mv.amount().quarters();
            match Amount::from_quarters(quarters) {
                Some(amount) => kept[at] = Move::new(mv.layer(), amount),
                None => _ = kept.remove(at),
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
        let mut turns = Vec::with_capacity(self.len());
        let mut grip = Rotation::IDENTITY;
        for mv in self {
            let (face, depth) = mv.layer().geometry();
            let face = face.before(grip);
            let amount = mv.amount();
            // Seen from centres that turn, each outer layer that stays behind turns the other way.
            match depth {
                Depth::Outer => turns.push(Turn::new(face, amount)),
                Depth::Wide => turns.push(Turn::new(face.opposite(), amount)),
                Depth::Slice => {
                    turns.push(Turn::new(face, amount.inverse()));
                    turns.push(Turn::new(face.opposite(), amount));
                }
                Depth::Whole => {}
            }
            grip = grip.then(mv.regrip());
        }
        (turns, grip)
    }

    /// The same algorithm with every `x`, `y` and `z` put off to the end: its other moves, renamed
    /// for the grip that it started in, and then one rotation of the whole cube. Unlike
    /// [`to_turns`](Self::to_turns), this keeps wide moves and slices.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Algorithm;
    ///
    /// let (moves, rotation) = "y r U x M' U".parse::<Algorithm>()?.without_rotations();
    /// assert_eq!(moves.to_string(), "b U S' R");
    /// assert_eq!(rotation.to_algorithm().to_string(), "z' y");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn without_rotations(&self) -> (Self, Rotation) {
        let mut moves = Self::new();
        let mut put_off = Rotation::IDENTITY;
        for mv in self {
            if mv.layer().depth() == Depth::Whole {
                put_off = put_off.then(mv.regrip());
            } else {
                moves.push(mv.transform(put_off.inverse().into()));
            }
        }
        (moves, put_off)
    }

    /// The same turns of the same pieces in the fewest of the given moves, and the rotation of the
    /// whole cube that is left over. Together they leave the held cube that this algorithm leaves.
    ///
    /// Moves about one axis merge into a run, across rotations too, and later moves are renamed to
    /// suit each spelling. The result is `None` if the moves cannot spell every run. It is never
    /// longer than an algorithm that uses only those moves. Of equally short spellings, each run
    /// takes that with the most face turns, and then the first in the order of
    /// [`Move::ALL`].
    ///
    /// Two spellings of the same runs get the same moves, so this is also a normal form. It does
    /// not search for other runs with the same effect, as a [`Search`](crate::cube::Search) does.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Algorithm, MoveSet};
    ///
    /// let turns: Algorithm = "L R' F L' R U'".parse()?;
    /// let (moves, _) = turns.rewrite("U R F D L B M".parse()?).unwrap();
    /// assert_eq!(moves.to_string(), "M' U M U'");
    /// assert_eq!(moves.rewrite(MoveSet::FACE_TURNS), turns.rewrite(MoveSet::FACE_TURNS));
    ///
    /// let (moves, rotation) = "U' d".parse::<Algorithm>()?.rewrite(MoveSet::FACE_TURNS).unwrap();
    /// assert!(moves.is_empty() && rotation.to_algorithm().to_string() == "y'");
    /// assert_eq!(turns.rewrite("R U".parse()?), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn rewrite(&self, moves: MoveSet) -> Option<(Self, Rotation)> {
        let (turns, grip) = self.to_turns();
        let spelling = rewrite::spell(&turns, moves)?;
        Some((Self(spelling.moves), spelling.regrip.inverse().then(grip)))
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
            let mut separator = "";
            for mv in self {
                out.write_str(separator)?;
                write(out, mv)?;
                separator = " ";
            }
            Ok(())
        })
    }
}

/// The index of the move of this layer among the last moves that are about its axis. Those
/// commute, so a further move of the layer can merge with it.
fn merging_move(moves: &[Move], layer: Layer) -> Option<usize> {
    for (at, mv) in moves.iter().enumerate().rev() {
        if mv.layer() == layer {
            return Some(at);
        }
        if mv.layer().axis() != layer.axis() {
            break;
        }
    }
    None
}

struct Competition<'a>(&'a Algorithm);

impl fmt::Display for Competition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_each(f, |out, mv| match mv.layer().geometry() {
            (face, Depth::Wide) => write!(out, "{face}w{}", mv.amount().suffix()),
            _ => write!(out, "{mv}"),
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
        self.write_each(f, |out, mv| write!(out, "{mv}"))
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Algorithm({self})")
    }
}

impl Rotation {
    /// This rotation as the fewest moves of a cube: at most an `x` or a `z` that brings a face to the
    /// top, and then a `y`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::{Rotation, cube::Cube};
    ///
    /// let rotation = Rotation::X.then(Rotation::Y);
    /// assert_eq!(rotation.to_algorithm().to_string(), "x y");
    /// assert_eq!(Cube::SOLVED.apply(&rotation.to_algorithm()).grip(), rotation);
    /// ```
    #[must_use]
    pub fn to_algorithm(self) -> Algorithm {
        for spin in no_move_or_one_of(&[Layer::Y]) {
            for tilt in no_move_or_one_of(&[Layer::X, Layer::Z]) {
                let moves = tilt.into_iter().chain(spin);
                if moves.clone().map(Move::regrip).fold(Self::IDENTITY, Self::then) == self {
                    return moves.collect();
                }
            }
        }
        unreachable!("six faces can be on top, each in four ways")
    }
}

/// `None`, and then each move of these layers.
fn no_move_or_one_of(layers: &[Layer]) -> impl Iterator<Item = Option<Move>> {
    let moves = layers.iter().flat_map(|&layer| Amount::ALL.map(|by| Move::new(layer, by)));
    iter::once(None).chain(moves.map(Some))
}
