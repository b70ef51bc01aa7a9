//! The six small numbers that the two phases see of a cube. Each is 0 on the solved cube.

use crate::{
    ArrayPermutation,
    constant::const_array,
    cube::{
        arrangement::{Arrangement, Corners, Edges, Lanes},
        orientation,
    },
    permutation::combination,
};

/// The edges from this one on, FR FL BL BR, belong in the slice between U and D.
const SLICE: usize = 8;

/// A part of a cube's state whose fate under a phase's turns depends on nothing else.
pub(super) trait Coordinate {
    const COUNT: usize;

    fn read(pieces: Arrangement) -> u16;

    /// Pieces that have this value, and 0 for the phase's other two coordinates.
    fn example(value: u16) -> Arrangement;
}

pub(super) struct Twist;

impl Coordinate for Twist {
    const COUNT: usize = orientation::TWISTS;

    fn read(pieces: Arrangement) -> u16 {
        orientation::twist(pieces.corners) as u16
    }

    fn example(twist: u16) -> Arrangement {
        let corners = Lanes(Corners::HOME.0 | orientation::twist_bits(twist.into()));
        Arrangement { corners, ..Arrangement::HOME }
    }
}

pub(super) struct Flip;

impl Coordinate for Flip {
    const COUNT: usize = orientation::FLIPS;

    fn read(pieces: Arrangement) -> u16 {
        orientation::flip(pieces.edges) as u16
    }

    fn example(flip: u16) -> Arrangement {
        let edges = Lanes(Edges::HOME.0 | orientation::flip_bits(flip.into()));
        Arrangement { edges, ..Arrangement::HOME }
    }
}

/// Which four slots hold the slice's edges. The last slot is the lowest bit of the set.
pub(super) struct SliceSlots;

impl Coordinate for SliceSlots {
    const COUNT: usize = 495;

    fn read(pieces: Arrangement) -> u16 {
        let in_slice = pieces.edges.pieces().map(|edge| usize::from(edge) >= SLICE);
        combination::rank(in_slice.into_iter().fold(0, |set, bit| set << 1 | u16::from(bit))) as u16
    }

    fn example(rank: u16) -> Arrangement {
        let set = combination::unrank(4, rank.into());
        let mut next = [0, SLICE as u8];
        let edges = core::array::from_fn(|slot| {
            let next = &mut next[usize::from(set >> (11 - slot) & 1)];
            core::mem::replace(next, *next + 1)
        });
        Arrangement { edges: Edges::pack(edges), ..Arrangement::HOME }
    }
}

pub(super) struct CornerOrder;

impl Coordinate for CornerOrder {
    const COUNT: usize = ArrayPermutation::<8>::COUNT as usize;

    #[inline(always)]
    fn read(pieces: Arrangement) -> u16 {
        ArrayPermutation::new_unchecked(pieces.corners.pieces()).rank() as u16
    }

    fn example(rank: u16) -> Arrangement {
        let (corners, _) = ArrayPermutation::unrank_with_parity(rank.into());
        Arrangement { corners: Corners::pack(corners.to_array()), ..Arrangement::HOME }
    }
}

/// The order of the `N` edges from `FIRST` on, while they keep to their own slots.
pub(super) struct EdgeOrder<const FIRST: usize, const N: usize>;

pub(super) type LayerOrder = EdgeOrder<0, SLICE>;
pub(super) type SliceOrder = EdgeOrder<SLICE, 4>;

impl<const FIRST: usize, const N: usize> Coordinate for EdgeOrder<FIRST, N> {
    const COUNT: usize = ArrayPermutation::<N>::COUNT as usize;

    #[inline(always)]
    fn read(pieces: Arrangement) -> u16 {
        let edges = pieces.edges.pieces();
        let order = const_array!([0; N], |at| edges[FIRST + at] - FIRST as u8);
        ArrayPermutation::new_unchecked(order).rank() as u16
    }

    fn example(rank: u16) -> Arrangement {
        let (order, _) = ArrayPermutation::<N>::unrank_with_parity(rank.into());
        let mut edges = Edges::HOME.pieces();
        edges[FIRST..][..N].copy_from_slice(&order.to_array().map(|edge| FIRST as u8 + edge));
        Arrangement { edges: Edges::pack(edges), ..Arrangement::HOME }
    }
}
