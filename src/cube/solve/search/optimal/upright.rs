//! The symmetries that the table is reduced by, and examples of all that it can see.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::{
    constant::const_array,
    cube::{
        geometry::{Face, Symmetry, Turn},
        packed::{Arrangement, spread::Planes},
    },
};

pub(super) const UPRIGHTS: usize = 16;

/// One of the symmetries that keep the axis through U and D.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Upright(u8);

impl Upright {
    pub(super) const ALL: [Self; UPRIGHTS] = const_array!([Self(0); UPRIGHTS], |at| Self(at as u8));
    pub(super) const IDENTITY: Self = Self(0);

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % UPRIGHTS
    }

    /// The one whose index is in the lowest bits.
    #[inline(always)]
    pub(super) const fn from_low_bits(bits: u16) -> Self {
        Self(bits as u8 % UPRIGHTS as u8)
    }

    /// By index.
    pub(super) fn symmetries() -> [Symmetry; UPRIGHTS] {
        let upright = Symmetry::all()
            .filter(|&symmetry| Face::U.transform(symmetry).axis() == Face::U.axis());
        upright.collect::<Vec<_>>().try_into().expect("a third of the symmetries keep each axis")
    }
}

/// One cube for each value that a feature takes, in order of value.
pub(super) fn examples(feature: impl Fn(Planes) -> u16) -> Vec<Arrangement> {
    let mut found = BTreeMap::new();
    found.insert(feature(Planes::of(Arrangement::HOME)), Arrangement::HOME);
    let mut unturned = vec![Arrangement::HOME];
    while let Some(cube) = unturned.pop() {
        // A face's other two turns are powers of this one.
        for next in Turn::ALL.into_iter().step_by(3).map(|turn| cube.turn(turn)) {
            found.entry(feature(Planes::of(next))).or_insert_with(|| {
                unturned.push(next);
                next
            });
        }
    }
    found.into_values().collect()
}
