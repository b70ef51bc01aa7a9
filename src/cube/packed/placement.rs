//! Pieces and centres together, which is what any move acts on.

use crate::Rotation;
use crate::cube::geometry::Move;
use crate::cube::packed::Cubies;

/// Where the pieces and the centres are in space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub(crate) pieces: Cubies,
    pub(crate) grip: Rotation,
}

impl Placement {
    #[inline]
    pub(crate) fn turn(self, step: Move) -> Self {
        match step.as_turn() {
            Some(turn) => Self { pieces: self.pieces.turn(turn), ..self },
            None => Self {
                pieces: self.pieces.then(Cubies::of_move(step)),
                grip: self.grip.then(step.regrip()),
            },
        }
    }
}
