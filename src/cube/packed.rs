//! Arithmetic on pieces that are packed into machine words, and its vector kernels.

mod colours;
mod cubies;
mod lanes;
pub(crate) mod orientation;
mod placement;
pub(crate) mod spread;

pub(crate) use colours::{CORNER_COLOURS, Colours, EDGE_COLOURS, NO_FACE, NO_PIECE};
pub(crate) use cubies::Cubies;
pub(crate) use lanes::{Code, Corners, Edges, Lanes, ORIENTATION_SHIFT, PIECE_MASK, code};
pub(crate) use placement::Placement;
