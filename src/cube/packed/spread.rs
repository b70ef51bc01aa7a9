//! Pieces spread out one to a byte, so that composing two cubes is one byte shuffle.

pub(crate) mod best;
#[cfg(feature = "simd")]
pub(crate) mod kernel;

use crate::constant::{const_array, const_for};
use crate::cube::packed::{Corners, Cubies, Lanes, PIECE_MASK, code};

/// One code to a byte. A shuffle stays within a half: the edges are in the first, and the corners
/// in the second. The last eight bytes are spare, and hold the corners again.
pub(crate) type Spread = [u8; 32];

pub(crate) const CORNERS_AT: usize = 16;
pub(crate) const SPARE_AT: usize = CORNERS_AT + 8;

const MODULI: Spread = const_array!([0; 32], |at| code(0, if at < CORNERS_AT { 2 } else { 3 }));

#[inline(always)]
pub(crate) const fn spread(pieces: Cubies) -> Spread {
    let mut bytes = [0; 32];
    const_for!(slot in 0..12 => { bytes[slot] = pieces.edges.code(slot); });
    // The bytes after the edges name the last of them as their source, so they stay as they are.
    const_for!(at in 12..CORNERS_AT => { bytes[at] = PIECE_MASK; });
    const_for!(slot in 0..8 => {
        bytes[CORNERS_AT + slot] = pieces.corners.code(slot);
        bytes[SPARE_AT + slot] = bytes[CORNERS_AT + slot];
    });
    bytes
}

/// Undoes [`spread`].
#[inline(always)]
pub(crate) const fn gathered(cube: &Spread) -> Cubies {
    Cubies {
        corners: Lanes::pack(const_array!([0; 8], |slot| cube[CORNERS_AT + slot])),
        edges: Lanes::pack(const_array!([0; 12], |slot| cube[slot])),
    }
}

#[inline(always)]
pub(crate) fn corners_of(cube: &Spread) -> Corners {
    Lanes(u64::from_le_bytes(cube.as_chunks().0[CORNERS_AT / 8]))
}

/// A way to work on spread cubes: with vector instructions, or [`Plain`]ly.
pub(crate) trait Shuffler: Copy {
    fn then(self, first: &Spread, next: &Spread) -> Spread;

    /// The edges of the product of three, as the codes of the first eight and of the last four.
    #[inline(always)]
    fn edges_between(self, first: &Spread, middle: &Spread, last: &Spread) -> (u64, u32) {
        let product = self.then(&self.then(first, middle), last);
        (u64::from_le_bytes(product.as_chunks().0[0]), u32::from_le_bytes(product.as_chunks().0[2]))
    }

    /// Starts to bring a byte into the cache, where that can be asked for.
    #[inline(always)]
    fn prefetch(self, _address: usize) {}
}

/// The twin of the kernel.
#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Shuffler for Plain {
    /// Moving the bytes is a loop of its own, so that the compiler can turn them all at once.
    fn then(self, first: &Spread, next: &Spread) -> Spread {
        let mut moved = [0; 32];
        const_for!(at in 0..16 => {
            moved[at] = first[usize::from(next[at] & PIECE_MASK)];
            moved[16 + at] = first[16 + usize::from(next[16 + at] & PIECE_MASK)];
        });
        const_array!([0; 32], |at| {
            let sum = moved[at] + (next[at] & !PIECE_MASK);
            sum.min(sum.wrapping_sub(MODULI[at]))
        })
    }

    fn edges_between(self, first: &Spread, middle: &Spread, last: &Spread) -> (u64, u32) {
        let mut codes = 0u128;
        const_for!(at in 0..12 => {
            let between = middle[usize::from(last[at] & PIECE_MASK)];
            let flip = (between ^ last[at]) & !PIECE_MASK;
            codes |= u128::from(first[usize::from(between & PIECE_MASK)] ^ flip) << (8 * at);
        });
        (codes as u64, (codes >> 64) as u32)
    }
}
