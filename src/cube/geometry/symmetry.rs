//! The 48 symmetries: the 24 rotations, each with or without a mirror.

use crate::Rotation;
use crate::constant::const_array;
use crate::rotation::{Vector, dot};

/// One of the 48 symmetries of a cube: a [`Rotation`], and then perhaps a mirror.
///
/// Faces, moves, algorithms, cubes and goals each have a `transform` that gives their image, and
/// these agree: the image of an algorithm reaches the image of its cube.
///
/// [`ALL`](Self::ALL) takes the rotations in the order of [`Rotation::ALL`], each first alone and
/// then followed by [`LEFT_RIGHT`](Self::LEFT_RIGHT). [`index`](Self::index) and `Ord` follow that
/// order, which will never change.
///
/// # Examples
///
/// ```
/// use tumble::{Rotation, cube::{Algorithm, Symmetry}};
///
/// let sune: Algorithm = "R U R' U R U2 R'".parse()?;
/// assert_eq!(sune.transform(Symmetry::LEFT_RIGHT).to_string(), "L' U' L U' L' U2 L");
/// assert_eq!(sune.transform(Rotation::Y.into()).to_string(), "F U F' U F U2 F'");
///
/// let both = Symmetry::LEFT_RIGHT.then(Symmetry::FRONT_BACK);
/// assert_eq!(both, Rotation::Y.pow(2).into());
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    rotation: Rotation,
    /// Whether left and right are exchanged after the rotation.
    mirrored: bool,
}

impl Symmetry {
    /// Every symmetry, in order of [`index`](Self::index).
    pub const ALL: [Self; 48] = const_array!([Self::IDENTITY; 48], |index| Self {
        rotation: Rotation::ALL[index / 2],
        mirrored: index % 2 == 1
    });

    /// The symmetry that moves nothing. Its index is 0.
    pub const IDENTITY: Self = Self::from_rotation(Rotation::IDENTITY);

    /// The mirror that exchanges L and R, and so the two hands.
    pub const LEFT_RIGHT: Self = Self { rotation: Rotation::IDENTITY, mirrored: true };

    /// The mirror that exchanges F and B.
    pub const FRONT_BACK: Self = Self { rotation: Rotation::Y.then(Rotation::Y), mirrored: true };

    /// The mirror that exchanges U and D.
    pub const UP_DOWN: Self = Self { rotation: Rotation::Z.then(Rotation::Z), mirrored: true };

    pub(crate) const fn from_rotation(rotation: Rotation) -> Self {
        Self { rotation, mirrored: false }
    }

    /// The position of this symmetry in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        2 * self.rotation.index() + self.mirrored as usize
    }

    /// This symmetry as a rotation, unless it turns a right hand into a left one.
    #[must_use]
    pub const fn as_rotation(self) -> Option<Rotation> {
        if self.mirrored { None } else { Some(self.rotation) }
    }

    /// This symmetry first, then `next`.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        Self {
            rotation: self.rotation.then(self.past_mirror(next.rotation)),
            mirrored: self.mirrored != next.mirrored,
        }
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self { rotation: self.past_mirror(self.rotation.inverse()), ..self }
    }

    /// What `rotation` becomes when it changes places with this symmetry's mirror.
    const fn past_mirror(self, rotation: Rotation) -> Rotation {
        // The mirror is `x2` and the reflection through the centre, which commutes with everything.
        const X2: Rotation = Rotation::X.then(Rotation::X);
        if self.mirrored { X2.then(rotation).then(X2) } else { rotation }
    }

    /// The identity comes first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter()
    }

    /// The rotation that comes before the mirror, if there is one.
    #[inline]
    pub(crate) const fn rotation(self) -> Rotation {
        self.rotation
    }

    #[inline]
    pub(crate) const fn is_mirrored(self) -> bool {
        self.mirrored
    }

    /// The rotation that does to an image what `rotation` does to the original.
    pub(crate) const fn of_rotation(self, rotation: Rotation) -> Rotation {
        self.inverse().then(Self::from_rotation(rotation)).then(self).rotation
    }

    pub(super) const fn of_point(self, point: Vector) -> Vector {
        let rows = self.rotation.matrix();
        let [x, y, z] = const_array!([0; 3], |axis| dot(rows[axis], point));
        if self.mirrored { [-x, y, z] } else { [x, y, z] }
    }
}

impl From<Rotation> for Symmetry {
    fn from(rotation: Rotation) -> Self {
        Self::from_rotation(rotation)
    }
}
