//! Moves in which tiles merge: the tilts of 2048 and of the 243 game, and the shift of Threes.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::{array, mem};

use crate::gravity::cell_type::is_cheap;
use crate::gravity::direction::Direction;
use crate::gravity::games::Slide;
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
        if let Some(has_changed) = try_merge_4x4(self, direction, &mut rule) {
            return has_changed;
        }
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

    /// Moves each line one cell, as in Threes. Says whether any tile moved or merged, and allocates
    /// nothing.
    ///
    /// Only tiles that are packed against the leading edge can merge. `rule` gets each such tile
    /// with the one directly behind it, from the edge on, until it gives what the two become. Every
    /// tile behind that merge, or behind an empty cell, moves up by one. `report` gets each move
    /// and its tile as it was before any merge, in the order of [`slides`](Self::slides).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let mut board = Grid::from_rows([[1, 2, 3, 3], [0, 3, 3, 0], [6, 1, 1, 3]], 0)?;
    /// let threes = |&a: &u32, &b: &u32| (a + b == 3 || a == b && a >= 3).then_some(a + b);
    /// // A new tile may enter only a row that moved.
    /// let mut moved = [false; 3];
    /// board.shift_in_place(Direction::Left, threes, |slide, _| moved[slide.to.0] = true);
    /// assert_eq!(board.to_string(), "3 3 3 0\n3 3 0 0\n6 1 1 3");
    /// assert_eq!(moved, [true, true, false]);
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    #[doc(alias = "threes")]
    pub fn shift_in_place(
        &mut self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        shift(self, |_| false, direction, rule, report)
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
        let (grid, walls) = tilted.parts_mut();
        let walls = walls.as_slice();
        let slides = merge_with_slides(grid, |offset| walls[offset], direction, rule);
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

impl<T: Clone + Eq> WalledGrid<T> {
    /// A tilt in which `N` tiles merge, as in [`Grid::merge_many_in_place`]. Nothing merges with a
    /// wall, or through one.
    pub fn merge_many_in_place<const N: usize>(
        &mut self,
        direction: Direction,
        rule: impl FnMut([&T; N]) -> Option<T>,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        let (grid, walls) = self.parts_mut();
        let walls = walls.as_slice();
        merge(grid, |offset| walls[offset], direction, rule, report)
    }

    /// Moves each line one cell, as in [`Grid::shift_in_place`]. A wall acts as an edge.
    pub fn shift_in_place(
        &mut self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        let (grid, walls) = self.parts_mut();
        let walls = walls.as_slice();
        shift(grid, |offset| walls[offset], direction, rule, report)
    }
}

fn merge_with_slides<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
    mut rule: impl FnMut(&T, &T) -> Option<T>,
) -> Vec<Slide> {
    /// Room for every slide of a 4×4 board, whose list would take longer to grow than to fill.
    const FIRST_CAPACITY: usize = 12;

    let mut slides = Vec::with_capacity(FIRST_CAPACITY);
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
    let lines = grid.lines(direction);
    let width = grid.width().max(1);
    let position = |offset| (offset / width, offset % width);
    let (cells, empty) = grid.parts_mut();
    merge_cells(cells, empty, lines, is_wall, rule, |TileOffsets { from, to }, merged, tile| {
        if from != to {
            report(Slide { from: position(from), to: position(to), merged, sank: false }, tile);
        }
    })
}

/// The offsets at which a tile was and is, which are equal if it stayed.
#[derive(Clone, Copy, Default)]
pub(super) struct TileOffsets {
    from: usize,
    to: usize,
}

