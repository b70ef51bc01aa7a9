//! What the table sees of where the corners are.

use alloc::vec::Vec;

use crate::cube::{
    packed::{Arrangement, spread::Planes},
    solve::search::optimal::upright::{UPRIGHTS, Upright, examples},
};

/// No turn of U or D changes any of these in the solved cube, which the search relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CornerDetail {
    Nothing,
    /// Which corners belong in one layer together.
    Layers,
    /// That, and which layer is U.
    NamedLayers,
    /// The layers, and which corners belong on one diagonal of a layer.
    Diagonals,
    /// That, and which layer is U.
    NamedDiagonals,
}

impl CornerDetail {
    pub(super) const fn classes(self) -> usize {
        match self {
            Self::Nothing => 1,
            Self::Layers => 35,
            Self::NamedLayers => 70,
            Self::Diagonals => 35 * 9,
            Self::NamedDiagonals => 70 * 9,
        }
    }

    /// The bits of [`Planes::corner_homes`] that matter.
    const fn seen(self) -> u16 {
        match self {
            Self::Nothing => 0,
            Self::Layers | Self::NamedLayers => 0xff,
            Self::Diagonals | Self::NamedDiagonals => 0xffff,
        }
    }

    /// The same for all [`Planes::corner_homes`] of one class.
    fn key(self, homes: u16) -> u16 {
        // Of a set and the rest of the whole, the lesser stands for both.
        let unnamed = |set: u8, whole: u8| (set & whole).min(!set & whole);
        let [lower, diagonal] = (homes & self.seen()).to_le_bytes();
        let is_named = matches!(self, Self::NamedLayers | Self::NamedDiagonals);
        let layer = if is_named { lower } else { unnamed(lower, u8::MAX) };
        u16::from_le_bytes([layer, unnamed(diagonal, lower) | unnamed(diagonal, !lower)])
    }

    /// A cube of each class, in order.
    pub(super) fn examples(self) -> Vec<Arrangement> {
        examples(|planes| self.key(planes.corner_homes()))
    }
}

pub(super) struct CornerClasses {
    seen: u16,
    by_homes: Vec<u16>,
    images: Vec<[u16; UPRIGHTS]>,
}

impl CornerClasses {
    pub(super) fn new(detail: CornerDetail) -> Self {
        let examples = detail.examples();
        let key = |&cube: &Arrangement| detail.key(Planes::of(cube).corner_homes());
        let keys: Vec<u16> = examples.iter().map(key).collect();
        let class = |key: u16| keys.partition_point(|&lesser| lesser < key) as u16;
        let symmetries = Upright::symmetries();
        let images = |&cube| symmetries.map(|symmetry| class(key(&symmetry.of_pieces(cube))));
        Self {
            seen: detail.seen(),
            by_homes: (0..=detail.seen()).map(|homes| class(detail.key(homes))).collect(),
            images: examples.iter().map(images).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn class(&self, homes: u16) -> u16 {
        self.by_homes[usize::from(homes & self.seen)]
    }

    #[inline(always)]
    pub(super) fn image(&self, class: u16, upright: Upright) -> usize {
        self.images[usize::from(class)][upright.index()].into()
    }
}
