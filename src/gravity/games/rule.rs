//! Tilts in which a rule decides each step of each tile.

use alloc::vec::Vec;

use crate::gravity::{
    direction::Direction, games::slide::Slide, grid::Grid, lines::Lines, walled::WalledGrid,
};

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
        let mut tilted = self.clone();
        let slides = tilt_by_rule(&mut tilted, |_| false, direction, rule);
        (tilted, slides)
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
        let mut tilted = self.clone();
        let slides = tilt_by_rule(&mut tilted.grid, |offset| self.walls[offset], direction, rule);
        (tilted, slides)
    }
}

fn tilt_by_rule<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
    mut rule: impl FnMut(Step<'_, T>) -> Way,
) -> Vec<Slide> {
    let lines = Lines::new(grid, direction);
    let (cells, empty) = grid.parts_mut();
    let mut slides = Vec::new();
    for line in 0..lines.count {
        let position = |depth| lines.position(line, depth);
        // The cells from this depth up to the next tile are empty.
        let mut free = 0;
        for depth in 0..lines.len {
            let offset = lines.offset(line, depth);
            if is_wall(offset) {
                free = depth + 1;
            } else if cells[offset] != *empty {
                let (tile, start) = (&cells[offset], position(depth));
                let (mut reached, mut way) = (depth, Way::Open);
                while way == Way::Open && reached > free {
                    let (from, to) = (position(reached), position(reached - 1));
                    way = rule(Step { tile, start, from, to });
                    reached -= usize::from(way != Way::Blocked);
                }
                let sank = way == Way::Sink;
                if sank {
                    cells[offset].clone_from(empty);
                } else {
                    cells.swap(offset, lines.offset(line, reached));
                    free = reached + 1;
                }
                if reached != depth {
                    slides.push(Slide { from: start, to: position(reached), merged: false, sank });
                }
            }
        }
    }
    slides
}
