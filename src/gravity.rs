//! Tiles that slide under gravity.
//!
//! A [`Grid`] is a rectangle of cells, each empty or holding a tile. A *tilt* slides every tile as
//! far as it goes in one [`Direction`], and a [`Spin`] tilts in rotating order. Any run of tilts
//! costs about as much as a few. A [`WalledGrid`] also has cells that never move.
//!
//! # Tilt and spin
//!
//! ```
//! use tumble::gravity::{Direction, Grid, Spin};
//!
//! let grid: Grid = "ab c\n d e".parse()?;
//! assert_eq!(grid.tilt(Direction::Left).to_string(), "abc \nde  ");
//!
//! let spin = Spin::clockwise(Direction::Up);
//! assert_eq!(grid.spin(spin, 3), grid.apply(&"URD".parse()?));
//! assert_eq!(grid.spin(spin, 10u64.pow(18) + 1).to_rows(), ["abc ", "de  "]);
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Read a grid whose trailing spaces are gone
//!
//! [`Reader`] also takes another empty character, a list of rows, and ASCII bytes.
//!
//! ```
//! use tumble::gravity::{Direction, Reader};
//!
//! let grid = Reader::new().with_square().read("a\n b\nc")?;
//! assert_eq!(grid.tilt(Direction::Right).to_rows(), ["  a", "  b", "  c"]);
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Ask when, and whether
//!
//! ```
//! use tumble::BigUint;
//! use tumble::gravity::{Direction, Grid, Spin};
//!
//! let (grid, target): (Grid, Grid) = ("ab\nc".parse()?, "ca\nb".parse()?);
//! let spin = Spin::clockwise(Direction::Right);
//! assert_eq!(grid.period(spin), BigUint::from(12u8));
//! assert_eq!(grid.steps_to(&target, spin), Some(BigUint::from(8u8)));
//!
//! let (spin, count) = grid.route_to(&target).expect("some tilts lead there");
//! assert_eq!(grid.spin(spin, count), target);
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Play a move of 2048
//!
//! Each [`Slide`] says where a tile came from and where it went, for animation.
//!
//! ```
//! use tumble::gravity::{Direction, Grid};
//!
//! let mut board = Grid::new(4, 4, 0u32)?;
//! (board[(0, 0)], board[(3, 0)]) = (2, 2);
//!
//! let (board, slides) = board.tilt_merging(Direction::Down, |a, b| (a == b).then(|| a + b));
//! assert_eq!(board[(3, 0)], 4);
//! assert_eq!((slides[0].from, slides[0].to, slides[0].merged), ((0, 0), (3, 0), true));
//! # Ok::<(), tumble::gravity::GridError>(())
//! ```
//!
//! # Spin among walls
//!
//! ```
//! use tumble::gravity::{Direction, Reader, Spin};
//!
//! let grid = Reader::new().with_empty('.').read("O.#O\n.O..\n#..O")?;
//! let walled = grid.with_walls(|cell| *cell == '#');
//! let later = walled.spin(Spin::counterclockwise(Direction::Up), 4_000_000_000)?;
//! assert_eq!(later.as_grid().to_rows(), [".O#.", "...O", "#.OO"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cheap;
mod closed;
mod direction;
mod display;
mod grid;
mod laps;
mod lines;
mod notation;
mod reader;
mod slide;
mod spin;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;
mod tilt;
mod tilts;
mod walled;

pub use direction::Direction;
pub use grid::{Grid, GridError, MAX_CELLS};
pub use reader::Reader;
pub use slide::Slide;
pub use spin::Spin;
pub use tilts::Tilts;
pub use walled::WalledGrid;
