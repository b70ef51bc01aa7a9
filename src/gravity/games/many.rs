//! Merges of any number of tiles, as in the 243 game.

use core::array;

use crate::gravity::{
    direction::Direction,
    games::{board::Board, slide::Slide},
    grid::Grid,
    lines::Lines,
    walled::WalledGrid,
};

impl<T: Clone + Eq> Grid<T> {
    /// A tilt in which `N` tiles in a row merge into one. Says whether any tile moved or merged,
    /// and allocates nothing.
    ///
    /// Each line is taken from its leading edge. `rule` gets a tile and the next tiles behind it,
    /// and gives what they all become, or `None` to keep the first and go on from the second. In
    /// all else it is [`merge_in_place`](Self::merge_in_place), which is the faster for pairs.
    /// `report` gets each move and its tile as it was before any merge, in
    /// the order of [`slides`](Self::slides).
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
        merge_many(self.into(), direction, rule, report)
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
        merge_many(self.into(), direction, rule, report)
    }
}

fn merge_many<T: Clone + Eq, const N: usize>(
    Board { grid, walls }: Board<'_, T>,
    direction: Direction,
    mut rule: impl FnMut([&T; N]) -> Option<T>,
    mut report: impl FnMut(Slide, &T),
) -> bool {
    const { assert!(N >= 2, "a merge takes at least two tiles") };
    let lines = Lines::new(grid, direction);
    let (cells, empty) = grid.parts_mut();
    let mut has_changed = false;
    for line in 0..lines.count {
        let offset = |depth| lines.offset(line, depth);
        let mut note = |from, to, merged, tile: &T| {
            if from != to {
                has_changed = true;
                report(Slide { merged, ..Slide::along(lines, line, from, to) }, tile);
            }
        };
        // The depths of the tiles that have not moved yet, since they may still merge.
        let (mut waiting, mut count, mut free) = ([0; N], 0, 0);
        for depth in 0..=lines.len {
            let is_end = depth == lines.len || walls.at(offset(depth));
            if !is_end && cells[offset(depth)] != *empty {
                waiting[count] = depth;
                count += 1;
            }
            if count == N
                && let Some(tile) = rule(array::from_fn(|index| &cells[offset(waiting[index])]))
            {
                for from in waiting {
                    note(from, free, from != waiting[0], &cells[offset(from)]);
                    cells[offset(from)].clone_from(empty);
                }
                if tile != *empty {
                    cells[offset(free)] = tile;
                    free += 1;
                }
                count = 0;
            }
            while count == N || (is_end && count > 0) {
                note(waiting[0], free, false, &cells[offset(waiting[0])]);
                cells.swap(offset(waiting[0]), offset(free));
                waiting.copy_within(1.., 0);
                (count, free) = (count - 1, free + 1);
            }
            if is_end {
                free = depth + 1;
            }
        }
    }
    has_changed
}
