//! Grids turned and mirrored.

use alloc::vec::Vec;

use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::lines::Lines;
use crate::gravity::walled::WalledGrid;

/// A symmetry of the square, as the two edges that become the top and the left.
#[derive(Clone, Copy, Debug)]
struct Edges {
    top: Direction,
    left: Direction,
}

impl Edges {
    /// The items, one for each cell of `grid`, in their new order.
    fn arrange<T, U: Clone>(self, grid: &Grid<T>, items: &[U]) -> Vec<U> {
        // A new row is a line of the tilt toward the new left edge.
        let lines = Lines::new(grid, self.left);
        let mut arranged = Vec::with_capacity(items.len());
        for row in 0..lines.count {
            let line = if self.top.is_toward_start() { row } else { lines.count - 1 - row };
            arranged.extend((0..lines.len).map(|depth| items[lines.offset(line, depth)].clone()));
        }
        arranged
    }
}

impl<T: Clone> Grid<T> {
    fn reoriented(&self, edges: Edges) -> Self {
        let (width, cells) =
            (Lines::new(self, edges.left).len, edges.arrange(self, self.as_slice()));
        Self::from_vec(width, cells, self.empty().clone()).expect("as many cells as before")
    }
}

impl<T: Clone> WalledGrid<T> {
    fn reoriented(&self, edges: Edges) -> Self {
        Self::new(self.grid.reoriented(edges), edges.arrange(&self.grid, &self.walls))
    }
}

macro_rules! symmetries {
    ($($(#[$doc:meta])* $name:ident: $top:ident, $left:ident => $rows:literal;)+) => {
        impl<T: Clone> Grid<T> {$(
            $(#[$doc])*
            ///
            /// # Examples
            ///
            /// ```
            /// let grid: tumble::gravity::Grid = "abc\ndef".parse()?;
            #[doc = concat!("assert_eq!(grid.", stringify!($name), "().to_rows(), ", $rows, ");")]
            /// # Ok::<(), tumble::ParseError>(())
            /// ```
            #[must_use]
            pub fn $name(&self) -> Self {
                self.reoriented(Edges { top: Direction::$top, left: Direction::$left })
            }
        )+}

        impl<T: Clone> WalledGrid<T> {$(
            #[doc = concat!("As [`Grid::", stringify!($name), "`]. The walls go with their cells.")]
            #[must_use]
            pub fn $name(&self) -> Self {
                self.reoriented(Edges { top: Direction::$top, left: Direction::$left })
            }
        )+}
    };
}

symmetries! {
    /// The grid given a quarter turn, so that its top row is the last column. No tile slides.
    turn_clockwise: Left, Down => r#"["da", "eb", "fc"]"#;
    /// The grid given a quarter turn, so that its top row is the first column. No tile slides.
    turn_counterclockwise: Right, Up => r#"["cf", "be", "ad"]"#;
    /// The grid with each row reversed.
    mirror_left_right: Up, Right => r#"["cba", "fed"]"#;
    /// The grid with each column reversed.
    mirror_up_down: Down, Left => r#"["def", "abc"]"#;
}
