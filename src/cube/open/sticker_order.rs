//! The orders in which other programs list the stickers.

use core::fmt;

use crate::cube::geometry::{Face, Sticker};

/// An order for the 54 stickers of a string. Each face is read as the net shows it.
///
/// The order is chosen by name and never detected, since one string can be legal in two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StickerOrder {
    /// Face by face, as Kociemba's solver has them and as this crate writes them.
    #[default]
    Urfdlb,
    /// Face by face, in the order that the faces have in the net.
    Ulfrbd,
    /// The net row by row: three rows of 3, three of 12 and three of 3.
    NetRows,
}

impl StickerOrder {
    /// All but the default.
    pub(crate) const OTHERS: [Self; 2] = [Self::Ulfrbd, Self::NetRows];

    /// Where a string in this order has a sticker.
    pub(super) const fn position(self, sticker: Sticker) -> usize {
        let on_face = sticker.index() % 9;
        let (row, column) = sticker.place_in_net();
        match (self, sticker.face()) {
            (Self::Urfdlb, _) | (_, Face::U) => sticker.index(),
            (_, Face::D) => 45 + on_face,
            (Self::Ulfrbd, _) => 9 + column / 3 * 9 + on_face,
            (Self::NetRows, _) => 9 + (row - 3) * 12 + column,
        }
    }

    /// The stickers as a string in this order has them.
    pub(crate) fn stickers(self) -> [Sticker; 54] {
        let mut stickers = Sticker::ALL;
        for sticker in Sticker::ALL {
            stickers[self.position(sticker)] = sticker;
        }
        stickers
    }
}

impl fmt::Display for StickerOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Urfdlb => "URFDLB",
            Self::Ulfrbd => "ULFRBD",
            Self::NetRows => "of the net's rows",
        })
    }
}
