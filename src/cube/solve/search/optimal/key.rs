//! The key of a view: the same after any turn of its outer rings, and under every symmetry that
//! keeps its two axes.
//!
//! The key is read from one of the view's images, which is chosen by the coarse bits alone. So one
//! choice serves both twins. Where the coarse bits of several images are equal, the choice depends
//! on the view that it starts from. That is a *tie*, and a filter must then hold all
//! [`other_tied_views`] too.
//!
//! There is no table here and no branch on the rings, so a vector works out a key in each lane.

use core::iter;
use core::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use super::view::{Alignment, FAR_CORNER, FAR_EDGE, FLIP, Rings, SLICE_EDGE, TWIN_SHIFT, TWIST};
use crate::cube::packed::spread::Plain;

/// Masks of a ring: the detail of both twins' edges, and then all the bits of the edges.
const FAR_EDGES: u32 = FAR_EDGE | FAR_EDGE << TWIN_SHIFT;
const EDGE: u32 = SLICE_EDGE | FAR_EDGES | FLIP;
/// The detail of the first twin, and of both.
const FAR: u32 = FAR_EDGE | FAR_CORNER;
const DETAIL: u32 = FAR | FAR << TWIN_SHIFT;
const HIGH_HALVES: u32 = 0xf0f0_f0f0;
const SLICE_TO_FLIP: u32 = FLIP.trailing_zeros() - SLICE_EDGE.trailing_zeros();

/// Odd numbers with well mixed bits.
pub(super) const MULTIPLIERS: [u32; 3] = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d];

/// The flags of [`Key::ties`]: an image ties with the chosen one, or a turn of an outer ring does.
const QUARTER_TURNED_TIE: u32 = 1;
const FRONT_TO_BACK_TIE: u32 = 2;
const UPSIDE_DOWN_TIE: u32 = 4;
const RING_TIE: u32 = 8;

/// Wrapping arithmetic on `u32`s, with SIMD or scalar code.
pub(super) trait Arithmetic: Copy {
    /// One `u32`, or a vector of them.
    type U32s: Copy
        + BitAnd<Output = Self::U32s>
        + BitAnd<u32, Output = Self::U32s>
        + BitOr<Output = Self::U32s>
        + BitXor<Output = Self::U32s>
        + BitXor<u32, Output = Self::U32s>
        + Shl<u32, Output = Self::U32s>
        + Shl<Output = Self::U32s>
        + Shr<u32, Output = Self::U32s>;
    type Mask: Copy + BitXor<Output = Self::Mask>;

    fn splat(self, value: u32) -> Self::U32s;
    fn min(one: Self::U32s, other: Self::U32s) -> Self::U32s;
    fn plus(one: Self::U32s, other: Self::U32s) -> Self::U32s;
    fn times(word: Self::U32s, factor: u32) -> Self::U32s;
    /// The high half of the whole product.
    fn high_times(self, word: Self::U32s, factor: u32) -> Self::U32s;
    fn swap_bytes(word: Self::U32s) -> Self::U32s;
    fn equal(one: Self::U32s, other: Self::U32s) -> Self::Mask;
    fn select(mask: Self::Mask, then: Self::U32s, otherwise: Self::U32s) -> Self::U32s;
}

impl Arithmetic for Plain {
    type U32s = u32;
    type Mask = bool;

    fn splat(self, value: u32) -> u32 {
        value
    }

    fn min(one: u32, other: u32) -> u32 {
        one.min(other)
    }

    fn plus(one: u32, other: u32) -> u32 {
        one.wrapping_add(other)
    }

    fn times(word: u32, factor: u32) -> u32 {
        word.wrapping_mul(factor)
    }

    fn high_times(self, word: u32, factor: u32) -> u32 {
        ((u64::from(word) * u64::from(factor)) >> u32::BITS) as u32
    }

    fn swap_bytes(word: u32) -> u32 {
        word.swap_bytes()
    }

    fn equal(one: u32, other: u32) -> bool {
        one == other
    }

    fn select(mask: bool, then: u32, otherwise: u32) -> u32 {
        core::hint::select_unpredictable(mask, then, otherwise)
    }
}

/// The keys of two twins.
pub(super) struct Key<A: Arithmetic> {
    /// The image of the view that the keys are read from.
    chosen: ViewLanes<A>,
    /// For each of `quarter_turned`, `front_to_back` and `upside_down`: the least hash of the images
    /// without it, and of those with it.
    least_hashes: [[A::U32s; 2]; 3],
}

