//! Folding six cells of the plane into a die.

mod text;

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use crate::die::roll::{Offset, Roll};
use crate::die::side::Side;
use crate::die::state::Die;
use crate::rotation::Rotation;

/// Six labelled cells of the plane, folded into a die with the labels outside.
///
/// The cell with the most neighbours stays flat and becomes the top, and the others fold down
/// around it. Of several such cells, it is the first in reading order: northmost, then westmost.
/// So a [`Die::net`] folds back into the die that it shows.
///
/// As text, a net is six labels in rows and columns, with north up, as it looks in a terminal.
/// Labels have white space between them, and those that overlap from line to line share a column.
/// Blank lines are skipped. Each label is read by its own `FromStr`.
///
/// # Examples
///
/// ```
/// use tumble::die::{Die, FoldedNet, Side};
///
/// let net: FoldedNet<char> = "
///     a b
///       c d
///         e f
/// ".parse()?;
/// let die = net.die();
/// assert_eq!(die[die.side_of(&'a').unwrap().opposite()], 'd');
///
/// let again: FoldedNet = Die::STANDARD.net().to_string().parse()?;
/// assert_eq!(again.into_die(), Die::STANDARD);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[doc(alias = "fold", alias = "hexomino", alias = "from_net")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoldedNet<T = u8> {
    labels: Die<T>,
    placings: Die<Placing>,
}

/// Where a cell lay, and how folding turned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Placing {
    cell: Offset,
    rotation: Rotation,
}

impl<T> FoldedNet<T> {
    /// Folds six cells, each with its label. They may come in any order and lie anywhere.
    ///
    /// # Errors
    ///
    /// Unless there are six different cells, joined edge to edge in one of the 11 shapes that fold.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{FoldError, FoldedNet, Offset};
    ///
    /// let strip = (0..6).map(|east| (Offset { east, north: 0 }, ()));
    /// assert!(matches!(FoldedNet::new(strip), Err(FoldError::Overlap { .. })));
    /// ```
    pub fn new(cells: impl IntoIterator<Item = (Offset, T)>) -> Result<Self, FoldError> {
        let mut offsets = Vec::new();
        let mut labels = Vec::new();
        // A seventh cell is enough to refuse any more.
        for (offset, label) in cells.into_iter().take(7) {
            offsets.push(offset);
            labels.push(Some(label));
        }
        let placings = fold(&offsets)?;
        let labels = placings.map(|placing| {
            let given = offsets.iter().position(|&cell| cell == placing.cell);
            given.and_then(|index| labels[index].take()).expect("each cell is on one side")
        });
        Ok(Self { labels, placings })
    }

    /// The die that the net makes.
    #[must_use]
    pub const fn die(&self) -> &Die<T> {
        &self.labels
    }

    /// The die that the net makes, without the net.
    #[must_use]
    pub fn into_die(self) -> Die<T> {
        self.labels
    }

    /// The side that a cell folds to, or `None` if it is not in the net.
    #[must_use]
    pub fn side(&self, cell: Offset) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.cell(side) == cell)
    }

    /// The cell that folds to a side. In a net that was read from text, the first row and the
    /// first column are 0, so `north` is 0 or less.
    #[must_use]
    pub fn cell(&self, side: Side) -> Offset {
        self.placings[side].cell
    }

    /// How the cell on a side was turned: the rotation that takes it there from the top of the die,
    /// where it would lie as in the net, with its north edge to the north.
    ///
    /// So on a die from −1 to 1, the point `x` east and `z` south of the cell's middle goes to
    /// [`turn_point`](Rotation::turn_point)`([x, 1, z])`.
    #[must_use]
    pub fn rotation(&self, side: Side) -> Rotation {
        self.placings[side].rotation
    }

    /// Walks over an edge of the folded die: from the cell on `side`, with a `heading` as the flat
    /// net shows it. Gives the side that is reached, and the heading in that side's cell.
    ///
    /// A walker's distance from the edge on their left is the same before and after.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, FoldedNet, Roll, Side};
    ///
    /// //   5
    /// // 4 1 3 6
    /// //   2
    /// let net: FoldedNet = Die::STANDARD.net().to_string().parse()?;
    /// // Leave the 5 by its east edge, and enter the 3 by its north edge.
    /// let (side, heading) = net.step(Side::North, Roll::East);
    /// assert_eq!((net.die()[side], heading), (3, Roll::South));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[doc(alias = "walk", alias = "neighbour", alias = "wrap")]
    #[must_use]
    pub fn step(&self, side: Side, heading: Roll) -> (Side, Roll) {
        let reached = self.side_ahead(side, heading);
        let back = Roll::ALL.into_iter().find(|&back| self.side_ahead(reached, back) == side);
        (reached, back.expect("the two sides share an edge").inverse())
    }

    fn side_ahead(&self, side: Side, heading: Roll) -> Side {
        top_goes_to(beside(self.rotation(side), heading))
    }
}