/// Merges `N` tiles at a time in each line, and says whether any tile moved. `report` gets each
/// tile, in order and as it was before any merge, and whether it merged into a tile ahead of it.
///
/// Each tile first slides up to those ahead. If `N` tiles then wait to merge, `rule` is asked about
/// them. The first waiting tile stays where it is whatever the answer, so it is reported at once.
#[inline]
pub(super) fn merge_cells<T: Clone + Eq, const N: usize>(
    cells: &mut [T],
    empty: &T,
    lines: Lines,
    is_wall: impl Fn(usize) -> bool,
    mut rule: impl FnMut([&T; N]) -> Option<T>,
    mut report: impl FnMut(TileOffsets, bool, &T),
) -> bool {
    const { assert!(N >= 2, "a merge takes at least two tiles") };
    let mut has_changed = false;
    for line in 0..lines.count() {
        let mut free = lines.offset(line, 0);
        // The latest `N` tiles. The last `waiting` of them may still merge.
        let mut latest = [TileOffsets::default(); N];
        let mut waiting = 0;
        for depth in 0..lines.len() {
            let from = lines.offset(line, depth);
            if is_wall(from) {
                report_unmerged(cells, latest, waiting, &mut report);
                waiting = 0;
                free = lines.behind(from);
                continue;
            }
            if cells[from] == *empty {
                continue;
            }
            let newest = TileOffsets { from, to: free };
            cells.swap(from, free);
            has_changed |= from != free;
            free = lines.behind(free);
            latest = array::from_fn(|index| latest.get(index + 1).copied().unwrap_or(newest));
            if waiting < N - 1 {
                if waiting == 0 {
                    report(newest, false, &cells[newest.to]);
                }
                waiting += 1;
                continue;
            }
            let Some(new_tile) = rule(latest.map(|tile| &cells[tile.to])) else {
                // The first tile stops waiting, and the second is now the first.
                report(latest[1], false, &cells[latest[1].to]);
                waiting = N - 1;
                continue;
            };
            let to = latest[0].to;
            for tile in &latest[1..] {
                report(TileOffsets { from: tile.from, to }, true, &cells[tile.to]);
                cells[tile.to].clone_from(empty);
            }
            free = if new_tile == *empty { to } else { latest[1].to };
            cells[to] = new_tile;
            waiting = 0;
            has_changed = true;
        }
        report_unmerged(cells, latest, waiting, &mut report);
    }
    has_changed
}

/// Reports the waiting tiles behind the first, once no more can join them. A pair has none.
#[inline]
fn report_unmerged<T, const N: usize>(
    cells: &[T],
    latest: [TileOffsets; N],
    waiting: usize,
    report: &mut impl FnMut(TileOffsets, bool, &T),
) {
    for (index, &tile) in latest.iter().enumerate().skip(2) {
        if index + waiting > N {
            report(tile, false, &cells[tile.to]);
        }
    }
}

fn shift<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
    mut rule: impl FnMut(&T, &T) -> Option<T>,
    mut report: impl FnMut(Slide, &T),
) -> bool {
    let lines = grid.lines(direction);
    let (cells, empty) = grid.parts_mut();
    let mut has_changed = false;
    for line in 0..lines.count() {
        // A tile that moves leaves its cell empty, so the next one follows and cannot merge.
        for depth in 1..lines.len() {
            let from = lines.offset(line, depth);
            let to = lines.offset(line, depth - 1);
            if cells[from] == *empty || is_wall(from) || is_wall(to) {
                continue;
            }
            let merged = cells[to] != *empty;
            let new_tile = if merged { rule(&cells[to], &cells[from]) } else { None };
            if merged && new_tile.is_none() {
                continue;
            }
            let slide = Slide {
                from: lines.position(line, depth),
                to: lines.position(line, depth - 1),
                merged,
                sank: false,
            };
            report(slide, &cells[from]);
            let tile = mem::replace(&mut cells[from], empty.clone());
            cells[to] = new_tile.unwrap_or(tile);
            has_changed = true;
        }
    }
    has_changed
}

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// One item for each cell of a 4×4 board, by its depth and then by its line.
type ByDepth<T> = [[T; SIDE]; SIDE];

