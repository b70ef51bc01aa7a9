//! The slots that pieces sit in, and how the stickers there name a piece and its orientation.

use super::{
    Face::{self, B, D, F, L, R, U},
    Sticker,
};
use crate::{
    constant::{const_array, const_for},
    rotation::Vector,
};

/// A piece and its orientation in one byte: the piece in the low nibble, the orientation above.
pub(super) type Code = u8;

pub(super) const PIECE_MASK: Code = 0x0f;
pub(super) const ORIENTATION_SHIFT: u32 = 4;

/// The code of stickers that no piece has.
pub(super) const NO_PIECE: Code = 0xff;

/// The colour of a sticker that matches no centre. Any other colour is a face's index.
pub(super) const NO_FACE: u8 = 7;

#[inline]
pub(super) const fn code(piece: u8, orientation: u8) -> Code {
    piece | orientation << ORIENTATION_SHIFT
}

/// Each name goes clockwise round its corner.
pub(super) static CORNERS: Slots<8, 3> = Slots::new([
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
pub(super) static EDGES: Slots<12, 2> = Slots::new([
    [U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R],
]);

/// The `N` slots for pieces with `SIDES` stickers. A piece is named for its home slot.
pub(super) struct Slots<const N: usize, const SIDES: usize> {
    pub(super) names: [[Face; SIDES]; N],
    pub(super) stickers: [[Sticker; SIDES]; N],
    /// The colours that each code shows, in the order of a slot's name.
    colours: [[Face; SIDES]; 64],
    /// The reverse, by the colours as octal digits.
    codes: [Code; 512],
}

impl<const N: usize, const SIDES: usize> Slots<N, SIDES> {
    const fn new(names: [[Face; SIDES]; N]) -> Self {
        let stickers = const_array!([[Sticker::ALL[0]; SIDES]; N], |slot| {
            const_array!([Sticker::ALL[0]; SIDES], |side| Sticker::at(
                names[slot][side],
                position(names[slot])
            ))
        });
        let mut slots = Self { names, stickers, colours: [[U; SIDES]; 64], codes: [NO_PIECE; 512] };
        const_for!(piece in 0..N => {
            const_for!(orientation in 0..SIDES => {
                let code = code(piece as u8, orientation as u8);
                let shown = const_array!([U; SIDES], |side| names[piece][(side + SIDES - orientation) % SIDES]);
                slots.colours[code as usize] = shown;
                slots.codes[octal(const_array!([0; SIDES], |side| shown[side] as u8))] = code;
            });
        });
        slots
    }

    /// The piece that shows these colours, or [`NO_PIECE`].
    #[inline]
    pub(super) const fn identify(&self, colours: [u8; SIDES]) -> Code {
        self.codes[octal(colours) % 512]
    }

    /// What is in each slot of a cube with these colours.
    #[inline(always)]
    pub(super) fn read(&self, colour: impl Fn(Sticker) -> u8) -> [Code; N] {
        const_array!([0; N], |slot| {
            self.identify(const_array!([0; SIDES], |side| colour(self.stickers[slot][side])))
        })
    }

    /// Calls `paint` for every sticker of these slots.
    #[inline(always)]
    pub(super) fn paint(&self, codes: [Code; N], mut paint: impl FnMut(Sticker, Face)) {
        const_for!(slot in 0..N => {
            let colours = self.colours[codes[slot] as usize % 64];
            const_for!(side in 0..SIDES => { paint(self.stickers[slot][side], colours[side]); });
        });
    }
}

/// Where the slot of this name is, with coordinates from -1 to 1.
pub(super) const fn position<const SIDES: usize>(name: [Face; SIDES]) -> Vector {
    const_array!([0; 3], |axis| {
        let mut sum = 0;
        const_for!(side in 0..SIDES => { sum += name[side].normal()[axis]; });
        sum
    })
}

#[inline(always)]
const fn octal<const SIDES: usize>(digits: [u8; SIDES]) -> usize {
    let mut number = 0;
    const_for!(side in 0..SIDES => { number = number * 8 + digits[side] as usize; });
    number
}
