//! The legal cube, alone and with the way that it is held.

use core::cmp::Ordering;
use core::iter::FusedIterator;
use core::ops::{Range, RangeBounds};

use crate::cube::geometry::{Move, Sticker, Symmetry, Turn};
use crate::cube::packed::{Cubies, Placement};
use crate::cube::state::{Algorithm, RankError, StickerCycles, cycles, numbering};
use crate::{Count, Rotation};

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

    /// This cube after an algorithm, which may have changed the grip.
    #[must_use]
    #[inline]
    pub fn apply(self, algorithm: &Algorithm) -> HeldCube {
        HeldCube::from(self).apply(algorithm)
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
        let exponent = exponent.count_value().modulo(ALL_ORDERS);
        let bits = u64::BITS - exponent.leading_zeros();
        let mut power = Self::SOLVED;
        for bit in (0..bits).rev() {
            power = power.then(power);
            if exponent >> bit & 1 == 1 {
                power = power.then(self);
            }
        }
        power
    }

    /// The least exponent above zero that gives the solved cube. It is at most 1260.
    ///
    /// To ask how often some moves must be repeated, use [`Algorithm::order`], which allows for
    /// centres that move.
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
        self.0.order()
    }

    /// The image of this cube: rotated or mirrored, with its colours renamed so that the centres
    /// are home. The image of any solution solves it.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Symmetry};
    ///
    /// let right = Cube::SOLVED.apply(&"R U R'".parse()?).at_home();
    /// let left = Cube::SOLVED.apply(&"L' U' L".parse()?).at_home();
    /// assert_eq!(right.transform(Symmetry::LEFT_RIGHT), left);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        Self(symmetry.of_pieces(self.0))
    }

    /// The symmetries that leave this cube as it is, in the order of [`Symmetry::ALL`]. Most cubes
    /// have only the identity.
    ///
    /// # Examples
    ///
    /// ```
    /// let superflip = tumble::cube::Cube::unrank(2047)?;
    /// assert_eq!(superflip.symmetries().count(), 48);
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::all().filter(move |&symmetry| self.transform(symmetry) == self)
    }

    /// The cube of least rank among the up to 48 that differ from this one only by a rotation or
    /// a reflection, with the colours renamed to match. They all take equally many turns to solve.
    /// This choice will never change.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let right = Cube::SOLVED.apply(&"R U R'".parse()?).at_home();
    /// let left = Cube::SOLVED.apply(&"L' U' L".parse()?).at_home();
    /// assert_eq!(right.canonical(), left.canonical());
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn canonical(self) -> Self {
        Symmetry::all()
            .map(|symmetry| self.transform(symmetry))
            .min_by_key(|cube| cube.rank())
            .unwrap_or(self)
    }

    /// The sticker that lies at a place, named by the place where it belongs.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let cube = Cube::SOLVED.apply(&"R".parse()?).at_home();
    /// assert_eq!(cube.sticker_at("UFR".parse()?).name(), "FDR");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn sticker_at(self, place: Sticker) -> Sticker {
        cycles::sticker_at(self.0, place)
    }

    /// The cycles of the corners or of the edges, whichever `buffer` is on. A centre has none.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Algorithm, Cube, Sticker};
    ///
    /// // Which case does this commutator solve?
    /// let commutator: Algorithm = "[R U R', D]".parse()?;
    /// let cube = Cube::SOLVED.apply(&commutator.inverse()).at_home();
    /// let corners = cube.cycles("UFR".parse()?);
    /// assert!(corners.targets().map(Sticker::name).eq(["RDF", "FDL"]));
    /// assert!(corners.misoriented.is_empty() && cube.cycles("UF".parse()?).cycles.is_empty());
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn cycles(self, buffer: Sticker) -> StickerCycles {
        StickerCycles::trace(self.0, buffer)
    }
}

/// # Numbering
///
/// ```text
/// rank   = ((edges / 2 * 40320 + corners) * 2187 + twist) * 2048 + flip
/// number = rank + 1
/// ```
///
/// `corners` and `edges` are the lexicographic ranks of those arrays of [`Pieces`](crate::cube::Pieces).
/// `twist` is the first 7 twists in base 3 and `flip` the first 11 flips in base 2, first slot
/// most significant. This will never change.
impl Cube {
    /// The number of legal cubes: 43,252,003,274,489,856,000.
    pub const COUNT: u128 = numbering::COUNT;

