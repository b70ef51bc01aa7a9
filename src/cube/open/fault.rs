//! What can be wrong with pieces or stickers, and how messages say it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::cube::geometry::{Corner, Face, Slot, Sticker, StickerSet};
use crate::cube::open::StickerOrder;
use crate::text::quote;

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
pub(super) enum ColourName {
    Label(char),
    OfCentre(Face),
    OfNoCentre,
}

impl fmt::Display for ColourName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Label(label) => write!(f, "{}", quote(label.encode_utf8(&mut [0; 4]))),
            Self::OfCentre(face) => write!(f, "the {face} centre's colour"),
            Self::OfNoCentre => f.write_str("a colour of no centre"),
        }
    }
}

/// What a scan showed at a fault. [`Pieces`](crate::cube::Pieces) show nothing.
#[derive(Clone, Copy, Debug, Default)]
struct Seen {
    /// The one colour that the fault's stickers share, or the colours of its first slot.
    colours: [Option<ColourName>; 3],
    /// Whether they are a real corner's, the wrong way round.
    is_mirrored: bool,
}

/// One thing that is wrong with a cube, and the stickers to look at again.
///
/// Its message names the piece's place, its stickers and the colours that were seen there. When a
/// [`Cube`](crate::cube::Cube) is parsed those are the text's own symbols, and otherwise each colour
/// goes by its centre. `==` compares only the kind and the stickers.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    kind: FaultKind,
    stickers: StickerSet,
    seen: Seen,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, stickers: impl IntoIterator<Item = Sticker>) -> Self {
        Self { kind, stickers: stickers.into_iter().collect(), seen: Seen::default() }
    }

    /// The same fault with what a scan shows there, for its message.
    pub(super) fn with_colours(
        mut self,
        colour_of: &dyn Fn(Sticker) -> ColourName,
        is_mirrored: &dyn Fn(Corner) -> bool,
    ) -> Self {
        match (self.kind, self.slots().next()) {
            (FaultKind::WrongCount | FaultKind::EqualCentres, _) => {
                self.seen.colours[0] = self.stickers().next().map(colour_of);
            }
            (FaultKind::NoSuchPiece | FaultKind::RepeatedPiece, Some(slot)) => {
                for (side, &sticker) in slot.stickers().iter().enumerate() {
                    self.seen.colours[side] = Some(colour_of(sticker));
                }
                self.seen.is_mirrored = matches!(slot, Slot::Corner(corner) if is_mirrored(corner));
            }
            _ => {}
        }
        self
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

    /// Whether it is at a corner that shows a real one's colours the wrong way round.
    pub(crate) const fn is_mirrored_corner(self) -> bool {
        self.seen.is_mirrored
    }

    /// The slots that have all their stickers named.
    fn slots(self) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |slot| {
            slot.stickers().iter().all(|&sticker| self.stickers.contains(sticker))
        })
    }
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stickers = self.stickers;
        let colours = list(&mut self.seen.colours.iter().flatten().map(ColourName::to_string));
        let slots = list(&mut self.slots().map(with_stickers));
        let piece = match self.slots().next() {
            _ if self.is_mirrored_corner() => "mirrored corner",
            Some(Slot::Corner(_)) => "corner",
            _ => "edge",
        };
        match self.kind {
            FaultKind::WrongCount => {
                let count = stickers.len();
                let noun = if count == 1 { "sticker" } else { "stickers" };
                write!(f, "{colours} is on {count} {noun} ({stickers:?}), expected 9")
            }
            FaultKind::EqualCentres => {
                write!(f, "{colours} is on the centres {stickers:?}, expected six different ones")
            }
            FaultKind::NoSuchPiece if colours.is_empty() => {
                write!(f, "the {piece} at {slots} has a number or an orientation out of range")
            }
            FaultKind::NoSuchPiece => {
                write!(f, "no piece looks like the {piece} at {slots}, which shows {colours}")
            }
            FaultKind::RepeatedPiece if colours.is_empty() => {
                write!(f, "one {piece} is repeated, at {slots}")
            }
            FaultKind::RepeatedPiece => {
                write!(f, "the {piece} that shows {colours} is repeated, at {slots}")
            }
            FaultKind::NoSuchGrip => {
                f.write_str("the centres are those of no real cube, in any grip")
            }
            FaultKind::Twist => f.write_str("a corner is twisted"),
            FaultKind::Flip => f.write_str("an edge is flipped"),
            FaultKind::Parity => f.write_str("two pieces are exchanged (the parities differ)"),
        }
    }
}

/// `URF (U9 R1 F3)`.
fn with_stickers(slot: Slot) -> String {
    let stickers: Vec<String> = slot.stickers().iter().map(Sticker::to_string).collect();
    format!("{slot} ({})", stickers.join(" "))
}

/// `a`, `a and b`, or `a, b and c`.
fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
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
    faults: Vec<Fault>,
    legal_orders: Vec<StickerOrder>,
}

impl IllegalCube {
    pub(super) const fn new(faults: Vec<Fault>, legal_orders: Vec<StickerOrder>) -> Self {
        Self { faults, legal_orders }
    }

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

/// Where another order is legal, the faults are most likely its doing, and are left out.
impl fmt::Display for IllegalCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.legal_orders.is_empty() {
            f.write_str("not a legal cube")?;
            for (at, fault) in self.faults.iter().enumerate() {
                let separator = if at == 0 { ':' } else { ';' };
                write!(f, "{separator} {fault}")?;
            }
            return Ok(());
        }
        for (at, order) in self.legal_orders.iter().enumerate() {
            let opening = if at == 0 { "a legal cube" } else { " and" };
            write!(f, "{opening} in the order {order}")?;
        }
        f.write_str(", but not as URFDLB")
    }
}
