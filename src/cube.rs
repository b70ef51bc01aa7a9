//! A Rubik's cube with a number for each of its 43 quintillion states.
//!
//! A [`Cube`] is always legal. [`Stickers`] and [`Pieces`] may be illegal, and their `to_cube`
//! checks them. An [`Algorithm`] is what cubers write; applying one gives a [`HeldCube`], which
//! also records the *grip*: how the cube is held. A [`Goal`] is a stage of a solve, and a [`Net`]
//! is a picture. A [`Solver`] finds a short solution at once, and a [`Search`] finds the shortest.
//!
//! The twist of a centre is not tracked, so picture cubes are out of scope. The manual says how to
//! reach [other programs](crate::EXCHANGE), smart cubes among them.
//!
//! # Make a fair scramble, with its picture
//!
//! `rand::random` needs the feature `rand_0_10`.
//!
//! ```
//! # #[cfg(feature = "rand_0_10")] {
//! use tumble::cube::{Cube, Scheme, Solver};
//!
//! let solver = Solver::new();
//! let cube: Cube = rand::random();
//! println!("{}", solver.scramble(cube));
//! let svg = cube.net().with_scheme(Scheme::COMPETITION).to_svg();
//! # }
//! ```
//!
//! # Read a cube from a camera's colours
//!
//! Give each sticker a cost for each colour, and take the [`likeliest`](Stickers::likeliest) legal
//! cube. The manual's page on [robots](crate::ROBOTS) has a recipe for those costs, with its
//! accuracy on real scans.
//!
//! # Repair a scan with a wrong sticker, and solve it
//!
//! Any six symbols will do, in any grip. The solution applies to the cube as it was scanned. A
//! [repair](Stickers::repairs) is a guess even when it is the only one, so look again before you
//! turn anything. If you know which stickers were missed, use [`Stickers::fill_unknown`].
//!
//! ```
//! use tumble::cube::{Repair, Solver, Sticker, Stickers};
//!
//! # let truth: Stickers = "wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb".parse()?;
//! # let look_again = |sticker: Sticker| truth[sticker];
//! let scan: Stickers = "wwgwwgwwg rrrrrrrro ggyggyggy yybyybyyb ooooooooo wbbwbbwbb".parse()?;
//! // `look_again` is your camera's second look at one sticker, or a question to the user.
//! let is_confirmed = |repair: &Repair| {
//!     repair.changed.iter().all(|&sticker| look_again(sticker) == repair.stickers[sticker])
//! };
//! let cube = match (scan.to_cube(), &scan.repairs()[..]) {
//!     (Ok(cube), _) => cube,
//!     (Err(_), [only]) if is_confirmed(only) => only.cube,
//!     (Err(error), _) => return Err(error.into()), // Scan afresh.
//! };
//! assert_eq!(Solver::new().solve(cube).to_string(), "R'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Find the shortest solution, or the best cross
//!
//! Make one [`Search`] for each goal, and keep it. The manual has [more](crate::SEARCH), and a page
//! on [optimal solves](crate::OPTIMAL) of fully scrambled cubes.
//!
//! ```
//! use tumble::Rotation;
//! use tumble::cube::{Cube, Goal, Search, SearchOptions, Target};
//!
//! let cube = Cube::SOLVED.apply(&"R U R' U' R' F R2 U' R' U' R U R' F'".parse()?);
//! let optimal = Search::new(Goal::SOLVED, SearchOptions::new())?;
//! assert_eq!(optimal.query(cube).shortest()?.len(), 11);
//!
//! let any_cross = Target::any_of(Rotation::ALL.map(|rotation| Goal::CROSS.rotate(rotation)));
//! let search = Search::new(any_cross, SearchOptions::new())?;
//! for cross in search.query(Cube::from_number(1 << 60)?).all_shortest()? {
//!     println!("{cross}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve a cube as a person would
//!
//! The manual has [more](crate::METHODS): methods of your own, and sheets of algorithms.
//!
//! ```
//! use tumble::cube::{Cube, Method};
//!
//! let solver = Method::beginner().solver()?; // Or `cfop`, `zz` or `roux`.
//! for stage in solver.solve(Cube::from_number(1 << 60)?)? {
//!     println!("{stage}"); // Such as `U R U R' // first corner: right trigger`
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
//! # See how far a solve has come
//!
//! A [`Goal`] says what a stage must achieve, and a [`Target`] allows any of several goals, or a
//! layer that still needs a final turn.
//!
//! ```
//! use tumble::cube::{Cube, Face, Goal, Layer};
//!
//! let cube = Cube::SOLVED.apply(&"R U R'".parse()?).at_home();
//! let mut crosses = Goal::CROSS.rotations_met_by(cube);
//! assert_eq!(crosses.next().map(|rotation| Face::D.rotate(rotation)), Some(Face::D));
//!
//! let held = cube.apply(&"R U' R' U2".parse()?);
//! assert!(Goal::F2L.is_met_by(held.at_home()));
//! assert!(Goal::SOLVED.up_to([Layer::U])?.is_met_by(held));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Pick a random last layer, and name and draw its case
//!
//! A [`Subgroup`] numbers the cubes that meet a goal, and [`Cases`] groups them as trainers do.
//! Sampling needs the feature `rand_0_10`.
//!
//! ```
//! # #[cfg(feature = "rand_0_10")] {
//! use rand::RngExt;
//! use tumble::cube::{Cases, Goal, Subgroup};
//!
//! let cube = rand::rng().sample(Subgroup::meeting(Goal::F2L));
//!
//! let oll = Cases::new(Goal::F2L, Goal::OLL);
//! let case = oll.case_of(cube).unwrap();
//! let name = oll.name_of(case).unwrap_or("skip");
//! println!("OLL {name}, {:.1}% of solves", 100.0 * case.probability());
//! let svg = cube.net().with_mask(Goal::OLL).to_svg_top();
//! # }
//! ```
//!
//! # Scramble with chosen moves
//!
//! With moves that can turn the whole cube, such as `R L M`, a solution may end in another grip.
//!
//! ```
//! # #[cfg(feature = "rand_0_10")] {
//! use rand::RngExt;
//! use tumble::cube::{Cube, Goal, MoveSet, Search, SearchOptions, Subgroup};
//!
//! let moves: MoveSet = "R U".parse()?;
//! let search = Search::new(Goal::SOLVED, SearchOptions::new().with_moves(moves))?;
//!
//! let cube = rand::rng().sample(Subgroup::reached_by(moves));
//! let scramble = search.query(cube).shortest()?.inverse();
//! assert_eq!(Cube::SOLVED.apply(&scramble).at_home(), cube);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Write a blindfolded memo
//!
//! Letter schemes are yours. This is Speffz, which goes clockwise round the faces U L F R B D.
//!
//! ```
//! use tumble::cube::{Cube, Sticker};
//!
//! let speffz = "UB UR UF UL LU LF LD LB FU FR FD FL RU RB RD RF BU BL BD BR DF DR DB DL";
//! let letter = |sticker: Sticker| ('A'..).zip(speffz.split(' ')).find(|at| at.1 == sticker.name());
//!
//! let cube = Cube::SOLVED.apply(&"[U2, M']".parse()?).at_home();
//! let edges = cube.cycles("UF".parse()?);
//! let memo: String = edges.targets().flat_map(letter).map(|(letter, _)| letter).collect();
//! assert_eq!((&*memo, edges.misoriented.len()), ("UA", 0));
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Read a commutator sheet or a fewest-moves write-up
//!
//! These give a comma and round brackets meanings of their own, so name the [`Notation`].
//!
//! ```
//! use tumble::cube::{Cube, Niss, Notation};
//!
//! let cycle = Notation::BLINDFOLDED.parse("U': R U R', D")?;
//! assert_eq!((cycle.len(), cycle.order()), (10, 3));
//!
//! let scrambled = Cube::SOLVED.apply(&"U F D' R'".parse()?);
//! let attempt: Niss = "R (U F) // 3 so far\nD".parse()?;
//! assert!(attempt.reached_from(scrambled).is_solved());
//! assert_eq!(attempt.solution().to_string(), "R D F' U'");
//! # Ok::<(), tumble::ParseError>(())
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

