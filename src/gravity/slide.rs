//! Tilts for games: where each tile goes, and which tiles merge.

use alloc::vec::Vec;

use crate::gravity::{direction::Direction, grid::Grid, lines::Lines};

/// The move of one tile in one tilt. Positions are `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slide {
    /// Where the tile was.
    pub from: (usize, usize),
    /// Where it stopped, which is never where it was.
    pub to: (usize, usize),
    /// Whether it merged with a tile that had reached `to` before it.
    pub merged: bool,
}

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The move of each tile that a [`tilt`](Self::tilt) would move.
    ///
    /// The list goes line by line, and from the leading edge within a line, so the moves can be
    /// played one after another.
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
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let row = Grid::from_vec(5, vec![2, 2, 0, 4, 4], 0)?;
    /// let (next, slides) = row.tilt_merging(Direction::Left, |a, b| (a == b).then(|| a + b));
    /// assert_eq!(next.as_slice(), [4, 8, 0, 0, 0]);
    ///
    /// let merges = slides.iter().filter(|slide| slide.merged);
    /// assert_eq!(merges.map(|slide| next[slide.to]).sum::<u32>(), 12);
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    #[must_use]
    pub fn tilt_merging(
        &self,
        direction: Direction,
        rule: impl FnMut(&T, &T) -> Option<T>,
    ) -> (Self, Vec<Slide>) {
        let mut tilted = self.clone();
        let slides = merge(&mut tilted, |_| false, direction, rule);
        (tilted, slides)
    }
}

pub(super) fn merge<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
    mut rule: impl FnMut(&T, &T) -> Option<T>,
) -> Vec<Slide> {
    let lines = Lines::new(grid, direction);
    let mut slides = Vec::new();
    for line in 0..lines.count {
        let mut free = 0;
        // The tile that stopped last, while it may still merge.
        let mut ahead: Option<usize> = None;
        for depth in 0..lines.len {
            let (cells, empty) = grid.parts_mut();
            let from = lines.offset(line, depth);
            if is_wall(from) {
                (free, ahead) = (depth + 1, None);
                continue;
            }
            if cells[from] == *empty {
                continue;
            }
            let merger = ahead.take().and_then(|to| Some((to, rule(&cells[to], &cells[from])?)));
            let merged = merger.is_some();
            let to = if let Some((to, tile)) = merger {
                free -= usize::from(tile == *empty);
                (cells[to], cells[from]) = (tile, empty.clone());
                to
            } else {
                let to = lines.offset(line, free);
                cells.swap(from, to);
                (free, ahead) = (free + 1, Some(to));
                to
            };
            if to != from {
                slides.push(Slide { from: grid.position(from), to: grid.position(to), merged });
            }
        }
    }
    slides
}
