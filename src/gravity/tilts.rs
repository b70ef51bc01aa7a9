//! Sequences of tilts.

use alloc::vec::Vec;

use crate::gravity::direction::Direction;
use crate::sequence::sequence;

/// A sequence of tilts, for [`Grid::apply`](super::Grid::apply).
///
/// It is written as the letters `URDL`. Reading takes either case, and skips white space and
/// commas.
///
/// # Examples
///
/// ```
/// use tumble::gravity::{Direction::*, Tilts};
///
/// let tilts: Tilts = "U, r, DD".parse()?;
/// assert_eq!(tilts, Tilts::from_iter([Up, Right, Down, Down]));
/// assert_eq!(tilts.to_string(), "URDD");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tilts(Vec<Direction>);

sequence!(Tilts of Direction);
