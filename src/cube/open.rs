//! The forms that may be illegal, the checks that make cubes of them, and their faults and repairs.

mod fault;
mod kpattern;
mod likeliest;
mod pieces;
mod sticker_order;
mod stickers;

pub use fault::{Fault, FaultKind, IllegalCube};
pub use kpattern::KPattern;
pub(crate) use kpattern::{REID_CORNERS, REID_EDGES};
pub use likeliest::{Guess, GuessError};
pub use pieces::Pieces;
pub use sticker_order::StickerOrder;
pub use stickers::{FillError, Repair, Stickers};
pub(crate) use stickers::{paint, read_pieces};
