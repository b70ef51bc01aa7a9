//! Tilts for games: tiles that report their moves, merge, or obey a rule.

mod board;
mod four_by_four;
mod loose;
mod many;
mod merge;
mod rule;
mod shift;
mod slide;
mod successors;

pub use rule::{Step, Way};
pub use slide::Slide;
pub use successors::Successors;
