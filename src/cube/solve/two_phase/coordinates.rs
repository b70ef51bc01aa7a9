//! The coordinates of the two phases.

use crate::{
    ArrayPermutation,
    constant::const_array,
    cube::{
        geometry::{Face, Symmetry},
        packed::{Corners, Cubies, Edges, Lanes, orientation},
    },
    permutation::combination,
};

/// The edges from this one on, FR FL BL BR, belong in the slice between U and D.
const SLICE: usize = 8;

/// A number for part of a cube's state. Its value after one of the phase's turns depends only on
/// its value before.
pub(super) trait Coordinate {
    const COUNT: usize;

    fn read(pieces: Cubies) -> u16;

    /// Some pieces that have this value.
    fn example(value: u16) -> Cubies;
}

/// The bits that a coordinate takes in a packed point.
pub(super) const FIELD_BITS: usize = 11;

/// A coordinate other than the leader. Under a symmetry, each follower contributes a *share* that
/// depends on its own value alone, and the XOR of the shares is the packed followers of the image.
/// So each follower needs only a small symmetry table.
pub(super) trait Follower: Coordinate {
    /// The share of a value, given the `image` of that value's example under `symmetry`.
    fn share(image: Cubies, symmetry: Symmetry) -> u32;
}

pub(super) struct Twist;

impl Coordinate for Twist {
    const COUNT: usize = orientation::TWISTS;

    fn read(pieces: Cubies) -> u16 {
        orientation::twist(pieces.corners) as u16
    }

    fn example(twist: u16) -> Cubies {
        let corners = Lanes(Corners::HOME.0 | orientation::twist_bits(twist.into()));
        Cubies { corners, ..Cubies::HOME }
    }
}

pub(super) struct Flip;

impl Coordinate for Flip {
    const COUNT: usize = orientation::FLIPS;

    fn read(pieces: Cubies) -> u16 {
        orientation::flip(pieces.edges) as u16
    }

    fn example(flip: u16) -> Cubies {
        let edges = Lanes(Edges::HOME.0 | orientation::flip_bits(flip.into()));
        Cubies { edges, ..Cubies::HOME }
    }
}

impl Follower for Flip {
    fn share(image: Cubies, _: Symmetry) -> u32 {
        Self::read(image).into()
    }
}

/// Which four slots hold the slice's edges. The last slot is the lowest bit of the set.
pub(super) struct SliceSlots;

impl Coordinate for SliceSlots {
    const COUNT: usize = 495;

    fn read(pieces: Cubies) -> u16 {
        let in_slice = pieces.edges.pieces().map(|edge| usize::from(edge) >= SLICE);
        combination::rank(in_slice.into_iter().fold(0, |set, bit| set << 1 | u16::from(bit)))
    }

    fn example(rank: u16) -> Cubies {
        let set = combination::unrank(4, rank);
        // A slot takes the next edge from outside the slice if its bit is 0, and from inside if 1.
        let mut next = [0, SLICE as u8];
        let edges = core::array::from_fn(|slot| {
            let next = &mut next[usize::from(set >> (11 - slot) & 1)];
            core::mem::replace(next, *next + 1)
        });
        Cubies { edges: Edges::pack(edges), ..Cubies::HOME }
    }
}

impl Follower for SliceSlots {
    /// A quarter rotation changes flips according to where the slice's edges are.
    fn share(image: Cubies, _: Symmetry) -> u32 {
        u32::from(Self::read(image)) << FIELD_BITS | u32::from(Flip::read(image))
    }
}

pub(super) struct CornerOrder;

impl Coordinate for CornerOrder {
    const COUNT: usize = ArrayPermutation::<8>::COUNT as usize;

    #[inline(always)]
    fn read(pieces: Cubies) -> u16 {
        ArrayPermutation::new_unchecked(pieces.corners.pieces()).rank() as u16
    }

    fn example(rank: u16) -> Cubies {
        let (corners, _) = ArrayPermutation::unrank_with_parity(rank.into());
        Cubies { corners: Corners::pack(corners.to_array()), ..Cubies::HOME }
    }
}

/// Where the four edges of U (layer 0) or of D (layer 1) are, while the slice's edges are in the
/// slice.
pub(super) struct LayerPlaces<const LAYER: usize>;

impl<const LAYER: usize> Coordinate for LayerPlaces<LAYER> {
    const COUNT: usize = CornerOrder::COUNT / SliceOrder::COUNT;

    /// Ranks the slots of all eight U and D edges, with this layer's four first. Dividing by 4!
    /// then discards the order of the other four.
    fn read(pieces: Cubies) -> u16 {
        let slots = pieces.inverse().edges.pieces();
        let order = const_array!([0; SLICE], |at| slots[(at + 4 * LAYER) % SLICE]);
        (ArrayPermutation::new_unchecked(order).rank() / SliceOrder::COUNT as u64) as u16
    }

    fn example(value: u16) -> Cubies {
        let rank = u64::from(value) * SliceOrder::COUNT as u64;
        let mut slots = Edges::HOME.pieces();
        slots[..SLICE]
            .copy_from_slice(&ArrayPermutation::<SLICE>::unrank_with_parity(rank).0.to_array());
        slots[..SLICE].rotate_right(4 * LAYER);
        Cubies { edges: Edges::pack(slots), ..Cubies::HOME }.inverse()
    }
}

impl<const LAYER: usize> Follower for LayerPlaces<LAYER> {
    /// Half of the symmetries exchange the layers.
    fn share(image: Cubies, symmetry: Symmetry) -> u32 {
        match (LAYER, Face::U.before(symmetry.rotation)) {
            (0, Face::U) | (1, Face::D) => LayerPlaces::<0>::read(image).into(),
            _ => u32::from(LayerPlaces::<1>::read(image)) << FIELD_BITS,
        }
    }
}

/// The order of the slice's edges, while they are in the slice.
pub(super) struct SliceOrder;

impl Coordinate for SliceOrder {
    const COUNT: usize = ArrayPermutation::<4>::COUNT as usize;

    fn read(pieces: Cubies) -> u16 {
        let edges = pieces.edges.pieces();
        ArrayPermutation::new_unchecked(const_array!([0; 4], |at| edges[SLICE + at] - SLICE as u8))
            .rank() as u16
    }

    fn example(rank: u16) -> Cubies {
        // The first 24 permutations of all twelve are those of the last four.
        let (edges, _) = ArrayPermutation::unrank_with_parity(rank.into());
        Cubies { edges: Edges::pack(edges.to_array()), ..Cubies::HOME }
    }
}

impl Follower for SliceOrder {
    fn share(image: Cubies, _: Symmetry) -> u32 {
        u32::from(Self::read(image)) << (2 * FIELD_BITS)
    }
}
