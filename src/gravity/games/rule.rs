//! Tilts in which a rule decides each step of each tile.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::gravity::direction::Direction;
use crate::gravity::games::board::Board;
use crate::gravity::games::loose::{Loose, LooseTiles};
use crate::gravity::games::slide::Slide;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;
use crate::gravity::walled::WalledGrid;

/// A step of one cell that a tile is about to take in [`Grid::tilt_with`]. Positions are
/// `(row, column)`.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<'a, T = char> {
    /// The tile.
    pub tile: &'a T,
    /// Where it was before the tilt.
    pub start: (usize, usize),
    /// Where it is now.
    pub from: (usize, usize),
    /// The next cell, which is empty and no wall.
    pub to: (usize, usize),
}

// Derived, these would ask for tiles that are `Copy`.
impl<T> Clone for Step<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Step<'_, T> {}

/// A rule's answer to a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// The tile takes the step, and goes on if it can.
    Open,
    /// The tile stops where it is.
    Blocked,
    /// The tile takes the step and leaves the grid there, so the cell stays empty.
    Sink,
}

impl<T: Clone + Eq> Grid<T> {
    /// A tilt under a rule of your own, for holes, thin walls or short moves. Gives the new grid
    /// and the moves, in the order of [`slides`](Self::slides). There are no moves exactly when
    /// nothing changed.
    ///
    /// `rule` is asked before each step of each tile. The lines go from the top or from the left,
    /// the leading tile of a line goes first, and a tile ends its move before the next one starts.
    /// The rule is not asked about a step into a tile or off the grid. The time is linear in the
    /// cells and the steps.
    ///
    /// The [module's page](crate::gravity#holes-and-other-rules) has more rules.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Way};
    ///
    /// let (grid, hole): (Grid, _) = ("  RB".parse()?, (0, 0));
    /// let (after, slides) = grid
    ///     .tilt_with(Direction::Left, |step| if step.to == hole { Way::Sink } else { Way::Open });
    /// assert_eq!(after.to_string(), "    ");
    ///
    /// let sunk = slides.iter().filter(|slide| slide.sank).map(|slide| grid[slide.from]);
    /// assert_eq!(sunk.collect::<String>(), "RB");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn tilt_with(
        &self,
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
    ) -> (Self, Vec<Slide>) {
        let (mut tilted, mut slides) = (self.clone(), Vec::new());
        tilted.tilt_with_in_place(direction, rule, |slide, _| slides.push(slide));
        (tilted, slides)
    }

    /// [`tilt_with`](Self::tilt_with) in place, for a search. Says whether any tile moved, and
    /// allocates nothing. `report` gets each move and its tile, before the next tile starts.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Way};
    ///
    /// let (mut grid, hole, mut sunk): (Grid, _, _) = ("R  B".parse()?, (0, 2), None);
    /// let moved = grid.tilt_with_in_place(
    ///     Direction::Left,
    ///     |step| if step.to == hole { Way::Sink } else { Way::Open },
    ///     |slide, &tile| sunk = sunk.or(slide.sank.then_some(tile)),
    /// );
    /// assert_eq!((moved, sunk, grid.to_string()), (true, Some('B'), "R   ".into()));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn tilt_with_in_place(
        &mut self,
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        tilt_by_rule(self.into(), direction, rule, report)
    }

    /// Slides the one tile at `(row, column)` while the others stand, as in Ricochet Robots or on
    /// ice. `rule` is asked as in [`tilt_with`](Self::tilt_with), and nothing is allocated.
    ///
    /// Gives the move, or `None` if the tile cannot move or there is no tile there.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Way};
    ///
    /// let mut robots: Grid = " B  R".parse()?;
    /// let slide = robots.slide_in_place((0, 4), Direction::Left, |_| Way::Open);
    /// assert_eq!((slide.map(|slide| slide.to), robots.to_string()), (Some((0, 2)), " BR  ".into()));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn slide_in_place(
        &mut self,
        position: (usize, usize),
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
    ) -> Option<Slide> {
        slide_alone(self.into(), position, direction, rule)
    }
}

