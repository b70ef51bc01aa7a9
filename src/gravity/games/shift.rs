//! Moves of one cell with a merge at the front, as in Threes.

use core::mem;

use crate::gravity::direction::Direction;
use crate::gravity::games::board::Board;
use crate::gravity::games::slide::Slide;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;
use crate::gravity::walled::WalledGrid;

impl<T: Clone + Eq> Grid<T> {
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
        shift(self.into(), direction, rule, report)
    }
}

impl<T: Clone + Eq> WalledGrid<T> {
    /// Moves each line one cell, as in [`Grid::shift_in_place`]. A wall acts as an edge.
    pub fn shift_in_place(
        &mut self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
        report: impl FnMut(Slide, &T),
    ) -> bool {
        shift(self.into(), direction, rule, report)
    }
}

fn shift<T: Clone + Eq>(
    Board { grid, walls }: Board<'_, T>,
    direction: Direction,
    mut rule: impl FnMut(&T, &T) -> Option<T>,
    mut report: impl FnMut(Slide, &T),
) -> bool {
    let lines = Lines::new(grid, direction);
    let (cells, empty) = grid.parts_mut();
    let mut has_changed = false;
    for line in 0..lines.count {
        // A tile that moves leaves its cell empty, so the next one follows and cannot merge.
        for depth in 1..lines.len {
            let (from, to) = (lines.offset(line, depth), lines.offset(line, depth - 1));
            if cells[from] == *empty || walls.at(from) || walls.at(to) {
                continue;
            }
            let merged = cells[to] != *empty;
            let merger = if merged { rule(&cells[to], &cells[from]) } else { None };
            if merged && merger.is_none() {
                continue;
            }
            report(Slide { merged, ..Slide::along(lines, line, depth, depth - 1) }, &cells[from]);
            let tile = mem::replace(&mut cells[from], empty.clone());
            cells[to] = merger.unwrap_or(tile);
            has_changed = true;
        }
    }
    has_changed
}
