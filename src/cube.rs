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

// The floors, from the top. Each imports only from those after it.
mod solve;

mod picture;

mod text;

mod stage;

mod open;

mod state;

mod packed;

mod geometry;

#[cfg(feature = "proptest")]
pub mod check;
#[cfg(feature = "rand_0_10")]
mod random;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use geometry::*;
pub use open::*;
pub use picture::*;
#[cfg(feature = "rand_0_10")]
pub use random::UniformCase;
pub use solve::*;
pub use stage::*;
pub use state::*;
pub use text::*;
