//! The boards that are one move away, for a graph search.

use core::array;
use core::iter::{Flatten, FusedIterator};

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::walled::WalledGrid;

/// The iterator that [`Grid::successors`] and the like give. It borrows nothing.
#[derive(Clone, Debug)]
#[must_use = "the boards are copies, and the original is unchanged"]
pub struct Successors<B>(Flatten<array::IntoIter<Option<B>, 4>>);

impl<B> Successors<B> {
    /// `boards` has an entry for each direction.
    #[inline]
    pub(super) fn new(boards: [Option<B>; 4]) -> Self {
        Self(boards.into_iter().flatten())
    }
}

impl<B> Iterator for Successors<B> {
    type Item = B;

    #[inline]
    fn next(&mut self) -> Option<B> {
        self.0.next()
    }
}

impl<B> FusedIterator for Successors<B> {}

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after each [`tilt`](Self::tilt) that moves a tile, clockwise from up. Each is
    /// allocated, so a [`TiltPuzzle`](super::TiltPuzzle) is faster for a search of a small grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use pathfinding::prelude::bfs;
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let start: Grid = "ab\nc ".parse()?;
    /// let boards = bfs(&start, Grid::successors, |board| board[(1, 0)] == 'b').unwrap();
    /// assert_eq!(boards.len() - 1, 4);
    ///
    /// // A hint is the tilt that gives the second board.
    /// let hint = Direction::ALL.into_iter().find(|&way| start.tilt(way) == boards[1]);
    /// assert_eq!(hint, Some(Direction::Down));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn successors(&self) -> Successors<Self> {
        successors(self, Self::tilt_in_place)
    }

    /// [`successors`](Self::successors) under a move of your own. `play` makes the move on a copy
    /// of this grid, and says whether to keep the result.
    ///
    /// # Examples
    ///
    /// ```
    /// use pathfinding::prelude::bfs;
    /// use tumble::gravity::Grid;
    ///
    /// let start = Grid::from_rows([[2, 2], [0, 4]], 0)?;
    /// let play = |board: &mut Grid<u8>, way| board.merge_in_place(way, |a, b| (a == b).then(|| a + b));
    /// let boards = bfs(&start, |board| board.successors_by(play), |board| board.as_slice().contains(&8));
    /// assert_eq!(boards.map(|boards| boards.len() - 1), Some(2));
    /// # Ok::<(), tumble::gravity::GridError>(())
    /// ```
    pub fn successors_by(
        &self,
        play: impl FnMut(&mut Self, Direction) -> bool,
    ) -> Successors<Self> {
        successors(self, play)
    }
}

impl<T: Clone + Eq + 'static> WalledGrid<T> {
    /// The grid after each tilt that moves a tile, as in [`Grid::successors`].
    pub fn successors(&self) -> Successors<Self> {
        successors(self, Self::tilt_in_place)
    }

    /// The grid after each move that `play` keeps, as in [`Grid::successors_by`].
    pub fn successors_by(
        &self,
        play: impl FnMut(&mut Self, Direction) -> bool,
    ) -> Successors<Self> {
        successors(self, play)
    }
}

fn successors<B: Clone>(
    board: &B,
    mut play: impl FnMut(&mut B, Direction) -> bool,
) -> Successors<B> {
    // The copy that a refused move was tried on serves the next move.
    let mut spare: Option<B> = None;
    Successors::new(Direction::ALL.map(|direction| {
        if let Some(spare) = &mut spare {
            spare.clone_from(board);
        }
        let is_kept = play(spare.get_or_insert_with(|| board.clone()), direction);
        spare.take_if(|_| is_kept)
    }))
}
