//! The six faces.

use core::fmt;

use crate::Rotation;
use crate::constant::const_array;
use crate::cube::geometry::Symmetry;
use crate::rotation::{Vector, cross, side_facing};

/// A face of the cube, or the colour of the centre that belongs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// Up, toward +y.
    U,
    /// Right, toward +x.
    R,
    /// Front, toward +z.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// Every face, in the order URFDLB.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    /// The position of this face in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The face across the cube.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// The place that a rotation takes this face to.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::{Rotation, cube::Face};
    ///
    /// assert_eq!(Face::F.rotate(Rotation::X), Face::U);
    /// ```
    #[must_use]
    #[inline]
    pub const fn rotate(self, rotation: Rotation) -> Self {
        self.before(rotation.inverse())
    }

    /// The place that a symmetry takes this face to.
    #[must_use]
    #[inline]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        match self.rotate(symmetry.rotation()) {
            face @ (Self::L | Self::R) if symmetry.is_mirrored() => face.opposite(),
            face => face,
        }
    }

    #[inline]
    pub(crate) const fn letter(self) -> u8 {
        b"URFDLB"[self.index()]
    }

    /// The same for a face and its opposite.
    pub(crate) const fn axis(self) -> usize {
        self.index() % 3
    }

    /// The unit vector from the middle of the cube to this face.
    pub(crate) const fn normal(self) -> Vector {
        [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, -1, 0], [-1, 0, 0], [0, 0, -1]][self.index()]
    }

    /// The directions in space that are right and down on this face, as the net shows it.
    pub(crate) const fn directions_in_net(self) -> [Vector; 2] {
        let below = match self {
            Self::U => Self::F,
            Self::D => Self::B,
            _ => Self::D,
        };
        [cross(self.normal(), below.normal()), below.normal()]
    }

    /// The face that a rotation brings to this one's place.
    #[inline]
    pub(crate) const fn before(self, rotation: Rotation) -> Self {
        const SIDE_OF_FACE: [usize; 6] =
            const_array!([0; 6], |face| side_facing(Face::ALL[face].normal()));
        const FACE_OF_SIDE: [Face; 6] = const_array!([Face::U; 6], |side| {
            let mut face = 0;
            while SIDE_OF_FACE[face] != side {
                face += 1;
            }
            Face::ALL[face]
        });
        let sources = rotation.sides().to_array();
        FACE_OF_SIDE[sources[SIDE_OF_FACE[self.index()]] as usize]
    }
}

/// The face's letter.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(char::from(self.letter()).encode_utf8(&mut [0]))
    }
}
