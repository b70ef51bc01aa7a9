//! Twenty pieces in two machine words, and the arithmetic on them.

use super::{
    Face, Move, Turn,
    moves::Depth,
    slots::{CORNERS, Code, EDGES, ORIENTATION_SHIFT, PIECE_MASK, Slots, code, position},
};
use crate::{
    Rotation,
    constant::{const_array, const_for},
    rotation::dot,
};

/// The [`Code`]s of `N` slots, `BITS` bits each, with the first slot lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Lanes<const N: usize, const BITS: u32>(pub(super) u64);

pub(super) type Corners = Lanes<8, 8>;
pub(super) type Edges = Lanes<12, 5>;

impl<const N: usize, const BITS: u32> Lanes<N, BITS> {
    const LANE: u64 = (1 << BITS) - 1;
    pub(super) const ONES: u64 = Self::pack([1; N]).0;
    pub(super) const PIECES: u64 = Self::ONES * PIECE_MASK as u64;
    pub(super) const HOME: Self = Self::pack(const_array!([0; N], |slot| slot as u8));

    #[inline(always)]
    pub(super) const fn pack(codes: [Code; N]) -> Self {
        let mut word = 0;
        const_for!(slot in 0..N => { word |= (codes[slot] as u64) << (BITS * slot as u32); });
        Self(word)
    }

    #[inline(always)]
    pub(super) const fn codes(self) -> [Code; N] {
        const_array!([0; N], |slot| self.code(slot))
    }

    #[inline(always)]
    pub(super) const fn pieces(self) -> [u8; N] {
        const_array!([0; N], |slot| self.piece(slot))
    }

    #[inline(always)]
    pub(super) const fn orientations(self) -> [u8; N] {
        const_array!([0; N], |slot| self.code(slot) >> ORIENTATION_SHIFT)
    }

    #[inline(always)]
    const fn code(self, slot: usize) -> Code {
        (self.0 >> (BITS * slot as u32) & Self::LANE) as Code
    }

    #[inline(always)]
    const fn piece(self, slot: usize) -> u8 {
        self.code(slot) & PIECE_MASK
    }

    #[inline(always)]
    const fn orientation_bits(self) -> u64 {
        self.0 & !Self::PIECES
    }

    /// Each slot gets the code from the slot that `sources` names.
    #[inline(always)]
    const fn gather(self, sources: Self) -> u64 {
        if BITS == u8::BITS {
            let (codes, sources) = (self.0.to_le_bytes(), sources.0.to_le_bytes());
            return u64::from_le_bytes(
                const_array!([0; 8], |slot| codes[sources[slot] as usize % 8])
            );
        }
        // Every other lane is scaled to a shift at once, which leaves the products room.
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
    const fn inverse_parts<const CODES: usize>(sides: u8) -> [[u64; CODES]; N] {
        const_array!([[0; CODES]; N], |slot| {
            const_array!([0; CODES], |found| {
                let (piece, orientation) =
                    (found as u8 & PIECE_MASK, found as u8 >> ORIENTATION_SHIFT);
                (code(slot as u8, (sides - orientation) % sides) as u64)
                    .unbounded_shl(BITS * piece as u32)
            })
        })
    }

    #[inline(always)]
    const fn inverse<const CODES: usize>(self, parts: &[[u64; CODES]; N]) -> Self {
        let mut word = 0;
        const_for!(slot in 0..N => { word |= parts[slot][(self.0 >> (BITS * slot as u32)) as usize % CODES]; });
        Self(word)
    }

    /// What turning the layers at `depth` behind `face` does to these slots.
    const fn of_layers<const SIDES: usize>(
        slots: &Slots<N, SIDES>,
        (face, depth): (Face, Depth),
        rotation: Rotation,
    ) -> Self {
        Self::pack(const_array!([0; N], |slot| {
            let name = slots.names[slot];
            if depth.includes(dot(position(name), face.normal())) {
                slots.identify(const_array!([0; SIDES], |side| name[side].before(rotation) as u8))
            } else {
                slot as u8
            }
        }))
    }
}

impl Corners {
    const ONE_TWIST: u64 = Self::ONES << ORIENTATION_SHIFT;

    /// Takes twists from 0 to 4 down to 0 to 2.
    #[inline(always)]
    pub(super) const fn reduced(word: u64) -> Self {
        let three_or_more = (word + Self::ONE_TWIST) >> 2 & Self::ONE_TWIST;
        Self(word - 3 * three_or_more)
    }

