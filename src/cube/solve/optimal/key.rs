//! The key of a view: the same after any turn of its outer rings, and under every symmetry that
//! keeps its two axes.
//!
//! There is no table and no branch here, so a vector works out a key in each of its lanes.

use core::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use crate::cube::{
    packed::ORIENTATION_SHIFT,
    solve::optimal::view::{
        FAR_CORNER, FAR_EDGE, FLIP, PARALLEL_BIT, REFLIP_BIT, SLICE_EDGE, TWIST,
    },
};

const EDGE: u32 = SLICE_EDGE | FAR_EDGE | FLIP;
const FAR: u32 = FAR_EDGE | FAR_CORNER;

/// Odd numbers with well mixed bits.
const MULTIPLIERS: [u32; 3] = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d];

/// How many bits of a key depend on which outer layer each piece belongs in. The rest of the key
/// depends only on the twists, flips and slice edges, as in the two-phase method's first phase.
///
/// Most middles differ from many others only in that detail. With less of it a filter has fewer
/// keys to hold, which pays when memory is short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detail(pub(super) u8);

impl Detail {
    pub(super) const FULL: Self = Self(32);
}

/// Wrapping arithmetic on one `u32`, or on a vector of them.
pub(super) trait Arithmetic: Copy {
    type Word: Copy
        + BitAnd<Output = Self::Word>
        + BitAnd<u32, Output = Self::Word>
        + BitOr<Output = Self::Word>
        + BitXor<Output = Self::Word>
        + BitXor<u32, Output = Self::Word>
        + Shl<u32, Output = Self::Word>
        + Shr<u32, Output = Self::Word>;

    fn min(one: Self::Word, other: Self::Word) -> Self::Word;
    fn max(one: Self::Word, other: Self::Word) -> Self::Word;
    fn plus(one: Self::Word, other: Self::Word) -> Self::Word;
    fn times(word: Self::Word, factor: u32) -> Self::Word;
    fn swap_bytes(word: Self::Word) -> Self::Word;
}

/// The low and high halves of the key of some [`Rings`](super::view::Rings). In each half the high
/// bits are the best mixed.
#[inline(always)]
pub(super) fn key<A: Arithmetic>(rings: [A::Word; 4], detail: Detail) -> [A::Word; 2] {
    let [top, bottom, middle, flags] = rings;
    let reflips = A::times(flags >> REFLIP_BIT & 1, SLICE_EDGE);
    let view = View::<A> {
        outer: [
            top ^ (top & reflips) << ORIENTATION_SHIFT,
            bottom ^ (bottom & reflips) << ORIENTATION_SHIFT,
        ],
        middle: middle ^ (middle & reflips) << ORIENTATION_SHIFT,
        parallel: A::times(flags >> PARALLEL_BIT & 1, u32::MAX),
        far: FAR,
    };
    let [mut least, mut greatest] = view.extremes();
    if detail != Detail::FULL {
        // Two shifts, as one of 32 bits would overflow.
        let kept = A::times(least, MULTIPLIERS[2]) >> 1 >> (31 - u32::from(detail.0));
        [least, greatest] = view.without_layers().extremes();
        greatest = A::plus(greatest, kept);
    }
    let low = A::times(greatest ^ View::<A>::rotated(least, 2), MULTIPLIERS[0]);
    [low, A::times(A::plus(least, low ^ low >> 15), MULTIPLIERS[1])]
}

#[inline(always)]
pub(super) const fn joined([low, high]: [u32; 2]) -> u64 {
    (high as u64) << 32 | low as u64
}

#[derive(Clone, Copy)]
struct View<A: Arithmetic> {
    outer: [A::Word; 2],
    middle: A::Word,
    /// All ones if the last run is about the vertical axis too. If not, it is about left and right.
    parallel: A::Word,
    /// The bits that tell the far layer from the near one.
    far: u32,
}

impl<A: Arithmetic> View<A> {
    /// The view without the bits that say which outer layer each piece belongs in.
    #[inline(always)]
    fn without_layers(self) -> Self {
        let [top, bottom] = self.outer;
        Self { outer: [top & !FAR, bottom & !FAR], middle: self.middle & !FAR, far: 0, ..self }
    }

    /// The least and the greatest hash of the view's eight images. A symmetry only changes the
    /// order of those images, so it changes neither.
    #[inline(always)]
    fn extremes(self) -> [A::Word; 2] {
        let [one, other] = [self.four_extremes(), self.mirrored_front_to_back().four_extremes()];
        [A::min(one[0], other[0]), A::max(one[1], other[1])]
    }

