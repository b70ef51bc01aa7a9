//! Labels on the stickers of the solved cube.

use crate::constant::{const_array, const_for};
use crate::cube::geometry::{Corner, Edge, Slot, Sticker, Symmetry};

/// The label of the stickers that do not matter.
pub(super) const GREY: u8 = 0;

/// Every label is below this.
const LABELS: usize = 64;

/// A label for each sticker. Those that are not grey count from 1 in order of first use, and each
/// centre has one of its own.
#[derive(Clone, Copy)]
pub(super) struct Paint([u8; 54]);

impl Paint {
    /// From any labels below [`LABELS`].
    const fn new(labels: [u8; 54]) -> Self {
        Self::of_pairs(labels, [GREY; 54])
    }

    /// A label for each pair of labels. Only two greys make grey.
    pub(super) const fn and(self, other: Self) -> Self {
        Self::of_pairs(self.0, other.0)
    }

    const fn of_pairs(first: [u8; 54], second: [u8; 54]) -> Self {
        let mut names = [[GREY; LABELS]; LABELS];
        let mut labels = [GREY; 54];
        let mut used = 0;
        const_for!(sticker in 0..54 => {
            let first = first[sticker];
            let second = second[sticker];
            let is_centre = sticker % 9 == 4;
            if is_centre {
                used += 1;
                labels[sticker] = used;
            } else if first != GREY || second != GREY {
                let name = &mut names[first as usize][second as usize];
                if *name == GREY {
                    used += 1;
                    *name = used;
                }
                labels[sticker] = *name;
            }
        });
        Self(labels)
    }

    pub(super) const fn transform(self, symmetry: Symmetry) -> Self {
        let back = symmetry.inverse();
        Self::new(const_array!([GREY; 54], |at| self.0[Sticker::ALL[at].transform(back).index()]))
    }

    /// The same for all paints that differ only in the names of their labels, grey among them.
    pub(super) fn normalised(self) -> Self {
        Self::new(self.0.map(|label| label + 1))
    }

    pub(super) const fn labels(self) -> [u8; 54] {
        self.0
    }
}

/// Paint in the making. Labels 1 to 54 are each one sticker's own, and those above are shared.
/// Corners and edges share none, so that a goal joined to one that it implies stays the same.
#[derive(Clone, Copy)]
pub(super) struct Canvas([u8; 54]);

impl Canvas {
    pub(super) const BLANK: Self = Self([GREY; 54]);

    /// Stickers share a label here if they do in `labels`, where `None` is grey.
    pub(super) fn from_labels<L: PartialEq>(labels: &[Option<L>; 54]) -> Self {
        let mut canvas = Self::BLANK;
        for (at, label) in labels.iter().enumerate() {
            if label.is_some()
                && let Some(first_use) = labels.iter().position(|other| other == label)
            {
                canvas.0[at] = first_use as u8 + 1;
            }
        }
        canvas
    }

    /// The first of four labels for this kind of piece: one for each axis, and one for orientation.
    const fn shared_labels(slot: Slot) -> u8 {
        if matches!(slot, Slot::Corner(_)) { 55 } else { 59 }
    }

    pub(super) const fn solved(mut self, slot: Slot) -> Self {
        let stickers = slot.stickers();
        const_for!(side in 0..stickers.len() => {
            self.0[stickers[side].index()] = stickers[side].index() as u8 + 1;
        });
        self
    }

    pub(super) const fn oriented(mut self, slot: Slot) -> Self {
        self.0[slot.stickers()[0].index()] = Self::shared_labels(slot) + 3;
        self
    }

    /// Opposite faces look alike.
    const fn on_axes(mut self, slot: Slot) -> Self {
        let stickers = slot.stickers();
        const_for!(side in 0..stickers.len() => {
            let axis = stickers[side].face().axis() as u8;
            self.0[stickers[side].index()] = Self::shared_labels(slot) + axis;
        });
        self
    }

    pub(super) const fn solving(mut self, corners: &[Corner], edges: &[Edge]) -> Self {
        const_for!(at in 0..corners.len() => { self = self.solved(Slot::Corner(corners[at])); });
        const_for!(at in 0..edges.len() => { self = self.solved(Slot::Edge(edges[at])); });
        self
    }

    pub(super) const fn orienting(mut self, corners: &[Corner], edges: &[Edge]) -> Self {
        const_for!(at in 0..corners.len() => { self = self.oriented(Slot::Corner(corners[at])); });
        const_for!(at in 0..edges.len() => { self = self.oriented(Slot::Edge(edges[at])); });
        self
    }

    pub(super) const fn by_axis(mut self, corners: &[Corner], edges: &[Edge]) -> Self {
        const_for!(at in 0..corners.len() => { self = self.on_axes(Slot::Corner(corners[at])); });
        const_for!(at in 0..edges.len() => { self = self.on_axes(Slot::Edge(edges[at])); });
        self
    }

    pub(super) const fn finish(self) -> Paint {
        Paint::new(self.0)
    }
}
