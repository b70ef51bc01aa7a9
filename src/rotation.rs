//! The 24 rotations of a cube: how a die lies, and how a cube is held.

use core::f64::consts::{FRAC_1_SQRT_2, TAU};
use core::ops::Neg;

use crate::constant::{const_array, const_for};
use crate::count::Count;
use crate::permutation::ArrayPermutation;

/// A point or a direction: x is East and Right, y is Top and Up, z is South and Front.
pub(crate) type Vector = [i32; 3];

/// The outward directions of the sides Bottom, East, North, South, Top and West.
pub(crate) const SIDES: [Vector; 6] =
    [[0, -1, 0], [1, 0, 0], [0, 0, -1], [0, 0, 1], [0, 1, 0], [-1, 0, 0]];

/// One of the 24 rotations of a cube: how a die has been turned, or how a cube is held.
///
/// There is one right-handed frame, fixed in the world: x is East and Right, y is Top and Up, and
/// z is South and Front.
///
/// A rotation permutes the six sides, taken in the order Bottom, East, North, South, Top, West.
/// [`index`](Self::index), [`ALL`](Self::ALL) and `Ord` follow the ranks of those permutations,
/// and will never change.
///
/// # Examples
///
/// ```
/// use tumble::Rotation;
///
/// let about_a_corner = Rotation::X.then(Rotation::Y);
/// assert_eq!(about_a_corner.pow(3), Rotation::IDENTITY);
/// assert_eq!(Rotation::ALL[about_a_corner.index()], about_a_corner);
///
/// // The last column is the image of z: the front goes to the top.
/// assert_eq!(Rotation::X.matrix(), [[1, 0, 0], [0, 0, 1], [0, -1, 0]]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rotation(u8);

impl Rotation {
    /// Every rotation, in order of [`index`](Self::index).
    pub const ALL: [Self; 24] = const_array!([Self(0); 24], |index| Self(index as u8));

    /// The rotation that moves nothing. Its index is 0.
    pub const IDENTITY: Self = Self(0);

    /// A quarter turn that takes the front to the top: a cuber's `x`, and a die's roll north.
    pub const X: Self = Self::clockwise_about([1, 0, 0]);

    /// A quarter turn that takes the front to the left: a cuber's `y`.
    pub const Y: Self = Self::clockwise_about([0, 1, 0]);

    /// A quarter turn that takes the top to the right: a cuber's `z`, and a die's roll east.
    pub const Z: Self = Self::clockwise_about([0, 0, 1]);

    /// The position of this rotation in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This rotation first, then `next`, both about the world's axes.
    #[must_use]
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        PRODUCTS[self.index()][next.index()]
    }

    /// The rotation that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        INVERSES[self.index()]
    }

    /// This rotation applied `exponent` times.
    #[must_use]
    pub fn pow(self, exponent: impl Count) -> Self {
        // Every rotation has order 1, 2, 3 or 4.
        let mut power = Self::IDENTITY;
        for _ in 0..exponent.count_value().modulo(12) {
            power = power.then(self);
        }
        power
    }

    /// The least exponent above zero that gives the identity: 1, 2, 3 or 4.
    #[must_use]
    pub const fn order(self) -> u32 {
        let mut power = self;
        let mut order = 1;
        while power.0 != Self::IDENTITY.0 {
            power = power.then(self);
            order += 1;
        }
        order
    }

    /// Where this rotation takes the point `[x, y, z]`, about the origin. Coordinates are only
    /// exchanged and negated, so the answer is exact, for floats too.
    ///
    /// # Panics
    ///
    /// Only where `-coordinate` does: for an integer's `MIN`, with overflow checks on.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Rotation;
    ///
    /// // The front goes to the top.
    /// assert_eq!(Rotation::X.turn_point([0, 0, 1]), [0, 1, 0]);
    /// assert_eq!(Rotation::Z.turn_point([0.5, 2.0, 3.0]), [2.0, -0.5, 3.0]);
    /// ```
    #[doc(alias = "apply", alias = "transform")]
    #[must_use]
    pub fn turn_point<T: Copy + Neg<Output = T>>(self, [x, y, z]: [T; 3]) -> [T; 3] {
        self.matrix().map(|row| {
            let (sign, coordinate) = match row {
                [0, 0, sign] => (sign, z),
                [0, sign, _] => (sign, y),
                [sign, _, _] => (sign, x),
            };
            if sign < 0 { -coordinate } else { coordinate }
        })
    }

    /// A unit axis, and the angle about it in radians, from 0 to π: the shortest way to animate
    /// this rotation. The turn is counterclockwise as seen from the axis's tip, as graphics
    /// libraries expect.
    ///
    /// Either end of a half turn's axis would do, and the answer is the one whose first coordinate
    /// other than 0 is positive. The identity's axis is x.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::f64::consts::FRAC_PI_2;
    /// use tumble::Rotation;
    ///
    /// assert_eq!(Rotation::Y.axis_angle(), ([0.0, -1.0, 0.0], FRAC_PI_2));
    /// ```
    #[must_use]
    pub fn axis_angle(self) -> ([f64; 3], f64) {
        const FRAC_1_SQRT_3: f64 = 0.577_350_269_189_625_7;
        let axis = self.along_axis().map(i32::signum);
        let squared_length = dot(axis, axis) as usize;
        let scale = [1.0, FRAC_1_SQRT_2, FRAC_1_SQRT_3][squared_length - 1];
        let angle = match self.order() {
            1 => 0.0,
            order => TAU / f64::from(order),
        };
        (axis.map(|coordinate| f64::from(coordinate) * scale), angle)
    }

    /// A vector of any length in the direction that [`axis_angle`](Self::axis_angle) gives.
    fn along_axis(self) -> Vector {
        let matrix = self.matrix();
        if self.order() > 2 {
            // The matrix less its transpose holds the axis, times twice the angle's sine.
            return [
                matrix[2][1] - matrix[1][2],
                matrix[0][2] - matrix[2][0],
                matrix[1][0] - matrix[0][1],
            ];
        }
        // A vector and its image under a half turn add up to a vector along the axis.
        for unit in 0..3 {
            let mut sum = matrix.map(|row| row[unit]);
            sum[unit] += 1;
            if sum != [0; 3] {
                return sum;
            }
        }
        unreachable!("no axis is perpendicular to x, y and z")
    }

    /// The rows of the matrix `M` that takes a column vector `v` to `M v`.
    #[must_use]
    #[inline]
    pub const fn matrix(self) -> [[i32; 3]; 3] {
        // The rows of a rotation's matrix are the vectors that it takes to the axes.
        let [_, east, _, south, top, _] = self.sides().to_array();
        [SIDES[east as usize], SIDES[top as usize], SIDES[south as usize]]
    }

    /// For each of [`SIDES`], the side that its face came from.
    #[inline]
    pub(crate) const fn sides(self) -> ArrayPermutation<6> {
        PERMUTATIONS[self.index()]
    }

    /// The rotation that permutes [`SIDES`] so, if there is one.
    #[inline]
    pub(crate) const fn from_sides(sides: ArrayPermutation<6>) -> Option<Self> {
        BY_RANK[sides.rank() as usize]
    }

    /// A quarter turn, clockwise as seen from the tip of a unit vector.
    pub(crate) const fn clockwise_about(axis: Vector) -> Self {
        let sources = const_array!([0; 6], |side| {
            let is_on_axis = dot(axis, SIDES[side]) != 0;
            let source = if is_on_axis { side } else { side_facing(cross(axis, SIDES[side])) };
            source as u8
        });
        Self::from_sides(ArrayPermutation::new_unchecked(sources)).expect("a rotation")
    }
}

