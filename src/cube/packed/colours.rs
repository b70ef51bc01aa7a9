//! How the colours in a slot name a piece and its orientation, and the reverse.

use crate::constant::{const_array, const_for};
use crate::cube::geometry::{CORNERS, EDGES, Face, Slots, Sticker};
use crate::cube::packed::{Code, code};

/// The code of stickers that no piece has.
pub(crate) const NO_PIECE: Code = 0xff;

/// The colour of a sticker that matches no centre. Any other colour is a face's index.
pub(crate) const NO_FACE: u8 = 7;

pub(crate) static CORNER_COLOURS: Colours<8, 3> = Colours::new(&CORNERS);
pub(crate) static EDGE_COLOURS: Colours<12, 2> = Colours::new(&EDGES);

/// The colours of the `N` pieces that have `SIDES` stickers.
pub(crate) struct Colours<const N: usize, const SIDES: usize> {
    stickers: [[Sticker; SIDES]; N],
    /// The colours that each code shows, in the order of a slot's name.
    colours: [[Face; SIDES]; 64],
    /// The reverse, by the colours as octal digits.
    codes: [Code; 512],
}

impl<const N: usize, const SIDES: usize> Colours<N, SIDES> {
    const fn new(slots: &Slots<N, SIDES>) -> Self {
        let mut colours = [[Face::U; SIDES]; 64];
        let mut codes = [NO_PIECE; 512];
        const_for!(piece in 0..N => {
            const_for!(orientation in 0..SIDES => {
                let mut shown = slots.names[piece];
                const_for!(side in 0..SIDES => {
                    shown[(side + orientation) % SIDES] = slots.names[piece][side];
                });
                let digits = const_array!([0; SIDES], |side| shown[side] as u8);
                let code = code(piece as u8, orientation as u8);
                colours[code as usize] = shown;
                codes[octal(digits)] = code;
            });
        });
        Self { stickers: slots.stickers, colours, codes }
    }

    /// The piece that shows these colours, or [`NO_PIECE`].
    #[inline]
    pub(crate) const fn identify(&self, colours: [u8; SIDES]) -> Code {
        self.codes[octal(colours) % 512]
    }

    /// What is in each slot of a cube with these colours.
    #[inline(always)]
    pub(crate) fn read(&self, colour: impl Fn(Sticker) -> u8) -> [Code; N] {
        const_array!([0; N], |slot| {
            self.identify(const_array!([0; SIDES], |side| colour(self.stickers[slot][side])))
        })
    }

    /// Calls `paint` for every sticker of these slots.
    #[inline(always)]
    pub(crate) fn paint(&self, codes: [Code; N], mut paint: impl FnMut(Sticker, Face)) {
        const_for!(slot in 0..N => {
            let colours = self.colours[codes[slot] as usize % 64];
            const_for!(side in 0..SIDES => { paint(self.stickers[slot][side], colours[side]); });
        });
    }
}

#[inline(always)]
const fn octal<const SIDES: usize>(digits: [u8; SIDES]) -> usize {
    let mut number = 0;
    const_for!(side in 0..SIDES => { number = number * 8 + digits[side] as usize; });
    number
}
