//! The stages of a solve: goals, the subgroups of the cubes that meet them, and their cases.

mod admitted;
mod cases;
mod chain;
mod goal;
mod paint;
mod sheets;
mod subgroup;
mod target;

pub use cases::{Auf, Case, Cases, CasesError};
pub(crate) use cases::{free_last_turns, turns_of_u};
pub use goal::Goal;
pub(crate) use goal::Look;
pub(crate) use subgroup::Reach;
pub use subgroup::{Members, Subgroup};
pub use target::{Target, TargetError};
