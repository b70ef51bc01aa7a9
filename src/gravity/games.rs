//! Tilts for games: tiles that report their moves, merge, or obey a rule.

mod four_by_four;
mod merge;
mod rule;
mod slide;

pub use rule::{Step, Way};
pub use slide::Slide;
