//! The 54 places for a sticker.

use core::fmt;

use crate::constant::const_array;
use crate::cube::geometry::Face;
use crate::rotation::{Vector, cross, dot};
use crate::text::pad;

/// One of the 54 places for a sticker, or the sticker that belongs there.
///
/// `Display` writes its face and a number from 1 to 9. Its [`name`](Self::name) is the one that
/// cubers use, such as `UFR` for U9 and `RUF` for R1. `FromStr` reads both.
///
/// ```text
///          U1 U2 U3
///          U4 U5 U6
///          U7 U8 U9
/// L1 L2 L3 F1 F2 F3 R1 R2 R3 B1 B2 B3
/// L4 L5 L6 F4 F5 F6 R4 R5 R6 B4 B5 B6
/// L7 L8 L9 F7 F8 F9 R7 R8 R9 B7 B8 B9
///          D1 D2 D3
///          D4 D5 D6
///          D7 D8 D9
/// ```
///
/// # Examples
///
/// ```
/// use tumble::cube::{Face, Sticker};
///
/// let sticker = Sticker::ALL[14];
/// assert_eq!(sticker.to_string(), "R6");
/// assert_eq!((sticker.face(), sticker.row(), sticker.column()), (Face::R, 1, 2));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sticker(u8);

impl Sticker {
    /// Every place, in the order of a sticker string: U1 to U9, then R, F, D, L and B.
    pub const ALL: [Self; 54] = const_array!([Self(0); 54], |index| Self(index as u8));

    /// The position of this place in [`ALL`](Self::ALL) and in a sticker string.
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face that it is on.
    #[must_use]
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 9]
    }

    /// Its row on that face as the net shows it, from 0 at the top.
    #[must_use]
    pub const fn row(self) -> usize {
        self.index() % 9 / 3
    }

    /// Its column on that face as the net shows it, from 0 at the left.
    #[must_use]
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    #[inline]
    pub(crate) const fn centre(face: Face) -> Self {
        Self::ALL[9 * face.index() + 4]
    }

    /// The sticker that the piece at `piece`, with coordinates from -1 to 1, has on `face`.
    pub(crate) const fn at(face: Face, piece: Vector) -> Self {
        let [right, down] = directions_in_net(face);
        Self::ALL[9 * face.index() + (4 + 3 * dot(piece, down) + dot(piece, right)) as usize]
    }

    /// Where its piece is, with coordinates from -1 to 1.
    pub(crate) const fn piece(self) -> Vector {
        let ([right, down], normal) = (directions_in_net(self.face()), self.face().normal());
        let (across, below) = (self.column() as i32 - 1, self.row() as i32 - 1);
        const_array!([0; 3], |axis| normal[axis] + across * right[axis] + below * down[axis])
    }

    /// The row, of 9, and the column, of 12, in the net.
    pub(crate) const fn place_in_net(self) -> (usize, usize) {
        let (top, left) = [(0, 3), (3, 6), (3, 3), (6, 3), (3, 0), (3, 9)][self.face().index()];
        (top + self.row(), left + self.column())
    }
}

/// The directions in space that are right and down on a face of the net.
pub(crate) const fn directions_in_net(face: Face) -> [Vector; 2] {
    let below = match face {
        Face::U => Face::F,
        Face::D => Face::B,
        _ => Face::D,
    };
    [cross(face.normal(), below.normal()), below.normal()]
}

impl fmt::Display for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write!(out, "{}{}", self.face(), self.index() % 9 + 1))
    }
}

impl fmt::Debug for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct StickerSet(u64);

impl StickerSet {
    pub(crate) const fn contains(self, sticker: Sticker) -> bool {
        self.0 >> sticker.0 & 1 == 1
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Sticker> + Clone {
        Sticker::ALL.into_iter().filter(move |&sticker| self.contains(sticker))
    }
}

impl FromIterator<Sticker> for StickerSet {
    fn from_iter<I: IntoIterator<Item = Sticker>>(stickers: I) -> Self {
        Self(stickers.into_iter().fold(0, |set, sticker| set | 1 << sticker.0))
    }
}

/// The stickers, with spaces between them.
impl fmt::Debug for StickerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(at, sticker)| write!(f, "{}{sticker}", if at == 0 { "" } else { " " }))
    }
}
