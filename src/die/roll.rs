//! A single roll, and the offsets between cells that rolls add up to.

use core::fmt;
use core::num::TryFromIntError;
use core::str::FromStr;

use crate::permutation::ArrayPermutation;
use crate::rotation::Rotation;
use crate::text::{ParseError, Source, is_name_or_initial};

/// A quarter turn over one bottom edge, which takes a die to the next cell.
///
/// The top face goes to the side that the roll is named for, and the face on that side goes to
/// the bottom. A roll is written as its initial, and read from that or its name, in any case.
///
/// # Examples
///
/// ```
/// use tumble::die::{Die, Roll, Side};
///
/// let rolled = Die::STANDARD.roll(Roll::North);
/// assert_eq!(rolled[Side::North], Die::STANDARD[Side::Top]);
/// assert_eq!(rolled.roll(Roll::North.inverse()), Die::STANDARD);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Roll {
    /// Away from the viewer, or up a map.
    North,
    /// To the right.
    East,
    /// Towards the viewer, or down a map.
    South,
    /// To the left.
    West,
}

/// The four rolls, from their ranks as permutations of the sides Bottom, East, North, South,
/// Top, West.
const ROTATIONS: [Rotation; 4] = [unrank(276), unrank(201), unrank(386), unrank(608)];

const fn unrank(rank: u64) -> Rotation {
    let Ok(sides) = ArrayPermutation::<6>::unrank(rank) else {
        panic!("six sides have only 720 permutations");
    };
    Rotation::from_sides(sides).expect("a roll is a rotation")
}

impl Roll {
    /// Every roll, clockwise from north. This order will not change.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// What an error says it expected.
    pub(super) const EXPECTED: &str = "a roll (N, S, E or W)";

    /// The position of this roll in [`Roll::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The roll that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::from_low_bits(self as u8 + 2)
    }

    /// The roll a quarter turn to the left of this one, as seen from above: west for north.
    #[doc(alias = "counterclockwise")]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::from_low_bits(self as u8 + 3)
    }

    /// The roll a quarter turn to the right of this one, as seen from above: east for north.
    #[doc(alias = "clockwise")]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::from_low_bits(self as u8 + 1)
    }

    /// How this roll turns a die.
    #[must_use]
    pub const fn rotation(self) -> Rotation {
        ROTATIONS[self.index()]
    }

    /// How this roll moves a die: by one cell.
    #[must_use]
    pub const fn displacement(self) -> Offset {
        match self {
            Self::North => Offset { east: 0, north: 1 },
            Self::East => Offset { east: 1, north: 0 },
            Self::South => Offset { east: 0, north: -1 },
            Self::West => Offset { east: -1, north: 0 },
        }
    }

    #[inline]
    const fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self.index()]
    }

    /// The initial of the name, in upper case.
    #[inline]
    pub(super) const fn letter(self) -> u8 {
        self.name().as_bytes()[0]
    }

    /// The roll with this name or initial, in any letter case.
    fn from_name(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|roll| is_name_or_initial(word, roll.name()))
    }

    /// The roll whose index is the two low bits. Unlike a lookup in `ALL`, this vectorises.
    #[inline]
    pub(super) const fn from_low_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// Four indices in one byte, the first in the lowest two bits.
    #[inline]
    pub(super) fn pack(four: [Self; 4]) -> u8 {
        // One multiplication shifts all four into the top byte; the other terms stay below it.
        const GATHER: u32 = 1 << 24 | 1 << 18 | 1 << 12 | 1 << 6;
        let indices = u32::from_le_bytes(four.map(|roll| roll as u8));
        indices.wrapping_mul(GATHER).to_le_bytes()[3]
    }

    /// Undoes [`Roll::pack`].
    #[cfg(feature = "serde")]
    pub(super) const fn unpack(byte: u8) -> [Self; 4] {
        [
            Self::from_low_bits(byte),
            Self::from_low_bits(byte >> 2),
            Self::from_low_bits(byte >> 4),
            Self::from_low_bits(byte >> 6),
        ]
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&char::from(self.letter()), f)
    }
}

/// Reads the name or its initial, in any letter case.
impl FromStr for Roll {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Source(text).read_word(Self::EXPECTED, Self::from_name)
    }
}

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
