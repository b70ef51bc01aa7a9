//! Pieces spread out one to a byte, so that composing two cubes is one byte shuffle.

#[cfg(feature = "simd")]
pub(crate) mod kernel;

use crate::{
    constant::{const_array, const_for},
    cube::packed::{Arrangement, ORIENTATION_SHIFT, PIECE_MASK, code},
};

/// One code to a byte. A shuffle stays within a half: the edges are in the first, and the corners
/// in the second, twice over so that one test of every byte can read two bits of each.
pub(crate) type Spread = [u8; 32];

pub(crate) const CORNERS_AT: usize = 16;
pub(crate) const SPARE_AT: usize = CORNERS_AT + 8;

const MODULI: Spread = const_array!([0; 32], |at| code(0, if at < CORNERS_AT { 2 } else { 3 }));

/// The bit of each byte that each word of [`Planes`] collects.
const PLANE_BITS: [Spread; 2] = [
    by_part([1 << ORIENTATION_SHIFT, 1 << ORIENTATION_SHIFT, 2 << ORIENTATION_SHIFT]),
    // Edges 8 to 11 are the slice's, corners 4 to 7 are D's, and corners alternate round a layer.
    by_part([8, 4, 1]),
];

const fn by_part([edges, corners, spare]: [u8; 3]) -> Spread {
    const_array!([0; 32], |at| match at {
        ..CORNERS_AT => edges,
        CORNERS_AT..SPARE_AT => corners,
        _ => spare,
    })
}

#[inline(always)]
pub(crate) const fn spread(pieces: Arrangement) -> Spread {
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

/// What the optimal search sees of a cube, as sets of slots with the first slot lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Planes([u32; 2]);

impl Planes {
    pub(crate) fn of(pieces: Arrangement) -> Self {
        Plain.planes(&spread(pieces))
    }

    /// The slots whose edges are flipped.
    #[inline(always)]
    pub(crate) const fn flipped(self) -> u16 {
        self.0[0] as u16
    }

    /// The slots whose corners are twisted once, and above those the ones twisted twice.
    #[inline(always)]
    pub(crate) const fn twisted(self) -> u16 {
        (self.0[0] >> CORNERS_AT) as u16
    }

    /// The slots that hold the edges of the slice between U and D.
    #[inline(always)]
    pub(crate) const fn slice(self) -> u16 {
        self.0[1] as u16 % (1 << 12)
    }

    /// The slots that hold D's corners, and above those the ones that hold a corner from the
    /// second diagonal of its layer.
    #[inline(always)]
    pub(crate) const fn corner_homes(self) -> u16 {
        (self.0[1] >> CORNERS_AT) as u16
    }
}

/// A way to work on spread cubes: with vector instructions, or [`Plain`]ly.
pub(crate) trait Shuffler: Copy {
    fn then(self, first: &Spread, next: &Spread) -> Spread;

    fn planes(self, cube: &Spread) -> Planes;

    /// Starts to bring a byte into the cache, where that can be asked for.
    #[inline(always)]
    fn prefetch(self, _: &u8) {}
}

/// The twin of the kernel.
#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Shuffler for Plain {
    fn then(self, first: &Spread, next: &Spread) -> Spread {
        const_array!([0; 32], |at| {
            let source = at / 16 * 16 + usize::from(next[at] & PIECE_MASK);
            let sum = first[source] + (next[at] & !PIECE_MASK);
            sum.min(sum.wrapping_sub(MODULI[at]))
        })
    }

    fn planes(self, cube: &Spread) -> Planes {
        Planes(PLANE_BITS.map(|bits| {
            (0..32).fold(0, |plane, at| plane | u32::from(cube[at] & bits[at] != 0) << at)
        }))
    }
}