    /// The cube of this rank, counting from 0.
    ///
    /// # Errors
    ///
    /// If the rank is not below [`COUNT`](Self::COUNT).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let superflip = Cube::unrank(2047)?;
    /// assert_eq!(superflip.pieces().flips, [1; 12]);
    /// assert_eq!((superflip.rank(), superflip.number()), (2047, 2048));
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    #[inline]
    pub const fn unrank(rank: u128) -> Result<Self, RankError> {
        if rank < Self::COUNT {
            Ok(Self::decode(rank))
        } else {
            Err(RankError::RankOutOfRange { found: rank })
        }
    }

    /// For a rank that is known to be below `COUNT`.
    #[inline]
    pub(crate) const fn decode(rank: u128) -> Self {
        Self(numbering::unrank(rank))
    }

    /// This cube's rank, from 0 to one below [`COUNT`](Self::COUNT).
    #[must_use]
    #[inline]
    pub const fn rank(self) -> u128 {
        numbering::rank(self.0)
    }

    /// The cube of this number, counting from 1.
    ///
    /// # Errors
    ///
    /// If the number is 0 or is above [`COUNT`](Self::COUNT).
    #[inline]
    pub const fn from_number(number: u128) -> Result<Self, RankError> {
        match number {
            1..=Self::COUNT => Ok(Self::decode(number - 1)),
            found => Err(RankError::NumberOutOfRange { found }),
        }
    }

    /// This cube's number, from 1 to [`COUNT`](Self::COUNT): its rank plus one.
    #[must_use]
    #[inline]
    pub const fn number(self) -> u128 {
        self.rank() + 1
    }

    /// The rank as 9 big-endian bytes, which sort as the cubes do.
    #[must_use]
    #[inline]
    pub const fn to_bytes(self) -> [u8; 9] {
        let [_, _, _, _, _, _, _, bytes @ ..] = self.rank().to_be_bytes();
        bytes
    }

    /// The cube that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    ///
    /// If the bytes hold a rank that is not below [`COUNT`](Self::COUNT).
    #[inline]
    pub const fn from_bytes([first, rest @ ..]: [u8; 9]) -> Result<Self, RankError> {
        Self::unrank((first as u128) << u64::BITS | u64::from_be_bytes(rest) as u128)
    }

    /// The cubes whose ranks are in a range, in order. Ranges that meet split work exactly.
    ///
    /// # Errors
    ///
    /// If the range reaches past the last rank.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// assert_eq!(Cube::range(..2048)?.filter(|cube| cube.order() == 2).count(), 2047);
    /// assert_eq!(Cube::range(..)?.next_back().map(Cube::number), Some(Cube::COUNT));
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    pub fn range(ranks: impl RangeBounds<u128>) -> Result<Cubes, RankError> {
        numbering::ranks_between(ranks.start_bound(), ranks.end_bound()).map(Cubes)
    }
}

impl Ord for Cube {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Cube {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

/// The iterator that [`Cube::range`] gives.
///
/// `count`, `last`, `min`, `max` and skipping, and so `step_by`, take constant time. There can be
/// more cubes than a `usize` holds, so `count` saturates; [`remaining`](Self::remaining) is exact.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cubes(Range<u128>);

impl Cubes {
    /// How many cubes are left.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// assert_eq!(Cube::range(1..)?.remaining(), Cube::COUNT - 1);
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    #[must_use]
    pub const fn remaining(&self) -> u128 {
        self.0.end.saturating_sub(self.0.start)
    }
}

impl Iterator for Cubes {
    type Item = Cube;

    #[inline]
    fn next(&mut self) -> Option<Cube> {
        self.0.next().map(Cube::decode)
    }