impl<A: Arithmetic> Key<A> {
    #[inline(always)]
    pub(super) fn of([top, bottom, middle]: [A::U32s; 3], alignment: Alignment) -> Self {
        let mut view = ViewLanes::<A> { top, bottom, middle, alignment };
        let coarse = view.coarse();
        let mut hashes = coarse.mirror_hashes();
        let least_unturned = Self::least(hashes);
        // With crossed axes a quarter rotation is no symmetry, and so never ties.
        let mut by_turn = [least_unturned, least_unturned ^ 1];
        if alignment == Alignment::Parallel {
            let turned = coarse.quarter_turned().mirror_hashes();
            by_turn[1] = Self::least(turned);
            view = view.quarter_turned().select(Self::second_wins(by_turn), view);
            for at in 0..hashes.len() {
                hashes[at] = A::min(hashes[at], turned[at]);
            }
        }
        let [own, upside_down, front_to_back, both] = hashes;
        let by_front = [A::min(own, upside_down), A::min(front_to_back, both)];
        let by_top = [A::min(own, front_to_back), A::min(upside_down, both)];
        let is_front_to_back = Self::second_wins(by_front);
        let is_upside_down = Self::second_wins(by_top);
        view = view.with_twists_inverted().select(is_front_to_back ^ is_upside_down, view);
        view = view.front_to_back().select(is_front_to_back, view);
        view = view.upside_down().select(is_upside_down, view);
        view.top = ViewLanes::<A>::least_turn(view.top);
        view.bottom = ViewLanes::<A>::least_turn(view.bottom);
        Self { chosen: view, least_hashes: [by_turn, by_front, by_top] }
    }

    /// A hash of what the twins share. A symmetry can only exchange the two least hashes that it
    /// is made from, so it does not change this even in a tie.
    #[inline(always)]
    pub(super) fn coarse(&self) -> A::U32s {
        let [_, _, [one, other]] = self.least_hashes;
        let sum = A::plus(one, other) ^ self.chosen.alignment as u32;
        let least = A::times(A::min(one, other), MULTIPLIERS[2]);
        A::times(A::plus(least, sum ^ sum >> 15), MULTIPLIERS[0])
    }

    /// The rest of the key of twin 0 or 1. Each byte has the three bits of a middle edge, and in its
    /// high half the layers of two outer edges and two corners.
    ///
    /// A half rotation changes no outer ring's coarse bits, and would often tie. So it is not chosen,
    /// but settled here for each twin.
    #[inline(always)]
    pub(super) fn detail(&self, twin: usize) -> A::U32s {
        let ViewLanes { top, bottom, middle, alignment } = self.chosen;
        let shift = twin as u32 * TWIN_SHIFT;
        let coarse = middle & SLICE_EDGE | (middle & FLIP) >> 2;
        let own = Self::packed([top >> shift, bottom >> shift, middle >> shift]) | coarse;
        // With crossed axes, a half rotation also exchanges the near and far layers.
        let mut turned = own;
        if alignment == Alignment::Crossed {
            let changes = [
                ViewLanes::<A>::far_bits(top),
                ViewLanes::<A>::far_bits(bottom),
                ViewLanes::<A>::far_bits(middle),
            ];
            turned = turned ^ Self::packed(changes);
        }
        A::min(own, turned & HIGH_HALVES | ViewLanes::<A>::rotated(turned, 2) & !HIGH_HALVES)
    }

    /// The first twin's detail from each ring, in one word.
    #[inline(always)]
    fn packed([top, bottom, middle]: [A::U32s; 3]) -> A::U32s {
        (top & FAR) << 4 | (bottom & FAR) << 5 | middle & FAR_EDGE
    }

    /// Flags for [`other_tied_views`], or 0 if nothing ties.
    #[inline(always)]
    pub(super) fn ties(&self, arithmetic: A) -> A::U32s {
        let ViewLanes { top, bottom, .. } = self.chosen.coarse();
        let mut ties = arithmetic.splat(0);
        for ring in [top, bottom] {
            let repeats = A::equal(ring, ViewLanes::<A>::rotated(ring, 2));
            ties = A::select(repeats, arithmetic.splat(RING_TIE), ties);
        }
        let [by_turn, by_front, by_top] = self.least_hashes;
        let flagged = [
            (by_turn, QUARTER_TURNED_TIE),
            (by_front, FRONT_TO_BACK_TIE),
            (by_top, UPSIDE_DOWN_TIE),
        ];
        for ([one, other], flag) in flagged {
            ties = A::select(A::equal(one, other), ties | arithmetic.splat(flag), ties);
        }
        ties
    }

