//! The names of the slots, as types.

use core::fmt;
use core::str::FromStr;

use crate::constant::const_array;
use crate::cube::geometry::{CORNERS, EDGES, Face, Sticker};
use crate::text::{ParseError, Source, pad};

/// One of the 8 slots for a corner, or the piece that belongs there.
///
/// Each name goes clockwise round its corner. `FromStr` takes the letters in any order and either
/// case.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Corner, Cube};
///
/// let pieces = Cube::SOLVED.apply(&"R".parse()?).at_home().pieces();
/// let arrived = Corner::ALL[usize::from(pieces.corners[Corner::URF.index()])];
/// assert_eq!(arrived.to_string(), "DFR");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name lists its faces")]
#[rustfmt::skip]
pub enum Corner { URF, UFL, ULB, UBR, DFR, DLF, DBL, DRB }

/// One of the 12 slots for an edge, or the piece that belongs there.
///
/// `FromStr` takes the letters in either order and either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name lists its faces")]
#[rustfmt::skip]
pub enum Edge { UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL, BR }

/// A [`Corner`] or an [`Edge`], for lists that hold both.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Goal, Slot};
///
/// let block: Vec<Slot> = "DBL DL DB lb".split(' ').map(str::parse).collect::<Result<_, _>>()?;
/// assert_eq!(block[3].to_string(), "BL");
/// assert_eq!(Goal::solving(block), Goal::BLOCK_2X2X2);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// A slot with three stickers.
    Corner(Corner),
    /// A slot with two stickers.
    Edge(Edge),
}

impl Corner {
    /// Every corner, in the order of [`Pieces::corners`](crate::cube::Pieces::corners).
    pub const ALL: [Self; 8] = {
        use Corner::*;
        [URF, UFL, ULB, UBR, DFR, DLF, DBL, DRB]
    };

    /// The position of this corner in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its stickers, in the order of its name.
    #[must_use]
    pub const fn stickers(self) -> [Sticker; 3] {
        CORNERS.stickers[self.index()]
    }
}

impl Edge {
    /// Every edge, in the order of [`Pieces::edges`](crate::cube::Pieces::edges).
    pub const ALL: [Self; 12] = {
        use Edge::*;
        [UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL, BR]
    };

    /// The position of this edge in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its stickers, in the order of its name.
    #[must_use]
    pub const fn stickers(self) -> [Sticker; 2] {
        EDGES.stickers[self.index()]
    }
}

impl Slot {
    /// Every slot: the corners, and then the edges.
    pub const ALL: [Self; 20] = const_array!([Self::Edge(Edge::UR); 20], |index| {
        if index < 8 { Self::Corner(Corner::ALL[index]) } else { Self::Edge(Edge::ALL[index - 8]) }
    });

    /// The position of this slot in [`ALL`](Self::ALL).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Corner(corner) => corner.index(),
            Self::Edge(edge) => 8 + edge.index(),
        }
    }

    /// Its stickers, in the order of its name.
    #[must_use]
    pub const fn stickers(self) -> &'static [Sticker] {
        match self {
            Self::Corner(corner) => &CORNERS.stickers[corner.index()],
            Self::Edge(edge) => &EDGES.stickers[edge.index()],
        }
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        self.stickers().iter().map(|sticker| sticker.face())
    }
}

impl From<Corner> for Slot {
    fn from(corner: Corner) -> Self {
        Self::Corner(corner)
    }
}

impl From<Edge> for Slot {
    fn from(edge: Edge) -> Self {
        Self::Edge(edge)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| self.faces().try_for_each(|face| write!(out, "{face}")))
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Slot::from(*self).fmt(f)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Slot::from(*self).fmt(f)
    }
}

/// The one of `slots` whose letters the text has, in any order and either case.
fn read<T: Copy + Into<Slot>>(text: &str, slots: &[T], expected: &str) -> Result<T, ParseError> {
    Source(text).read_word(expected, |word| {
        let has =
            |face: Face| word.bytes().any(|letter| letter.eq_ignore_ascii_case(&face.letter()));
        let is_named = |slot: Slot| word.len() == slot.stickers().len() && slot.faces().all(has);
        slots.iter().copied().find(|&slot| is_named(slot.into()))
    })
}

impl FromStr for Slot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, &Self::ALL, "the two or three faces that meet at a slot, such as DF or URF")
    }
}

impl FromStr for Corner {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, &Self::ALL, "the three faces that meet at a corner, such as URF")
    }
}

impl FromStr for Edge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, &Self::ALL, "the two faces that meet at an edge, such as DF")
    }
}
