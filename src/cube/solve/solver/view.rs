//! Six ways to look at one cube: along each axis, and as it is or inverted. Their searches are
//! unrelated, so together they find a short first phase far sooner than any one.

use alloc::vec::Vec;

use super::classes::upright_symmetries;
use crate::{
    Rotation,
    cube::{
        geometry::{Symmetry, Turn},
        state::{Algorithm, Cube},
    },
};

pub(super) struct View {
    pub(super) cube: Cube,
    /// The upright symmetries, other than the identity, that leave `cube` as it is.
    pub(super) symmetries: Vec<Symmetry>,
    rotation: Rotation,
    is_inverted: bool,
}

impl View {
    /// The cube as it is, with no use made of its symmetries.
    pub(super) const fn plain(cube: Cube) -> Self {
        Self { cube, symmetries: Vec::new(), rotation: Rotation::IDENTITY, is_inverted: false }
    }

    /// The six views, less any that is an image of an earlier one and would repeat its search.
    pub(super) fn distinct(cube: Cube) -> Vec<Self> {
        let upright = upright_symmetries();
        let mut views: Vec<Self> = Vec::new();
        for (cube, is_inverted) in [(cube, false), (cube.inverse(), true)] {
            for rotation in [Rotation::IDENTITY, Rotation::X, Rotation::Z] {
                let cube = Cube(Symmetry { rotation, mirrored: false }.of_pieces(cube.0));
                let images = upright.map(|symmetry| Cube(symmetry.of_pieces(cube.0)));
                if !views.iter().any(|view| images.contains(&view.cube)) {
                    let symmetries =
                        (1..16).filter(|&at| images[at] == cube).map(|at| upright[at]).collect();
                    views.push(Self { cube, symmetries, rotation, is_inverted });
                }
            }
        }
        views
    }

    /// The solution of the original cube that a solution of this view stands for.
    pub(super) fn translate(&self, turns: impl Iterator<Item = Turn>) -> Algorithm {
        let back = Symmetry { rotation: self.rotation.inverse(), mirrored: false };
        let solution = turns.map(|turn| back.of_turn(turn)).collect::<Algorithm>().simplify();
        if self.is_inverted { solution.inverse() } else { solution }
    }
}

/// Turns that are images under a cube's symmetries lead to the same search, so only the least is
/// tried. For that one, gives the symmetries that are left.
pub(super) fn fixing_if_least(symmetries: &[Symmetry], turn: Turn) -> Option<Vec<Symmetry>> {
    let is_least = symmetries.iter().all(|symmetry| symmetry.of_turn(turn) >= turn);
    is_least.then(|| {
        symmetries.iter().copied().filter(|symmetry| symmetry.of_turn(turn) == turn).collect()
    })
}