/// The rotation of the cell beside one that has this `rotation`. A roll tips the top over the edge
/// between them, just as the fold there does.
fn beside(rotation: Rotation, heading: Roll) -> Rotation {
    heading.rotation().then(rotation)
}

const fn top_goes_to(rotation: Rotation) -> Side {
    Side::Top.source(rotation.inverse())
}

/// The cell next to `cell` in the direction of `heading`, if it is one of `cells`.
// Inlining would copy it dozens of times into the unrolled loops of `fold`, which is slow to compile.
#[inline(never)]
fn neighbour(cells: &[Offset], cell: Offset, heading: Roll) -> Option<Offset> {
    let step = heading.displacement();
    let east = cell.east.checked_add(step.east)?;
    let north = cell.north.checked_add(step.north)?;
    let next = Offset { east, north };
    cells.contains(&next).then_some(next)
}

fn count_neighbours(cells: &[Offset], cell: Offset) -> usize {
    Roll::ALL.into_iter().filter_map(|heading| neighbour(cells, cell, heading)).count()
}

fn fold(cells: &[Offset]) -> Result<Die<Placing>, FoldError> {
    check_six_different(cells)?;
    let top = top_cell(cells);
    let placed = place_joined(cells, top);
    if let Some(&cell) = cells.iter().find(|&&cell| !is_placed(&placed, cell)) {
        return Err(FoldError::Apart { cells: [top, cell] });
    }

    // Only three faces meet at a corner, so four cells around a point are caught here too.
    let mut sides = Die::new([None; 6]);
    for placing in placed {
        let side = top_goes_to(placing.rotation);
        if let Some(earlier) = sides[side].replace(placing) {
            return Err(FoldError::Overlap { cells: [earlier.cell, placing.cell] });
        }
    }
    Ok(sides.map(|placing| placing.expect("six cells on different sides")))
}

fn check_six_different(cells: &[Offset]) -> Result<(), FoldError> {
    if cells.len() < 6 {
        return Err(FoldError::TooFew { found: cells.len() });
    }
    if cells.len() > 6 {
        return Err(FoldError::TooMany);
    }
    for (index, &cell) in cells.iter().enumerate() {
        if cells[..index].contains(&cell) {
            return Err(FoldError::Repeated { cell });
        }
    }
    Ok(())
}

/// Of the cells with the most neighbours, the first in reading order.
fn top_cell(cells: &[Offset]) -> Offset {
    let top = cells
        .iter()
        .max_by_key(|&&cell| (count_neighbours(cells, cell), cell.north, Reverse(cell.east)));
    *top.expect("six cells")
}

/// Places every cell that is joined to `top`, by breadth-first search.
fn place_joined(cells: &[Offset], top: Offset) -> Vec<Placing> {
    let mut placed = vec![Placing { cell: top, rotation: Rotation::IDENTITY }];
    let mut visited = 0;
    while let Some(&from) = placed.get(visited) {
        for heading in Roll::ALL {
            if let Some(cell) = neighbour(cells, from.cell, heading)
                && !is_placed(&placed, cell)
            {
                placed.push(Placing { cell, rotation: beside(from.rotation, heading) });
            }
        }
        visited += 1;
    }
    placed
}

fn is_placed(placed: &[Placing], cell: Offset) -> bool {
    placed.iter().any(|placing| placing.cell == cell)
}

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

// The ends of two messages, which the reader of text shares.
const JOINED: &str = "expected all six joined edge to edge";
const ONE_EACH: &str = "expected one on each side of the die";

/// Displays a cell in a message.
struct Cell(Offset);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cell ({} east, {} north)", self.0.east, self.0.north)
    }
}
