//! Strategies for property tests over grids.
//!
//! [`Grid`], [`WalledGrid`], [`Board2048`], [`Direction`], [`Spin`] and [`Tilts`] also implement
//! [`Arbitrary`].
//!
//! # Examples
//!
//! ```
//! use proptest::prelude::*;
//! use tumble::gravity::{Direction, strategies::grids};
//!
//! proptest!(|(grid in grids(1..=6, 1..=6, 0.5), direction: Direction)| {
//!     let tilted = grid.tilt(direction);
//!     prop_assert!(tilted.slides(direction).is_empty());
//! });
//! ```

mod shrink;

use proptest::collection::{SizeRange, vec};
use proptest::prelude::*;
use proptest::sample::select;

use crate::gravity::direction::Direction;
use crate::gravity::games::Board2048;
use crate::gravity::grid::{Grid, MAX_CELLS};
use crate::gravity::spin::Spin;
use crate::gravity::strategies::shrink::{Plainest, Shrinking};
use crate::gravity::tilts::Tilts;
use crate::gravity::walled::WalledGrid;

const EMPTY: char = ' ';
const WALL: char = '#';

/// Grids with a width and a height from these ranges, in which a cell holds a tile with the
/// probability `density`.
///
/// A space is empty. Tiles are the first 1, 2, 3 or 26 lower-case letters, so labels often repeat.
/// It shrinks by deleting any rows and columns, and by emptying cells if the density allows. Sides
/// are capped at 8192, and a density outside 0 to 1 acts as the nearer of the two.
///
/// As in proptest's own strategies, a range must not be empty.
pub fn grids(
    widths: impl Into<SizeRange>,
    heights: impl Into<SizeRange>,
    density: f64,
) -> impl Strategy<Value = Grid> {
    boards(widths.into(), heights.into(), Just(density), Just(0.0), plainest_cell(density, 0.0))
}

/// Like [`grids`], but a cell is a wall, shown as `#`, with the probability `wall_density`.
/// `density` is that of tiles among the other cells.
pub fn walled_grids(
    widths: impl Into<SizeRange>,
    heights: impl Into<SizeRange>,
    density: f64,
    wall_density: f64,
) -> impl Strategy<Value = WalledGrid> {
    boards(
        widths.into(),
        heights.into(),
        Just(density),
        Just(wall_density),
        plainest_cell(density, wall_density),
    )
    .prop_map(raise_walls)
}

/// What a cell shrinks to: an empty one, unless a wall or a tile is certain.
fn plainest_cell(density: f64, wall_density: f64) -> char {
    match (wall_density >= 1.0, density >= 1.0) {
        (true, _) => WALL,
        (false, true) => 'a',
        (false, false) => EMPTY,
    }
}

fn raise_walls(grid: Grid) -> WalledGrid {
    grid.with_walls(|&cell| cell == WALL)
}

/// Draws the largest grid and crops it.
fn boards(
    widths: SizeRange,
    heights: SizeRange,
    density: impl Strategy<Value = f64>,
    wall_density: impl Strategy<Value = f64>,
    plainest_cell: char,
) -> impl Strategy<Value = Grid> {
    let capped = |side: usize| side.min(MAX_CELLS.isqrt());
    let [widths, heights] =
        [widths, heights].map(|sides| capped(sides.start())..=capped(sides.end_incl()));
    let stride = *widths.end();
    let draws = vec(any::<(u16, u16, u8)>(), stride * heights.end());
    let plainest =
        Plainest { width: *widths.start(), height: *heights.start(), cell: plainest_cell };
    let happens = |draw: u16, probability: f64| f64::from(u16::MAX - draw) < probability * 65536.0;

    Shrinking((widths, heights, select(&[1, 2, 3, 26][..]), density, wall_density, draws).prop_map(
        move |(width, height, letters, density, wall_density, draws)| {
            let cell = |&(wall, tile, label): &(u16, u16, u8)| {
                if happens(wall, wall_density) {
                    WALL
                } else if happens(tile, density) {
                    char::from(b'a' + (u16::from(label) * letters / 256) as u8)
                } else {
                    EMPTY
                }
            };
            let rows = (0..height).flat_map(|row| &draws[row * stride..][..width]);
            let grid =
                Grid::from_vec(width, rows.map(cell).collect(), EMPTY).expect("whole rows, capped");
            (grid, plainest)
        },
    ))
}

/// Any density. The range runs past 1, so that full grids are common.
fn any_density() -> impl Strategy<Value = f64> {
    (0..=18).prop_map(|sixteenths| f64::from(sixteenths) / 16.0)
}

/// Up to 8×8, from empty to full. Shrinks toward 0×0.
impl Arbitrary for Grid {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        boards((0..=8).into(), (0..=8).into(), any_density(), Just(0.0), EMPTY).boxed()
    }
}

/// Up to 8×8, with up to about half the cells walls. Shrinks toward 0×0.
impl Arbitrary for WalledGrid {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        let wall_density = (0..=8).prop_map(|sixteenths| f64::from(sixteenths) / 16.0);
        boards((0..=8).into(), (0..=8).into(), any_density(), wall_density, EMPTY)
            .prop_map(raise_walls)
            .boxed()
    }
}

/// From empty to full, with tiles up to a random largest, so that equal ones often meet. Not every
/// board can occur in a game. Shrinks toward the empty board.
impl Arbitrary for Board2048 {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        let draw = |(largest, draws): (u32, [[u8; 4]; 4])| {
            let tile = |draw| match u32::from(draw) * (largest + 1) / 256 {
                0 => 0,
                exponent => 1 << exponent,
            };
            Self::new(draws.map(|row| row.map(tile))).expect("powers of two")
        };
        (0..=17u32, any::<[[u8; 4]; 4]>()).prop_map(draw).boxed()
    }
}

/// Uniform. Shrinks toward up.
impl Arbitrary for Direction {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        select(&Self::ALL[..]).boxed()
    }
}

/// Uniform. Shrinks toward clockwise from up.
impl Arbitrary for Spin {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        select(&Self::ALL[..]).boxed()
    }
}

/// The parameter is the range of lengths. Shrinks toward the shortest.
impl Arbitrary for Tilts {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(lengths: SizeRange) -> Self::Strategy {
        vec(any::<Direction>(), lengths).prop_map(Self::from_iter).boxed()
    }
}
