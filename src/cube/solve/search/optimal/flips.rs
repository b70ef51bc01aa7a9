//! What the table sees of the flips. Each step here is linear in their bits, so tables for a few
//! bits at a time can be joined by exclusive or.

use core::array;

use crate::cube::{
    geometry::Face,
    packed::{Arrangement, Edges, code, spread::Planes},
    solve::search::optimal::upright::{UPRIGHTS, Upright},
};

pub(super) const MOST_FLIP_BITS: usize = 11;

const SLICE_AT_HOME: u16 = 0xf00;

/// Each detail less halves the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FlipDetail {
    Exact,
    /// Flipping all twelve edges makes no difference.
    UpToAll,
    /// Nor does flipping the four edges of the slice.
    UpToSlice,
}

impl FlipDetail {
    pub(super) const fn bits(self) -> usize {
        MOST_FLIP_BITS - self as usize
    }

    /// The slot whose flip follows from the others, since an even number are flipped.
    const fn implied_slot(self) -> usize {
        if matches!(self, Self::Exact) { 11 } else { 10 }
    }

    /// What a flip in this slot adds to the number, before the slice is taken out.
    const fn of_slot(self, slot: usize) -> u16 {
        let kept = (1 << self.implied_slot()) - 1;
        // A flip in the last slot is the same as one in each of the others.
        if slot > self.implied_slot() { kept } else { 1 << slot & kept }
    }
}

pub(super) struct Flips {
    detail: FlipDetail,
    /// By symmetry and by six slots: the number of the image of these flips.
    images: [[[u16; 64]; 2]; UPRIGHTS],
    /// All ones for a symmetry that takes F to R or L. That changes what counts as flipped, for an
    /// edge of the slice that is outside it and for any other edge inside.
    turns_front: [u16; UPRIGHTS],
    /// By symmetry: the slot that it takes to each slot.
    sources: [[u8; 12]; UPRIGHTS],
}

impl Flips {
    pub(super) fn new(detail: FlipDetail) -> Self {
        let symmetries = Upright::symmetries();
        let targets = symmetries.map(|symmetry| {
            array::from_fn::<_, 12, _>(|slot| {
                let edges = Edges::pack(array::from_fn(|at| code(at as u8, (at == slot).into())));
                let image = symmetry.of_pieces(Arrangement { edges, ..Arrangement::HOME });
                Planes::of(image).flipped().trailing_zeros() as usize
            })
        });
        let source =
            |targets: &[usize; 12], slot| targets.iter().take_while(|&&to| to != slot).count();
        let turns_front = |symmetry| Face::F.transform(symmetry).axis() != Face::F.axis();
        Self {
            detail,
            images: targets.map(|targets| {
                let columns = targets.map(|slot| detail.of_slot(slot));
                [sums(0, &columns[..6]), sums(0, &columns[6..])]
            }),
            turns_front: symmetries.map(|symmetry| u16::MAX * u16::from(turns_front(symmetry))),
            sources: targets.map(|targets| array::from_fn(|slot| source(&targets, slot) as u8)),
        }
    }

    /// The number of the flips of a cube's image.
    #[inline(always)]
    pub(super) fn number(&self, flipped: u16, slice: u16, upright: Upright) -> u16 {
        let recounted = self.turns_front[upright.index()] & (slice ^ SLICE_AT_HOME);
        let number = self.image(flipped ^ recounted, upright);
        if self.detail != FlipDetail::UpToSlice {
            return number;
        }
        // The lesser of the two has a 0 at the slice's highest bit, so the top bit can move there.
        let slice = self.image(slice, upright);
        let lesser = number.min(number ^ slice);
        let top = FlipDetail::UpToSlice.bits();
        (lesser % (1 << top)) | (lesser >> top << (slice | 1).ilog2())
    }

    #[inline(always)]
    fn image(&self, slots: u16, upright: Upright) -> u16 {
        let ([low, high], slots) = (&self.images[upright.index()], usize::from(slots));
        low[slots % 64] ^ high[slots / 64 % 64]
    }

    /// Two slots of a cube whose flips together change just this bit of its [`number`](Self::number).
    pub(super) fn slots_of_bit(&self, bit: usize, slice: u16, upright: Upright) -> [usize; 2] {
        let has_top_bit = self.detail == FlipDetail::UpToSlice
            && self.image(slice, upright).ilog2() as usize == bit;
        let slot = if has_top_bit { self.detail.bits() } else { bit };
        [slot, self.detail.implied_slot()].map(|slot| self.sources[upright.index()][slot].into())
    }
}

/// For each set of the columns, their exclusive or with `start`.
pub(super) fn sums<const N: usize>(start: u16, columns: &[u16]) -> [u16; N] {
    let mut sums = [start; N];
    for (at, column) in columns.iter().enumerate() {
        let (without, with) = sums.split_at_mut(1 << at);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without ^ column);
    }
    sums
}
