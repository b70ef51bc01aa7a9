//! What a paint lets each slot hold, in the form that is quickest to test.

use alloc::vec::Vec;

use crate::constant::const_for;
use crate::cube::geometry::Slots;
use crate::cube::packed::{Code, Lanes, ORIENTATION_SHIFT, PIECE_MASK, code};

/// For each of `N` slots, the pieces and orientations that look like the slot's own piece.
///
/// A piece has `SIDES` stickers, and its [`Code`] takes `BITS` bits of the [`Lanes`].
#[derive(Clone, Copy)]
pub(super) struct Admitted<const N: usize, const BITS: u32, const SIDES: usize> {
    /// A bit for each [`Code`].
    codes: [u64; N],
    /// The bits of each lane in which all of its admitted codes agree.
    fixed_bits: u64,
}

impl<const N: usize, const BITS: u32, const SIDES: usize> Admitted<N, BITS, SIDES> {
    const ORIENTATIONS: u8 = SIDES as u8;

    pub(super) const fn new(slots: &Slots<N, SIDES>, labels: &[u8; 54]) -> Self {
        // The labels that each piece shows in each orientation, as one number.
        let mut shown = [[0; SIDES]; N];
        const_for!(piece in 0..N => {
            const_for!(side in 0..SIDES => {
                let label = labels[slots.stickers[piece][side].index()] as u32;
                const_for!(orientation in 0..SIDES => {
                    shown[piece][orientation] |= label << (8 * ((side + orientation) % SIDES));
                });
            });
        });
        let mut admitted = Self { codes: [0; N], fixed_bits: 0 };
        const_for!(slot in 0..N => {
            let mut fixed = Lanes::<N, BITS>::LANE;
            const_for!(piece in 0..N => {
                const_for!(orientation in 0..SIDES => {
                    if shown[piece][orientation] == shown[slot][0] {
                        let code = code(piece as u8, orientation as u8);
                        admitted.codes[slot] |= 1 << code;
                        fixed &= !(code as u64 ^ slot as u64);
                    }
                });
            });
            admitted.fixed_bits |= fixed << (BITS * slot as u32);
        });
        admitted
    }

    /// One comparison that refuses nearly all that [`holds`](Self::holds) would.
    #[inline(always)]
    pub(super) const fn may_hold(&self, lanes: Lanes<N, BITS>) -> bool {
        (lanes.0 ^ Lanes::<N, BITS>::HOME.0) & self.fixed_bits == 0
    }

    #[inline(always)]
    pub(super) const fn holds(&self, lanes: Lanes<N, BITS>) -> bool {
        let mut all = 1;
        const_for!(slot in 0..N => {
            all &= self.codes[slot].wrapping_shr(lanes.code(slot) as u32);
        });
        all == 1
    }

    /// A bit for each piece that a slot admits, in any orientation.
    pub(super) const fn pieces(&self, slot: usize) -> u16 {
        let codes = self.codes[slot];
        (codes | codes >> code(0, 1) | codes >> code(0, 2)) as u16
    }

    /// Whether the piece with this code looks like the slot's own.
    const fn admits(&self, slot: usize, code: Code) -> bool {
        self.codes[slot] >> code & 1 == 1
    }

    /// The lanes with each piece replaced by the first that looks like it, turned to look the same.
    pub(super) fn look(&self, lanes: Lanes<N, BITS>) -> Lanes<N, BITS> {
        Lanes::pack(lanes.codes().map(|own| self.first_lookalike(own)))
    }

    #[inline]
    fn first_lookalike(&self, own: Code) -> Code {
        const EACH_ORIENTATION: u64 = 1 | 1 << code(0, 1) | 1 << code(0, 2);
        let piece = usize::from(own & PIECE_MASK);
        let first = self.pieces(piece).trailing_zeros() as u8;
        // A bit for each way round in which that piece looks like this one.
        let alike = self.codes[piece] >> first & EACH_ORIENTATION;
        if !alike.is_power_of_two() {
            return first;
        }
        let sum = (own + alike.trailing_zeros() as u8) >> ORIENTATION_SHIFT;
        code(first, if sum < Self::ORIENTATIONS { sum } else { sum - Self::ORIENTATIONS })
    }

