//! The moves that a search may use.

use core::fmt;
use core::iter::FusedIterator;

use crate::cube::geometry::{Amount, Depth, Move, Symmetry, Turn};
use crate::text::pad;

/// Any moves at all, as one bit for each of [`Move::ALL`].
pub(crate) type MoveBits = u64;

/// The moves that a search may use, such as `R U` or `M U2`.
///
/// A move brings its powers: `R` stands for `R`, `R2` and `R'`, and `U2` for itself alone. A set
/// holds no rotation, since a rotation costs nothing and no solution would be the shortest.
///
/// `FromStr` reads moves as an algorithm has them, with or without commas, and perhaps between
/// `<` and `>`. `Display` writes one move for each layer.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Algorithm, MoveSet};
///
/// let moves: MoveSet = "<R', U2, M>".parse()?;
/// assert_eq!(moves.to_string(), "U2 R M");
/// assert_eq!(Algorithm::from_iter(moves).to_string(), "U2 R R2 R' M M2 M'");
/// assert!(!moves.contains("U".parse()?));
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet(MoveBits);

/// A rotation among the moves for a [`MoveSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found the rotation `{rotation}`, expected faces, wide moves and slices")]
#[non_exhaustive]
pub struct MoveSetError {
    /// The first rotation.
    pub rotation: Move,
}

impl MoveSet {
    /// The 18 face turns.
    pub const FACE_TURNS: Self = Self((1 << Turn::ALL.len()) - 1);

    /// These moves and their powers.
    ///
    /// # Errors
    ///
    /// If one is a rotation.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Result<Self, MoveSetError> {
        moves.into_iter().try_fold(Self(0), |set, step| match step.layer().geometry() {
            (_, Depth::Whole) => Err(MoveSetError { rotation: step }),
            _ if step.amount() == Amount::Half => Ok(Self(set.0 | step.bit())),
            _ => Ok(Self(set.0 | bits_of(Amount::ALL.map(|by| Move::new(step.layer(), by))))),
        })
    }

    /// Whether a move is in the set.
    #[must_use]
    pub const fn contains(self, step: Move) -> bool {
        self.0 & step.bit() != 0
    }

    /// The moves, powers included, in the order of [`Move::ALL`].
    pub const fn iter(self) -> MoveSetIter {
        moves_in(self.0)
    }

    /// The images of these moves under a symmetry.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        Self(bits_of(self.iter().map(|step| step.transform(symmetry))))
    }

    pub(crate) const fn bits(self) -> MoveBits {
        self.0
    }
}

impl Move {
    #[inline]
    pub(crate) const fn bit(self) -> MoveBits {
        1 << self.index()
    }
}

pub(crate) fn bits_of(moves: impl IntoIterator<Item = Move>) -> MoveBits {
    moves.into_iter().fold(0, |bits, step| bits | step.bit())
}

#[inline]
pub(crate) const fn moves_in(bits: MoveBits) -> MoveSetIter {
    MoveSetIter(bits)
}

/// The iterator that [`MoveSet::iter`] gives.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct MoveSetIter(MoveBits);

impl Iterator for MoveSetIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let lowest = Move::ALL.get(self.0.trailing_zeros() as usize).copied();
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for MoveSetIter {}

impl FusedIterator for MoveSetIter {}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter;

    fn into_iter(self) -> MoveSetIter {
        self.iter()
    }
}

impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_first_of_layer =
            |&step: &Move| self.iter().find(|other| other.layer() == step.layer()) == Some(step);
        pad(f, |out| {
            let mut named = self.iter().filter(is_first_of_layer).enumerate();
            named.try_for_each(|(at, step)| write!(out, "{}{step}", if at == 0 { "" } else { " " }))
        })
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveSet({self})")
    }
}