/// The merge on 2048's own board. Every line takes the same steps, with selections in place of
/// branches, so under a simple rule the compiler does all four at once in vectors.
///
/// Says whether anything changed. It declines other sizes, and tiles that are costly to clone.
#[inline]
fn try_merge_4x4<T: Clone + Eq>(
    grid: &mut Grid<T>,
    direction: Direction,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) -> Option<bool> {
    if !is_cheap::<T>() || grid.width() != SIDE {
        return None;
    }
    let (cells, empty) = grid.parts_mut();
    let cells: &mut [T; CELLS] = cells.try_into().ok()?;
    let empty = empty.clone();
    let before: ByDepth<T> = with_offsets(
        direction,
        #[inline(always)]
        |offsets| {
            array::from_fn(|depth| array::from_fn(|line| cells[offsets[depth][line]].clone()))
        },
    );
    let mut after = before.clone();
    merge_lines(&mut after, empty, rule);
    let after = after.as_flattened();
    with_offsets(
        direction,
        #[inline(always)]
        |offsets| {
            for (&offset, tile) in offsets.as_flattened().iter().zip(after) {
                cells[offset] = tile.clone();
            }
        },
    );
    // Unlike `any`, this has no branch.
    let pairs = before.as_flattened().iter().zip(after);
    Some(pairs.fold(false, |any, (old, new)| any | (old != new)))
}

/// Compiles `work` once for each direction, so that its offsets are constants.
#[inline(always)]
fn with_offsets<R>(direction: Direction, mut work: impl FnMut(&ByDepth<usize>) -> R) -> R {
    match direction {
        Direction::Up => work(&[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]),
        Direction::Right => work(&[[3, 7, 11, 15], [2, 6, 10, 14], [1, 5, 9, 13], [0, 4, 8, 12]]),
        Direction::Down => work(&[[12, 13, 14, 15], [8, 9, 10, 11], [4, 5, 6, 7], [0, 1, 2, 3]]),
        Direction::Left => work(&[[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]]),
    }
}

/// Inlined among its caller's loads and stores, it would not be vectorised.
#[inline(never)]
fn merge_lines<T: Clone + Eq>(
    board: &mut ByDepth<T>,
    empty: T,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) {
    for line in 0..SIDE {
        let mut tiles = array::from_fn(|depth| board[depth][line].clone());
        pack(&mut tiles, &empty);
        merge_pairs(&mut tiles, &empty, rule);
        pack(&mut tiles, &empty);
        for (cells, tile) in board.iter_mut().zip(tiles) {
            cells[line] = tile;
        }
    }
}

/// Closes each gap, the farthest first.
#[inline(always)]
fn pack<T: Clone + Eq>(line: &mut [T; SIDE], empty: &T) {
    for gap in (0..SIDE - 1).rev() {
        let is_gap = line[gap] == *empty;
        for depth in gap..SIDE {
            let behind = line.get(depth + 1).unwrap_or(empty).clone();
            line[depth] = select_unpredictable(is_gap, behind, line[depth].clone());
        }
    }
}

/// Merges the neighbours of a packed line, and leaves a gap behind each new tile.
#[inline(always)]
fn merge_pairs<T: Clone + Eq>(
    line: &mut [T; SIDE],
    empty: &T,
    rule: &mut impl FnMut(&T, &T) -> Option<T>,
) {
    for depth in 0..SIDE - 1 {
        let ahead = line[depth].clone();
        let behind = line[depth + 1].clone();
        let are_tiles = (ahead != *empty) & (behind != *empty);
        let new_tile = if are_tiles { rule(&ahead, &behind) } else { None };
        let has_merged = new_tile.is_some();
        let new_tile = new_tile.unwrap_or_else(|| empty.clone());
        line[depth] = select_unpredictable(has_merged, new_tile, ahead);
        line[depth + 1] = select_unpredictable(has_merged, empty.clone(), behind);
    }
}
