//! A piece and its orientation in one byte, and all corners or all edges in one machine word.

use num_integer::Integer;

use crate::constant::{const_array, const_for};

/// The piece in the low nibble, the orientation above.
pub(crate) type Code = u8;

pub(crate) const PIECE_MASK: Code = 0x0f;
pub(crate) const ORIENTATION_SHIFT: u32 = 4;

#[inline]
pub(crate) const fn code(piece: u8, orientation: u8) -> Code {
    piece | orientation << ORIENTATION_SHIFT
}

/// The [`Code`]s of `N` slots, `BITS` bits each, with the first slot lowest. A *lane* is the
/// bits of one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lanes<const N: usize, const BITS: u32>(pub(crate) u64);

pub(crate) type Corners = Lanes<8, 8>;
pub(crate) type Edges = Lanes<12, 5>;

impl<const N: usize, const BITS: u32> Lanes<N, BITS> {
    /// The mask of the first lane.
    pub(crate) const LANE: u64 = (1 << BITS) - 1;
    /// A 1 in each lane.
    pub(super) const ONES: u64 = Self::pack([1; N]).0;
    /// The mask of the pieces, without their orientations.
    const PIECES: u64 = Self::ONES * PIECE_MASK as u64;
    /// The same for the even slots alone.
    const EVEN_PIECES: u64 =
        Self::pack(const_array!([0; N], |slot| if slot % 2 == 0 { PIECE_MASK } else { 0 })).0;
    /// Each piece in its own slot, the right way round.
    pub(crate) const HOME: Self = Self::pack(const_array!([0; N], |slot| slot as u8));

    #[inline(always)]
    pub(crate) const fn pack(codes: [Code; N]) -> Self {
        let mut word = 0;
        const_for!(slot in 0..N => { word |= (codes[slot] as u64) << (BITS * slot as u32); });
        Self(word)
    }

    #[inline(always)]
    pub(crate) const fn codes(self) -> [Code; N] {
        const_array!([0; N], |slot| self.code(slot))
    }

    #[inline(always)]
    pub(crate) const fn pieces(self) -> [u8; N] {
        const_array!([0; N], |slot| self.piece(slot))
    }

    #[inline(always)]
    pub(crate) const fn orientations(self) -> [u8; N] {
        const_array!([0; N], |slot| self.code(slot) >> ORIENTATION_SHIFT)
    }

    #[inline(always)]
    pub(crate) const fn code(self, slot: usize) -> Code {
        (self.0 >> (BITS * slot as u32) & Self::LANE) as Code
    }

    #[inline(always)]
    pub(crate) const fn piece(self, slot: usize) -> u8 {
        self.code(slot) & PIECE_MASK
    }

    #[inline(always)]
    pub(crate) const fn orientation_bits(self) -> u64 {
        self.0 & !Self::PIECES
    }

    /// Each slot gets the code from the slot that `sources` names.
    #[inline(always)]
    pub(crate) const fn gather(self, sources: Self) -> u64 {
        if BITS == u8::BITS {
            let codes = self.0.to_le_bytes();
            let sources = sources.0.to_le_bytes();
            let gathered = const_array!([0; 8], |slot| codes[sources[slot] as usize % 8]);
            return u64::from_le_bytes(gathered);
        }
        // A source's number times `BITS` is the shift that fetches it. One multiplication scales
        // the even lanes and one the odd, so that each product has two lanes of room.
        let even_shifts = (sources.0 & Self::EVEN_PIECES) * BITS as u64;
        let odd_shifts = (sources.0 >> BITS & Self::EVEN_PIECES) * BITS as u64;
        let shifts = [even_shifts, odd_shifts];
        let mut word = 0;
        const_for!(slot in 0..N => {
            let from = shifts[slot % 2] >> (BITS * (slot - slot % 2) as u32);
            word |= (self.0.wrapping_shr(from as u32) & Self::LANE) << (BITS * slot as u32);
        });
        word
    }

    /// For each slot and each code there, its part of the inverse: the piece's own slot gets the
    /// number of the one that it is in, turned the other way.
    pub(super) const fn inverse_parts<const CODES: usize>(sides: u8) -> [[u64; CODES]; N] {
        let mut parts = [[0; CODES]; N];
        const_for!(piece in 0..N => {
            const_for!(orientation in 0..sides => {
                let found = code(piece as u8, orientation) as usize;
                let back = code(0, (sides - orientation) % sides) as u64;
                const_for!(slot in 0..N => {
                    parts[slot][found] = (slot as u64 | back) << (BITS * piece as u32);
                });
            });
        });
        parts
    }

    #[inline(always)]
    pub(super) const fn inverse<const CODES: usize>(self, parts: &[[u64; CODES]; N]) -> Self {
        let mut word = 0;
        const_for!(slot in 0..N => {
            let code = (self.0 >> (BITS * slot as u32)) as usize % CODES;
            word |= parts[slot][code];
        });
        Self(word)
    }

    /// The least number of repeats that brings every piece home, for pieces with `sides` stickers.
    #[inline]
    pub(super) fn order(self, sides: u8) -> u32 {
        let pieces = self.pieces();
        let orientations = self.orientations();
        let mut order = 1;
        for start in 0..N {
            let mut slot = start;
            let mut cycle_len: u32 = 0;
            let mut orientation = 0;
            while cycle_len == 0 || slot != start {
                orientation += orientations[slot];
                slot = usize::from(pieces[slot]);
                cycle_len += 1;
            }
            // A piece that comes back turned must go round once for each of its sides.
            let rounds = if orientation % sides == 0 { 1 } else { u32::from(sides) };
            order = (cycle_len * rounds).lcm(&order);
        }
        order
    }
}

impl Corners {
    const ONE_TWIST: u64 = Self::ONES << ORIENTATION_SHIFT;

    /// Takes twists from 0 to 4 down to 0 to 2.
    #[inline(always)]
    pub(crate) const fn reduced(word: u64) -> Self {
        // Adding one sets a twist's third bit exactly when it is 3 or 4.
        let three_or_more = (word + Self::ONE_TWIST) >> 2 & Self::ONE_TWIST;
        Self(word - 3 * three_or_more)
    }

    /// Exchanges twists of 1 and 2.
    #[inline(always)]
    pub(super) const fn with_twists_reversed(word: u64) -> Self {
        // Flipping both bits of a twist that is not 0 turns 01 into 10, and back.
        let twisted = (word | word >> 1) & Self::ONE_TWIST;
        Self(word ^ (3 * twisted))
    }
}