pub use geometry::{
    Amount, Corner, Edge, Face, Layer, Move, MoveSet, MoveSetError, MoveSetIter, Slot, Sticker,
    Symmetry, Turn,
};
pub use open::{
    Fault, FaultKind, FillError, Guess, GuessError, IllegalCube, KPattern, Pieces, Repair,
    StickerOrder, Stickers,
};
pub use picture::{Net, Scheme, SchemeError};
#[cfg(feature = "rand_0_10")]
pub use random::UniformCase;
#[cfg(feature = "large-tables")]
pub use solve::LoadError;
#[cfg(feature = "rand_0_10")]
pub use solve::ScrambleKind;
pub use solve::{
    BoundedSolution, BuildError, BuildProgress, Method, MethodError, MethodSolver, Query, RigError,
    Search, SearchError, SearchOptions, SearchProgress, Solutions, SolveError, SolveOptions,
    SolveProgress, SolvedStage, Solver, Split, SplitStage,
};
pub use stage::{Auf, Case, Cases, CasesError, Goal, Members, Subgroup, Target, TargetError};
pub use state::{
    Algorithm, Cube, Cubes, HeldCube, Metric, Niss, RankError, RepeatError, StickerCycles,
    TimeOrderError, TimedLog,
};
pub use text::{LimitedAlgorithm, Notation, ParseCubeError};