impl<T: Clone + Eq> WalledGrid<T> {
    /// A tilt under a rule of your own, as in [`Grid::tilt_with`]. The rule is not asked about a
    /// step into a wall.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Way};
    ///
    /// let walled = "  a# b".parse::<Grid>()?.with_walls(|cell| *cell == '#');
    /// let hole = (0, 1);
    /// let (after, slides) = walled
    ///     .tilt_with(Direction::Left, |step| if step.to == hole { Way::Sink } else { Way::Open });
    /// assert_eq!(after.to_string(), "   #b ");
    /// assert_eq!((slides[0].to, slides[0].sank), (hole, true));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn tilt_with(
        &self,
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
    ) -> (Self, Vec<Slide>) {
        let (mut tilted, mut slides) = (self.clone(), Vec::new());
        tilted.tilt_with_in_place(direction, rule, |slide, _| slides.push(slide));
        (tilted, slides)
    }

    /// [`tilt_with`](Self::tilt_with) in place, as in [`Grid::tilt_with_in_place`].
    pub fn tilt_with_in_place(
        &mut self,
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        tilt_by_rule(self.into(), direction, rule, report)
    }

    /// Slides one tile while the others stand, as in [`Grid::slide_in_place`]. A wall is no tile.
    pub fn slide_in_place(
        &mut self,
        position: (usize, usize),
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
    ) -> Option<Slide> {
        slide_alone(self.into(), position, direction, rule)
    }
}

fn tilt_by_rule<T: Clone + Eq>(
    mut board: Board<'_, T>,
    direction: Direction,
    mut rule: impl FnMut(Step<'_, T>) -> Way,
    mut report: impl FnMut(Slide, &T),
) -> bool {
    let lines = Lines::new(board.grid, direction);
    let mut has_moved = false;
    // Moves a tile that may go as far as `free`, and gives how far the next one may go.
    let mut advance = |board: &mut Board<'_, T>, (line, depth), free: usize| {
        let (steps, sank) =
            slide(board, lines, (line, depth), depth - free, &mut rule, &mut report);
        has_moved |= steps > 0;
        select_unpredictable(sank, free, depth - steps + 1)
    };
    if let Some(tiles) = LooseTiles::of(&board, direction) {
        let (mut last_line, mut free) = (0, 0);
        for Loose { line, depth, gap } in tiles {
            free = select_unpredictable(line == last_line, gap.max(free), gap);
            (last_line, free) = (line, advance(&mut board, (line, depth), free));
        }
        return has_moved;
    }
    for line in 0..lines.count {
        let mut free = 0;
        for depth in 0..lines.len {
            let offset = lines.offset(line, depth);
            if board.walls.at(offset) {
                free = depth + 1;
            } else if board.grid.as_slice()[offset] != *board.grid.empty() {
                free = advance(&mut board, (line, depth), free);
            }
        }
    }
    has_moved
}

fn slide_alone<T: Clone + Eq>(
    mut board: Board<'_, T>,
    position: (usize, usize),
    direction: Direction,
    mut rule: impl FnMut(Step<'_, T>) -> Way,
) -> Option<Slide> {
    let is_empty = |offset: usize| board.grid.as_slice()[offset] == *board.grid.empty();
    board.grid.offset(position).filter(|&offset| !is_empty(offset) && !board.walls.at(offset))?;
    let lines = Lines::new(board.grid, direction);
    let (line, depth) = lines.place(position);
    let ahead = (0..depth).rev().map(|depth| lines.offset(line, depth));
    let room = ahead.take_while(|&offset| is_empty(offset) && !board.walls.at(offset)).count();
    let mut made = None;
    slide(&mut board, lines, (line, depth), room, &mut rule, &mut |slide, _| made = Some(slide));
    made
}

/// Moves the tile at this depth of a line, which has `room` empty cells ahead. Gives the steps that
/// it took, and whether it sank.
#[inline]
fn slide<T: Clone + Eq>(
    board: &mut Board<'_, T>,
    lines: Lines,
    (line, depth): (usize, usize),
    room: usize,
    rule: &mut impl FnMut(Step<'_, T>) -> Way,
    report: &mut impl FnMut(Slide, &T),
) -> (usize, bool) {
    let (cells, empty) = board.grid.parts_mut();
    let (offset, start) = (lines.offset(line, depth), lines.position(line, depth));
    let (tile, mut from, mut steps, mut way) = (&cells[offset], start, 0, Way::Open);
    while way == Way::Open && steps < room {
        let to = lines.ahead(from);
        way = rule(Step { tile, start, from, to });
        if way != Way::Blocked {
            (from, steps) = (to, steps + 1);
        }
    }
    let sank = way == Way::Sink;
    if steps > 0 {
        report(Slide { from: start, to: from, merged: false, sank }, tile);
        if sank {
            cells[offset].clone_from(empty);
        } else {
            cells.swap(offset, lines.offset(line, depth - steps));
        }
    }
    (steps, sank)
}
