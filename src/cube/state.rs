//! The checked states, the sequences that act on them, and the numbering.

mod algorithm;
mod cube;
mod cycles;
mod metric;
mod niss;
mod numbering;
mod rewrite;
mod timed;

pub use algorithm::{Algorithm, RepeatError};
pub use cube::{Cube, Cubes, HeldCube};
pub use cycles::StickerCycles;
pub use metric::Metric;
pub use niss::Niss;
pub use numbering::RankError;
pub use timed::{TimeOrderError, TimedLog};
