//! A fewest-moves solution that switches between the normal cube and its inverse.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::Rotation;
use crate::cube::geometry::{Amount, Layer, Move};
use crate::cube::state::{Algorithm, Cube, HeldCube};
use crate::text::pad;

/// Moves on a scrambled cube and moves on its inverse, as the normal-inverse scramble switch finds
/// them.
///
/// `FromStr` reads [`Notation::FEWEST_MOVES`](crate::cube::Notation::FEWEST_MOVES), and `Display`
/// writes it, with the moves on the inverse last and in round brackets. Each part starts in the
/// grip of the scramble, so a rotation in one does not rename the faces of the other.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Niss};
///
/// let scrambled = Cube::SOLVED.apply(&"U F D' R'".parse()?);
/// let niss: Niss = "R (U F) // on the inverse\nD".parse()?;
/// assert_eq!((niss.normal.to_string(), niss.inverse.to_string()), ("R D".into(), "U F".into()));
/// assert!(niss.reached_from(scrambled).is_solved());
/// assert_eq!(niss.solution().to_string(), "R D F' U'");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Niss {
    /// The moves on the scrambled cube.
    pub normal: Algorithm,
    /// The moves on its inverse.
    pub inverse: Algorithm,
}

impl Niss {
    /// The cube to go on from, on the normal side: the moves on the inverse undone, then the
    /// scramble, then the normal moves. Its [`inverse`](Cube::inverse) is the other side.
    ///
    /// `scrambled` is a [`Cube`] or a [`HeldCube`]. The result is held as the scramble was, so if
    /// either part moves the centres, moves that are found from here cannot just be appended to it.
    #[must_use]
    pub fn reached_from(&self, scrambled: impl Into<HeldCube>) -> Cube {
        let premoves = Cube::SOLVED.apply(&self.inverse).at_home().inverse();
        premoves.then(scrambled.into().as_seen()).apply(&self.normal).at_home()
    }

    /// The normal moves, and then those on the inverse undone. This solves the scramble exactly when
    /// [`reached_from`](Self::reached_from) gives the solved cube.
    ///
    /// Nothing is cancelled; [`Algorithm::simplify`] does that. If the parts end in different grips,
    /// one or two rotations join them.
    #[must_use]
    pub fn solution(&self) -> Algorithm {
        self.clone().into_solution()
    }

    pub(crate) fn into_solution(self) -> Algorithm {
        let Self { mut normal, inverse } = self;
        if inverse.is_empty() {
            return normal;
        }
        let normal_grip = Cube::SOLVED.apply(&normal).grip();
        let inverse_grip = Cube::SOLVED.apply(&inverse).grip();
        let joining = rotation_moves(normal_grip.inverse().then(inverse_grip));
        normal.0.reserve_exact(joining.len() + inverse.len());
        normal.extend(joining);
        normal.extend(inverse.iter().rev().map(Move::inverse));
        normal
    }
}

/// The fewest of `x`, `y` and `z` that make a rotation, and of those the first in [`Move::ALL`].
fn rotation_moves(rotation: Rotation) -> Vec<Move> {
    if rotation == Rotation::IDENTITY {
        return Vec::new();
    }
    let choices = &Move::ALL[Move::new(Layer::X, Amount::Clockwise).index()..];
    if let Some(&only) = choices.iter().find(|mv| mv.regrip() == rotation) {
        return vec![only];
    }
    for &first in choices {
        for &second in choices {
            if first.regrip().then(second.regrip()) == rotation {
                return vec![first, second];
            }
        }
    }
    unreachable!("two moves make any rotation")
}

impl fmt::Display for Niss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { normal, inverse } = self;
        pad(f, |out| match (normal.is_empty(), inverse.is_empty()) {
            (_, true) => write!(out, "{normal}"),
            (true, false) => write!(out, "({inverse})"),
            (false, false) => write!(out, "{normal} ({inverse})"),
        })
    }
}
