//! A single roll.

use crate::die::offset::Offset;
use crate::{ArrayPermutation, Rotation};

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
        let (east, north) = match self {
            Self::North => (0, 1),
            Self::East => (1, 0),
            Self::South => (0, -1),
            Self::West => (-1, 0),
        };
        Offset { east, north }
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
