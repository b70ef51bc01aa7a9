//! Views of a cube. The pieces are relabelled (*painted*) so that the last run has no visible
//! effect, and the cube is rotated (*held*) so that the next run turns the top and bottom layers.

use crate::{
    Rotation,
    cube::{
        geometry::Face,
        packed::{
            Cubies, ORIENTATION_SHIFT,
            spread::{CORNERS_AT, Plain, SPARE_AT, Shuffler, Spread, spread},
        },
    },
};

/// The top, bottom and middle layers of a view, and a word of flags about its axes.
///
/// A layer is a ring of four places, with a byte for each. A byte holds an edge and, in the outer
/// layers, the corner that comes next round the ring. Turning a layer rotates its word.
pub(super) type Rings = [u32; 4];

/// One bit in each byte of a ring.
const EACH: u32 = 0x0101_0101;

/// The edge belongs in the slice that the last run leaves alone.
pub(super) const SLICE_EDGE: u32 = EACH;
/// Of the two layers that the last run turns, the *near* one is U, R or F and the *far* one is
/// opposite. These bits say that the edge, or the corner, belongs in the far one.
pub(super) const FAR_EDGE: u32 = EACH << 1;
pub(super) const FAR_CORNER: u32 = EACH << CORNER_SHIFT;
pub(super) const FLIP: u32 = EACH << ORIENTATION_SHIFT;
/// The corner is twisted once. The bit above says that it is twisted twice.
pub(super) const TWIST: u32 = FLIP << CORNER_SHIFT;

/// A flag: the next run and the last are about the same axis.
pub(super) const PARALLEL_BIT: u32 = ORIENTATION_SHIFT;
/// A flag: invert the flip of each edge that belongs in the slice. Edge orientation is defined
/// relative to an axis, and the cube was painted before the next run's axis was chosen.
pub(super) const REFLIP_BIT: u32 = 8 + ORIENTATION_SHIFT;
const FLAGS_AT: usize = 12;

/// Moves a corner's code to the bits of its byte that the edge leaves free.
pub(super) const CORNER_SHIFT: u32 = 2;

/// The axes of the next run and of the last run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axes {
    pub(super) next: u8,
    pub(super) last: u8,
}

impl Axes {
    pub(super) const COUNT: usize = 9;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(|index| Self { next: index % 3, last: index / 3 })
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        3 * self.last as usize + self.next as usize
    }

    /// The same axes of the cube, after it is rotated.
    pub(super) fn rotate(self, rotation: Rotation) -> Self {
        let rotated = |axis: u8| Face::ALL[usize::from(axis)].rotate(rotation).axis() as u8;
        Self { next: rotated(self.next), last: rotated(self.last) }
    }

    /// The axes for the inverse cube, whose solution runs backwards.
    #[inline(always)]
    pub(super) const fn reversed(self) -> Self {
        Self { next: self.last, last: self.next }
    }
}

/// The view of a cube is `paint`, then the cube, then `hold`. The paint depends only on the last
/// run's axis.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Viewpoint {
    pub(super) paint: Spread,
    pub(super) hold: Spread,
}

impl Viewpoint {
    pub(super) fn of(axes: Axes) -> Self {
        let [next, last] = [axes.next, axes.last].map(|axis| Face::ALL[usize::from(axis)]);
        let upright = Rotation::ALL.into_iter().find(|&rotation| last.rotate(rotation) == Face::U);
        let upright = upright.expect("any face can be on top");
        // The next run's faces go to the top and bottom. If those are not the last run's faces too,
        // the last run's go to the left and right.
        let (onward, flags) = match next.rotate(upright) {
            Face::U | Face::D => (Rotation::IDENTITY, 1 << PARALLEL_BIT),
            Face::R | Face::L => (Rotation::Z, 0),
            Face::F | Face::B => (Rotation::Y.then(Rotation::Z), 1u32 << REFLIP_BIT),
        };
        let spread_of = |rotation: Rotation| spread(Cubies::of_rotation(rotation));
        let mut hold = spread_of(upright.then(onward));
        hold[FLAGS_AT..].iter_mut().zip(flags.to_le_bytes()).for_each(|(byte, flag)| *byte |= flag);

        // The pieces are numbered four to a layer: U, D, and for edges the slice.
        let labels: Spread = core::array::from_fn(|at| match at {
            ..FLAGS_AT => [0, FAR_EDGE as u8, SLICE_EDGE as u8][at / 4],
            CORNERS_AT..SPARE_AT => (at / 4 % 2) as u8,
            _ => 0,
        });
        Self { paint: Plain.then(&labels, &spread_of(upright.inverse())), hold }
    }

    pub(super) fn rings(&self, cube: &Spread) -> Rings {
        rings(&Plain.then(&Plain.then(&self.paint, cube), &self.hold))
    }
}

/// Puts each corner of a view in the byte of its edge.
#[inline]
pub(super) fn rings(view: &Spread) -> Rings {
    let word = |at: usize| u32::from_le_bytes(view.as_chunks().0[at]);
    let outer = |layer: usize| word(layer) | word(CORNERS_AT / 4 + layer) << CORNER_SHIFT;
    [outer(0), outer(1), word(2), word(3)]
}
