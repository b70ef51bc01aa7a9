//! Everything that notation has a letter for: faces, wide moves, slices and rotations.

use core::fmt;

use crate::Rotation;
use crate::constant::{const_array, const_for};
use crate::cube::geometry::{Amount, Face, Symmetry, Turn};
use crate::text::pad;

/// Any moves at all, as one bit for each of [`Move::ALL`].
pub(crate) type MoveBits = u64;

/// The part of the cube that a [`Move`] turns. Letters name positions in space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    /// The top face.
    U,
    /// The right face.
    R,
    /// The front face.
    F,
    /// The bottom face.
    D,
    /// The left face.
    L,
    /// The back face.
    B,
    /// The top two layers, `u`.
    Uw,
    /// The right two layers, `r`.
    Rw,
    /// The front two layers, `f`.
    Fw,
    /// The bottom two layers, `d`.
    Dw,
    /// The left two layers, `l`.
    Lw,
    /// The back two layers, `b`.
    Bw,
    /// The slice between L and R, which follows L.
    M,
    /// The slice between U and D, which follows D.
    E,
    /// The slice between F and B, which follows F.
    S,
    /// The whole cube, following R: `x`.
    X,
    /// The whole cube, following U: `y`.
    Y,
    /// The whole cube, following F: `z`.
    Z,
}

/// Which of the three layers behind a face turn with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Outer,
    Wide,
    Slice,
    Whole,
}

impl Depth {
    /// Whether the layer at this height turns: 1 at the face, 0 in the middle and -1 opposite.
    pub(crate) const fn includes(self, height: i32) -> bool {
        match self {
            Self::Outer => height == 1,
            Self::Wide => height >= 0,
            Self::Slice => height == 0,
            Self::Whole => true,
        }
    }
}

impl Layer {
    /// Every layer: `U R F D L B u r f d l b M E S x y z`.
    pub const ALL: [Self; 18] = {
        use Layer::*;
        [U, R, F, D, L, B, Uw, Rw, Fw, Dw, Lw, Bw, M, E, S, X, Y, Z]
    };

    /// The position of this layer in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn letter(self) -> u8 {
        b"URFDLBurfdlbMESxyz"[self.index()]
    }

    pub(crate) const fn axis(self) -> usize {
        self.geometry().0.axis()
    }

    pub(crate) const fn depth(self) -> Depth {
        self.geometry().1
    }

    /// The face whose clockwise is this layer's, and how deep the layer goes behind it.
    pub(crate) const fn geometry(self) -> (Face, Depth) {
        match self.index() {
            index @ 0..6 => (Face::ALL[index], Depth::Outer),
            index @ 6..12 => (Face::ALL[index - 6], Depth::Wide),
            index @ 12..15 => ([Face::L, Face::D, Face::F][index - 12], Depth::Slice),
            index => ([Face::R, Face::U, Face::F][index - 15], Depth::Whole),
        }
    }

    /// Undoes [`geometry`](Self::geometry).
    fn behind(face: Face, depth: Depth) -> Option<Self> {
        Self::ALL.into_iter().find(|layer| layer.geometry() == (face, depth))
    }
}

/// One item of an [`Algorithm`](crate::cube::Algorithm): a [`Layer`] and an [`Amount`].
///
/// # Examples
///
/// ```
/// use tumble::cube::{Amount, Layer, Move, Turn};
///
/// assert_eq!(Move::new(Layer::Rw, Amount::Half).to_string(), "r2");
/// assert_eq!(Move::from(Turn::ALL[5]).to_string(), "R'");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    /// Every move, by layer and then by amount. The first 18 are [`Turn::ALL`].
    pub const ALL: [Self; 54] = const_array!([Self(0); 54], |index| Self(index as u8));

    /// The move of this layer by this amount.
    #[must_use]
    #[inline]
    pub const fn new(layer: Layer, amount: Amount) -> Self {
        Self(3 * layer as u8 + amount as u8)
    }

    /// The position of this move in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The part of the cube that turns.
    #[must_use]
    #[inline]
    pub const fn layer(self) -> Layer {
        Layer::ALL[self.index() / 3]
    }

    /// How far it turns.
    #[must_use]
    #[inline]
    pub const fn amount(self) -> Amount {
        Amount::ALL[self.index() % 3]
    }

    /// The move that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        Self::new(self.layer(), self.amount().inverse())
    }

    /// This move as a face turn, if it is one. Every move of a solver's answer is.
    #[must_use]
    #[inline]
    pub const fn as_turn(self) -> Option<Turn> {
        if self.index() < Turn::ALL.len() { Some(Turn::ALL[self.index()]) } else { None }
    }

    /// The image of this move. A mirror reverses its direction, so `R` becomes `L'` under
    /// [`Symmetry::LEFT_RIGHT`], while `M` and `x` stay as they are.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        let (face, depth) = self.layer().geometry();
        let amount = if symmetry.is_mirrored() { self.amount().inverse() } else { self.amount() };
        Self::behind(Turn::new(face.transform(symmetry), amount), depth)
    }

    #[inline]
    pub(crate) const fn bit(self) -> MoveBits {
        1 << self.index()
    }

    /// The move of the layers at `depth` behind a face, in the direction of that face's turn.
    pub(crate) fn behind(turn: Turn, depth: Depth) -> Self {
        if let Some(layer) = Layer::behind(turn.face(), depth) {
            return Self::new(layer, turn.amount());
        }
        // A slice or a rotation has a letter for only one of its two faces.
        let layer = Layer::behind(turn.face().opposite(), depth);
        Self::new(layer.expect("every layer follows one of its faces"), turn.amount().inverse())
    }

    /// What happens to the pieces that move.
    pub(crate) const fn rotation(self) -> Rotation {
        let (face, _) = self.layer().geometry();
        let quarter = Rotation::clockwise_about(face.normal());
        let mut rotation = Rotation::IDENTITY;
        const_for!(_quarter in 0..self.amount().quarters() => { rotation = rotation.then(quarter); });
        rotation
    }

    /// What happens to the centres.
    #[inline]
    pub(crate) const fn regrip(self) -> Rotation {
        static REGRIPS: [Rotation; 54] = const_array!([Rotation::IDENTITY; 54], |index| {
            let mv = Move::ALL[index];
            let turns_the_middle = mv.layer().depth().includes(0);
            if turns_the_middle { mv.rotation() } else { Rotation::IDENTITY }
        });
        REGRIPS[self.index()]
    }
}

impl From<Turn> for Move {
    #[inline]
    fn from(turn: Turn) -> Self {
        Self(turn.index() as u8)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(self.layer().letter());
        pad(f, |out| write!(out, "{letter}{}", self.amount().suffix()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