    #[inline(always)]
    fn second_wins([first, second]: [A::U32s; 2]) -> A::Mask {
        A::equal(second, A::min(first, second))
    }

    #[inline(always)]
    fn least([first, second, third, fourth]: [A::U32s; 4]) -> A::U32s {
        A::min(A::min(first, second), A::min(third, fourth))
    }
}

/// Visits some images of a view with these [`Key::ties`]. With the view itself, they have every key
/// that any of its images has.
pub(super) fn other_tied_views(
    view: Rings,
    alignment: Alignment,
    ties: u32,
    mut visit: impl FnMut(Rings),
) {
    let [top, bottom, middle, _] = view;
    let tied_symmetries = ties & !RING_TIE;
    let mut symmetries = tied_symmetries;
    loop {
        let mut image = ViewLanes::<Plain> { top, bottom, middle, alignment };
        if symmetries & UPSIDE_DOWN_TIE != 0 {
            image = image.upside_down().with_twists_inverted();
        }
        if symmetries & FRONT_TO_BACK_TIE != 0 {
            image = image.front_to_back().with_twists_inverted();
        }
        if symmetries & QUARTER_TURNED_TIE != 0 {
            image = image.quarter_turned();
        }
        for turned_top in tied_turns(image.top) {
            for turned_bottom in tied_turns(image.bottom) {
                if [turned_top, turned_bottom, image.middle] != [top, bottom, middle] {
                    visit([turned_top, turned_bottom, image.middle, 0]);
                }
            }
        }
        if symmetries == 0 {
            return;
        }
        // The next smaller subset of the tied symmetries.
        symmetries = (symmetries - 1) & tied_symmetries;
    }
}

/// The different turns of a ring that have its coarse bits, starting with the ring itself.
fn tied_turns(ring: u32) -> impl Iterator<Item = u32> {
    let coarse = ring & !DETAIL;
    let mut period = u32::BITS;
    for bits in [16, 8] {
        if coarse.rotate_left(bits) == coarse {
            period = bits;
        }
    }
    iter::successors(Some(ring), move |turned| {
        Some(turned.rotate_left(period)).filter(|&next| next != ring)
    })
}

/// A view in each lane. Its outer rings may have been turned. Its mirror images are `upside_down`
/// and `front_to_back`, each `with_twists_inverted`.
#[derive(Clone, Copy)]
struct ViewLanes<A: Arithmetic> {
    top: A::U32s,
    bottom: A::U32s,
    middle: A::U32s,
    alignment: Alignment,
}

impl<A: Arithmetic> ViewLanes<A> {
    #[inline(always)]
    fn coarse(self) -> Self {
        Self {
            top: self.top & !DETAIL,
            bottom: self.bottom & !DETAIL,
            middle: self.middle & !DETAIL,
            ..self
        }
    }

    /// This view where the mask is set, and elsewhere the other.
    #[inline(always)]
    fn select(self, mask: A::Mask, other: Self) -> Self {
        Self {
            top: A::select(mask, self.top, other.top),
            bottom: A::select(mask, self.bottom, other.bottom),
            middle: A::select(mask, self.middle, other.middle),
            ..self
        }
    }

    /// Hashes of a coarse view, and of its images top to bottom, front to back, and both.
    #[inline(always)]
    fn mirror_hashes(self) -> [A::U32s; 4] {
        let inverted = self.with_twists_inverted();
        [
            self.hash(),
            inverted.with_rings_exchanged().hash(),
            inverted.front_to_back().hash(),
            self.front_to_back().with_rings_exchanged().hash(),
        ]
    }

    /// It is the same after any turn of the outer rings, and after a half turn of the middle one.
    #[inline(always)]
    fn hash(self) -> A::U32s {
        let top = A::times(Self::least_rotation(self.top), MULTIPLIERS[0]);
        let bottom = A::times(Self::least_rotation(self.bottom), MULTIPLIERS[1]);
        let middle = A::min(self.middle, Self::rotated(self.middle, 2));
        A::plus(A::plus(top, bottom), A::times(middle, MULTIPLIERS[2]))
    }

