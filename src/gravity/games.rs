//! Tilts for games: tiles that report their moves, merge, or obey a rule, and compact boards
//! for searches.

mod board;
mod board_2048;
mod four_by_four;
mod loose;
mod merge;
mod puzzle;
mod rule;
mod shift;
mod slide;
mod successors;

pub use board_2048::Board2048;
pub use puzzle::TiltPuzzle;
pub use rule::{Step, Way};
pub use slide::Slide;
pub use successors::Successors;
