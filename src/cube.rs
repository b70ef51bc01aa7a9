//! A Rubik's cube with a number for each of its 43 quintillion states.
//!
//! A [`Cube`] is always legal. [`Stickers`] and [`Pieces`] may not be, and each has one checked way
//! into a cube. An [`Algorithm`] is what cubers write; applying one gives a [`HeldCube`], since it
//! may change the grip. A [`Solver`] finds the turns back, and a [`Net`] is a picture.
//!
//! # Number a cube
//!
//! ```
//! use tumble::cube::Cube;
//!
//! let last = Cube::from_number(43_252_003_274_489_856_000)?;
//! println!("{}", last.net());
//!
//! let read: Cube = last.net().to_string().parse()?;
//! assert_eq!(read.number(), Cube::COUNT);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Check a reconstruction, line by line
//!
//! ```
//! use tumble::cube::Cube;
//!
//! let mut held = Cube::SOLVED.apply(&"R U2 F'".parse()?);
//! for line in ["y // inspection", "L U2’", "F'"] {
//!     held = held.apply(&line.parse()?);
//! }
//! assert!(held.is_solved());
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Scan, mend and solve
//!
//! Any six symbols will do, in any grip. The solution applies to the cube as it was scanned.
//!
//! ```
//! use tumble::cube::{Solver, Stickers};
//!
//! let scan: Stickers = "wwgwwgwwg rrrrrrrro ggyggyggy yybyybyyb ooooooooo wbbwbbwbb".parse()?;
//! let cube = match (scan.to_cube(), &scan.repairs()[..]) {
//!     (Ok(cube), _) => cube,
//!     (Err(_), [only]) => only.cube,
//!     (Err(error), _) => return Err(error.into()),
//! };
//! assert_eq!(Solver::new().solve(cube).to_string(), "R'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Make a fair scramble, with its picture
//!
//! `rand::random` needs the feature `rand_0_10`.
//!
//! ```
//! use tumble::cube::{Cube, Scheme, Solver};
//!
//! let solver = Solver::new();
//! let cube: Cube = rand::random();
//! println!("{}", solver.scramble(cube));
//! let svg = cube.net().with_scheme(Scheme::COMPETITION).to_svg();
//! ```

mod algorithm;
mod arrangement;
#[cfg(feature = "proptest")]
pub mod check;
mod display;
mod face;
mod fault;
mod held;
mod moves;
mod net;
mod notation;
mod numbering;
mod order;
mod orientation;
mod pieces;
mod product;
#[cfg(feature = "rand_0_10")]
mod random;
mod repair;
mod scheme;
mod slots;
mod solver;
mod state;
mod sticker;
mod sticker_text;
mod stickers;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;
mod svg;
mod symbol;
mod symmetry;
mod turn;

pub use algorithm::{Algorithm, Metric, RepeatError};
pub use face::Face;
pub use fault::{Fault, FaultKind, IllegalCube};
pub use held::HeldCube;
pub use moves::{Layer, Move};
pub use net::Net;
pub use numbering::{Cubes, RankError};
pub use order::StickerOrder;
pub use pieces::Pieces;
pub use repair::Repair;
pub use scheme::{Scheme, SchemeError};
pub use solver::{SolveError, SolveOptions, Solver};
pub use state::Cube;
pub use sticker::Sticker;
pub use sticker_text::ParseCubeError;
pub use stickers::Stickers;
pub use turn::{Amount, Turn};
