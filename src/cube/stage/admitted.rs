//! What a paint lets each slot hold, in the form that is quickest to test.

use crate::constant::const_for;
use crate::cube::geometry::Slots;
use crate::cube::packed::{Code, Lanes, ORIENTATION_SHIFT, PIECE_MASK, code};

/// For each of `N` slots, the pieces and orientations that look like the slot's own piece.
#[derive(Clone, Copy)]
pub(super) struct Admitted<const N: usize, const BITS: u32> {
    /// A bit for each [`Code`].
    codes: [u64; N],
    /// The bits of each lane in which all of its admitted codes agree.
    fixed_bits: u64,
}

impl<const N: usize, const BITS: u32> Admitted<N, BITS> {
    pub(super) const fn new<const SIDES: usize>(
        slots: &Slots<N, SIDES>,
        labels: &[u8; 54],
    ) -> Self {
        // The labels that each piece shows in each orientation, as one number.
        let mut looks = [[0; SIDES]; N];
        const_for!(piece in 0..N => {
            const_for!(side in 0..SIDES => {
                let label = labels[slots.stickers[piece][side].index()] as u32;
                const_for!(turned in 0..SIDES => {
                    looks[piece][turned] |= label << (8 * ((side + turned) % SIDES));
                });
            });
        });
        let mut admitted = Self { codes: [0; N], fixed_bits: 0 };
        const_for!(slot in 0..N => {
            let mut fixed = Lanes::<N, BITS>::LANE;
            const_for!(piece in 0..N => {
                const_for!(turned in 0..SIDES => {
                    if looks[piece][turned] == looks[slot][0] {
                        let code = code(piece as u8, turned as u8);
                        admitted.codes[slot] |= 1 << code;
                        fixed &= !(code as u64 ^ slot as u64);
                    }
                });
            });
            admitted.fixed_bits |= fixed << (BITS * slot as u32);
        });
        admitted
    }

    /// One comparison that turns away nearly all that [`holds`](Self::holds) would.
    #[inline(always)]
    pub(super) const fn may_hold(&self, lanes: Lanes<N, BITS>) -> bool {
        (lanes.0 ^ Lanes::<N, BITS>::HOME.0) & self.fixed_bits == 0
    }

    #[inline(always)]
    pub(super) const fn holds(&self, lanes: Lanes<N, BITS>) -> bool {
        let mut all = 1;
        const_for!(slot in 0..N => { all &= self.codes[slot].wrapping_shr(lanes.code(slot) as u32); });
        all == 1
    }

    /// A bit for each piece that a slot admits, in any orientation.
    pub(super) const fn pieces(&self, slot: usize) -> u16 {
        let codes = self.codes[slot];
        (codes | codes >> code(0, 1) | codes >> code(0, 2)) as u16
    }

    /// The lanes with each piece replaced by the first that looks like it, turned to look the same.
    pub(super) fn look(&self, lanes: Lanes<N, BITS>, sides: u8) -> Lanes<N, BITS> {
        Lanes::pack(lanes.codes().map(|own| {
            let piece = usize::from(own & PIECE_MASK);
            let first = self.pieces(piece).trailing_zeros() as u8;
            // A bit for each way round in which that piece looks like this one.
            let turns = self.codes[piece] >> first & (1 | 1 << code(0, 1) | 1 << code(0, 2));
            if !turns.is_power_of_two() {
                return first;
            }
            let turned = (own + turns.trailing_zeros() as u8) >> ORIENTATION_SHIFT;
            code(first, if turned < sides { turned } else { turned - sides })
        }))
    }

    /// Enough to generate all that the paint admits, legal or not: each piece turned where it is,
    /// and exchanged with the first that looks like it.
    pub(super) fn generators(&self, sides: u8) -> impl Iterator<Item = Lanes<N, BITS>> {
        (0..N).flat_map(move |slot| {
            let admits = move |code: &Code| self.codes[slot] >> code & 1 == 1;
            let turned = Some(code(slot as u8, 1)).filter(admits);
            let earlier = (0..slot as u8)
                .flat_map(|piece| (0..sides).map(move |turned| code(piece, turned)))
                .find(admits);
            turned.into_iter().chain(earlier).map(move |arrival| {
                let mut codes = Lanes::<N, BITS>::HOME.codes();
                let back = (sides - (arrival >> ORIENTATION_SHIFT)) % sides;
                codes[usize::from(arrival & PIECE_MASK)] = code(slot as u8, back);
                codes[slot] = arrival;
                Lanes::pack(codes)
            })
        })
    }

    /// Tries the arrangements that look like `lanes`, in rank order, until `accept` takes one. Each
    /// placing of the pieces is tried once, with its least orientations that keep their sum.
    pub(super) fn find_lookalike<T>(
        &self,
        lanes: Lanes<N, BITS>,
        sides: u8,
        mut accept: impl FnMut(Lanes<N, BITS>) -> Option<T>,
    ) -> Option<T> {
        let (stand_ins, turns) =
            (lanes.pieces().map(|piece| self.codes[usize::from(piece)]), lanes.orientations());
        // A piece that looks the same every way round can be turned at will.
        let is_free = |slot: usize| stand_ins[slot] >> code(lanes.piece(slot), 1) & 1 == 1;
        let last_free = (0..N).rfind(|&slot| is_free(slot));
        let allowed = lanes.pieces().map(|piece| self.pieces(piece.into()));
        place(&allowed, &mut [0; N], 0, 0, &mut |pieces| {
            let (mut codes, mut sum) = (pieces, 0);
            for slot in (0..N).filter(|&slot| !is_free(slot)) {
                let offset =
                    (0..sides).find(|&by| stand_ins[slot] >> code(pieces[slot], by) & 1 == 1)?;
                let turned = (turns[slot] + offset) % sides;
                (codes[slot], sum) = (code(pieces[slot], turned), sum + turned);
            }
            if let Some(slot) = last_free {
                codes[slot] = code(pieces[slot], (sides - sum % sides) % sides);
            }
            accept(Lanes::pack(codes))
        })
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
