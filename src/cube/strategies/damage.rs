//! Ways to make a cube illegal.

use crate::cube::geometry::{CORNERS, EDGES, Face, Sticker};
use crate::cube::open::{Pieces, Stickers, paint};
use crate::cube::state::Cube;

/// A rule that the pieces of a legal cube keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Law {
    /// Every piece exists. Stickers break this with mirrored corners or impossible edges, and
    /// pieces with a value out of range.
    RealPieces,
    /// No piece is there twice.
    EachPieceOnce,
    /// The twists add up to a multiple of 3.
    Twist,
    /// An even number of edges is flipped.
    Flip,
    /// The corners and the edges are permuted with the same parity.
    Parity,
}

/// The random choices behind one piece of damage: its manner, and two places.
pub(in crate::cube) type Picks = [Pick; 3];

/// A choice among any number of things, as a fraction of 2^32.
#[derive(Clone, Copy, Debug)]
pub(in crate::cube) struct Pick(pub(in crate::cube) u32);

impl Pick {
    pub(in crate::cube) fn index(self, count: usize) -> usize {
        ((u64::from(self.0) * count as u64) >> u32::BITS) as usize
    }
}

/// Two different numbers below `count`.
fn two_of(count: usize, [_, first, second]: Picks) -> (usize, usize) {
    let first = first.index(count);
    (first, (first + 1 + second.index(count - 1)) % count)
}

impl Law {
    /// Every law.
    pub const ALL: &[Self] =
        &[Self::RealPieces, Self::EachPieceOnce, Self::Twist, Self::Flip, Self::Parity];

    pub(super) fn break_pieces(self, cube: Cube, picks: Picks) -> Pieces {
        let mut pieces = cube.pieces();
        let ((corner, other_corner), (edge, other_edge)) = (two_of(8, picks), two_of(12, picks));
        let manner = picks[0].index(4);
        match (self, manner) {
            (Self::RealPieces, 0) => pieces.corners[corner] += 8,
            (Self::RealPieces, 1) => pieces.twists[corner] += 3,
            (Self::RealPieces, 2) => pieces.edges[edge] += 12,
            (Self::RealPieces, _) => pieces.flips[edge] += 2,
            // URF and ULB have the colours of UFL and UBR, and UR and DF those of UF and DR.
            (Self::EachPieceOnce, 0 | 1) => {
                replace(&mut pieces.corners, [0, 2], [1, 3], 4 * manner as u8)
            }
            (Self::EachPieceOnce, _) => {
                replace(&mut pieces.edges, [0, 5], [1, 4], 2 * (manner as u8 - 2))
            }
            (Self::Twist, _) => {
                pieces.twists[corner] = (pieces.twists[corner] + 1 + manner as u8 / 2) % 3
            }
            (Self::Flip, _) => pieces.flips[edge] ^= 1,
            (Self::Parity, 0 | 1) => pieces.corners.swap(corner, other_corner),
            (Self::Parity, _) => pieces.edges.swap(edge, other_edge),
        }
        pieces
    }

    pub(in crate::cube) fn break_stickers(self, cube: Cube, picks: Picks) -> Stickers<Face> {
        if self != Self::RealPieces {
            return paint(self.break_pieces(cube, picks).codes(), |face| face);
        }
        // The inverse says which slot each piece is in, and how far back it is turned there.
        let found = cube.inverse().pieces();
        let of_corner = |corner: usize, side: usize| {
            CORNERS.stickers[usize::from(found.corners[corner])]
                [(side + 3 - usize::from(found.twists[corner])) % 3]
        };
        let of_edge = |edge: usize, side: usize| {
            EDGES.stickers[usize::from(found.edges[edge])][side ^ usize::from(found.flips[edge])]
        };
        let [manner, first, second] = picks;
        let (corner, side, edge) = (first.index(8), second.index(3), first.index(4));
        let (one, other) = match manner.index(3) {
            // A top corner and a bottom one become mirror images of two others.
            0 => (of_corner(first.index(4), 0), of_corner(4 + second.index(4), 0)),
            1 => (of_corner(corner, (side + 1) % 3), of_corner(corner, (side + 2) % 3)),
            // Opposite edges, such as UR and DL, become UD and RL.
            _ => (of_edge(edge, 1), of_edge(4 + (edge + 2) % 4, 0)),
        };
        exchanged(cube, one, other)
    }
}

/// Replaces two pieces by two others. The same holds of the pieces `offset` further on.
fn replace(pieces: &mut [u8], old: [u8; 2], new: [u8; 2], offset: u8) {
    for piece in pieces {
        if let Some(at) = old.iter().position(|old| old + offset == *piece) {
            *piece = new[at] + offset;
        }
    }
}

pub(in crate::cube) fn exchanged(cube: Cube, one: Sticker, other: Sticker) -> Stickers<Face> {
    let mut stickers = cube.stickers();
    stickers.0.swap(one.index(), other.index());
    stickers
}

pub(super) fn misread(cube: Cube, [colour, place, _]: Picks) -> Stickers<Face> {
    recoloured(cube, Sticker::ALL[place.index(Sticker::ALL.len())], 1 + colour.index(5))
}

/// Gives one sticker the colour that is `shift` further on in [`Face::ALL`].
pub(in crate::cube) fn recoloured(cube: Cube, sticker: Sticker, shift: usize) -> Stickers<Face> {
    let mut stickers = cube.stickers();
    stickers[sticker] = Face::ALL[(stickers[sticker].index() + shift) % 6];
    stickers
}

pub(in crate::cube) fn letters(stickers: Stickers<Face>) -> Stickers {
    stickers.map(|face| face.letter().into())
}
