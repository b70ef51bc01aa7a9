//! A cube and the way that it is held.

use crate::Rotation;
use crate::cube::geometry::Move;
use crate::cube::packed::{Cubies, Placement};
use crate::cube::state::{Algorithm, Cube};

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
        Cube(self.ungrip().then(self.0.pieces))
    }

    /// The cube after it is put back, with each centre on its own face.
    #[must_use]
    #[inline]
    pub const fn at_home(self) -> Cube {
        Cube(self.0.pieces.then(self.ungrip()))
    }

    #[inline]
    const fn ungrip(self) -> Cubies {
        Cubies::of_rotation(self.0.grip.inverse())
    }

    /// Whether each face is one colour, in any grip.
    #[must_use]
    pub const fn is_solved(self) -> bool {
        self.at_home().is_solved()
    }

    /// This cube after one [`Move`] or [`Turn`](crate::cube::Turn).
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

    /// This cube after a rotation of the whole.
    pub(crate) const fn rotated(self, rotation: Rotation) -> Self {
        Self::new(self.at_home(), self.grip().then(rotation))
    }

    /// The same pieces in the same places in space, with the colours that `rotation` takes U, R and
    /// F to renamed as U, R and F.
    pub(crate) fn recoloured(self, rotation: Rotation) -> Self {
        Self::new(self.at_home().transform(rotation.inverse().into()), rotation.then(self.grip()))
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

impl Algorithm {
    /// How many times it must be repeated until every sticker, centres included, is back in its
    /// place in space. It is at most 1260.
    ///
    /// With slices, wide moves or rotations, this is not the [`order`](Cube::order) of the cube that
    /// one repeat leaves, since each repeat starts in another grip.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Algorithm;
    ///
    /// let order = |text: &str| text.parse().map(|moves: Algorithm| moves.order());
    /// assert_eq!([order("R U")?, order("M U")?, order("R y")?], [105, 8, 1260]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn order(&self) -> u32 {
        // The centres are home every 1 to 4 repeats, and those repeats together are a cube.
        let (mut held, mut repeats) = (Cube::SOLVED.apply(self), 1);
        while held.grip() != Rotation::IDENTITY {
            (held, repeats) = (held.apply(self), repeats + 1);
        }
        repeats * held.at_home().order()
    }
}

impl Cube {
    /// This cube after an algorithm, which may have changed the grip.
    #[must_use]
    #[inline]
    pub fn apply(self, algorithm: &Algorithm) -> HeldCube {
        HeldCube::from(self).apply(algorithm)
    }
}
