//! How far the tables reach in a given memory, and their sizes.
//!
//! Filters are added in order of their *weight*: the number of paths that they hold, times five for the
//! direct search.

use core::ops::RangeInclusive;

use super::rig::{Cost, Phase, Rig};

pub(super) const LEAST_MEMORY: usize = 512 << 10;

/// All but the filters: the rig, the keys, and either the corners' table or what filling keeps.
const OVERHEAD: u64 = 240 << 10;

/// The bits of the largest filter for each path that it holds. With fewer, false positives cost more
/// than the radius gains. With more, cache misses do.
const BITS_PER_PATH: RangeInclusive<u8> = 9..=16;

/// The search relies on a radius that holds a run of two turns.
const LEAST_RADIUS: Cost = 2;

/// No filter has a greater weight. By then the first phase's lets through a good part of all cubes, and
/// a larger one would prune no better.
const MOST_WEIGHT: u64 = 400_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FilterSizes {
    /// By phase.
    radii: [Cost; 3],
    bits_per_path: u8,
}

impl FilterSizes {
    /// Adds the lightest filter that is missing, for as long as it fits. So more memory never gives a
    /// phase a smaller radius. What is left makes the filters sparser.
    pub(super) fn within(rig: &Rig, memory: usize) -> Self {
        let mut sizes = Self { radii: [LEAST_RADIUS; 3], bits_per_path: *BITS_PER_PATH.start() };
        while let Some(wider) = sizes.wider(rig)
            && wider.bytes(rig) <= memory as u64
        {
            sizes = wider;
        }
        while let Some(sparser) = sizes.sparser()
            && sparser.bytes(rig) <= memory as u64
        {
            sizes = sparser;
        }
        sizes
    }

    /// With the lightest filter that is missing, unless that is too heavy.
    fn wider(mut self, rig: &Rig) -> Option<Self> {
        let weights = Phase::ALL.map(|phase| weight(rig, phase, self.radius(phase) + 1));
        let lightest = (0..weights.len()).min_by_key(|&phase| weights[phase])?;
        if weights[lightest] > MOST_WEIGHT {
            return None;
        }
        self.radii[lightest] += 1;
        Some(self)
    }

    /// With one more bit for each path, unless that is too many.
    fn sparser(mut self) -> Option<Self> {
        self.bits_per_path += 1;
        BITS_PER_PATH.contains(&self.bits_per_path).then_some(self)
    }

    /// The greatest cost that a phase has a filter for.
    pub(super) const fn radius(&self, phase: Phase) -> Cost {
        self.radii[phase as usize]
    }

    /// The size of one filter, in words of 64 bits.
    pub(super) fn words(&self, rig: &Rig, phase: Phase, cost: Cost) -> u32 {
        // The shortest paths are stored many times over, as twins and as ties.
        const SPARE_WORDS: u64 = 96;
        let stored = rig.paths(phase, cost) / rig.symmetries().len() as u64;
        let mut bits = stored * u64::from(self.bits_per_path);
        if cost < self.radius(phase) {
            // These filters are small, so it costs little to stop false positives from spreading.
            bits += bits / 2;
        }
        (bits / 64 + SPARE_WORDS) as u32
    }

    /// The least allowance that holds these tables.
    pub(super) fn bytes(&self, rig: &Rig) -> u64 {
        let mut bytes = OVERHEAD;
        for phase in Phase::ALL {
            for cost in 0..=self.radius(phase) {
                bytes += 8 * u64::from(self.words(rig, phase, cost));
            }
        }
        bytes
    }

    /// What a saved file says of them.
    #[cfg(feature = "large-tables")]
    pub(super) fn numbers(&self) -> [u64; 4] {
        let [one, two, direct] = self.radii;
        [one, two, direct, self.bits_per_path].map(u64::from)
    }
}

/// A filter's paths. Only near cubes and proofs gain from the direct search, so its paths weigh more.
fn weight(rig: &Rig, phase: Phase, cost: Cost) -> u64 {
    let paths = rig.paths(phase, cost);
    if phase == Phase::Direct { 5 * paths } else { paths }
}

#[test]
fn more_memory_never_gives_less_and_the_sizes_are_found_again_from_their_bytes() {
    use crate::cube::state::Metric::{Axial, AxialQuarterTurn, HalfTurn, QuarterTurn};

    for metric in [HalfTurn, QuarterTurn, Axial, AxialQuarterTurn] {
        for faces in ["U R F D L B", "U R F D L"] {
            let rig = &Rig::new(faces.parse().unwrap(), metric).unwrap();
            let mut smaller = FilterSizes::within(rig, LEAST_MEMORY);
            let mut memory = LEAST_MEMORY;
            while memory < 2 << 30 {
                let sizes = FilterSizes::within(rig, memory);
                let bytes = sizes.bytes(rig) as usize;
                assert!(bytes <= memory.min(512 << 20), "{bytes} for {faces} in {metric}");
                assert_eq!(FilterSizes::within(rig, bytes), sizes);
                assert!(
                    Phase::ALL.iter().all(|&phase| sizes.radius(phase) >= smaller.radius(phase))
                );
                assert!(sizes.radius(Phase::Direct) < sizes.radius(Phase::One));
                smaller = sizes;
                memory += memory / 8;
            }
        }
    }
}
