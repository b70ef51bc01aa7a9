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
pub(in crate::cube) struct Pick(u32);

impl Pick {
    pub(in crate::cube) const fn new(fraction: u32) -> Self {
        Self(fraction)
    }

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
        let (corner, other_corner) = two_of(8, picks);
        let (edge, other_edge) = two_of(12, picks);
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
        let inverse = cube.inverse().pieces();
        let [manner, first, second] = picks;
        match manner.index(3) {
            // A top corner and a bottom one become mirror images of two others.
            0 => {
                let top = corner_sticker(&inverse, first.index(4), 0);
                let bottom = corner_sticker(&inverse, 4 + second.index(4), 0);
                exchanged(cube, top, bottom)
            }
            // One corner becomes its own mirror image.
            1 => {
                let corner = first.index(8);
                let kept_side = second.index(3);
                let one = corner_sticker(&inverse, corner, (kept_side + 1) % 3);
                let other = corner_sticker(&inverse, corner, (kept_side + 2) % 3);
                exchanged(cube, one, other)
            }
            // Opposite edges, such as UR and DL, become UD and RL.
            _ => {
                let edge = first.index(4);
                let top = edge_sticker(&inverse, edge, 1);
                let bottom = edge_sticker(&inverse, 4 + (edge + 2) % 4, 0);
                exchanged(cube, top, bottom)
            }
        }
    }
}

/// Where this side of a corner is on a cube. The cube's `inverse` says which slot each piece is in,
/// and how far back it is turned there.
fn corner_sticker(inverse: &Pieces, corner: usize, side: usize) -> Sticker {
    let slot = usize::from(inverse.corners[corner]);
    let twist = usize::from(inverse.twists[corner]);
    CORNERS.stickers[slot][(side + 3 - twist) % 3]
}

/// The same for an edge.
fn edge_sticker(inverse: &Pieces, edge: usize, side: usize) -> Sticker {
    let slot = usize::from(inverse.edges[edge]);
    let flip = usize::from(inverse.flips[edge]);
    EDGES.stickers[slot][side ^ flip]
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
    let sticker = Sticker::ALL[place.index(Sticker::ALL.len())];
    recoloured(cube, sticker, 1 + colour.index(5))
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
