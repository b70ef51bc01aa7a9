//! The six views of a cube: each axis upright, for the cube and for its inverse. Their first phases
//! are unrelated, so searching all six finds a short one far sooner than searching one.

use alloc::vec::Vec;

use super::{
    classes::upright_symmetries,
    tables::{TurnSet, turns_where},
};
use crate::{
    Rotation,
    cube::{
        geometry::{Move, Symmetry, Turn},
        state::{Algorithm, Cube},
    },
};

/// The rotations that stand each of the three axes upright.
pub(super) const UPRIGHT_ROTATIONS: [Symmetry; 3] = [
    Symmetry::IDENTITY,
    Symmetry::from_rotation(Rotation::X),
    Symmetry::from_rotation(Rotation::Z),
];

/// A cube under each of the 48 symmetries.
pub(super) struct Images([Cube; 48]);

impl Images {
    pub(super) fn of(cube: Cube) -> Self {
        Self(Symmetry::ALL.map(|symmetry| Cube(symmetry.of_pieces(cube.0))))
    }

    pub(super) fn under(&self, symmetry: Symmetry) -> Cube {
        self.0[symmetry.index()]
    }

    /// Those, other than the identity, that leave the cube as it is.
    pub(super) fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::all().skip(1).filter(|&symmetry| self.under(symmetry) == self.0[0]).collect()
    }
}

pub(super) struct View {
    pub(super) cube: Cube,
    /// The upright symmetries, other than the identity, that leave `cube` as it is.
    pub(super) symmetries: Vec<Symmetry>,
    axis: Symmetry,
    is_inverted: bool,
}

impl View {
    /// The six views, less any that is an image of an earlier one and would repeat its search.
    pub(super) fn distinct(images: &Images) -> Vec<Self> {
        let upright = upright_symmetries();
        let mut views: Vec<Self> = Vec::new();
        for is_inverted in [false, true] {
            for axis in UPRIGHT_ROTATIONS {
                let images = upright.map(|symmetry| images.under(axis.then(symmetry)));
                let images = if is_inverted { images.map(Cube::inverse) } else { images };
                let cube = images[0];
                if !views.iter().any(|view| images.contains(&view.cube)) {
                    let symmetries =
                        (1..16).filter(|&at| images[at] == cube).map(|at| upright[at]).collect();
                    views.push(Self { cube, symmetries, axis, is_inverted });
                }
            }
        }
        views
    }

    /// The solution of the original cube that a solution of this view stands for.
    pub(super) fn translate(&self, turns: impl Iterator<Item = Turn>) -> Algorithm {
        let back = self.axis.inverse();
        let solution = turns.map(|turn| back.of_turn(turn)).collect::<Algorithm>().simplify();
        if self.is_inverted { solution.inverse() } else { solution }
    }
}

/// The turns that may follow `turn` when its symmetric images were skipped: those of every other
/// face. A skipped image may turn the opposite face, so the usual order of opposite faces cannot be
/// required here.
pub(super) fn on_other_faces(turn: Turn) -> TurnSet {
    let step = Move::from(turn);
    turns_where(&Turn::ALL, |other| {
        Move::from(other).may_follow(step) || step.may_follow(other.into())
    })
}
