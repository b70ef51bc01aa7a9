//! Many moves in a row, by the kernel where it is faster.

#[cfg(feature = "simd")]
mod kernel;

use crate::cube::geometry::Move;
use crate::cube::packed::Placement;

impl Placement {
    pub(crate) fn apply(self, moves: &[Move]) -> Self {
        #[cfg(feature = "simd")]
        if let Some(level) = crate::simd::level().filter(|_| moves.len() >= kernel::FEWEST_MOVES) {
            return kernel::apply(level, self, moves);
        }
        moves.iter().copied().fold(self, Self::turn)
    }
}
