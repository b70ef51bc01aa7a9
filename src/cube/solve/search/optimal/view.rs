//! Views of a cube. The pieces are relabelled (*painted*) so that the last run has no visible
//! effect, and the cube is rotated (*held*) so that the next run turns the top and bottom layers.

use alloc::vec::Vec;

use crate::Rotation;
use crate::constant::const_array;
use crate::cube::geometry::Face;
use crate::cube::packed::spread::{CORNERS_AT, Plain, SPARE_AT, Shuffler, Spread, spread};
use crate::cube::packed::{Cubies, ORIENTATION_SHIFT};
use crate::cube::solve::rules::{Rules, SymmetrySet, stabilizer_if_least};

/// The top, bottom and middle layers of a view, and a word that only fills a vector.
///
/// A layer is a ring of four places, with a byte for each. A byte holds an edge and, in the outer
/// layers, the corner that comes next round the ring. Turning a layer rotates its word.
pub(super) type Rings = [u32; 4];

/// One bit in each byte of a ring.
const EACH: u32 = 0x0101_0101;

/// The edge belongs in the slice that the last run leaves alone.
pub(super) const SLICE_EDGE: u32 = EACH << 1;
/// Of the two layers that the last run turns, the *near* one is U, R or F and the *far* one is
/// opposite. These bits say that the edge, or the corner, belongs in the far one.
pub(super) const FAR_EDGE: u32 = EACH;
pub(super) const FAR_CORNER: u32 = EACH << CORNER_SHIFT;
pub(super) const FLIP: u32 = EACH << ORIENTATION_SHIFT;
/// The corner is twisted once. The bit above says that it is twisted twice.
pub(super) const TWIST: u32 = FLIP << CORNER_SHIFT;

/// The bits for a second twin's layers lie this far above those for the first's.
pub(super) const TWIN_SHIFT: u32 = 3;

/// In a paint, the bit of any edge or corner that belongs in the far layer.
const FAR_LABEL: u8 = 1;

const EDGES: usize = 12;

/// Moves a corner's code to the bits of its byte that the edge leaves free.
pub(super) const CORNER_SHIFT: u32 = 2;

/// Whether the next run and the last are about the same axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alignment {
    Crossed,
    Parallel,
}

impl Alignment {
    pub(super) const ALL: [Self; 2] = [Self::Crossed, Self::Parallel];
}

/// The axes of the next run and of the last run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axes {
    pub(super) next: u8,
    pub(super) last: u8,
}

impl Axes {
    pub(super) const COUNT: usize = 9;

    /// In the order of [`index`](Self::index).
    pub(super) const ALL: [Self; Self::COUNT] =
        const_array!([Self { next: 0, last: 0 }; Self::COUNT], |at| Self {
            next: at as u8 % 3,
            last: at as u8 / 3
        });

    /// The pairs of different axes that have moves. Of pairs that the rules' symmetries exchange
    /// there is only one, with the symmetries that keep it.
    pub(super) fn distinct_crossed(rules: &Rules) -> Vec<(Self, SymmetrySet)> {
        let image = |symmetry, pair: [u8; 2]| {
            pair.map(|axis| Face::ALL[usize::from(axis)].transform(symmetry).axis() as u8)
        };
        let mut pairs = Vec::new();
        for axes in Self::ALL {
            if axes.next == axes.last || !rules.uses(axes.next) || !rules.uses(axes.last) {
                continue;
            }
            let pair = [axes.last, axes.next];
            if let Some(symmetries) = stabilizer_if_least(rules.symmetries(), pair, image) {
                pairs.push((axes, symmetries));
            }
        }
        pairs
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        3 * self.last as usize + self.next as usize
    }

    #[inline(always)]
    pub(super) const fn alignment(self) -> Alignment {
        if self.next == self.last { Alignment::Parallel } else { Alignment::Crossed }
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

/// The view of a cube is `paint`, then the cube, then `hold`.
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
        // the last run's go to the left and right. Edge orientation is defined relative to an axis,
        // and the third arm changes that axis, which flips the edges that belong in the slice.
        let (onward, slice_label) = match next.rotate(upright) {
            Face::U | Face::D => (Rotation::IDENTITY, SLICE_EDGE),
            Face::R | Face::L => (Rotation::Z, SLICE_EDGE),
            Face::F | Face::B => (Rotation::Y.then(Rotation::Z), SLICE_EDGE | FLIP),
        };
        // The pieces are numbered four to a layer: U, D, and for edges the slice.
        let labels: Spread = core::array::from_fn(|at| match at {
            ..EDGES => [0, FAR_LABEL, slice_label as u8][at / 4],
            CORNERS_AT..SPARE_AT => (at / 4 % 2) as u8 * FAR_LABEL,
            _ => 0,
        });
        let spread_of = |rotation: Rotation| spread(Cubies::of_rotation(rotation));
        Self {
            paint: Plain.then(&labels, &spread_of(upright.inverse())),
            hold: spread_of(upright.then(onward)),
        }
    }

    pub(super) fn rings(&self, cube: &Spread) -> Rings {
        rings(&Plain.then(&Plain.then(&self.paint, cube), &self.hold))
    }
}

/// A paint without its detail. Twins have the same.
pub(super) fn coarse_paint(paint: &Spread) -> Spread {
    paint.map(|label| label & !FAR_LABEL)
}

/// One paint with the detail of two twins.
pub(super) fn paint_of_twins(first: &Spread, second: &Spread) -> Spread {
    core::array::from_fn(|at| first[at] | (second[at] & FAR_LABEL) << TWIN_SHIFT)
}

/// Puts each corner of a view in the byte of its edge.
#[inline]
pub(super) fn rings(view: &Spread) -> Rings {
    let word = |at: usize| u32::from_le_bytes(view.as_chunks().0[at]);
    let outer = |layer: usize| word(layer) | word(CORNERS_AT / 4 + layer) << CORNER_SHIFT;
    [outer(0), outer(1), word(2), word(3)]
}