    /// The least and the greatest hash of four images: the view and `turned`, each also mirrored
    /// top to bottom.
    #[inline(always)]
    fn four_extremes(self) -> [A::Word; 2] {
        let turned = self.turned();
        let (first, second) = (self.hash(), self.mirrored_top_to_bottom().hash());
        let (third, fourth) = (turned.hash(), turned.mirrored_top_to_bottom().hash());
        [
            A::min(A::min(first, second), A::min(third, fourth)),
            A::max(A::max(first, second), A::max(third, fourth)),
        ]
    }

    /// A hash that is the same after any turn of the outer rings.
    #[inline(always)]
    fn hash(self) -> A::Word {
        let top = A::times(Self::least_rotation(self.outer[0]), MULTIPLIERS[0]);
        let bottom = A::times(Self::least_rotation(self.outer[1]), MULTIPLIERS[1]);
        // With parallel axes a half rotation of the cube is one more symmetry. It changes nothing
        // but the middle ring, as the outer ones can be turned back.
        let half_turned = self.select(Self::rotated(self.middle, 2), self.middle);
        A::plus(A::plus(top, bottom), A::min(self.middle, half_turned))
    }

    #[inline(always)]
    fn mirrored_front_to_back(self) -> Self {
        let outer = [Self::reflected(self.outer[0]), Self::reflected(self.outer[1])];
        Self { outer, middle: A::swap_bytes(self.middle), ..self }
    }

    #[inline(always)]
    fn mirrored_top_to_bottom(self) -> Self {
        let [top, bottom] = self.outer;
        let top = top ^ Self::twist_change(top) ^ (self.layer_change(top) & self.parallel);
        let bottom =
            bottom ^ Self::twist_change(bottom) ^ (self.layer_change(bottom) & self.parallel);
        let middle = self.middle ^ (self.layer_change(self.middle) & self.parallel & EDGE);
        Self { outer: [bottom, top], middle, ..self }
    }

    /// After the least rotation about the vertical axis that keeps the last run's axis: a quarter if
    /// that is vertical too, and otherwise a half, which exchanges its near and far layers.
    #[inline(always)]
    fn turned(self) -> Self {
        let ([top, bottom], middle) = (self.outer, self.middle);
        // A quarter rotation flips each edge that is in the slice or belongs there, but not both.
        let outer = [
            top ^ self.select((top & SLICE_EDGE) << ORIENTATION_SHIFT, self.layer_change(top)),
            bottom
                ^ self
                    .select((bottom & SLICE_EDGE) << ORIENTATION_SHIFT, self.layer_change(bottom)),
        ];
        let quarter = middle ^ (middle & SLICE_EDGE) << ORIENTATION_SHIFT ^ FLIP;
        let half = middle ^ (self.layer_change(middle) & EDGE);
        Self {
            outer,
            middle: self.select(Self::rotated(quarter, 1), Self::rotated(half, 2)),
            ..self
        }
    }

    /// The mirror image of an outer ring. Each corner follows its edge round the ring, so after the
    /// bytes are reversed the edges must move one place to restore that.
    #[inline(always)]
    fn reflected(ring: A::Word) -> A::Word {
        let reversed = A::swap_bytes(ring ^ Self::twist_change(ring));
        Self::rotated(reversed, 1) & EDGE | reversed & !EDGE
    }

    /// The bits to flip so that twists of 1 and 2 are exchanged, as in any mirror.
    #[inline(always)]
    fn twist_change(ring: A::Word) -> A::Word {
        let twisted = (ring ^ ring >> 1) & TWIST;
        twisted | twisted << 1
    }

    /// The bits to flip so that the near and far layers are exchanged. The slice stays.
    #[inline(always)]
    fn layer_change(self, ring: A::Word) -> A::Word {
        ((ring & SLICE_EDGE) << 1 ^ FAR) & self.far
    }

    #[inline(always)]
    fn select(self, if_parallel: A::Word, otherwise: A::Word) -> A::Word {
        otherwise ^ ((if_parallel ^ otherwise) & self.parallel)
    }

    #[inline(always)]
    fn least_rotation(ring: A::Word) -> A::Word {
        let half = A::min(ring, Self::rotated(ring, 2));
        A::min(half, A::min(Self::rotated(ring, 1), Self::rotated(ring, 3)))
    }

    #[inline(always)]
    fn rotated(ring: A::Word, places: u32) -> A::Word {
        ring << (8 * places) | ring >> (32 - 8 * places)
    }
}
