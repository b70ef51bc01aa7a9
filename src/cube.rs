//! The cube.

mod algorithm;
mod arrangement;
mod face;
mod fault;
mod held;
mod moves;
mod net;
mod notation;
mod numbering;
mod order;
mod orientation;
mod pieces;
mod product;
#[cfg(feature = "rand_0_10")]
mod random;
mod repair;
mod scheme;
mod slots;
mod solver;
mod state;
mod sticker;
mod sticker_text;
mod stickers;
#[cfg(feature = "serde")]
mod stored;
mod svg;
mod symmetry;
mod turn;

pub use algorithm::{Algorithm, Metric, RepeatError};
pub use face::Face;
pub use fault::{Fault, FaultKind, IllegalCube};
pub use held::HeldCube;
pub use moves::{Layer, Move};
pub use net::Net;
pub use numbering::{Cubes, RankError};
pub use order::StickerOrder;
pub use pieces::Pieces;
pub use repair::Repair;
pub use scheme::{Scheme, SchemeError};
pub use solver::{SolveError, SolveOptions, Solver};
pub use state::Cube;
pub use sticker::Sticker;
pub use sticker_text::ParseCubeError;
pub use stickers::Stickers;
pub use turn::{Amount, Turn};
