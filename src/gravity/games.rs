//! Tilts for games: tiles that report their moves, merge, or obey a rule, and compact boards
//! for searches.

mod board_2048;
mod merge;
mod puzzle;
mod rule;
mod successors;

pub use board_2048::Board2048;
pub use puzzle::TiltPuzzle;
pub use rule::{Step, Way};
pub use successors::Successors;

/// The move of one tile in one tilt. Positions are `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slide {
    /// Where the tile was.
    pub from: (usize, usize),
    /// Where it stopped or sank, which is never where it was.
    pub to: (usize, usize),
    /// Whether it merged with a tile that had reached `to` before it.
    pub merged: bool,
    /// Whether it left the grid at `to`, because a rule answered [`Way::Sink`].
    ///
    /// [`Way::Sink`]: crate::gravity::Way::Sink
    pub sank: bool,
}
