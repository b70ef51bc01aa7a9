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

use alloc::vec::Vec;
use core::mem;
use core::ops::{Range, RangeInclusive};

use proptest::collection::{SizeRange, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use crate::gravity::direction::Direction;
use crate::gravity::error::MAX_CELLS;
use crate::gravity::games::Board2048;
use crate::gravity::grid::Grid;
use crate::gravity::sequences::{Spin, Tilts};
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
    let plainest = plainest_cell(density, 0.0);
    boards(widths.into(), heights.into(), Just(density), Just(0.0), plainest)
}

/// Like [`grids`], but a cell is a wall, shown as `#`, with the probability `wall_density`.
/// `density` is that of tiles among the other cells.
pub fn walled_grids(
    widths: impl Into<SizeRange>,
    heights: impl Into<SizeRange>,
    density: f64,
    wall_density: f64,
) -> impl Strategy<Value = WalledGrid> {
    let plainest = plainest_cell(density, wall_density);
    boards(widths.into(), heights.into(), Just(density), Just(wall_density), plainest)
        .prop_map(with_walls)
}

/// What a cell shrinks to: an empty one, unless a wall or a tile is certain.
fn plainest_cell(density: f64, wall_density: f64) -> char {
    if wall_density >= 1.0 {
        WALL
    } else if density >= 1.0 {
        'a'
    } else {
        EMPTY
    }
}

fn with_walls(grid: Grid) -> WalledGrid {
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
    let widths = capped(&widths);
    let heights = capped(&heights);
    let plainest =
        Plainest { width: *widths.start(), height: *heights.start(), cell: plainest_cell };
    let stride = *widths.end();
    let draws = vec(any::<CellDraw>(), stride * heights.end());
    let letters = select(&[1, 2, 3, 26][..]);

    let choices = (widths, heights, letters, density, wall_density, draws);
    let grids = choices.prop_map(move |(width, height, letters, density, wall_density, draws)| {
        let mut cells = Vec::with_capacity(width * height);
        for row in 0..height {
            for &draw in &draws[row * stride..][..width] {
                cells.push(drawn_cell(draw, letters, density, wall_density));
            }
        }
        Grid::from_vec(width, cells, EMPTY).expect("whole rows, capped")
    });
    Shrinking { grids, plainest }
}

fn capped(sides: &SizeRange) -> RangeInclusive<usize> {
    let longest = MAX_CELLS.isqrt();
    sides.start().min(longest)..=sides.end_incl().min(longest)
}

/// The random numbers that decide whether a cell is a wall, whether it is a tile, and its letter.
type CellDraw = (u16, u16, u8);

fn drawn_cell(
    (wall, tile, letter): CellDraw,
    letters: u16,
    density: f64,
    wall_density: f64,
) -> char {
    if happens(wall, wall_density) {
        WALL
    } else if happens(tile, density) {
        char::from(b'a' + (u16::from(letter) * letters / 256) as u8)
    } else {
        EMPTY
    }
}

fn happens(draw: u16, probability: f64) -> bool {
    f64::from(u16::MAX - draw) < probability * 65536.0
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
            .prop_map(with_walls)
            .boxed()
    }
}

/// From empty to full, with tiles up to a random largest, so that equal ones often meet. Not every
/// board can occur in a game. Shrinks toward the empty board.
impl Arbitrary for Board2048 {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        (0..=17u32, any::<[[u8; 4]; 4]>()).prop_map(drawn_board).boxed()
    }
}