    /// Enough to generate all that the paint admits, legal or not: each piece turned where it is,
    /// and exchanged with the first that looks like it.
    pub(super) fn generators(&self) -> Vec<Lanes<N, BITS>> {
        let mut generators = Vec::new();
        for slot in 0..N {
            let turned = code(slot as u8, 1);
            if self.admits(slot, turned) {
                generators.push(Self::bringing(turned, slot));
            }
            if let Some(earlier) = self.first_earlier(slot) {
                generators.push(Self::bringing(earlier, slot));
            }
        }
        generators
    }

    /// The first code that a slot admits among the pieces before its own.
    fn first_earlier(&self, slot: usize) -> Option<Code> {
        for piece in 0..slot as u8 {
            if let Some(orientation) = self.orientation_for(slot, piece) {
                return Some(code(piece, orientation));
            }
        }
        None
    }

    /// The least orientation in which a slot admits a piece.
    #[inline]
    fn orientation_for(&self, slot: usize, piece: u8) -> Option<u8> {
        (0..Self::ORIENTATIONS).find(|&orientation| self.admits(slot, code(piece, orientation)))
    }

    /// The solved lanes with `arrival` in `slot`. If that is another piece, the slot's own takes its
    /// place, turned the other way.
    fn bringing(arrival: Code, slot: usize) -> Lanes<N, BITS> {
        let mut codes = Lanes::<N, BITS>::HOME.codes();
        let back = Self::opposite(arrival >> ORIENTATION_SHIFT);
        codes[usize::from(arrival & PIECE_MASK)] = code(slot as u8, back);
        codes[slot] = arrival;
        Lanes::pack(codes)
    }

    /// The orientation that cancels a sum of orientations.
    const fn opposite(sum: u8) -> u8 {
        (Self::ORIENTATIONS - sum % Self::ORIENTATIONS) % Self::ORIENTATIONS
    }

    /// Tries the arrangements that look like `lanes`, in rank order, until `accept` takes one. Each
    /// placing of the pieces is tried once, with its least orientations that keep their sum.
    pub(super) fn find_lookalike<T>(
        &self,
        lanes: Lanes<N, BITS>,
        mut accept: impl FnMut(Lanes<N, BITS>) -> Option<T>,
    ) -> Option<T> {
        let originals = lanes.pieces();
        let orientations = lanes.orientations();
        let last_free = (0..N).rfind(|&slot| self.turns_freely(originals[slot]));
        let allowed = originals.map(|piece| self.pieces(piece.into()));
        place(&allowed, &mut [0; N], 0, 0, &mut |pieces| {
            let mut codes = pieces;
            let mut sum = 0;
            for slot in 0..N {
                if self.turns_freely(originals[slot]) {
                    continue;
                }
                let offset = self.orientation_for(originals[slot].into(), pieces[slot])?;
                let orientation = (orientations[slot] + offset) % Self::ORIENTATIONS;
                codes[slot] = code(pieces[slot], orientation);
                sum += orientation;
            }
            if let Some(slot) = last_free {
                codes[slot] = code(pieces[slot], Self::opposite(sum));
            }
            accept(Lanes::pack(codes))
        })
    }

    /// Whether a piece looks the same every way round.
    const fn turns_freely(&self, piece: u8) -> bool {
        self.admits(piece as usize, code(piece, 1))
    }
}

/// Fills the slots from `slot` on with unused pieces that they allow, in every way, least first.
fn place<const N: usize, T>(
    allowed: &[u16; N],
    pieces: &mut [u8; N],
    slot: usize,
    used: u16,
    accept: &mut impl FnMut([u8; N]) -> Option<T>,
) -> Option<T> {
    if slot == N {
        return accept(*pieces);
    }
    let mut left = allowed[slot] & !used;
    while left != 0 {
        pieces[slot] = left.trailing_zeros() as u8;
        let bit = 1 << pieces[slot];
        if let Some(found) = place(allowed, pieces, slot + 1, used | bit, accept) {
            return Some(found);
        }
        left ^= bit;
    }
    None
}
