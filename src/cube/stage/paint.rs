//! Labels on the stickers of the solved cube.

use crate::constant::{const_array, const_for};
use crate::cube::geometry::{Sticker, Symmetry};

/// The label of the stickers that do not matter.
pub(super) const GREY: u8 = 0;

/// Every label is below this.
pub(super) const LABELS: usize = 64;

/// A label for each sticker. Those that are not grey count from 1 in order of first use, and each
/// centre has one of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Paint([u8; 54]);

impl Paint {
    /// From any labels below [`LABELS`].
    pub(super) const fn new(labels: [u8; 54]) -> Self {
        Self::of_pairs(labels, [GREY; 54])
    }

    /// A label for each pair of labels. Only two greys make grey.
    pub(super) const fn and(self, other: Self) -> Self {
        Self::of_pairs(self.0, other.0)
    }

    const fn of_pairs(first: [u8; 54], second: [u8; 54]) -> Self {
        let mut names = [[GREY; LABELS]; LABELS];
        let (mut labels, mut used) = ([GREY; 54], 0);
        const_for!(sticker in 0..54 => {
            let (first, second) = (first[sticker], second[sticker]);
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
    pub(super) fn pattern(self) -> Self {
        Self::new(self.0.map(|label| label + 1))
    }

    pub(super) const fn labels(self) -> [u8; 54] {
        self.0
    }
}
