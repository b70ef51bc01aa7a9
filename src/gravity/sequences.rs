//! Sequences of tilts: a list of any tilts, or an endless run in rotating order.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::gravity::direction::Direction;
use crate::sequence::sequence;
use crate::text::{ParseError, Source};

/// The tilts in one round of a spin.
pub(super) const ROUND: u64 = 4;

/// A sequence of tilts, for [`Grid::apply`](super::Grid::apply).
///
/// It is written as the letters `URDL`. Reading takes either case, and skips white space and
/// commas.
///
/// # Examples
///
/// ```
/// use tumble::gravity::{Direction::*, Tilts};
///
/// let tilts: Tilts = "U, r, DD".parse()?;
/// assert_eq!(tilts, Tilts::from_iter([Up, Right, Down, Down]));
/// assert_eq!(tilts.to_string(), "URDD");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tilts(Vec<Direction>);

sequence!(Tilts of Direction);

impl fmt::Display for Tilts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(self.as_slice()))
    }
}

impl FromStr for Tilts {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let mut directions = Vec::with_capacity(text.len());
        let mut offset = source.start();
        while let Some(&byte) = text.as_bytes().get(offset) {
            if let Some(direction) = Direction::from_letter(byte) {
                directions.push(direction);
                offset += 1;
            } else if text[offset..].starts_with(|gap: char| gap == ',' || gap.is_whitespace()) {
                offset = source.char_span(offset).end;
            } else {
                return Err(source.unexpected(offset, "a tilt: one of the letters U, R, D and L"));
            }
        }
        Ok(Self(directions))
    }
}

/// An endless run of tilts in rotating order: a first direction, and which way to go round.
///
/// It is written as its first four tilts, such as `URDL`.
///
/// # Examples
///
/// ```
/// use tumble::gravity::{Direction::*, Spin};
///
/// assert_eq!(Spin::clockwise(Down).directions(), [Down, Left, Up, Right]);
/// assert_eq!("ULDR".parse(), Ok(Spin::counterclockwise(Up)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spin {
    sense: Sense,
    first: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Sense {
    Clockwise,
    Counterclockwise,
}

impl Spin {
    /// The eight spins: the clockwise ones, then the others, each in the order of
    /// [`Direction::ALL`].
    pub const ALL: [Self; 8] = [
        Self::clockwise(Direction::Up),
        Self::clockwise(Direction::Right),
        Self::clockwise(Direction::Down),
        Self::clockwise(Direction::Left),
        Self::counterclockwise(Direction::Up),
        Self::counterclockwise(Direction::Right),
        Self::counterclockwise(Direction::Down),
        Self::counterclockwise(Direction::Left),
    ];

    /// Up, right, down, left and round again, starting at `first`.
    #[must_use]
    pub const fn clockwise(first: Direction) -> Self {
        Self { sense: Sense::Clockwise, first }
    }

    /// Up, left, down, right and round again, starting at `first`.
    #[must_use]
    pub const fn counterclockwise(first: Direction) -> Self {
        Self { sense: Sense::Counterclockwise, first }
    }

    /// The place of this spin in [`ALL`](Self::ALL).
    #[must_use]
    pub const fn index(self) -> usize {
        self.sense as usize * Direction::ALL.len() + self.first.index()
    }

    /// The first four tilts, which make one round.
    #[must_use]
    pub const fn directions(self) -> [Direction; 4] {
        let second = match self.sense {
            Sense::Clockwise => self.first.turn_clockwise(),
            Sense::Counterclockwise => self.first.turn_counterclockwise(),
        };
        [self.first, second, self.first.opposite(), second.opposite()]
    }

    /// The tilt that follows `done` tilts.
    pub(super) const fn after(self, done: u64) -> Direction {
        self.directions()[(done % ROUND) as usize]
    }
}

impl fmt::Display for Spin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&self.directions()))
    }
}

impl FromStr for Spin {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tilts: Tilts = text.parse()?;
        for spin in Self::ALL {
            if spin.directions() == tilts.as_slice() {
                return Ok(spin);
            }
        }
        Err(Source(text).refuse_word("four tilts in rotating order, such as URDL or ULDR"))
    }
}

fn letters(directions: &[Direction]) -> String {
    directions.iter().map(|direction| direction.letter()).collect()
}