fn drawn_board((largest_exponent, draws): (u32, [[u8; 4]; 4])) -> Board2048 {
    let mut rows = [[0; 4]; 4];
    for (tile, &draw) in rows.as_flattened_mut().iter_mut().zip(draws.as_flattened()) {
        let exponent = u32::from(draw) * (largest_exponent + 1) / 256;
        if exponent > 0 {
            *tile = 1 << exponent;
        }
    }
    Board2048::new(rows).expect("powers of two")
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

/// The plainest board that a strategy can give.
#[derive(Clone, Copy, Debug)]
struct Plainest {
    width: usize,
    height: usize,
    cell: char,
}

/// Takes its grids from another strategy, and shrinks them by deleting rows and columns and by
/// clearing cells.
#[derive(Debug)]
struct Shrinking<S> {
    grids: S,
    plainest: Plainest,
}

impl<S: Strategy<Value = Grid>> Strategy for Shrinking<S> {
    type Tree = Shrinker;
    type Value = Grid;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = self.grids.new_tree(runner)?.current();
        let plainest = self.plainest;
        Ok(Shrinker { failing, plainest, trial: None, edits: Vec::new(), has_shrunk: true })
    }
}

enum Edit {
    DeleteRows(Range<usize>),
    DeleteColumns(Range<usize>),
    Write((usize, usize), char),
}

/// Tries every edit in turn, keeps those that still fail, and starts again until none does.
struct Shrinker {
    failing: Grid,
    plainest: Plainest,
    /// The edit that the test is being run on.
    trial: Option<Edit>,
    /// The rest of this pass, the next one last.
    edits: Vec<Edit>,
    has_shrunk: bool,
}

impl Shrinker {
    fn start_next_trial(&mut self) {
        loop {
            if self.edits.is_empty() && mem::take(&mut self.has_shrunk) {
                self.plan_pass();
            }
            self.trial = self.edits.pop();
            if self.trial.as_ref().is_none_or(|edit| self.allows(edit)) {
                return;
            }
        }
    }

    /// Long spans are tried first, and from the far end, so that the others keep their numbers.
    fn plan_pass(&mut self) {
        let width = self.failing.width();
        let height = self.failing.height();
        for (position, _) in self.failing.cells() {
            self.edits.push(Edit::Write(position, 'a'));
            self.edits.push(Edit::Write(position, self.plainest.cell));
        }
        let mut len = 1;
        while len <= width.max(height) {
            self.edits.extend(spans(height, len).map(Edit::DeleteRows));
            self.edits.extend(spans(width, len).map(Edit::DeleteColumns));
            len *= 2;
        }
    }

    /// Whether an edit fits the board as it is now, and makes it plainer.
    fn allows(&self, edit: &Edit) -> bool {
        let Self { failing, plainest, .. } = self;
        match edit {
            Edit::DeleteRows(rows) => can_delete(rows, failing.height(), plainest.height),
            Edit::DeleteColumns(columns) => can_delete(columns, failing.width(), plainest.width),
            Edit::Write(position, new) => {
                let Some(old) = failing.get(*position) else { return false };
                old != new && (*new == plainest.cell || old.is_alphabetic())
            }
        }
    }
}

/// The whole spans of length `len` along a side.
fn spans(side: usize, len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..side / len).map(move |index| index * len..(index + 1) * len)
}

fn can_delete(span: &Range<usize>, side: usize, shortest_side: usize) -> bool {
    span.end <= side && side - span.len() >= shortest_side
}

impl ValueTree for Shrinker {
    type Value = Grid;

    fn current(&self) -> Grid {
        let mut width = self.failing.width();
        if let Some(Edit::DeleteColumns(columns)) = &self.trial {
            width -= columns.len();
        }
        let mut cells = Vec::new();
        for ((row, column), &cell) in self.failing.cells() {
            match &self.trial {
                Some(Edit::DeleteRows(rows)) if rows.contains(&row) => {}
                Some(Edit::DeleteColumns(columns)) if columns.contains(&column) => {}
                Some(Edit::Write(position, new)) if *position == (row, column) => cells.push(*new),
                _ => cells.push(cell),
            }
        }
        Grid::from_vec(width, cells, *self.failing.empty()).expect("whole rows")
    }

    fn simplify(&mut self) -> bool {
        if self.trial.is_some() {
            self.failing = self.current();
            self.has_shrunk = true;
        }
        self.start_next_trial();
        self.trial.is_some()
    }

    /// With no edit left it goes back to the failing board, so that a tuple shrinks its next part.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.trial.is_some();
        if was_on_trial {
            self.start_next_trial();
        }
        was_on_trial
    }
}
