//! The six sides, and how a rotation moves labels among them.

use core::fmt;
use core::str::FromStr;

use crate::constant::const_for;
use crate::rotation::Rotation;
use crate::text::{ParseError, Source, is_name_or_initial};

/// One of the six directions in which a face of a die can look.
///
/// Sides belong to the world and not to the die: after a roll, another label is on top. A side
/// is written as its initial, and read from that or its name, in any case.
///
/// # Examples
///
/// ```
/// use tumble::die::{Die, Side};
///
/// let side: Side = "s".parse()?;
/// assert_eq!(Die::STANDARD[side], 2);
/// assert_eq!(side.opposite().to_string(), "N");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Towards +y. The standard die has 1 here.
    Top,
    /// Towards +z, the front. The standard die has 2 here.
    South,
    /// Towards +x, the right. The standard die has 3 here.
    East,
    /// Towards −x, the left. The standard die has 4 here.
    West,
    /// Towards −z, the back. The standard die has 5 here.
    North,
    /// Towards −y, on the plane. The standard die has 6 here.
    Bottom,
}

impl Side {
    /// Every side, in the order in which the standard die numbers them: top, south, east, west,
    /// north, bottom. This order will not change.
    pub const ALL: [Self; 6] =
        [Self::Top, Self::South, Self::East, Self::West, Self::North, Self::Bottom];

    /// What an error says it expected.
    pub(super) const EXPECTED: &str = "a side (N, S, E, W, T or B)";

    /// The position of this side in [`Side::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The side across the die from this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[5 - self.index()]
    }

    /// The side whose label `rotation` brings to this one.
    #[inline]
    pub(super) const fn source(self, rotation: Rotation) -> Self {
        SOURCES[rotation.index()][self.index()]
    }

    #[inline]
    pub(super) const fn name(self) -> &'static str {
        ["Top", "South", "East", "West", "North", "Bottom"][self.index()]
    }

    /// The initial of the name, in upper case.
    #[inline]
    const fn letter(self) -> u8 {
        self.name().as_bytes()[0]
    }

    /// The side with this name or initial, in any letter case.
    fn from_name(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| is_name_or_initial(word, side.name()))
    }

    /// The side with this initial, in either case.
    pub(super) fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&char::from(self.letter()), f)
    }
}

/// Reads the name or its initial, in any letter case.
impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Source(text).read_word(Self::EXPECTED, Self::from_name)
    }
}

/// `Rotation::sides` for every rotation, restated in the order of `Side::ALL`.
static SOURCES: [[Side; 6]; 24] = {
    use Side::{Bottom, East, North, South, Top, West};
    const ROTATION_ORDER: [Side; 6] = [Bottom, East, North, South, Top, West];

    let mut table = [Side::ALL; 24];
    const_for!(rotation in 0..24 => {
        let sources = Rotation::ALL[rotation].sides().to_array();
        const_for!(side in 0..6 => {
            let source = ROTATION_ORDER[sources[side] as usize];
            table[rotation][ROTATION_ORDER[side].index()] = source;
        });
    });
    table
};
