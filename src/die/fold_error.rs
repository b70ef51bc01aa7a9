//! What can go wrong when a net is folded.

use core::fmt;

use crate::die::offset::Offset;

/// Why some cells do not fold into a die.
///
/// # Examples
///
/// ```
/// use tumble::die::{FoldedNet, Offset};
///
/// let error = FoldedNet::new([(Offset::default(), 'a')]).unwrap_err();
/// assert_eq!(error.to_string(), "found 1 cell, expected 6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FoldError {
    /// There are fewer than six cells.
    #[error("found {found} cell{}, expected 6", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    TooFew {
        /// How many there are.
        found: usize,
    },
    /// There are more than six cells.
    #[error("found more than 6 cells, expected 6")]
    #[non_exhaustive]
    TooMany,
    /// A cell is given twice.
    #[error("found {} again, expected each cell once", Cell(*cell))]
    #[non_exhaustive]
    Repeated {
        /// The cell.
        cell: Offset,
    },
    /// The cells are not all joined edge to edge.
    #[error("found {} apart from {}, {JOINED}", Cell(cells[1]), Cell(cells[0]))]
    #[non_exhaustive]
    Apart {
        /// Two cells with no way between them.
        cells: [Offset; 2],
    },
    /// Two cells fold onto one side.
    #[error("found that {} folds onto {}, {ONE_EACH}", Cell(cells[1]), Cell(cells[0]))]
    #[non_exhaustive]
    Overlap {
        /// The two cells.
        cells: [Offset; 2],
    },
}

pub(super) const JOINED: &str = "expected all six joined edge to edge";
pub(super) const ONE_EACH: &str = "expected one on each side of the die";

struct Cell(Offset);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cell ({} east, {} north)", self.0.east, self.0.north)
    }
}
