//! Twenty pieces in two machine words, and the arithmetic on them.

use num_integer::Integer;

use crate::Rotation;
use crate::constant::{const_array, const_for};
use crate::cube::geometry::{CORNERS, EDGES, Face, Layer, Move, Slots, Symmetry, Turn};
use crate::cube::packed::{CORNER_COLOURS, Colours, Corners, EDGE_COLOURS, Edges, Lanes};
use crate::rotation::dot;

/// Every piece once, in any slot and orientation. Unlike a cube it need not keep the laws: the
/// pieces of a cube that was given a quarter rotation do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cubies {
    pub(crate) corners: Corners,
    pub(crate) edges: Edges,
}

impl Cubies {
    pub(crate) const HOME: Self = Self { corners: Corners::HOME, edges: Edges::HOME };

    /// Exchanges the slots on the left with those on the right.
    const LEFT_RIGHT: Self = Self {
        corners: Corners::pack(mirrored_slots(&CORNERS)),
        edges: Edges::pack(mirrored_slots(&EDGES)),
    };

    #[inline]
    pub(crate) const fn of_move(mv: Move) -> Self {
        static MOVES: [Cubies; 54] = const_array!([Cubies::HOME; 54], |index| {
            let mv = Move::ALL[index];
            let whole = Cubies::of_rotation(mv.rotation());
            Cubies {
                corners: within(whole.corners, &CORNERS, mv.layer()),
                edges: within(whole.edges, &EDGES, mv.layer()),
            }
        });
        MOVES[mv.index()]
    }

    #[inline]
    pub(crate) const fn of_rotation(rotation: Rotation) -> Self {
        static ROTATIONS: [Cubies; 24] = const_array!([Cubies::HOME; 24], |index| {
            let rotation = Rotation::ALL[index];
            let sources = const_array!([0; 6], |face| Face::ALL[face].before(rotation) as u8);
            Cubies {
                corners: recoloured(&CORNERS, &CORNER_COLOURS, &sources),
                edges: recoloured(&EDGES, &EDGE_COLOURS, &sources),
            }
        });
        ROTATIONS[rotation.index()]
    }

    /// Each slot takes the piece from the slot that `next` names, turned further as `next` says. All
    /// lanes are turned at once: a twist of up to 4 fits its lane, and xor adds flips mod 2.
    #[inline]
    pub(crate) const fn then(self, next: Self) -> Self {
        let moved_corners = self.corners.gather(next.corners);
        let corners = Corners::reduced(moved_corners + next.corners.orientation_bits());
        let moved_edges = self.edges.gather(next.edges);
        let edges = Lanes(moved_edges ^ next.edges.orientation_bits());
        Self { corners, edges }
    }

    #[inline]
    pub(crate) const fn inverse(self) -> Self {
        static CORNER_PARTS: [[u64; 64]; 8] = Corners::inverse_parts(3);
        static EDGE_PARTS: [[u64; 32]; 12] = Edges::inverse_parts(2);
        Self {
            corners: self.corners.inverse(&CORNER_PARTS),
            edges: self.edges.inverse(&EDGE_PARTS),
        }
    }

    /// The same as `then` with the turn's cubies, but it touches only the slots that change.
    #[inline]
    pub(crate) const fn turn(self, turn: Turn) -> Self {
        static TURNS: [[FourLanes; 2]; 18] = const_array!([[FourLanes::NONE; 2]; 18], |index| {
            let Cubies { corners, edges } = Cubies::of_move(Move::ALL[index]);
            [FourLanes::of(corners), FourLanes::of(edges)]
        });
        let [corners, edges] = &TURNS[turn.index()];
        Self {
            corners: Corners::reduced(corners.shift(self.corners.0) + corners.orientation_bits),
            edges: Lanes(edges.shift(self.edges.0) ^ edges.orientation_bits),
        }
    }

    /// The least number of repeats that brings every piece home.
    pub(crate) fn order(self) -> u32 {
        self.corners.order(3).lcm(&self.edges.order(2))
    }

