//! Tilts in which a rule decides each step of each tile.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::constant::const_array;
use crate::gravity::direction::Direction;
use crate::gravity::games::Slide;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;
use crate::gravity::walled::{MASK_CELLS, WalledGrid, Walls};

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
        let mut slides = Vec::new();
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
        AnyGrid::without_walls(self).tilt(direction, rule, report)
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
        AnyGrid::without_walls(self).slide_alone(position, direction, rule)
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
        let mut slides = Vec::new();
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
        AnyGrid::with_walls(self).tilt(direction, rule, report)
    }

    /// Slides one tile while the others stand, as in [`Grid::slide_in_place`]. A wall is no tile.
    pub fn slide_in_place(
        &mut self,
        position: (usize, usize),
        direction: Direction,
        rule: impl FnMut(Step<'_, T>) -> Way,
    ) -> Option<Slide> {
        AnyGrid::with_walls(self).slide_alone(position, direction, rule)
    }
}

/// A grid with or without walls. It is one type for both, so that a rule is compiled once.
struct AnyGrid<'a, T> {
    grid: &'a mut Grid<T>,
    walls: Option<&'a Walls>,
}

impl<'a, T: Clone + Eq> AnyGrid<'a, T> {
    fn without_walls(grid: &'a mut Grid<T>) -> Self {
        Self { grid, walls: None }
    }

    fn with_walls(walled: &'a mut WalledGrid<T>) -> Self {
        let (grid, walls) = walled.parts_mut();
        Self { grid, walls: Some(walls) }
    }

    #[inline]
    fn is_wall(&self, offset: usize) -> bool {
        self.walls.is_some_and(|walls| walls.at(offset))
    }

    #[inline]
    fn wall_mask(&self, direction: Direction) -> u128 {
        self.walls.map_or(0, |walls| walls.mask(direction))
    }

    #[inline]
    fn is_empty(&self, offset: usize) -> bool {
        self.grid.as_slice()[offset] == *self.grid.empty()
    }

