//! A die that rolls on a plane.
//!
//! A [`Die`] has a label on each [`Side`]. A [`Roll`] tips it over one edge, and [`Rolls`] are
//! a sequence of those. Sides and rolls are named in the world's frame: north stays north
//! however the die lies. Rolling north carries the top face to the north side, and the north
//! face to the bottom.
//!
//! # Roll a die
//!
//! ```
//! use tumble::die::{Die, Roll, Rolls, Side};
//!
//! let die: Die = "1S 2B 3E 4W 5T 6N".parse()?;
//! let rolls: Rolls = "NWSS".parse()?;
//! assert_eq!(die.apply(&rolls)[Side::Bottom], 3);
//! assert_eq!(die.roll(Roll::North).to_string(), "1T 2S 3E 4W 5N 6B");
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Use labels of your own
//!
//! Labels have any type, may repeat and may change. This die picks up paint as it goes:
//!
//! ```
//! use tumble::die::{Die, Roll, Side};
//!
//! let mut die = Die::new(["bare"; 6]);
//! for paint in ["red", "green"] {
//!     die = die.roll(Roll::East);
//!     die[Side::Bottom] = paint;
//! }
//! assert_eq!(die.side_of(&"red"), Some(Side::West));
//! ```
//!
//! # Tell whether two dice are the same die
//!
//! `==` compares the label on each side, so it tells two orientations of one die apart.
//! [`Die::rotation_to`] tells whether one die is another rotated. [`Die::canonical`] is the same
//! for all 24 orientations of a die, so it serves as a key in a set or a map.
//!
//! ```
//! use tumble::die::{Die, Roll};
//!
//! let rolled = Die::STANDARD.roll(Roll::East);
//! assert_ne!(rolled, Die::STANDARD);
//! assert!(rolled.rotation_to(&Die::STANDARD).is_some());
//! assert!(rolled.rotation_to(&Die::STANDARD.mirror()).is_none());
//! ```
//!
//! # Fold a net
//!
//! ```
//! use tumble::die::{Die, FoldedNet};
//!
//! let net: FoldedNet = "
//!     5
//!     1 3 6 4
//!           2
//! ".parse()?;
//! assert!(net.die().rotation_to(&Die::STANDARD).is_some());
//!
//! let error = "1 2 3 4 5\n  6".parse::<FoldedNet>().unwrap_err();
//! assert!(error.to_string().contains("`5` folding onto `1`"));
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! To walk over a folded map, [`FoldedNet::step`] gives the cell and the heading beyond each edge.
//!
//! # Find the fewest rolls
//!
//! On the open plane the answer takes constant time, however far away the cell is:
//!
//! ```
//! use tumble::die::{Die, Offset, Side};
//!
//! let cell = Offset { east: 2_000_000_000, north: -7 };
//! let path = Die::STANDARD.path_to(cell, |die| die[Side::Top] == 6).unwrap();
//! assert_eq!(path.remaining(), 2_000_000_007);
//! ```
//!
//! # Roll across a board
//!
//! A [`Roll`] and a grid's [`Direction`](crate::gravity::Direction) convert into each other, with
//! north up.
//!
//! ```
//! use tumble::die::{Die, Roll, Side};
//! use tumble::gravity::{Direction, Grid};
//!
//! let board: Grid = "S.\n.G".parse()?;
//! let (mut cell, mut die) = ((0, 0), Die::STANDARD);
//! for direction in [Direction::Right, Direction::Down] {
//!     cell = board.neighbour(cell, direction).expect("on the board");
//!     die = die.roll(direction.into());
//! }
//! assert_eq!((board[cell], die[Side::Top]), ('G', 5));
//! assert_eq!(board.neighbour(cell, Roll::North.into()), Some((0, 1)));
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! For a board with walls or rules, hand `(cell, die)` pairs to any graph search: a die is
//! `Eq`, `Hash` and `Ord`. The `maze` example does so with the `pathfinding` crate.

mod folded_net;
mod layout;
mod path;
#[cfg(feature = "rand_0_10")]
mod random;
mod roll;
mod rolls;
mod side;
mod state;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use folded_net::{FoldError, FoldedNet};
pub use path::ShortestPath;
pub use roll::{Offset, Roll};
pub use rolls::Rolls;
pub use side::Side;
pub use state::Die;
