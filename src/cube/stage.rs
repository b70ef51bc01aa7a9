//! The stages of a solve: goals, the subgroups of the cubes that meet them, and their cases.

mod admitted;
mod auf;
mod cases;
mod chain;
mod goal;
mod named;
mod paint;
mod reached;
mod sheets;
mod subgroup;
mod target;

pub use auf::Auf;
pub use cases::{Case, Cases, CasesError};
pub(crate) use cases::{free_last_turns, turns_of_u};
pub use goal::Goal;
pub(crate) use goal::Look;
pub(crate) use reached::Reach;
pub use subgroup::{Members, Subgroup};
pub use target::{Target, TargetError};