    /// Every slot's name starts with a face that the mirror keeps, so flips stay as they are. Twists
    /// change sign, because clockwise becomes counterclockwise.
    #[inline(always)]
    fn mirrored(self) -> Self {
        let Self { corners, edges } = Self::LEFT_RIGHT.then(self).then(Self::LEFT_RIGHT);
        Self { corners: Corners::with_twists_reversed(corners.0), edges }
    }
}

impl Symmetry {
    /// The pieces that the images of the turns that reach `pieces` would reach.
    #[inline(always)]
    pub(crate) fn of_pieces(self, pieces: Cubies) -> Cubies {
        let back = Cubies::of_rotation(self.rotation().inverse());
        let turned = back.then(pieces).then(Cubies::of_rotation(self.rotation()));
        if self.is_mirrored() { turned.mirrored() } else { turned }
    }

    /// The pieces by which `of_pieces` conjugates. That gives the edges of an image, but not a mirrored
    /// one's twists.
    pub(crate) fn pieces(self) -> Cubies {
        let turned = Cubies::of_rotation(self.rotation());
        if self.is_mirrored() { turned.then(Cubies::LEFT_RIGHT) } else { turned }
    }
}

/// The pieces of a cube whose every face shows the colour that `sources` gives it.
const fn recoloured<const N: usize, const BITS: u32, const SIDES: usize>(
    slots: &Slots<N, SIDES>,
    colours: &Colours<N, SIDES>,
    sources: &[u8; 6],
) -> Lanes<N, BITS> {
    Lanes::pack(const_array!([0; N], |slot| {
        let faces = slots.names[slot];
        colours.identify(const_array!([0; SIDES], |side| sources[faces[side].index()]))
    }))
}

/// The part of a rotation of the whole cube that is within `layer`.
const fn within<const N: usize, const BITS: u32, const SIDES: usize>(
    whole: Lanes<N, BITS>,
    slots: &Slots<N, SIDES>,
    layer: Layer,
) -> Lanes<N, BITS> {
    let (face, depth) = layer.geometry();
    Lanes::pack(const_array!([0; N], |slot| {
        let height = dot(slots.positions[slot], face.normal());
        if depth.includes(height) { whole.code(slot) } else { slot as u8 }
    }))
}

/// For each slot, the one across from it between left and right.
const fn mirrored_slots<const N: usize, const SIDES: usize>(slots: &Slots<N, SIDES>) -> [u8; N] {
    const_array!([0; N], |slot| {
        let [x, y, z] = slots.positions[slot];
        let mut image = 0;
        while !matches!(slots.positions[image], [a, b, c] if a == -x && b == y && c == z) {
            image += 1;
        }
        image as u8
    })
}

/// A face turn moves four lanes of a word. Each is masked out and rotated to its new place; a
/// rotation, unlike a shift, serves for both directions.
#[derive(Clone, Copy)]
struct FourLanes {
    /// The mask of the lanes that stay.
    unmoved: u64,
    /// The mask of each lane that moves.
    sources: [u64; 4],
    /// The bits by which each is rotated left.
    distances: [u8; 4],
    /// What the turn adds to the orientations, in their new lanes.
    orientation_bits: u64,
}

impl FourLanes {
    const NONE: Self =
        Self { unmoved: u64::MAX, sources: [0; 4], distances: [0; 4], orientation_bits: 0 };

    const fn of<const N: usize, const BITS: u32>(turn: Lanes<N, BITS>) -> Self {
        let mut lanes = Self { orientation_bits: turn.orientation_bits(), ..Self::NONE };
        let mut moved = 0;
        const_for!(slot in 0..N => {
            let from = BITS * turn.piece(slot) as u32;
            let to = BITS * slot as u32;
            if from != to {
                lanes.sources[moved] = Lanes::<N, BITS>::LANE << from;
                // A step to the right is a rotation to the left by the rest of the word.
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