    fn nth(&mut self, skipped: usize) -> Option<Cube> {
        self.0.nth(skipped).map(Cube::decode)
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    fn last(mut self) -> Option<Cube> {
        self.next_back()
    }

    fn min(mut self) -> Option<Cube> {
        self.next()
    }

    fn max(self) -> Option<Cube> {
        self.last()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Cubes {
    fn next_back(&mut self) -> Option<Cube> {
        self.0.next_back().map(Cube::decode)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Cube> {
        self.0.nth_back(skipped).map(Cube::decode)
    }
}

impl FusedIterator for Cubes {}

/// A cube and a grip: what an [`Algorithm`] leaves in your hands.
///
/// Wide moves, slices and rotations carry the centres along, and the letters that follow name
/// positions in space. There are two ways to drop the grip, [`as_seen`](Self::as_seen) and
/// [`at_home`](Self::at_home). After face turns alone they agree.
///
/// # Examples
///
/// ```
/// use tumble::{Rotation, cube::Cube};
///
/// let after = |text: &str| text.parse().map(|algorithm| Cube::SOLVED.apply(&algorithm));
/// let held = after("y R")?;
/// assert_eq!(held.grip(), Rotation::Y);
/// assert_eq!(held.as_seen(), after("R")?.at_home());
/// assert_eq!(held.at_home(), after("B")?.at_home());
/// assert!(held.apply(&"R'".parse()?).is_solved());
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HeldCube(Placement);

impl HeldCube {
    /// A cube that was picked up from its home position and turned by `grip`.
    #[must_use]
    pub const fn new(at_home: Cube, grip: Rotation) -> Self {
        Self(Placement { pieces: at_home.0.then(Cubies::of_rotation(grip)), grip })
    }

    /// Undoes [`as_seen`](Self::as_seen).
    pub(crate) const fn from_seen(seen: Cube, grip: Rotation) -> Self {
        Self(Placement { pieces: Cubies::of_rotation(grip).then(seen.0), grip })
    }

    /// The rotation that has taken the centres from home to where they are.
    #[must_use]
    pub const fn grip(self) -> Rotation {
        self.0.grip
    }

    /// The cube with its faces named for where they are now, as a camera would see it. A solution
    /// of this solves the cube as it is held.
    #[must_use]
    #[inline]
    pub const fn as_seen(self) -> Cube {
        Cube(self.undo_grip().then(self.0.pieces))
    }

    /// The cube after it is put back, with each centre on its own face.
    #[must_use]
    #[inline]
    pub const fn at_home(self) -> Cube {
        Cube(self.0.pieces.then(self.undo_grip()))
    }

    #[inline]
    const fn undo_grip(self) -> Cubies {
        Cubies::of_rotation(self.0.grip.inverse())
    }

    /// Whether each face is one colour, in any grip.
    #[must_use]
    pub const fn is_solved(self) -> bool {
        self.at_home().is_solved()
    }

    /// This cube after one [`Move`] or [`Turn`].
    #[must_use]
    #[inline]
    pub fn turn(self, step: impl Into<Move>) -> Self {
        Self(self.0.turn(step.into()))
    }

    /// This cube after an algorithm.
    #[must_use]
    #[inline]
    pub fn apply(self, algorithm: &Algorithm) -> Self {
        Self(self.0.apply(algorithm.as_slice()))
    }

    /// The image of this cube and of its grip: what the image of an algorithm leaves in your hands.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        Self::new(self.at_home().transform(symmetry), symmetry.of_rotation(self.grip()))
    }

    /// This cube after a rotation of the whole.
    pub(crate) const fn rotated(self, rotation: Rotation) -> Self {
        Self::new(self.at_home(), self.grip().then(rotation))
    }

    /// The same pieces in the same places in space, with the colours that `rotation` takes U, R and
    /// F to renamed as U, R and F.
    pub(crate) fn recoloured(self, rotation: Rotation) -> Self {
        let at_home = self.at_home().transform(rotation.inverse().into());
        Self::new(at_home, rotation.then(self.grip()))
    }
}

/// The cube in its home position.
impl From<Cube> for HeldCube {
    #[inline]
    fn from(cube: Cube) -> Self {
        Self(Placement { pieces: cube.0, grip: Rotation::IDENTITY })
    }
}

/// The solved cube in its home position.
impl Default for HeldCube {
    fn default() -> Self {
        Cube::SOLVED.into()
    }
}
