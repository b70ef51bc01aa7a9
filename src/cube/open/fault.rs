//! What can be wrong with pieces or stickers.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::cube::geometry::{CORNERS, EDGES, Face, Sticker, StickerSet};
use crate::cube::open::sticker_order::StickerOrder;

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
    /// The centres of a [`KPattern`](crate::cube::KPattern) are in none of the 24 grips. Names all six.
    NoSuchGrip,
}

/// How a message names a colour. A scan's labels may be of any type, so unless they are known to be
/// characters, a colour goes by the centre that has it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Colour {
    Label(char),
    OfCentre(Face),
    OfNoCentre,
}

/// What a scan showed at a fault. [`Pieces`](crate::cube::Pieces) show nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seen {
    /// The one colour that the fault's stickers share, or the colours of its first slot.
    pub(super) colours: [Option<Colour>; 3],
    /// Whether they are a real corner's, the wrong way round.
    pub(crate) is_mirrored: bool,
}

/// The stickers of a corner or an edge, in the order of its name.
#[derive(Clone, Copy)]
pub(super) struct Slot(pub(super) &'static [Sticker]);

/// One thing that is wrong with a cube, and the stickers to look at again.
///
/// Its message names the piece's place, its stickers and the colours that were seen there. When a
/// [`Cube`](crate::cube::Cube) is parsed those are the text's own symbols, and otherwise each colour
/// goes by its centre. `==` compares only the kind and the stickers.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) stickers: StickerSet,
    pub(crate) seen: Seen,
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.stickers) == (other.kind, other.stickers)
    }
}

impl Eq for Fault {}

impl Hash for Fault {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind, self.stickers).hash(state);
    }
}

impl Fault {
    pub(super) fn new(kind: FaultKind, stickers: impl IntoIterator<Item = Sticker>) -> Self {
        Self { kind, stickers: stickers.into_iter().collect(), seen: Seen::default() }
    }

    /// The slots that have all their stickers named.
    pub(super) fn slots(self) -> impl Iterator<Item = Slot> {
        let corners = CORNERS.stickers.iter().map(|stickers| Slot(stickers));
        let edges = EDGES.stickers.iter().map(|stickers| Slot(stickers));
        corners.chain(edges).filter(move |slot| slot.0.iter().all(|&at| self.stickers.contains(at)))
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
    pub(super) faults: Vec<Fault>,
    pub(super) legal_orders: Vec<StickerOrder>,
}

impl IllegalCube {
    /// The faults, by kind. There is at least one.
    #[must_use]
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The other orders in which the same 54 labels would be a legal cube. Each may give another
    /// cube, so choose by what wrote the string.
    #[must_use]
    pub fn legal_orders(&self) -> &[StickerOrder] {
        &self.legal_orders
    }

    /// The first of the [`legal_orders`](Self::legal_orders), of which there may be more.
    #[must_use]
    pub const fn legal_order(&self) -> Option<StickerOrder> {
        self.legal_orders.as_slice().first().copied()
    }
}
