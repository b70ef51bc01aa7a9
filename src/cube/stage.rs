//! The stages of a solve: goals, the subgroups of the cubes that meet them, and their cases.

mod admitted;
mod cases;
mod chain;
mod goal;
mod named;
mod paint;
mod reached;
mod subgroup;
mod target;

pub use cases::{Case, Cases, CasesError};
pub use goal::Goal;
pub(crate) use reached::Reach;
pub use subgroup::{Members, Subgroup};
pub use target::{Target, TargetError};
