//! Tilts in rotating order.

use crate::gravity::direction::Direction;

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

/// The tilts in one round of a spin.
pub(super) const ROUND: u64 = 4;
