//! The 18 face turns.

use core::fmt;

use crate::constant::const_array;
use crate::cube::geometry::Face;
use crate::text::pad;

/// How far something turns, as seen from outside the face that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Amount {
    /// A quarter turn clockwise, as in `R`.
    Clockwise,
    /// A half turn, as in `R2`.
    Half,
    /// A quarter turn counterclockwise, as in `R'`.
    Counterclockwise,
}

impl Amount {
    /// Every amount: one, two and three quarter turns clockwise.
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::Counterclockwise];

    /// The position of this amount in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The amount that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        Self::ALL[2 - self.index()]
    }

    /// The quarter turns clockwise, from 1 to 3.
    pub(crate) const fn quarters(self) -> usize {
        self.index() + 1
    }

    /// `None` for whole revolutions.
    pub(crate) const fn from_quarters(quarters: usize) -> Option<Self> {
        match quarters % 4 {
            0 => None,
            rest => Some(Self::ALL[rest - 1]),
        }
    }

    /// What notation writes after the letter.
    pub(crate) const fn suffix(self) -> &'static str {
        ["", "2", "'"][self.index()]
    }
}

/// One of the 18 turns of a face, which leave the centres where they are.
///
/// For slices, wide moves and rotations, see [`Move`](crate::cube::Move).
///
/// # Examples
///
/// ```
/// use tumble::cube::{Amount, Cube, Face, Turn};
///
/// let turn = Turn::new(Face::R, Amount::Clockwise);
/// assert_eq!(turn.inverse().to_string(), "R'");
/// assert_eq!(Cube::SOLVED.turn(turn).order(), 4);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(u8);

impl Turn {
    /// Every turn: `U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'`.
    pub const ALL: [Self; 18] = const_array!([Self(0); 18], |index| Self(index as u8));

    /// The turn of this face by this amount.
    #[must_use]
    #[inline]
    pub const fn new(face: Face, amount: Amount) -> Self {
        Self(3 * face as u8 + amount as u8)
    }

    /// The position of this turn in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face that turns.
    #[must_use]
    #[inline]
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    /// How far it turns.
    #[must_use]
    #[inline]
    pub const fn amount(self) -> Amount {
        Amount::ALL[self.index() % 3]
    }

    /// The turn that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        Self::new(self.face(), self.amount().inverse())
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write!(out, "{}{}", self.face(), self.amount().suffix()))
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
