//! Tilts in which tiles merge, as in 2048 and the 243 game.

use alloc::vec::Vec;
use core::array;

use crate::gravity::direction::Direction;
use crate::gravity::games::four_by_four;
use crate::gravity::games::slide::Slide;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;
use crate::gravity::walled::WalledGrid;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The move of each tile that a [`tilt`](Self::tilt) would move.
    ///
    /// The list goes line by line, and from the leading edge within a line, so the moves can be
    /// played one after another. It cannot tell which tiles would fall into a hole, since a tile
    /// that sinks makes room for those behind it. [`tilt_with`](Self::tilt_with) can.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let grid: Grid = "a  b".parse()?;
    /// let slides = grid.slides(Direction::Left);
    /// assert_eq!(slides.len(), 1);
    /// assert_eq!((slides[0].from, slides[0].to), ((0, 3), (0, 1)));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn slides(&self, direction: Direction) -> Vec<Slide> {
        self.tilt_merging(direction, |_, _| None).1
    }

    /// A tilt in which tiles merge, as in 2048. Gives the new grid and the moves, in the order of
    /// [`slides`](Self::slides). There are no moves exactly when nothing changed.
    ///
    /// Each line is taken from its leading edge. `rule` gets a tile and the next tile behind it,
    /// and gives what the two become, or `None` to keep both. A tile merges at most once in a
    /// tilt. If the rule gives the empty value, both tiles vanish and the rest close up without
    /// merging across the gap.
    ///
    /// Every `Some` from the rule is one merge, so keep the score there. The new grid cannot tell
    /// it: where a pair has vanished, another tile may stand.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// // Equal tiles score their sum, and vanish.
    /// let (row, mut score) = (Grid::from_rows([[1, 1, 7]], 0)?, 0);
    /// let (next, slides) = row.tilt_merging(Direction::Left, |a, b| {
    ///     (a == b).then(|| {
    ///         score += a + b;
    ///         0
    ///     })
    /// });
    /// assert_eq!((next.as_slice(), score), (&[7, 0, 0][..], 2));
    /// assert_eq!((slides[0].from, slides[0].to, slides[0].merged), ((0, 1), (0, 0), true));
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    #[must_use]
    pub fn tilt_merging(
        &self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
    ) -> (Self, Vec<Slide>) {
        let mut tilted = self.clone();
        let slides = merge_with_slides(&mut tilted, |_| false, direction, rule);
        (tilted, slides)
    }

    /// [`tilt_merging`](Self::tilt_merging) in place, for a search. Says whether any tile moved or
    /// merged. It lists no slides and allocates nothing. For the standard game,
    /// [`Board2048`](super::Board2048) is much faster.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let (mut row, mut score) = (Grid::from_rows([[2, 2, 0, 4, 4]], 0)?, 0);
    /// let changed = row.merge_in_place(Direction::Left, |a, b| {
    ///     (a == b).then(|| a + b).inspect(|sum| score += sum)
    /// });
    /// assert!(changed);
    /// assert_eq!((row.as_slice(), score), (&[4, 8, 0, 0, 0][..], 12));
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    #[inline]
    pub fn merge_in_place(
        &mut self,
        direction: Direction,
        mut rule: impl FnMut(&T, &T) -> Option<T>,
    ) -> bool {
        four_by_four::try_merge(self, direction, &mut rule)
            .unwrap_or_else(|| self.merge_many_in_place(direction, |[a, b]| rule(a, b), |_, _| {}))
    }
}

impl<T: Clone + Eq + 'static> WalledGrid<T> {
    /// The move of each tile that a [`tilt`](Self::tilt) would move, as in [`Grid::slides`].
    #[must_use]
    pub fn slides(&self, direction: Direction) -> Vec<Slide> {
        self.tilt_merging(direction, |_, _| None).1
    }

    /// A tilt in which tiles merge, as in [`Grid::tilt_merging`]. Nothing merges with a wall, or
    /// through one.
    #[must_use]
    pub fn tilt_merging(
        &self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
    ) -> (Self, Vec<Slide>) {
        let mut tilted = self.clone();
        let is_wall = |offset| self.walls[offset];
        let slides = merge_with_slides(&mut tilted.grid, is_wall, direction, rule);
        (tilted, slides)
    }

    /// [`tilt_merging`](Self::tilt_merging) in place, as in [`Grid::merge_in_place`].
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let mut row = Grid::from_rows([[2, -1, 2, 0, 2]], 0)?.with_walls(|cell| *cell < 0);
    /// assert!(row.merge_in_place(Direction::Left, |a, b| (a == b).then(|| a + b)));
    /// assert_eq!(row.as_grid().as_slice(), [2, -1, 4, 0, 0]);
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    pub fn merge_in_place(
        &mut self,
        direction: Direction,
        mut rule: impl FnMut(&T, &T) -> Option<T>,
    ) -> bool {
        self.merge_many_in_place(direction, |[a, b]| rule(a, b), |_, _| {})
    }
}

