//! Numbers the twists and the slots of the slice together, up to the upright symmetries.
//!
//! A table with a place for each pair would not stay in the cache. So the twists pick the symmetries
//! that make them least, and one of a few small tables picks among those by the slice.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};
use core::array;

use crate::cube::{
    packed::{orientation::TWISTS, spread::Planes},
    solve::search::optimal::upright::{UPRIGHTS, Upright, examples},
};

/// Of the 2,187 × 495 pairs, this many are the least of their images.
pub(super) const ROWS: usize = 68_355;

pub(super) struct Rows {
    /// Reads a set of corners as digits in base 3. The laws fix the last, so it has none.
    ternary: [u16; 256],
    /// By the set of slots.
    slice_ranks: Box<[u16; 1 << 12]>,
    by_twist: Vec<TwistClass>,
    /// A stretch for each set of symmetries. By the slice's rank, it has the row within the twists'
    /// class, and below that the symmetry that leads there.
    by_slice: Vec<u16>,
}

#[derive(Clone, Copy, Default)]
struct TwistClass {
    first_row: u32,
    stretch: u32,
}

impl Rows {
    pub(super) fn new() -> Self {
        let digits = |set: usize| (0..7).rev().fold(0, |sum, at| 3 * sum + (set >> at & 1) as u16);
        let mut rows = Self {
            ternary: array::from_fn(digits),
            slice_ranks: Box::new([0; 1 << 12]),
            by_twist: vec![TwistClass::default(); TWISTS],
            by_slice: Vec::new(),
        };
        let symmetries = Upright::symmetries();
        let images = |cube| symmetries.map(|symmetry| Planes::of(symmetry.of_pieces(cube)));
        let slices: Vec<[u16; UPRIGHTS]> = examples(Planes::slice)
            .into_iter()
            .map(|cube| images(cube).map(Planes::slice))
            .collect();
        for (images, rank) in slices.iter().zip(0..) {
            rows.slice_ranks[usize::from(images[0])] = rank;
        }

        let (mut stretches, mut next_row) = (BTreeMap::new(), 0);
        for cube in examples(Planes::twisted) {
            let images = images(cube).map(Planes::twisted);
            let least = images.into_iter().fold(u16::MAX, u16::min);
            let ties = images.map(|image| image == least);
            let &mut (stretch, class_len) =
                stretches.entry(ties).or_insert_with(|| rows.add_stretch(ties, &slices));
            // The examples rise, so a class's least comes before the rest of it.
            let is_new = ties[0];
            let first_row = if is_new { next_row } else { rows.class(least).first_row };
            next_row += if is_new { class_len } else { 0 };
            let twist = rows.twist(images[0]);
            rows.by_twist[twist] = TwistClass { first_row, stretch };
        }
        assert_eq!(next_row as usize, ROWS);
        rows.by_slice.shrink_to_fit();
        rows
    }

    /// Gives where the stretch starts, and how many rows it tells apart.
    fn add_stretch(&mut self, ties: [bool; UPRIGHTS], slices: &[[u16; UPRIGHTS]]) -> (u32, u32) {
        let least_image = |images: &[u16; UPRIGHTS]| {
            let tied = Upright::ALL.into_iter().filter(|upright| ties[upright.index()]);
            tied.map(|upright| (images[upright.index()], upright)).min().expect("one is least")
        };
        let mut distinct: Vec<u16> = slices.iter().map(|images| least_image(images).0).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let start = self.by_slice.len();
        self.by_slice.extend(slices.iter().map(least_image).map(|(least, upright)| {
            (distinct.partition_point(|&slice| slice < least) * UPRIGHTS + upright.index()) as u16
        }));
        (start as u32, distinct.len() as u32)
    }

    #[inline(always)]
    fn twist(&self, twisted: u16) -> usize {
        let [once, twice] = twisted.to_le_bytes();
        usize::from(self.ternary[usize::from(once)] + 2 * self.ternary[usize::from(twice)])
    }

    #[inline(always)]
    fn class(&self, twisted: u16) -> TwistClass {
        self.by_twist[self.twist(twisted)]
    }

    /// The row, and the first symmetry that takes a cube to the row's own twists and slice.
    #[inline(always)]
    pub(super) fn find(&self, twisted: u16, slice: u16) -> (usize, Upright) {
        let TwistClass { first_row, stretch } = self.class(twisted);
        let rank = self.slice_ranks[usize::from(slice) % (1 << 12)];
        let place = self.by_slice[stretch as usize + usize::from(rank)];
        (first_row as usize + usize::from(place) / UPRIGHTS, Upright::from_low_bits(place))
    }
}
