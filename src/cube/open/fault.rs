//! What can be wrong with pieces or stickers.

use alloc::vec::Vec;

use crate::cube::{
    geometry::{Sticker, StickerSet},
    open::StickerOrder,
};

/// The kind of a [`Fault`], and the stickers that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A colour is not on exactly nine stickers. Names those that it is on.
    WrongCount,
    /// Centres have the same colour. Names them.
    EqualCentres,
    /// No piece looks like the one in a slot; it may be a mirror image. Names that slot's stickers.
    NoSuchPiece,
    /// One piece is in several slots. Names their stickers.
    RepeatedPiece,
    /// The twists do not add up to a multiple of 3. Names every corner sticker: any may be wrong.
    Twist,
    /// An odd number of edges is flipped. Names every edge sticker.
    Flip,
    /// The corners and the edges are permuted with different parities. Names all but the centres.
    Parity,
}

/// One thing that is wrong with a cube, and the stickers to look at again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) stickers: StickerSet,
    /// The symbol on those stickers, where they share one and came from text.
    pub(crate) symbol: Option<char>,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, stickers: impl IntoIterator<Item = Sticker>) -> Self {
        Self { kind, stickers: stickers.into_iter().collect(), symbol: None }
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(self) -> FaultKind {
        self.kind
    }

    /// Where it is wrong, in the order of [`Sticker::ALL`].
    pub fn stickers(self) -> impl Iterator<Item = Sticker> + Clone {
        self.stickers.iter()
    }
}

/// Pieces or stickers that are not a legal cube, with every [`Fault`] that can be told.
///
/// Pieces can be told only once the centres differ. Twist is judged once every corner is a real
/// piece, flip once every edge is, and parity once every piece is there.
///
/// A count or a law names many stickers. To scan the fewest again, try
/// [`repairs`](crate::cube::Stickers::repairs) first, and then the faults that name one piece.
///
/// # Examples
///
/// ```
/// use tumble::cube::{FaultKind, Stickers};
///
/// // Two corners have been made mirror images.
/// let scan: Stickers = "UUDUUUUUURRRRRRRRRFFFFFFFFFDDUDDDDDDLLLLLLLLLBBBBBBBBB".parse()?;
/// let error = scan.to_cube().unwrap_err();
/// let fault = error.faults()[0];
/// assert_eq!(fault.kind(), FaultKind::NoSuchPiece);
/// assert_eq!(fault.stickers().map(|sticker| sticker.index()).collect::<Vec<_>>(), [2, 11, 45]);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct IllegalCube {
    pub(crate) faults: Vec<Fault>,
    pub(crate) legal_order: Option<StickerOrder>,
}

impl IllegalCube {
    /// The faults, by kind. There is at least one.
    #[must_use]
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Another order in which the same 54 labels would be a legal cube, if there is one.
    #[must_use]
    pub const fn legal_order(&self) -> Option<StickerOrder> {
        self.legal_order
    }
}