    /// Exchanges twists of 1 and 2.
    #[inline(always)]
    pub(super) const fn untwisted(word: u64) -> Self {
        let twisted = (word | word >> 1) & Self::ONE_TWIST;
        Self(word ^ (3 * twisted))
    }
}

/// Every piece once, in any slot and orientation. Unlike a cube it need not keep the laws: the
/// pieces of a cube that was given a quarter rotation do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arrangement {
    pub(super) corners: Corners,
    pub(super) edges: Edges,
}

impl Arrangement {
    pub(super) const HOME: Self = Self { corners: Corners::HOME, edges: Edges::HOME };

    #[inline]
    pub(super) const fn of_move(step: Move) -> Self {
        static MOVES: [Arrangement; 54] = const_array!([Arrangement::HOME; 54], |index| {
            let step = Move::ALL[index];
            Arrangement::of_layers(step.layer().geometry(), step.rotation())
        });
        MOVES[step.index()]
    }

    #[inline]
    pub(super) const fn of_rotation(rotation: Rotation) -> Self {
        static ROTATIONS: [Arrangement; 24] = const_array!([Arrangement::HOME; 24], |index| {
            Arrangement::of_layers((Face::U, Depth::Whole), Rotation::ALL[index])
        });
        ROTATIONS[rotation.index()]
    }

    const fn of_layers(layers: (Face, Depth), rotation: Rotation) -> Self {
        Self {
            corners: Corners::of_layers(&CORNERS, layers, rotation),
            edges: Edges::of_layers(&EDGES, layers, rotation),
        }
    }

    #[inline]
    pub(super) const fn then(self, next: Self) -> Self {
        Self {
            corners: Corners::reduced(
                self.corners.gather(next.corners) + next.corners.orientation_bits(),
            ),
            edges: Lanes(self.edges.gather(next.edges) ^ next.edges.orientation_bits()),
        }
    }

    #[inline]
    pub(super) const fn inverse(self) -> Self {
        static CORNER_PARTS: [[u64; 64]; 8] = Corners::inverse_parts(3);
        static EDGE_PARTS: [[u64; 32]; 12] = Edges::inverse_parts(2);
        Self {
            corners: self.corners.inverse(&CORNER_PARTS),
            edges: self.edges.inverse(&EDGE_PARTS),
        }
    }

    /// The same as `then` with the turn's arrangement, but it touches only the slots that change.
    #[inline]
    pub(super) const fn turn(self, turn: Turn) -> Self {
        static TURNS: [[FourLanes; 2]; 18] = const_array!([[FourLanes::NONE; 2]; 18], |index| {
            let Arrangement { corners, edges } = Arrangement::of_move(Move::ALL[index]);
            [FourLanes::of(corners), FourLanes::of(edges)]
        });
        let [corners, edges] = &TURNS[turn.index()];
        Self {
            corners: Corners::reduced(corners.shift(self.corners.0) + corners.orientation_bits),
            edges: Lanes(edges.shift(self.edges.0) ^ edges.orientation_bits),
        }
    }
}

/// A face turn moves four lanes of a word, each by one masked rotation.
#[derive(Clone, Copy)]
struct FourLanes {
    unmoved: u64,
    sources: [u64; 4],
    distances: [u8; 4],
    orientation_bits: u64,
}

impl FourLanes {
    const NONE: Self =
        Self { unmoved: u64::MAX, sources: [0; 4], distances: [0; 4], orientation_bits: 0 };

    const fn of<const N: usize, const BITS: u32>(turn: Lanes<N, BITS>) -> Self {
        let mut lanes = Self { orientation_bits: turn.orientation_bits(), ..Self::NONE };
        let mut moved = 0;
        const_for!(slot in 0..N => {
            let (from, to) = (BITS * turn.piece(slot) as u32, BITS * slot as u32);
            if from != to {
                lanes.sources[moved] = Lanes::<N, BITS>::LANE << from;
                lanes.distances[moved] = (to.wrapping_sub(from) % u64::BITS) as u8;
                lanes.unmoved ^= lanes.sources[moved];
                moved += 1;
            }
        });
        lanes
    }

    #[inline(always)]
    const fn shift(&self, word: u64) -> u64 {
        let mut shifted = word & self.unmoved;
        const_for!(lane in 0..4 => {
            shifted |= (word & self.sources[lane]).rotate_left(self.distances[lane] as u32);
        });
        shifted
    }
}
