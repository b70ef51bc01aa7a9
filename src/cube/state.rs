//! The checked states, the sequences that act on them, and the numbering.

mod algorithm;
mod cube;
mod held;
mod niss;
mod numbering;
mod symmetric;

pub use algorithm::{Algorithm, Metric, RepeatError};
pub use cube::Cube;
pub use held::HeldCube;
pub use niss::Niss;
pub use numbering::{Cubes, RankError};
