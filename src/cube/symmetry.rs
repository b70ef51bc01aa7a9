//! The 48 symmetries: the 24 rotations, each with or without a mirror.

use super::{
    Cube, Face, Turn,
    arrangement::{Arrangement, Corners, Edges, Lanes},
    slots::{CORNERS, EDGES, Slots, position},
};
use crate::{Rotation, constant::const_array};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry {
    pub(super) rotation: Rotation,
    /// Whether left and right are exchanged after the rotation.
    pub(super) mirrored: bool,
}

impl Symmetry {
    /// The identity comes first.
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        Rotation::ALL
            .into_iter()
            .flat_map(|rotation| [false, true].map(|mirrored| Self { rotation, mirrored }))
    }

    /// The pieces that the images of the turns that reach `pieces` would reach.
    #[inline(always)]
    pub(super) fn of_pieces(self, pieces: Arrangement) -> Arrangement {
        let back = Arrangement::of_rotation(self.rotation.inverse());
        let turned = back.then(pieces).then(Arrangement::of_rotation(self.rotation));
        if self.mirrored { mirror(turned) } else { turned }
    }

    pub(super) fn of_turn(self, turn: Turn) -> Turn {
        match (turn.face().before(self.rotation.inverse()), self.mirrored) {
            (face, false) => Turn::new(face, turn.amount()),
            (face @ (Face::L | Face::R), true) => {
                Turn::new(face.opposite(), turn.amount().inverse())
            }
            (face, true) => Turn::new(face, turn.amount().inverse()),
        }
    }
}

/// Every slot's name starts with a face that the mirror keeps, so flips stay as they are. Twists
/// change sign, because clockwise becomes counterclockwise.
#[inline(always)]
fn mirror(arrangement: Arrangement) -> Arrangement {
    const EXCHANGE: Arrangement = Arrangement {
        corners: Corners::pack(mirrored_slots(&CORNERS)),
        edges: Edges::pack(mirrored_slots(&EDGES)),
    };
    let Arrangement { corners: Lanes(corners), edges } = EXCHANGE.then(arrangement).then(EXCHANGE);
    Arrangement { corners: Corners::untwisted(corners), edges }
}

const fn mirrored_slots<const N: usize, const SIDES: usize>(slots: &Slots<N, SIDES>) -> [u8; N] {
    const_array!([0; N], |slot| {
        let [x, y, z] = position(slots.names[slot]);
        let mut image = 0;
        while !matches!(position(slots.names[image]), [a, b, c] if a == -x && b == y && c == z) {
            image += 1;
        }
        image as u8
    })
}

impl Cube {
    /// The cube of least rank among the up to 48 that differ from this one only by a rotation or
    /// a reflection, with the colours renamed to match. They all take equally many turns to solve.
    /// This choice will never change.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let right = Cube::SOLVED.apply(&"R U R'".parse()?).at_home();
    /// let left = Cube::SOLVED.apply(&"L' U' L".parse()?).at_home();
    /// assert_eq!(right.canonical(), left.canonical());
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn canonical(self) -> Self {
        Symmetry::all()
            .map(|symmetry| Self(symmetry.of_pieces(self.0)))
            .min_by_key(|cube| cube.rank())
            .unwrap_or(self)
    }
}
