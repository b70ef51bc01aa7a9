//! The corners, or the edges, in one machine word.

use crate::constant::{const_array, const_for};
use crate::cube::packed::{Code, ORIENTATION_SHIFT, PIECE_MASK, code};

/// The [`Code`]s of `N` slots, `BITS` bits each, with the first slot lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lanes<const N: usize, const BITS: u32>(pub(crate) u64);

pub(crate) type Corners = Lanes<8, 8>;
pub(crate) type Edges = Lanes<12, 5>;

impl<const N: usize, const BITS: u32> Lanes<N, BITS> {
    pub(crate) const LANE: u64 = (1 << BITS) - 1;
    pub(crate) const ONES: u64 = Self::pack([1; N]).0;
    pub(crate) const PIECES: u64 = Self::ONES * PIECE_MASK as u64;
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
            let (codes, sources) = (self.0.to_le_bytes(), sources.0.to_le_bytes());
            return u64::from_le_bytes(
                const_array!([0; 8], |slot| codes[sources[slot] as usize % 8])
            );
        }
        // A source's number times `BITS` is the shift that fetches it. One multiplication scales
        // the even lanes and one the odd, so that each product has two lanes of room.
        let alternate =
            const { Self::pack(const_array!([0; N], |slot| PIECE_MASK * (slot % 2 == 0) as u8)).0 };
        let shifts =
            [(sources.0 & alternate) * BITS as u64, (sources.0 >> BITS & alternate) * BITS as u64];
        let mut word = 0;
        const_for!(slot in 0..N => {
            let from = shifts[slot % 2] >> (BITS * (slot - slot % 2) as u32);
            word |= (self.0.wrapping_shr(from as u32) & Self::LANE) << (BITS * slot as u32);
        });
        word
    }

    /// For each slot and each code there, its part of the inverse: the piece's own slot gets the
    /// number of the one that it is in, turned the other way.
    pub(crate) const fn inverse_parts<const CODES: usize>(sides: u8) -> [[u64; CODES]; N] {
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
    pub(crate) const fn inverse<const CODES: usize>(self, parts: &[[u64; CODES]; N]) -> Self {
        let mut word = 0;
        const_for!(slot in 0..N => { word |= parts[slot][(self.0 >> (BITS * slot as u32)) as usize % CODES]; });
        Self(word)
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
    pub(crate) const fn untwisted(word: u64) -> Self {
        // Flipping both bits of a twist that is not 0 turns 01 into 10, and back.
        let twisted = (word | word >> 1) & Self::ONE_TWIST;
        Self(word ^ (3 * twisted))
    }
}
