//! The stages of a solve: goals, and the subgroups of the cubes that meet them.

mod admitted;
mod chain;
mod goal;
mod named;
mod paint;
mod subgroup;
mod target;

pub use goal::Goal;
pub use subgroup::Subgroup;
pub use target::{Target, TargetError};
