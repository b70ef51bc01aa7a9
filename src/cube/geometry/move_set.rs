//! The moves that a search may use.

use core::fmt;
use core::iter::FusedIterator;

use crate::cube::geometry::{Amount, Depth, Move, MoveBits, Symmetry, Turn};
use crate::text::pad;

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
        let mut bits = 0;
        for mv in moves {
            if mv.layer().depth() == Depth::Whole {
                return Err(MoveSetError { rotation: mv });
            }
            bits |= mv.bit();
            if mv.amount() != Amount::Half {
                bits |= mv.inverse().bit() | Move::new(mv.layer(), Amount::Half).bit();
            }
        }
        Ok(Self(bits))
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
        Self(bits_of(self.iter().map(|mv| mv.transform(symmetry))))
    }

    pub(crate) const fn bits(self) -> MoveBits {
        self.0
    }
}

pub(crate) fn bits_of(moves: impl IntoIterator<Item = Move>) -> MoveBits {
    moves.into_iter().fold(0, |bits, mv| bits | mv.bit())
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
        pad(f, |out| {
            let mut last_layer = None;
            for mv in self.iter() {
                match last_layer {
                    None => write!(out, "{mv}")?,
                    Some(layer) if layer != mv.layer() => write!(out, " {mv}")?,
                    Some(_) => {}
                }
                last_layer = Some(mv.layer());
            }
            Ok(())
        })
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveSet({self})")
    }
}
