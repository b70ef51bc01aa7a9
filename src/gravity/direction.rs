//! The four ways to tilt a grid.

use core::fmt;
use core::str::FromStr;

use crate::constant::const_for;
use crate::text::{ParseError, Source, is_name_or_initial};

/// In the order of [`Direction::ALL`].
const LETTERS: [u8; 4] = *b"URDL";
const WORDS: [&str; 4] = ["up", "right", "down", "left"];

/// A table, since a `match` on random letters defeats the branch predictor.
const DIRECTION_OF_BYTE: [Option<Direction>; 256] = {
    let mut table = [None; 256];
    const_for!(index in 0..LETTERS.len() => {
        table[LETTERS[index] as usize] = Some(Direction::ALL[index]);
        table[LETTERS[index].to_ascii_lowercase() as usize] = Some(Direction::ALL[index]);
    });
    table
};

/// The edge that a tilt slides the tiles toward. Row 0 is the top.
///
/// It is written as `U`, `R`, `D` or `L`, and read from that letter or the whole word, in any case.
///
/// # Examples
///
/// ```
/// use tumble::gravity::Direction;
///
/// assert_eq!("left".parse(), Ok(Direction::Left));
/// assert_eq!(Direction::Left.opposite().to_string(), "R");
/// assert_eq!(Direction::Left.turn_clockwise(), Direction::Up);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Toward the last column.
    Right,
    /// Toward the last row.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// The four directions, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The place of this direction in [`ALL`](Self::ALL).
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The direction that points the other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The direction a quarter turn on: up becomes right, as in [`Grid::turn_clockwise`].
    ///
    /// [`Grid::turn_clockwise`]: crate::gravity::Grid::turn_clockwise
    #[must_use]
    pub const fn turn_clockwise(self) -> Self {
        self.turned(1)
    }

    /// The direction a quarter turn back: up becomes left.
    #[must_use]
    pub const fn turn_counterclockwise(self) -> Self {
        self.turned(3)
    }

    /// This direction after some clockwise quarter turns.
    const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self.index() + quarters) % 4]
    }

    pub(super) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Whether tiles slide toward the first row or the first column.
    pub(super) const fn is_toward_start(self) -> bool {
        matches!(self, Self::Up | Self::Left)
    }

    pub(super) const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }

    /// The direction with this letter, in either case.
    #[inline]
    pub(super) const fn from_letter(letter: u8) -> Option<Self> {
        DIRECTION_OF_BYTE[letter as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter().encode_utf8(&mut [0]))
    }
}

impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Source(text).read_word("up, right, down, left, or U, R, D or L", |word| {
            Self::ALL
                .into_iter()
                .find(|direction| is_name_or_initial(word, WORDS[direction.index()]))
        })
    }
}
