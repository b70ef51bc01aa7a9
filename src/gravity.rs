//! Tiles that slide under gravity: tilt puzzles, 2048, and any number of tilts at once.
//!
//! A [`Grid`] is a rectangle of cells, each empty or holding a tile. A *tilt* slides every tile as
//! far as it goes in one [`Direction`]. A [`WalledGrid`] also has cells that never move. A position
//! is `(row, column)`, from 0 at the top left. For searches, [`TiltPuzzle`] and [`Board2048`] keep a
//! board in a few words.
//!
//! # Tilt a board
//!
//! ```
//! use tumble::gravity::{Direction, Grid, Reader};
//!
//! let grid: Grid = "ab c\n d e".parse()?;
//! assert_eq!(grid.tilt(Direction::Left).to_rows(), ["abc ", "de  "]);
//!
//! let walled = Reader::new().with_empty('.').read(".a#.b")?.with_walls(|cell| *cell == '#');
//! assert_eq!(walled.tilt(Direction::Left).to_string(), "a.#b.");
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Spin any number of times
//!
//! A [`Spin`] tilts in rotating order. Without walls, any number of tilts costs about as much as a
//! few. With walls, it tilts until the board repeats, and fails if that takes more than a budget of
//! work.
//!
//! ```
//! use tumble::gravity::{Direction, Grid, Reader, Spin};
//!
//! let grid: Grid = "ab c\n d e".parse()?;
//! let spin = Spin::clockwise(Direction::Up);
//! assert_eq!(grid.spin(spin, 3), grid.apply(&"URD".parse()?));
//! assert_eq!(grid.spin(spin, 10u64.pow(18) + 1).to_rows(), ["abc ", "de  "]);
//!
//! let grid = Reader::new().with_empty('.').read("O.#O\n.O..\n#..O")?;
//! let walled = grid.with_walls(|cell| *cell == '#');
//! let later = walled.spin(Spin::counterclockwise(Direction::Up), 4_000_000_000)?;
//! assert_eq!(later.as_grid().to_rows(), [".O#.", "...O", "#.OO"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Holes and other rules
//!
//! [`tilt_with`](Grid::tilt_with) asks your rule before each [`Step`] of each tile. A hole is an
//! empty cell at which the rule answers [`Way::Sink`]. This one stays open, so it takes both tiles:
//!
//! ```
//! use tumble::gravity::{Direction::Left, Reader, Way};
//!
//! let mut grid = Reader::new().with_empty('.').read("O.RB")?;
//! let hole = grid.position_of(&'O').expect("a hole");
//! grid[hole] = '.';
//!
//! let (after, slides) =
//!     grid.tilt_with(Left, |step| if step.to == hole { Way::Sink } else { Way::Open });
//! let sunk = slides.iter().filter(|slide| slide.sank).map(|slide| grid[slide.from]);
//! assert_eq!((after.to_string(), sunk.collect()), ("....".into(), vec!['R', 'B']));
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! A hole that fills takes the first tile, and the next rolls over it:
//!
//! ```
//! # use tumble::gravity::{Direction::Left, Reader, Way};
//! # let grid = Reader::new().with_empty('.').read("..RB")?;
//! let mut holes = std::collections::HashSet::from([(0, 1)]);
//! let (after, _) =
//!     grid.tilt_with(Left, |step| if holes.remove(&step.to) { Way::Sink } else { Way::Open });
//! assert_eq!(after.to_string(), "B...");
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! A thin wall stands between two cells:
//!
//! ```
//! # use tumble::gravity::{Direction::Left, Reader, Way};
//! # let grid = Reader::new().with_empty('.').read("..RB")?;
//! let walls = [((0, 0), (0, 1))];
//! let (after, _) = grid.tilt_with(Left, |step| {
//!     let crosses = walls.contains(&(step.from, step.to)) || walls.contains(&(step.to, step.from));
//!     if crosses { Way::Blocked } else { Way::Open }
//! });
//! assert_eq!(after.to_string(), ".RB.");
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! A move of one cell allows only each tile's first step:
//!
//! ```
//! # use tumble::gravity::{Direction::Left, Reader, Way};
//! # let grid = Reader::new().with_empty('.').read("..RB")?;
//! let (after, _) =
//!     grid.tilt_with(Left, |step| if step.from == step.start { Way::Open } else { Way::Blocked });
//! assert_eq!(after.to_string(), ".RB.");
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Find the fewest tilts
//!
//! A [`TiltPuzzle`] keeps a level's walls and holes, so that a board is only a mask of bits for each
//! kind of tile. Any graph search takes those. Here red must fall into the hole, and blue must not:
//!
//! ```
//! use pathfinding::prelude::bfs;
//! use tumble::gravity::{Reader, TiltPuzzle};
//!
//! let level = Reader::new().with_empty('.').read("R.#\n..O\n.B#")?.with_walls(|cell| *cell == '#');
//! let puzzle = TiltPuzzle::new(&level, ['R', 'B'], |cell, _| *cell == 'O')?;
//!
//! let moves = |&board: &[u64; 2]| puzzle.successors(board).filter(|&[_, blue]| blue != 0);
//! let boards = bfs(&puzzle.start(), moves, |&[red, _]| red == 0).expect("a solution");
//! assert_eq!(boards.len() - 1, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For over 64 cells, or for another rule, search the grids themselves with
//! [`successors`](Grid::successors) or [`successors_by`](Grid::successors_by).
//!
//! # Play 2048
//!
//! A [`Board2048`] is `Copy`, so a search makes each move on a board of its own. This one finds the
//! score that the best play can expect from the next moves:
//!
//! ```
//! use tumble::gravity::{Board2048, Direction, GridError};
//!
//! fn expected_score(board: Board2048, moves: u32) -> Result<f64, GridError> {
//!     let mut best = 0.0;
//!     for direction in Direction::ALL {
//!         let (moved, score) = board.merge(direction);
//!         if moved == board {
//!             continue;
//!         }
//!         let mut later = 0.0;
//!         if moves > 1 {
//!             for position in moved.empty_cells() {
//!                 later += 0.9 * expected_score(moved.with_tile(position, 2)?, moves - 1)?;
//!                 later += 0.1 * expected_score(moved.with_tile(position, 4)?, moves - 1)?;
//!             }
//!         }
//!         best = f64::max(best, f64::from(score) + later / moved.empty_cells().len() as f64);
//!     }
//!     Ok(best)
//! }
//!
//! let board = Board2048::new([[8, 8, 16, 0], [0; 4], [0; 4], [0; 4]])?;
//! assert_eq!(expected_score(board, 1)?, 16.0);
//! assert_eq!(expected_score(board, 2)?.round(), 48.0);
//! # Ok::<(), GridError>(())
//! ```
//!
//! A strong player also judges the boards at the end of its search, and
//! [`line_table`](Board2048::line_table) makes that quick.
//!
//! # Merge by a rule of your own
//!
//! On a [`Grid`] of any size, your rule says what two tiles become, and keeps the score.
//! [`tilt_merging`](Grid::tilt_merging) also lists each [`Slide`], for animation.
//!
//! ```
//! use tumble::gravity::{Direction, Grid};
//!
//! let mut board = Grid::from_rows([[8, 0, 8, 2, 2], [0, 4, 0, 0, 0]], 0)?;
//! let mut score = 0;
//! let double = |a: &u32, b: &u32| (a == b).then(|| a + b).inspect(|sum| score += sum);
//! assert!(board.merge_in_place(Direction::Left, double));
//! assert_eq!(score, 20);
//! assert_eq!(format!("{board}"), "16  4  0  0  0\n 4  0  0  0  0");
//! assert_eq!(format!("{board:#}"), "16 4 0 0 0\n4 0 0 0 0");
//! # Ok::<(), tumble::gravity::GridError>(())
//! ```
//!
//! [`merge_many_in_place`](Grid::merge_many_in_place) plays the 243 game,
//! [`shift_in_place`](Grid::shift_in_place) plays Threes, and
//! [`slide_in_place`](Grid::slide_in_place) moves one tile, as in Ricochet Robots.
//!
//! # Read neighbours and cells, and reshape a grid
//!
//! ```
//! use tumble::gravity::{Direction, Grid};
//!
//! let grid = Grid::from_rows([[1, 0, 2], [0, 3, 0]], 0)?;
//! assert_eq!(grid.neighbour((0, 1), Direction::Down), Some((1, 1)));
//! assert_eq!(grid.neighbours((0, 1)).map(|next| grid[next]).sum::<u32>(), 6);
//! assert_eq!(grid.cells().max_by_key(|(_, cell)| **cell), Some(((1, 1), &3)));
//! assert_eq!(grid.map(|cell| cell * 10).turn_clockwise().into_rows(), [[0, 10], [30, 0], [0, 20]]);
//! # Ok::<(), tumble::gravity::GridError>(())
//! ```
//!
//! # Ask when a spin repeats, and whether tilts lead to a grid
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

mod cell_type;
mod closed_form;
mod direction;
mod display;
mod error;
mod games;
mod grid;
mod lines;
mod reader;
mod sequences;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;
mod tilt;
mod walled;

pub use direction::Direction;
pub use error::{GridError, MAX_CELLS};
pub use games::{Board2048, Slide, Step, Successors, TiltPuzzle, Way};
pub use grid::Grid;
pub use reader::Reader;
pub use sequences::{Spin, Tilts};
pub use walled::WalledGrid;
