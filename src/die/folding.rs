//! Folding six cells of the plane into a die.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::die::fold_error::FoldError;
use crate::die::offset::Offset;
use crate::die::roll::Roll;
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
        // A seventh cell is enough to refuse any more.
        let (cells, mut labels): (Vec<_>, Vec<_>) =
            cells.into_iter().take(7).map(|(cell, label)| (cell, Some(label))).unzip();
        let placings = fold(&cells)?;
        let labels = placings.map(|placing| {
            let given = cells.iter().position(|&cell| cell == placing.cell);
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
        let ahead = |side, heading| top_goes_to(beside(self.rotation(side), heading));
        let reached = ahead(side, heading);
        let back = Roll::ALL.into_iter().find(|&back| ahead(reached, back) == side);
        (reached, back.expect("the two sides share an edge").inverse())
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

/// Each of the cells that shares an edge with `cell`, and the way to it.
fn neighbours(cells: &[Offset], cell: Offset) -> impl Iterator<Item = (Roll, Offset)> {
    Roll::ALL.into_iter().filter_map(move |heading| {
        let Offset { east, north } = heading.displacement();
        let next =
            Offset { east: cell.east.checked_add(east)?, north: cell.north.checked_add(north)? };
        cells.contains(&next).then_some((heading, next))
    })
}

fn fold(cells: &[Offset]) -> Result<Die<Placing>, FoldError> {
    match cells.len() {
        6 => {}
        found @ ..6 => return Err(FoldError::TooFew { found }),
        _ => return Err(FoldError::TooMany),
    }
    if let Some(index) = (1..6).find(|&index| cells[..index].contains(&cells[index])) {
        return Err(FoldError::Repeated { cell: cells[index] });
    }
    let merit = |&cell: &Offset| (neighbours(cells, cell).count(), cell.north, Reverse(cell.east));
    let top = cells.iter().copied().max_by_key(merit).expect("six cells");

    let mut placed = alloc::vec![Placing { cell: top, rotation: Rotation::IDENTITY }];
    let is_placed = |placed: &[Placing], cell| placed.iter().any(|placing| placing.cell == cell);
    for index in 0..6 {
        let Some(&from) = placed.get(index) else { break };
        for (heading, cell) in neighbours(cells, from.cell) {
            if !is_placed(&placed, cell) {
                placed.push(Placing { cell, rotation: beside(from.rotation, heading) });
            }
        }
    }
    if let Some(&cell) = cells.iter().find(|&&cell| !is_placed(&placed, cell)) {
        return Err(FoldError::Apart { cells: [top, cell] });
    }

    // Only three faces meet at a corner, so four cells around a point are caught here too.
    let mut sides = Die::new([None; 6]);
    for placing in placed {
        if let Some(earlier) = sides[top_goes_to(placing.rotation)].replace(placing) {
            return Err(FoldError::Overlap { cells: [earlier.cell, placing.cell] });
        }
    }
    Ok(sides.map(|placing| placing.expect("six cells on different sides")))
}