    /// Says whether any tile moved.
    fn tilt(
        mut self,
        direction: Direction,
        mut rule: impl FnMut(Step<'_, T>) -> Way,
        mut report: impl FnMut(Slide, &T),
    ) -> bool {
        let lines = self.grid.lines(direction);
        let mut has_moved = false;
        // Moves a tile that may go as far as the depth `free`, and gives how far the next may go.
        let mut advance = |board: &mut Self, line, depth, free: usize| {
            let (steps, sank) =
                board.slide(lines, line, depth, depth - free, &mut rule, &mut report);
            has_moved |= steps > 0;
            select_unpredictable(sank, free, depth - steps + 1)
        };
        if let Some(tiles) = self.loose_tiles(direction) {
            let mut last_line = 0;
            let mut free = 0;
            for LooseTile { line, depth, least_depth } in tiles {
                free = select_unpredictable(line == last_line, least_depth.max(free), least_depth);
                free = advance(&mut self, line, depth, free);
                last_line = line;
            }
            return has_moved;
        }
        for line in 0..lines.count() {
            let mut free = 0;
            for depth in 0..lines.len() {
                let offset = lines.offset(line, depth);
                if self.is_wall(offset) {
                    free = depth + 1;
                } else if !self.is_empty(offset) {
                    free = advance(&mut self, line, depth, free);
                }
            }
        }
        has_moved
    }

    /// Declines a board of over 128 cells.
    #[inline]
    fn loose_tiles(&self, direction: Direction) -> Option<LooseTiles> {
        let cells = self.grid.as_slice();
        if cells.len() > MASK_CELLS {
            return None;
        }
        // A tilt to the left takes the cells in the order of memory.
        let tiles = filled(cells, self.grid.empty()) & !self.wall_mask(Direction::Left);
        let lines = self.grid.lines(direction);
        Some(LooseTiles::new(tiles, self.wall_mask(direction), self.grid.width(), lines))
    }

    fn slide_alone(
        mut self,
        position: (usize, usize),
        direction: Direction,
        mut rule: impl FnMut(Step<'_, T>) -> Way,
    ) -> Option<Slide> {
        let offset = self.grid.offset(position)?;
        if self.is_empty(offset) || self.is_wall(offset) {
            return None;
        }
        let lines = self.grid.lines(direction);
        let (line, depth) = lines.line_and_depth(position);
        let ahead = (0..depth).rev().map(|depth| lines.offset(line, depth));
        let room =
            ahead.take_while(|&offset| self.is_empty(offset) && !self.is_wall(offset)).count();
        let mut made = None;
        self.slide(lines, line, depth, room, &mut rule, &mut |slide, _| made = Some(slide));
        made
    }

    /// Moves the tile at this depth of a line, which has `room` empty cells ahead. Gives the steps
    /// that it took, and whether it sank.
    #[inline]
    fn slide(
        &mut self,
        lines: Lines,
        line: usize,
        depth: usize,
        room: usize,
        rule: &mut impl FnMut(Step<'_, T>) -> Way,
        report: &mut impl FnMut(Slide, &T),
    ) -> (usize, bool) {
        let (cells, empty) = self.grid.parts_mut();
        let offset = lines.offset(line, depth);
        let start = lines.position(line, depth);
        let tile = &cells[offset];
        let mut from = start;
        let mut steps = 0;
        let mut way = Way::Open;
        while way == Way::Open && steps < room {
            let to = lines.ahead(from);
            way = rule(Step { tile, start, from, to });
            if way != Way::Blocked {
                from = to;
                steps += 1;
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
}

/// A lookup is faster than a shift of two words.
static BIT_AT: [u128; MASK_CELLS] = const_array!([0; MASK_CELLS], |index| 1 << index);

/// A tile with an empty cell between it and the wall or the edge ahead.
struct LooseTile {
    line: usize,
    depth: usize,
    /// A depth that it cannot pass, with no wall between.
    least_depth: usize,
}

/// Finds each [`LooseTile`] of a small board. It works on masks with one bit for each cell, in
/// [tilt order](Lines::index), so no branch depends on a cell.
struct LooseTiles {
    to_come: u128,
    /// The walls, and the tiles that are not loose.
    fixed: u128,
    line_len: Divisor,
}

impl LooseTiles {
    /// `tiles` is in the order of memory, and `walls` in tilt order.
    #[inline]
    fn new(mut tiles: u128, walls: u128, width: usize, lines: Lines) -> Self {
        let width = Divisor::new(width);
        let mut taken = walls;
        // The walls, and the tiles at the leading edge.
        let mut stops = walls;
        while let Some(offset) = take_lowest(&mut tiles) {
            let (line, depth) = lines.line_and_depth(width.divide(offset));
            let bit = BIT_AT[(line * lines.len() + depth) % MASK_CELLS];
            taken |= bit;
            stops |= select_unpredictable(depth == 0, bit, 0);
        }
        // Adding a stop sends a carry through the taken cells behind it.
        let fixed = ((taken.wrapping_add(stops) ^ taken) | stops) & taken;
        Self { to_come: taken & !fixed, fixed, line_len: Divisor::new(lines.len()) }
    }
}

impl Iterator for LooseTiles {
    type Item = LooseTile;

    #[inline]
    fn next(&mut self) -> Option<LooseTile> {
        let index = take_lowest(&mut self.to_come)?;
        let (line, depth) = self.line_len.divide(index);
        let fixed_ahead = self.fixed & (BIT_AT[index] - 1);
        let behind_fixed = MASK_CELLS - fixed_ahead.leading_zeros() as usize;
        let line_start = index - depth;
        Some(LooseTile { line, depth, least_depth: behind_fixed.saturating_sub(line_start) })
    }
}

/// Divides by multiplying, which is exact for numbers of up to 128.
#[derive(Clone, Copy)]
struct Divisor {
    value: usize,
    reciprocal: usize,
}

impl Divisor {
    #[inline]
    fn new(value: usize) -> Self {
        static RECIPROCALS: [u16; MASK_CELLS] =
            const_array!([0; MASK_CELLS], |index| (1 << 15) / (index as u16 + 1) + 1);
        Self { value, reciprocal: RECIPROCALS[value.wrapping_sub(1) % MASK_CELLS].into() }
    }

    /// The quotient and the remainder.
    #[inline]
    fn divide(self, number: usize) -> (usize, usize) {
        let quotient = (number * self.reciprocal) >> 15;
        (quotient, number - quotient * self.value)
    }
}

/// Clears the lowest set bit, and gives its index.
#[inline]
fn take_lowest(bits: &mut u128) -> Option<usize> {
    if *bits == 0 {
        return None;
    }
    let lowest = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    Some(lowest)
}

/// A bit for each of up to 128 cells that is not empty.
#[inline]
fn filled<T: Eq>(cells: &[T], empty: &T) -> u128 {
    let (low, high) = cells.split_at(cells.len().min(u64::BITS as usize));
    let high = if high.is_empty() { 0 } else { filled_word(high, empty) };
    u128::from(high) << u64::BITS | u128::from(filled_word(low, empty))
}

#[inline]
fn filled_word<T: Eq>(cells: &[T], empty: &T) -> u64 {
    /// One multiplication shifts the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // A loop of its own, which the compiler vectorises.
    let mut flags = [[0; 8]; 8];
    for (flag, cell) in flags.as_flattened_mut().iter_mut().zip(cells) {
        *flag = u8::from(cell != empty);
    }
    let mut word = 0;
    for (index, &eight) in flags.iter().take(cells.len().div_ceil(8)).enumerate() {
        let byte = u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56;
        word |= byte << (8 * index);
    }
    word
}

#[test]
fn every_division_is_exact() {
    for number in 0..=128 {
        for value in 1..=128 {
            assert_eq!(Divisor::new(value).divide(number), (number / value, number % value));
        }
    }
}
