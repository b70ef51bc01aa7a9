//! Any sequence of tilts, reduced to a spin.

use crate::gravity::closed::staircase::PACKING;
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::spin::Spin;
use crate::gravity::tilts::Tilts;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after a sequence of tilts, for the price of one [`spin`](Self::spin) and one pass
    /// over the sequence.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Grid, Tilts};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// let tilts: Tilts = "LDRRUDU".repeat(100_001).parse()?;
    /// assert_eq!(grid.apply(&tilts).to_rows(), [" dab", "  ec"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn apply(&self, tilts: &Tilts) -> Self {
        let (spin, count) = reduce(tilts.as_slice());
        self.spin(spin, count)
    }
}

/// The spin and the count that do the same as `tilts` to every grid.
fn reduce(tilts: &[Direction]) -> (Spin, u64) {
    // Of the tilts along one axis that the sequence starts with, only the last matters.
    let axis = tilts.first().map(|first| first.is_vertical());
    let opening = tilts.iter().take_while(|tilt| Some(tilt.is_vertical()) == axis).count();
    let (opening, rest) = tilts.split_at(opening);
    let Some(&first) = opening.last() else { return (Spin::clockwise(Direction::Up), 0) };
    if rest.is_empty() {
        return (Spin::clockwise(first), 1);
    }
    // The next tilt packs the tiles into corner 0 or corner -1, just as if they were in corner 0
    // already, and the others walk on from there.
    let corner = rest.iter().fold(0, |corner, &tilt| corner + step(first, corner, tilt));
    if corner >= 0 {
        (Spin::clockwise(first), PACKING + corner.unsigned_abs())
    } else {
        (Spin::counterclockwise(first), PACKING + (corner + 1).unsigned_abs())
    }
}

/// How far clockwise a tilt takes the tiles from a corner. Corner `c` lies between the edges that
/// are `c` and `c + 1` quarter turns clockwise of `first`.
fn step(first: Direction, corner: i64, tilt: Direction) -> i64 {
    let quarters = (tilt.index() as i64 - first.index() as i64 - corner).rem_euclid(4);
    i64::from(quarters == 2) - i64::from(quarters == 3)
}