impl<T: Clone + Eq> Grid<T> {
    /// A tilt in which `N` tiles in a row merge into one. Says whether any tile moved or merged,
    /// and allocates nothing.
    ///
    /// Each line is taken from its leading edge. `rule` gets a tile and the next tiles behind it,
    /// and gives what they all become, or `None` to keep the first and go on from the second. In
    /// all else it is [`merge_in_place`](Self::merge_in_place). `report` gets each move and its
    /// tile as it was before any merge, in the order of [`slides`](Self::slides).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let mut board = Grid::from_rows([[3, 3, 3, 0], [3, 3, 9, 0]], 0)?;
    /// let triple = |[a, b, c]: [&u32; 3]| (a == b && b == c).then(|| a + b + c);
    /// let mut slides = Vec::new();
    /// board.merge_many_in_place(Direction::Left, triple, |slide, _| slides.push(slide));
    /// assert_eq!(board.to_string(), "9 0 0 0\n3 3 9 0");
    /// assert!(slides.len() == 2 && slides.iter().all(|slide| slide.merged));
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    pub fn merge_many_in_place<const N: usize>(
        &mut self,
        direction: Direction,
        rule: impl FnMut([&T; N]) -> Option<T>,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        merge(self, |_| false, direction, rule, report)
    }
}

impl<T: Clone + Eq> WalledGrid<T> {
    /// A tilt in which `N` tiles merge, as in [`Grid::merge_many_in_place`]. Nothing merges with a
    /// wall, or through one.
    pub fn merge_many_in_place<const N: usize>(
        &mut self,
        direction: Direction,
        rule: impl FnMut([&T; N]) -> Option<T>,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        let walls = &self.walls[..];
        merge(&mut self.grid, |offset| walls[offset], direction, rule, report)
    }
}

fn merge_with_slides<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
    mut rule: impl FnMut(&T, &T) -> Option<T>,
) -> Vec<Slide> {
    let mut slides = Vec::new();
    merge(grid, is_wall, direction, |[a, b]| rule(a, b), |slide, _| slides.push(slide));
    slides
}

#[inline]
fn merge<T: Clone + Eq, const N: usize>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
    rule: impl FnMut([&T; N]) -> Option<T>,
    mut report: impl FnMut(Slide, &T),
) -> bool {
    let lines = Lines::new(grid, direction);
    let width = grid.width().max(1);
    let position = |offset| (offset / width, offset % width);
    let (cells, empty) = grid.parts_mut();
    merge_cells(cells, empty, lines, is_wall, rule, |Move { from, to }, merged, tile| {
        if from != to {
            report(Slide { from: position(from), to: position(to), merged, sank: false }, tile);
        }
    })
}

/// The offsets at which a tile was and is, which are equal if it stayed.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    from: usize,
    to: usize,
}

/// Merges `N` tiles at a time in each line, and says whether any tile moved. `report` gets each
/// tile once its place is final, and whether it merged into another.
#[inline]
pub(super) fn merge_cells<T: Clone + Eq, const N: usize>(
    cells: &mut [T],
    empty: &T,
    lines: Lines,
    is_wall: impl Fn(usize) -> bool,
    mut rule: impl FnMut([&T; N]) -> Option<T>,
    mut report: impl FnMut(Move, bool, &T),
) -> bool {
    const { assert!(N >= 2, "a merge takes at least two tiles") };
    let mut has_changed = false;
    for line in 0..lines.count {
        let mut depths = 0..lines.len;
        // Each turn takes the cells up to the next wall.
        while !depths.is_empty() {
            let mut free = lines.offset(line, depths.start);
            // The latest `N` tiles. The last `waiting` of them may still merge.
            let mut latest = [Move::default(); N];
            let mut waiting = 0;
            for depth in depths.by_ref() {
                let from = lines.offset(line, depth);
                if is_wall(from) {
                    break;
                }
                if cells[from] == *empty {
                    continue;
                }
                let newest = Move { from, to: from };
                latest = array::from_fn(|index| latest.get(index + 1).copied().unwrap_or(newest));
                let to = latest[0].to;
                if waiting < N - 1 {
                    waiting += 1;
                } else if let Some(merger) = rule(latest.map(|tile| &cells[tile.to])) {
                    for tile in latest {
                        report(Move { from: tile.from, to }, tile.to != to, &cells[tile.to]);
                        cells[tile.to].clone_from(empty);
                    }
                    free = if merger == *empty { to } else { lines.behind(to) };
                    cells[to] = merger;
                    waiting = 0;
                    has_changed = true;
                    continue;
                } else {
                    report(latest[0], false, &cells[to]);
                }
                cells.swap(from, free);
                has_changed |= from != free;
                latest[N - 1].to = free;
                free = lines.behind(free);
            }
            for (index, tile) in latest.into_iter().enumerate() {
                if index + waiting >= N {
                    report(tile, false, &cells[tile.to]);
                }
            }
        }
    }
    has_changed
}
