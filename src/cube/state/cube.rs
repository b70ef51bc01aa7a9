//! The legal cube and its group.

use num_integer::Integer;

use crate::Count;
use crate::cube::geometry::Turn;
use crate::cube::packed::{Cubies, Lanes};

/// A legal Rubik's cube: one of exactly [`COUNT`](Self::COUNT) values, with its centres fixed.
///
/// A cube is also the effect of any turns that reach it from solved, so cubes compose and invert.
/// It is `Copy`, small, and never allocates. `Ord` is rank order. `Display` writes its 54 stickers
/// as the letters URFDLB, and `FromStr` reads that, or a net, in any six symbols.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Turn};
///
/// let cube = Cube::from_number(27_946_105_037_114_827_095)?;
/// assert_eq!(cube.to_string(), "RBFLUDBFUFBRURUBBBULLLFRURRBDDFDRFUDDULRLDLDRULFFBFLBD");
/// assert_eq!(cube.to_string().parse(), Ok(cube));
///
/// let turned = cube.turn(Turn::ALL[0]);
/// assert_eq!(cube.inverse().then(turned), Cube::SOLVED.turn(Turn::ALL[0]));
/// # Ok::<(), tumble::cube::RankError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube(pub(crate) Cubies);

impl Cube {
    /// The solved cube: rank 0, number 1.
    pub const SOLVED: Self = Self(Cubies::HOME);

    /// Whether this is [`SOLVED`](Self::SOLVED).
    #[must_use]
    #[inline]
    pub const fn is_solved(self) -> bool {
        self.0.corners.0 == Cubies::HOME.corners.0 && self.0.edges.0 == Cubies::HOME.edges.0
    }

    /// This cube after one face turn. For many, [`apply`](Self::apply) is faster.
    #[must_use]
    #[inline]
    pub const fn turn(self, turn: Turn) -> Self {
        Self(self.0.turn(turn))
    }

    /// This cube after the turns that take the solved cube to `next`.
    #[must_use]
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        Self(self.0.then(next.0))
    }

    /// The cube that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// This cube applied `exponent` times.
    #[must_use]
    pub fn pow(self, exponent: impl Count) -> Self {
        /// Every cube's order divides this.
        const ALL_ORDERS: u64 = 16 * 9 * 5 * 7 * 11;
        let exponent = exponent.steps().modulo(ALL_ORDERS);
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(Self::SOLVED, |power, bit| {
            let squared = power.then(power);
            if exponent >> bit & 1 == 1 { squared.then(self) } else { squared }
        })
    }

    /// The least exponent above zero that gives the solved cube. It is at most 1260.
    ///
    /// To ask how often some moves must be repeated, use
    /// [`Algorithm::order`](crate::cube::Algorithm::order), which allows for centres that move.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let cube = Cube::from_number(2048)?; // Every edge is flipped.
    /// assert_eq!(cube.order(), 2);
    /// assert!(cube.pow(u64::from(cube.order())).is_solved());
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    #[must_use]
    pub fn order(self) -> u32 {
        order(self.0.corners, 3).lcm(&order(self.0.edges, 2))
    }
}

/// Follows each piece until it is back in its slot and the right way round.
fn order<const N: usize, const BITS: u32>(lanes: Lanes<N, BITS>, sides: u8) -> u32 {
    let (pieces, orientations) = (lanes.pieces(), lanes.orientations());
    let period = |start: usize| {
        let (mut slot, mut turned, mut steps) = (start, 0, 0);
        while steps == 0 || slot != start {
            (slot, turned, steps) = (pieces[slot].into(), turned + orientations[slot], steps + 1);
        }
        if turned % sides == 0 { steps } else { steps * u32::from(sides) }
    };
    (0..N).fold(1, |order, start| order.lcm(&period(start)))
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}
