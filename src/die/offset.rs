//! How far one cell of the plane is from another.

use core::num::TryFromIntError;

/// How many cells east and north one cell is from another. West and south are negative.
///
/// On a map whose rows are numbered from the top, *subtract* `north` from the row.
///
/// # Examples
///
/// ```
/// use tumble::die::{Offset, Roll};
///
/// let Offset { east, north } = Roll::South.displacement();
/// let (row, column) = (3, 5);
/// assert_eq!((row - north, column + east), (4, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset<T = i32> {
    /// Cells to the east.
    pub east: T,
    /// Cells to the north.
    pub north: T,
}

impl From<Offset> for Offset<i64> {
    fn from(Offset { east, north }: Offset) -> Self {
        Self { east: east.into(), north: north.into() }
    }
}

/// Narrows the [displacement](super::Rolls::displacement) of some rolls, to ask for a path there.
impl TryFrom<Offset<i64>> for Offset {
    type Error = TryFromIntError;

    fn try_from(Offset { east, north }: Offset<i64>) -> Result<Self, TryFromIntError> {
        Ok(Self { east: east.try_into()?, north: north.try_into()? })
    }
}