    #[inline(always)]
    fn with_twists_inverted(self) -> Self {
        Self {
            top: self.top ^ Self::twist_change(self.top),
            bottom: self.bottom ^ Self::twist_change(self.bottom),
            ..self
        }
    }

    #[inline(always)]
    fn with_rings_exchanged(self) -> Self {
        Self { top: self.bottom, bottom: self.top, ..self }
    }

    /// With parallel axes, each piece of the near layer then belongs in the far one, and the reverse.
    #[inline(always)]
    fn upside_down(self) -> Self {
        let mut view = self.with_rings_exchanged();
        if self.alignment == Alignment::Parallel {
            view.top = view.top ^ Self::layer_change(view.top);
            view.bottom = view.bottom ^ Self::layer_change(view.bottom);
            view.middle = view.middle ^ (Self::layer_change(view.middle) & EDGE);
        }
        view
    }

    /// With front and back exchanged.
    #[inline(always)]
    fn front_to_back(self) -> Self {
        Self {
            top: Self::reversed(self.top),
            bottom: Self::reversed(self.bottom),
            middle: A::swap_bytes(self.middle),
            ..self
        }
    }

    /// After a quarter rotation about the vertical axis, with the outer rings turned back. That is a
    /// symmetry only with parallel axes. It flips each edge that is in the slice or belongs there,
    /// but not both.
    #[inline(always)]
    fn quarter_turned(self) -> Self {
        let Self { top, bottom, middle, .. } = self;
        Self {
            top: top ^ (top & SLICE_EDGE) << SLICE_TO_FLIP,
            bottom: bottom ^ (bottom & SLICE_EDGE) << SLICE_TO_FLIP,
            middle: Self::rotated(middle ^ (middle & SLICE_EDGE) << SLICE_TO_FLIP ^ FLIP, 1),
            ..self
        }
    }

    /// The bits to flip so that the near and far layers are exchanged, for both twins.
    #[inline(always)]
    fn layer_change(ring: A::U32s) -> A::U32s {
        let first = Self::far_bits(ring);
        first | first << TWIN_SHIFT
    }

    /// The first twin's bits of detail, but for the slice's edges, which are in neither layer.
    #[inline(always)]
    fn far_bits(ring: A::U32s) -> A::U32s {
        (ring & SLICE_EDGE) >> 1 ^ FAR
    }

    /// An outer ring in the opposite order. Each corner follows its edge round the ring, so after
    /// the bytes are reversed the edges must move one place to restore that.
    #[inline(always)]
    fn reversed(ring: A::U32s) -> A::U32s {
        let reversed = A::swap_bytes(ring);
        Self::rotated(reversed, 1) & EDGE | reversed & !EDGE
    }

    /// The bits to flip so that twists of 1 and 2 are exchanged, as in any mirror.
    #[inline(always)]
    fn twist_change(ring: A::U32s) -> A::U32s {
        let twisted = (ring ^ ring >> 1) & TWIST;
        twisted | twisted << 1
    }

    /// The turn of a ring whose coarse bits are least.
    #[inline(always)]
    fn least_turn(ring: A::U32s) -> A::U32s {
        let even = Self::lesser(ring, Self::rotated(ring, 2));
        let odd = Self::lesser(Self::rotated(ring, 1), Self::rotated(ring, 3));
        Self::lesser(even, odd)
    }

    /// The ring whose coarse bits are less, or the first if they are equal.
    #[inline(always)]
    fn lesser(first: A::U32s, second: A::U32s) -> A::U32s {
        let least = A::min(first & !DETAIL, second & !DETAIL);
        A::select(A::equal(first & !DETAIL, least), first, second)
    }

    #[inline(always)]
    fn least_rotation(ring: A::U32s) -> A::U32s {
        let even = A::min(ring, Self::rotated(ring, 2));
        A::min(even, A::min(Self::rotated(ring, 1), Self::rotated(ring, 3)))
    }

    #[inline(always)]
    fn rotated(ring: A::U32s, places: u32) -> A::U32s {
        ring << (8 * places) | ring >> (32 - 8 * places)
    }
}
