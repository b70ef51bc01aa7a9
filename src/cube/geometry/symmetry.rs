//! The 48 symmetries: the 24 rotations, each with or without a mirror.

use crate::{
    Rotation,
    cube::geometry::{Face, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub(crate) rotation: Rotation,
    /// Whether left and right are exchanged after the rotation.
    pub(crate) mirrored: bool,
}

impl Symmetry {
    /// The identity comes first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Rotation::ALL
            .into_iter()
            .flat_map(|rotation| [false, true].map(|mirrored| Self { rotation, mirrored }))
    }

    pub(crate) fn of_turn(self, turn: Turn) -> Turn {
        match (turn.face().before(self.rotation.inverse()), self.mirrored) {
            (face, false) => Turn::new(face, turn.amount()),
            (face @ (Face::L | Face::R), true) => {
                Turn::new(face.opposite(), turn.amount().inverse())
            }
            (face, true) => Turn::new(face, turn.amount().inverse()),
        }
    }
}
