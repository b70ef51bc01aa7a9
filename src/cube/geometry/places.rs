//! Where stickers and pieces can be: the 54 places for a sticker, and the 20 slots that they make.

use core::fmt;
use core::str::FromStr;

use crate::constant::{const_array, const_for};
use crate::cube::geometry::Face::{B, D, F, L, R, U};
use crate::cube::geometry::{Face, Symmetry};
use crate::rotation::{Vector, dot};
use crate::text::{ParseError, Source, pad};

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

    /// Its face, and then the other faces of its piece: U or D, then F or B, then R or L.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Sticker;
    ///
    /// let sticker: Sticker = "RFU".parse()?;
    /// assert_eq!((sticker.name(), sticker.to_string()), ("RUF", "R1".into()));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn name(self) -> &'static str {
        static NAMES: [[u8; 3]; 54] =
            const_array!([[b' '; 3]; 54], |index| Sticker::ALL[index].padded_name());
        str::from_utf8(NAMES[self.index()].trim_ascii_end()).expect("the letters are ASCII")
    }

    /// The slot that it is part of, or `None` for a centre.
    #[must_use]
    pub fn slot(self) -> Option<Slot> {
        Slot::ALL.into_iter().find(|slot| slot.stickers().contains(&self))
    }

    /// The letters of its name, and then spaces.
    const fn padded_name(self) -> [u8; 3] {
        let mut name = [self.face().letter(), b' ', b' '];
        let mut len = 1;
        const_for!(at in 0..6 => {
            let face = [U, D, F, B, R, L][at];
            let piece_touches_face = dot(self.piece_position(), face.normal()) == 1;
            if piece_touches_face && face.index() != self.face().index() {
                name[len] = face.letter();
                len += 1;
            }
        });
        name
    }

    /// From 1 to 9 on its face.
    const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Whether a word is its face and then its number or its piece's other faces.
    fn is_named(self, word: &str) -> bool {
        let Some((first, rest)) = word.as_bytes().split_first() else { return false };
        if !first.eq_ignore_ascii_case(&self.face().letter()) {
            return false;
        }
        if rest == [b'0' + self.number()] {
            return true;
        }
        let other_faces = &self.name().as_bytes()[1..];
        rest.len() == other_faces.len() && other_faces.iter().all(|&face| has_letter(rest, face))
    }

    #[inline]
    pub(crate) const fn centre(face: Face) -> Self {
        Self::ALL[9 * face.index() + 4]
    }

    /// The sticker on `face` of the piece at `position`, with coordinates from -1 to 1.
    pub(crate) const fn at(face: Face, position: Vector) -> Self {
        let [right, down] = face.directions_in_net();
        let row = 1 + dot(position, down);
        let column = 1 + dot(position, right);
        Self::ALL[9 * face.index() + (3 * row + column) as usize]
    }

    /// Where its piece is, with coordinates from -1 to 1.
    pub(crate) const fn piece_position(self) -> Vector {
        let normal = self.face().normal();
        let [right, down] = self.face().directions_in_net();
        let across = self.column() as i32 - 1;
        let below = self.row() as i32 - 1;
        const_array!([0; 3], |axis| normal[axis] + across * right[axis] + below * down[axis])
    }

    /// The place that a symmetry takes this one to.
    pub(crate) const fn transform(self, symmetry: Symmetry) -> Self {
        Self::at(self.face().transform(symmetry), symmetry.of_point(self.piece_position()))
    }

    /// The row, of 9, and the column, of 12, in the net.
    pub(crate) const fn place_in_net(self) -> (usize, usize) {
        let (top, left) = [(0, 3), (3, 6), (3, 3), (6, 3), (3, 0), (3, 9)][self.face().index()];
        (top + self.row(), left + self.column())
    }
}

impl fmt::Display for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write!(out, "{}{}", self.face(), self.number()))
    }
}

impl fmt::Debug for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads its face and then the other faces of its piece in either order, such as `RFU` or `RUF`, or
/// its face and number, such as `R1`. Letters may be in either case.
impl FromStr for Sticker {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected =
            "a sticker's face and then its piece's others, such as RUF, or its number, such as R1";
        Source(text).read_word(expected, |word| {
            Self::ALL.into_iter().find(|sticker| sticker.is_named(word))
        })
    }
}

/// In either case.
fn has_letter(word: &[u8], letter: u8) -> bool {
    word.iter().any(|other| other.eq_ignore_ascii_case(&letter))
}

/// One bit for each of [`Sticker::ALL`].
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
        let mut separator = "";
        for sticker in self.iter() {
            write!(f, "{separator}{sticker}")?;
            separator = " ";
        }
        Ok(())
    }
}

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

    /// Whether a word has its letters, in any order and either case.
    fn is_named(self, word: &str) -> bool {
        word.len() == self.stickers().len()
            && self.faces().all(|face| has_letter(word.as_bytes(), face.letter()))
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

/// The index of the one of `slots` that the text names.
fn read_slot(text: &str, slots: &[Slot], expected: &str) -> Result<usize, ParseError> {
    Source(text).read_word(expected, |word| slots.iter().position(|slot| slot.is_named(word)))
}

impl FromStr for Slot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "the two or three faces that meet at a slot, such as DF or URF";
        Ok(Self::ALL[read_slot(text, &Self::ALL, expected)?])
    }
}

impl FromStr for Corner {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "the three faces that meet at a corner, such as URF";
        Ok(Self::ALL[read_slot(text, &Self::ALL.map(Slot::Corner), expected)?])
    }
}

impl FromStr for Edge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "the two faces that meet at an edge, such as DF";
        Ok(Self::ALL[read_slot(text, &Self::ALL.map(Slot::Edge), expected)?])
    }
}

/// Each name goes clockwise round its corner.
pub(crate) static CORNERS: Slots<8, 3> = Slots::new([
    [U, R, F],
    [U, F, L],
    [U, L, B],
    [U, B, R],
    [D, F, R],
    [D, L, F],
    [D, B, L],
    [D, R, B],
]);

#[rustfmt::skip]
pub(crate) static EDGES: Slots<12, 2> = Slots::new([
    [U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R],
]);

/// The `N` slots for pieces with `SIDES` stickers. A piece is named for its home slot.
pub(crate) struct Slots<const N: usize, const SIDES: usize> {
    pub(crate) names: [[Face; SIDES]; N],
    /// With coordinates from -1 to 1.
    pub(crate) positions: [Vector; N],
    pub(crate) stickers: [[Sticker; SIDES]; N],
}

impl<const N: usize, const SIDES: usize> Slots<N, SIDES> {
    const fn new(names: [[Face; SIDES]; N]) -> Self {
        let mut positions = [[0; 3]; N];
        let mut stickers = [[Sticker::ALL[0]; SIDES]; N];
        const_for!(slot in 0..N => {
            positions[slot] = position_between(names[slot]);
            const_for!(side in 0..SIDES => {
                stickers[slot][side] = Sticker::at(names[slot][side], positions[slot]);
            });
        });
        Self { names, positions, stickers }
    }
}

/// Where these faces meet: the sum of their normals.
const fn position_between<const SIDES: usize>(faces: [Face; SIDES]) -> Vector {
    const_array!([0; 3], |axis| {
        let mut sum = 0;
        const_for!(side in 0..SIDES => { sum += faces[side].normal()[axis]; });
        sum
    })
}
