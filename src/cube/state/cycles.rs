//! Where each sticker belongs, traced as a blindfolded solver does.

use alloc::vec;
use alloc::vec::Vec;

use crate::cube::geometry::{Slot, Sticker};
use crate::cube::packed::{ORIENTATION_SHIFT, PIECE_MASK};
use crate::cube::state::Cube;

/// The corners or the edges of a cube, traced from a buffer. See [`Cube::cycles`].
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
    /// The memo: the places to exchange with the buffer, one after another, cycle breaks included.
    /// After those, every piece of this kind is in place, and only the buffer and the
    /// [`misoriented`](Self::misoriented) can be turned wrongly.
    pub fn targets(&self) -> impl Iterator<Item = Sticker> + Clone {
        let buffer = self.buffer.slot();
        self.cycles.iter().flatten().copied().filter(move |place| place.slot() != buffer)
    }
}

impl Cube {
    /// The sticker that lies at a place, named by the place where it belongs.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let cube = Cube::SOLVED.apply(&"R".parse()?).at_home();
    /// assert_eq!(cube.sticker_at("UFR".parse()?).name(), "FDR");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn sticker_at(self, place: Sticker) -> Sticker {
        let Some(slot) = place.slot() else { return place };
        let (code, first_of_kind) = match slot {
            Slot::Corner(corner) => (self.0.corners.code(corner.index()), 0),
            Slot::Edge(edge) => (self.0.edges.code(edge.index()), 8),
        };
        let home = Slot::ALL[first_of_kind + usize::from(code & PIECE_MASK)].stickers();
        let side = slot.stickers().iter().take_while(|&&other| other != place).count();
        home[(side + home.len() - usize::from(code >> ORIENTATION_SHIFT)) % home.len()]
    }

    /// The cycles of the corners or of the edges, whichever `buffer` is on. A centre has none.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Algorithm, Cube, Sticker};
    ///
    /// // Which case does this commutator solve?
    /// let commutator: Algorithm = "[R U R', D]".parse()?;
    /// let cube = Cube::SOLVED.apply(&commutator.inverse()).at_home();
    /// let corners = cube.cycles("UFR".parse()?);
    /// assert!(corners.targets().map(Sticker::name).eq(["RDF", "FDL"]));
    /// assert!(corners.misoriented.is_empty() && cube.cycles("UF".parse()?).cycles.is_empty());
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn cycles(self, buffer: Sticker) -> StickerCycles {
        let sides = buffer.slot().map_or(1, |slot| slot.stickers().len());
        let slots = Slot::ALL.into_iter().filter(|slot| slot.stickers().len() == sides);
        let is_home = |place: Sticker| self.sticker_at(place).slot() == place.slot();
        let mut cycles: Vec<Vec<Sticker>> = Vec::new();
        for start in [buffer].into_iter().chain(slots.clone().map(|slot| slot.stickers()[0])) {
            if !is_home(start) && cycles.iter().flatten().all(|seen| seen.slot() != start.slot()) {
                cycles.push(self.cycle_from(start));
            }
        }
        let misoriented = slots.filter_map(|slot| {
            let (&first, others) = slot.stickers().split_first()?;
            others.iter().copied().find(|&place| self.sticker_at(place) == first)
        });
        StickerCycles { buffer, cycles, misoriented: misoriented.collect() }
    }

    fn cycle_from(self, start: Sticker) -> Vec<Sticker> {
        let (mut cycle, mut place) = (vec![start], start);
        loop {
            place = self.sticker_at(place);
            cycle.push(place);
            if place.slot() == start.slot() {
                return cycle;
            }
        }
    }
}
