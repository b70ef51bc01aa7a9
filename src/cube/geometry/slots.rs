//! The slots that pieces sit in, and the stickers of each.

use crate::constant::{const_array, const_for};
use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::geometry::{Face, Sticker};
use crate::rotation::Vector;

/// Each name goes clockwise round its corner.
pub(crate) static CORNERS: Slots<8, 3> = Slots::new([
    [U, R, F],
    [U, F, L],
    [U, L, B],
    [U, B, R],
    [D, F, R],
    [D, L, F],
    [D, B, L],
    [D, R, B],
]);

#[rustfmt::skip]
pub(crate) static EDGES: Slots<12, 2> = Slots::new([
    [U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R],
]);

/// The `N` slots for pieces with `SIDES` stickers. A piece is named for its home slot.
pub(crate) struct Slots<const N: usize, const SIDES: usize> {
    pub(crate) names: [[Face; SIDES]; N],
    /// With coordinates from -1 to 1.
    pub(crate) positions: [Vector; N],
    pub(crate) stickers: [[Sticker; SIDES]; N],
}

impl<const N: usize, const SIDES: usize> Slots<N, SIDES> {
    const fn new(names: [[Face; SIDES]; N]) -> Self {
        let positions = const_array!([[0; 3]; N], |slot| position(names[slot]));
        let stickers = const_array!([[Sticker::ALL[0]; SIDES]; N], |slot| {
            const_array!([Sticker::ALL[0]; SIDES], |side| Sticker::at(
                names[slot][side],
                positions[slot]
            ))
        });
        Self { names, positions, stickers }
    }
}

const fn position<const SIDES: usize>(name: [Face; SIDES]) -> Vector {
    const_array!([0; 3], |axis| {
        let mut sum = 0;
        const_for!(side in 0..SIDES => { sum += name[side].normal()[axis]; });
        sum
    })
}
