//! Where each sticker belongs, traced as a blindfolded solver does.

use alloc::vec;
use alloc::vec::Vec;

use crate::cube::geometry::{Corner, Edge, Slot, Sticker};
use crate::cube::packed::{Cubies, ORIENTATION_SHIFT, PIECE_MASK};

/// The corners or the edges of a cube, traced from a buffer. See
/// [`Cube::cycles`](crate::cube::Cube::cycles).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct StickerCycles {
    buffer: Sticker,
    /// The pieces that are out of place. In each cycle, the sticker that lies at one place belongs
    /// at the next. A cycle ends on the piece that it starts on, perhaps at another of its stickers.
    ///
    /// The first starts at the buffer, unless that piece is in place. Each other starts at the
    /// first sticker of the first slot that is left, in the order of [`Slot::ALL`].
    pub cycles: Vec<Vec<Sticker>>,
    /// The pieces that are twisted or flipped in place, the buffer's too. Each is given by where its
    /// U or D sticker lies, or its F or B sticker if it has neither.
    pub misoriented: Vec<Sticker>,
}

impl StickerCycles {
    pub(super) fn trace(pieces: Cubies, buffer: Sticker) -> Self {
        let mut traced = Self { buffer, cycles: Vec::new(), misoriented: Vec::new() };
        let Some(buffer_slot) = buffer.slot() else { return traced };
        traced.add_cycle(pieces, buffer);
        for slot in Slot::ALL {
            if slot.stickers().len() != buffer_slot.stickers().len() {
                continue;
            }
            let first = slot.stickers()[0];
            traced.add_cycle(pieces, first);
            for &place in &slot.stickers()[1..] {
                if sticker_at(pieces, place) == first {
                    traced.misoriented.push(place);
                }
            }
        }
        traced
    }

    /// Adds the cycle that starts at a place, unless its piece is home or in a known cycle.
    fn add_cycle(&mut self, pieces: Cubies, start: Sticker) {
        let slot = start.slot();
        let mut place = sticker_at(pieces, start);
        if place.slot() == slot || self.cycles.iter().flatten().any(|seen| seen.slot() == slot) {
            return;
        }
        let mut cycle = vec![start, place];
        while place.slot() != slot {
            place = sticker_at(pieces, place);
            cycle.push(place);
        }
        self.cycles.push(cycle);
    }

    /// The memo: the places to exchange with the buffer, one after another, cycle breaks included.
    /// After those, every piece of this kind is in place, and only the buffer and the
    /// [`misoriented`](Self::misoriented) can be turned wrongly.
    pub fn targets(&self) -> impl Iterator<Item = Sticker> + Clone {
        let buffer = self.buffer.slot();
        self.cycles.iter().flatten().copied().filter(move |place| place.slot() != buffer)
    }
}

/// The sticker that lies at a place, named by the place where it belongs.
pub(super) fn sticker_at(pieces: Cubies, place: Sticker) -> Sticker {
    let Some(slot) = place.slot() else { return place };
    let code = match slot {
        Slot::Corner(corner) => pieces.corners.code(corner.index()),
        Slot::Edge(edge) => pieces.edges.code(edge.index()),
    };
    let piece = usize::from(code & PIECE_MASK);
    let orientation = usize::from(code >> ORIENTATION_SHIFT);
    let home = match slot {
        Slot::Corner(_) => Slot::Corner(Corner::ALL[piece]),
        Slot::Edge(_) => Slot::Edge(Edge::ALL[piece]),
    };
    let sides = slot.stickers().len();
    let side = slot.stickers().iter().take_while(|&&other| other != place).count();
    home.stickers()[(side + sides - orientation) % sides]
}
