//! Exact puzzle states: a rolling [`die`], a Rubik's [`cube`] with a number for each of its
//! 43 quintillion states, and tiles that slide under [`gravity`].
//!
//! Every state is a value that cannot be illegal, every transformation is a pure function, and a
//! long repetition is computed directly, not step by step. All three puzzles share the same code
//! for ranking permutations.
//!
//! # Roll a die
//!
//! ```
//! use tumble::die::{Die, Side};
//!
//! // 1 faces south, 2 is on the bottom, and so on.
//! let die: Die = "1S 2B 3E 4W 5T 6N".parse()?;
//! assert_eq!(die.apply(&"NWSS".parse()?)[Side::Bottom], 3);
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Number, turn and solve a cube
//!
//! ```
//! use tumble::cube::{Cube, Solver};
//!
//! let cube = Cube::from_number(27_946_105_037_114_827_095)?;
//! println!("{}", cube.net());
//!
//! let held = cube.apply(&"x [R, U]2 M'".parse()?);
//! let solution = Solver::new().solve(held.as_seen());
//! assert!(held.apply(&solution).is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Find the shortest way to a stage
//!
//! ```
//! use tumble::cube::{Cube, Goal, Search, SearchOptions};
//!
//! let search = Search::new(Goal::CROSS, SearchOptions::new())?;
//! let cube = Cube::SOLVED.apply(&"F' D2 R D2 F L' F L".parse()?);
//! assert_eq!(search.query(cube).shortest()?.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Tilt a grid a quintillion times
//!
//! ```
//! use tumble::gravity::{Direction, Grid, Spin};
//!
//! let grid: Grid = "ab c\n d e".parse()?;
//! assert_eq!(grid.tilt(Direction::Left).to_rows(), ["abc ", "de  "]);
//!
//! let later = grid.spin(Spin::clockwise(Direction::Up), 10u64.pow(18));
//! assert_eq!(later.to_rows(), ["ab  ", "dec "]);
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Rank a permutation, a hand of cards or a word
//!
//! ```
//! use tumble::{Arrangement, ArrayPermutation, BigUint, Combination, Permutation};
//!
//! let short = ArrayPermutation::<6>::unrank(276)?;
//! assert_eq!(short.to_array(), [2, 1, 4, 0, 3, 5]);
//! assert_eq!(short.cycle_notation().to_string(), "(0 2 4 3)");
//!
//! let seven = BigUint::from(7u8);
//! assert_eq!(Permutation::unrank(1000, &seven)?.as_slice()[996..], [997, 996, 999, 998]);
//! assert_eq!(Combination::unrank(52, 5, &seven)?.as_slice(), [0, 1, 2, 3, 11]);
//! assert_eq!(Arrangement::new(b"abanna".to_vec())?.rank(), BigUint::from(14u8));
//! # Ok::<(), tumble::PermutationError>(())
//! ```
//!
//! # Split work over threads
//!
//! ```
//! use tumble::cube::{Cube, Cubes};
//!
//! let parts = [Cube::range(..5000)?, Cube::range(5000..10_000)?];
//! let highest_order = |cubes: Cubes| cubes.map(Cube::order).max();
//! let workers = parts.map(|part| std::thread::spawn(move || highest_order(part)));
//! assert_eq!(workers.map(|worker| worker.join().unwrap()), [Some(6), Some(6)]);
//! # Ok::<(), tumble::cube::RankError>(())
//! ```
//!
//! # Point at a mistake
//!
//! Every text reader takes a byte-order mark and CRLF, and refuses with a [`ParseError`].
//!
//! ```
//! let error = "R U\n(R U)x2".parse::<tumble::cube::Algorithm>().unwrap_err();
//! assert_eq!((error.line(), error.column()), (2, 6));
//! assert!(error.to_string().contains("could mean a repeat"));
//! ```
//!
//! # One word for one idea
//!
//! | Word | Meaning |
//! |---|---|
//! | `a.then(b)` | `a` first, then `b` |
//! | `inverse`, `pow`, `order` | As in group theory. An exponent is any [`Count`] |
//! | `apply` | The state after a sequence: rolls, an algorithm or tilts |
//! | `rank`, `unrank` | A state's place in a fixed order, from 0, and back |
//! | `canonical` | One fixed choice among states that differ only by symmetry |
//! | `ALL`, `index` | The values of a small type, and a value's position there |
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `std` | yes | Vector instructions chosen at run time. Without it the crate is `no_std` with `alloc`, and has the same API, except that tables cannot be saved or loaded |
//! | `simd` | yes | Byte shuffles for long algorithms, both solvers, rolls and tilts, in safe code |
//! | `large-tables` | yes | Huge pages and prefetching for a search, and saving and loading the tables of a search or a solver. It turns on `std` and `simd` |
//! | `serde` | | Text forms in human-readable formats and compact forms otherwise, checked when read |
//! | `rand_0_10` | | Exactly uniform cubes, members of subgroups, dice, rotations, permutations, combinations and arrangements from your rand 0.10 generator |
//! | `proptest` | | `Arbitrary`, a `strategies` module in each puzzle, and `cube::check` for testing your own cube |
//! | `rayon` | | Building tables, the long queries of a [`Search`](cube::Search) and [`solve_until`](cube::Solver::solve_until) use as many threads as the current pool has |
//! | `cli` | | The `tumble` [command](COMMAND). A program that uses the library has no need of it |
//!
//! # Stability
//!
//! Names, ranks, canonical forms, and the text, byte and serde forms stay as they are in every
//! later release. Solutions, default budgets, messages, the bytes of pictures and random streams
//! may change. [`BigUint`] is num-bigint 0.5's throughout 1.x.
//!
//! # The manual
//!
//! Its pages are listed [below](#constants), as constants that exist only in these docs. Start
//! with the [`README`]. [`NUMBERING`] proves the cube's numbers, and [`FORMATS`] has the stored
//! forms and the limits.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(test, feature = "std"))]
extern crate std;

pub mod cube;
pub mod die;
pub mod gravity;

mod budget;
mod constant;
mod count;
#[cfg(any(doc, doctest))]
mod manual;
mod permutation;
mod rotation;
mod sequence;
mod short_sort;
#[cfg(feature = "simd")]
mod simd;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub use budget::{Budget, OutOfBudget};
pub use count::Count;
#[cfg(doc)]
pub use manual::*;
#[doc(no_inline)]
pub use num_bigint::BigUint;
pub use permutation::{
    Arrangement, ArrayPermutation, Combination, Parity, Permutation, PermutationError,
};
#[cfg(feature = "rand_0_10")]
pub use permutation::{UniformArrangement, UniformCombination, UniformPermutation};
pub use rotation::Rotation;
#[cfg(feature = "serde")]
pub use stored::AnyForm;
pub use text::{ParseError, ParseErrorKind};

// These stand above the two modules, so that neither imports the other.

/// North is up, as on a map.
impl From<gravity::Direction> for die::Roll {
    fn from(direction: gravity::Direction) -> Self {
        // Both lists run clockwise from the top.
        Self::ALL[direction.index()]
    }
}

/// Up is north, as on a map.
impl From<die::Roll> for gravity::Direction {
    fn from(roll: die::Roll) -> Self {
        Self::ALL[roll.index()]
    }
}
