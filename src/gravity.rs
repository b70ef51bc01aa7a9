//! Tiles that slide under gravity: tilt puzzles, 2048, and any number of tilts at once.
//!
//! A [`Grid`] is a rectangle of cells, each empty or holding a tile. A *tilt* slides every tile as
//! far as it goes in one [`Direction`]. A [`WalledGrid`] also has cells that never move. A position
//! is `(row, column)`, from 0 at the top left.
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
//! Grids are `Eq` and `Hash`, and give their [`successors`](Grid::successors), so any graph search
//! takes them. [`tilt_with_in_place`](Grid::tilt_with_in_place) makes a tilt under a rule without
//! allocating. Here red must fall into the hole, and blue must not:
//!
//! ```
//! use pathfinding::prelude::bfs;
//! use tumble::gravity::{Reader, Step, WalledGrid, Way};
//!
//! let start = Reader::new().with_empty('.').read("R.#\n...\n.B#")?.with_walls(|cell| *cell == '#');
//! let hole = |step: Step| if step.to == (1, 2) { Way::Sink } else { Way::Open };
//! let play = |board: &mut WalledGrid, direction| {
//!     let mut is_lost = false;
//!     board.tilt_with_in_place(direction, hole, |slide, &tile| is_lost |= slide.sank && tile == 'B') && !is_lost
//! };
//! let is_won = |board: &WalledGrid| board.as_grid().position_of(&'R').is_none();
//! let boards = bfs(&start, |board| board.successors_by(play), is_won);
//! assert_eq!(boards.map(|boards| boards.len() - 1), Some(3));
//! # Ok::<(), tumble::ParseError>(())
//! ```
//!
//! # Play 2048
//!
//! Your rule says what two tiles become, and keeps the score. Neither
//! [`merge_in_place`](Grid::merge_in_place) nor `clone_from` allocates, so a game-tree search is
//! about as fast as one on plain arrays. [`tilt_merging`](Grid::tilt_merging) also lists each
//! [`Slide`], for animation.
//!
//! ```
//! use tumble::gravity::{Direction, Grid};
//!
//! let board = Grid::from_rows([[2, 0, 0, 2], [4, 0, 0, 0], [4, 0, 0, 0], [0; 4]], 0)?;
//! let mut next = board.clone();
//! let scores = Direction::ALL.map(|direction| {
//!     let mut score = 0;
//!     next.clone_from(&board);
//!     let double = |a: &u32, b: &u32| (a == b).then(|| a + b).inspect(|sum| score += sum);
//!     next.merge_in_place(direction, double).then_some(score)
//! });
//! assert_eq!(scores, [Some(8), Some(4), Some(8), Some(4)]);
//! # Ok::<(), tumble::gravity::GridError>(())
//! ```
//!
//! A board of numbers prints in aligned columns. [`merge_many_in_place`](Grid::merge_many_in_place)
//! plays the 243 game, [`shift_in_place`](Grid::shift_in_place) plays Threes, and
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

mod cheap;
mod closed;
mod direction;
mod display;
mod games;
mod grid;
mod lines;
mod narrow;
mod notation;
mod reader;
mod reorient;
mod spin;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;
mod tilt;
mod tilts;
mod walled;
mod walls;

pub use direction::Direction;
pub use games::{Slide, Step, Successors, Way};
pub use grid::{Grid, GridError, MAX_CELLS};
pub use reader::Reader;
pub use spin::Spin;
pub use tilts::Tilts;
pub use walled::WalledGrid;