pub(crate) const fn dot(a: Vector, b: Vector) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) const fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// The index in [`SIDES`] of a unit vector.
pub(crate) const fn side_facing(direction: Vector) -> usize {
    let mut side = 0;
    while dot(SIDES[side], direction) != 1 {
        side += 1;
    }
    side
}

/// A rotation is fixed by the two perpendicular sides that it takes to Bottom and East. Those are
/// the first two entries of its permutation, so counting through them gives rank order.
static PERMUTATIONS: [ArrayPermutation<6>; 24] = {
    let mut permutations = [ArrayPermutation::IDENTITY; 24];
    let mut found = 0;
    const_for!(pair in 0..36 => {
        let bottom = SIDES[pair / 6];
        let east = SIDES[pair % 6];
        if dot(bottom, east) == 0 {
            let south = cross(bottom, east);
            let sources = const_array!([0; 6], |side| {
                let [x, y, z] = SIDES[side];
                let source = const_array!([0; 3], |i| x * east[i] - y * bottom[i] + z * south[i]);
                side_facing(source) as u8
            });
            permutations[found] = ArrayPermutation::new_unchecked(sources);
            found += 1;
        }
    });
    permutations
};

/// The rotation, if any, that each permutation of the sides is.
static BY_RANK: [Option<Rotation>; 720] = {
    let mut by_rank = [None; 720];
    const_for!(index in 0..24 => {
        by_rank[PERMUTATIONS[index].rank() as usize] = Some(Rotation::ALL[index]);
    });
    by_rank
};

/// `PRODUCTS[first][next]` is one rotation and then another.
static PRODUCTS: [[Rotation; 24]; 24] = {
    let sources = const_array!([[0; 6]; 24], |index| PERMUTATIONS[index].to_array());
    // The first two sources fix a rotation, so only those two of each product are worked out.
    let mut by_first_two = [[Rotation::IDENTITY; 6]; 6];
    const_for!(index in 0..24 => {
        let [bottom, east, ..] = sources[index];
        by_first_two[bottom as usize][east as usize] = Rotation(index as u8);
    });
    const_array!([Rotation::ALL; 24], |first| const_array!([Rotation::IDENTITY; 24], |next| {
        let bottom = sources[first][sources[next][0] as usize];
        let east = sources[first][sources[next][1] as usize];
        by_first_two[bottom as usize][east as usize]
    }))
};

static INVERSES: [Rotation; 24] = const_array!([Rotation::IDENTITY; 24], |index| {
    Rotation::from_sides(PERMUTATIONS[index].inverse()).expect("the inverse is a rotation")
});

#[cfg(feature = "rand_0_10")]
mod random {
    use rand::Rng;
    use rand::distr::{Distribution, StandardUniform};

    use super::*;
    use crate::permutation::random::below;

    impl Distribution<Rotation> for StandardUniform {
        fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Rotation {
            Rotation::ALL[below(Rotation::ALL.len() as u64, rng) as usize]
        }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::*;
    use crate::stored::by_index;

    /// The index, as a `u8`.
    impl Serialize for Rotation {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_u8(self.0)
        }
    }

    impl<'de> Deserialize<'de> for Rotation {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            by_index(deserializer, &Self::ALL)
        }
    }
}

#[cfg(feature = "proptest")]
mod strategies {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// Uniform. Shrinks toward the identity.
    impl Arbitrary for Rotation {
        type Parameters = ();
        type Strategy = BoxedStrategy<Self>;

        fn arbitrary_with((): ()) -> Self::Strategy {
            select(&Self::ALL).boxed()
        }
    }
}
