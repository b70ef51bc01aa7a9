//! Where things are and how they turn: faces, sticker places, slots, moves and symmetries.

mod face;
mod move_set;
mod moves;
mod places;
mod symmetry;
mod turn;

pub use face::Face;
pub use move_set::{MoveSet, MoveSetError, MoveSetIter};
pub(crate) use move_set::{bits_of, moves_in};
pub(crate) use moves::{Depth, MoveBits};
pub use moves::{Layer, Move};
pub(crate) use places::{CORNERS, EDGES, Slots, StickerSet};
pub use places::{Corner, Edge, Slot, Sticker};
pub use symmetry::Symmetry;
pub use turn::{Amount, Turn};
