//! How far a rig's tables reach in a given memory, and their sizes.

use alloc::vec::Vec;

use super::tails::{MOST_STEPS, Tails};
use crate::cube::solve::{
    build::BuildError,
    filter::Size,
    near::sequence_counts,
    two_phase::by_runs::{Depths, MOST_ENTRIES, Runs},
};

const LEAST_MEMORY: usize = 512 << 10;

/// For the rules, and for the lists that building keeps.
const OVERHEAD: u64 = 48 << 10;

/// The middles' filters first get half of the memory, up to this many bytes. Short solutions do not
/// use the costlier middles that more would hold.
const MOST_FOR_MIDDLES: u64 = 24 << 20;
const MOST_MIDDLE_COST: u8 = 16;
/// Many middles reach the same cube, so a word holds fewer distinct cubes than this.
const MIDDLES_PER_WORD: u64 = 4;

/// With this many, one cube in ten has a tail, and more would save little.
const MOST_TAILS: u64 = 1 << 28;

/// With this many, trying more first phases gives shorter answers than searching deeper middles.
const PLENTY_OF_TAILS: u64 = 1 << 22;

/// A quarter of the second phase's positions. Once the search covers this many middles for each
/// pair of twins, a few first phases are enough to find an answer, and costlier middles would only
/// make it longer.
const ENOUGH_MIDDLES: u64 = 19_508_428_800 / 4;

/// The number of first-phase positions divided by 16, because each first phase is tried with up to
/// 16 pairs of twins.
const POSITIONS_PER_PAIR: u64 = 2187 * 2048 * 495 / 16;

pub(crate) struct Layout {
    pub(crate) depths: Depths,
    pub(super) tails: u32,
    /// By cost.
    pub(super) middles: Vec<Size>,
}

impl Layout {
    /// The tables that reach furthest in this memory.
    pub(crate) fn within(runs: &Runs, memory: usize) -> Result<Self, BuildError> {
        if memory < LEAST_MEMORY {
            return Err(BuildError::TooLittleMemory { allowed: memory, least: LEAST_MEMORY });
        }
        let (counts, memory) = (Counts::new(runs), memory as u64);
        let mut tails = [0; MOST_ENTRIES];
        tails[..runs.entries.len()].fill(runs.rules.dearest_cost());
        let fitting =
            |tails, middles| counts.layout(tails, middles).filter(|it| it.bytes() <= memory);
        let share = (memory / 2).min(MOST_FOR_MIDDLES);
        let mut layout = (0..=MOST_MIDDLE_COST)
            .map_while(|middles| fitting(tails, middles).filter(|it| it.middle_bytes() <= share))
            .last()
            .expect("the least memory holds the least tables");

        // Raise the depth of one entry at a time, since raising all takes 8 to 30 times the memory.
        let mut is_level = true;
        while is_level {
            for entry in 0..runs.entries.len() {
                let mut tails = layout.depths.tails;
                tails[entry] += 1;
                match fitting(tails, layout.depths.middles) {
                    Some(larger) => layout = larger,
                    None => is_level = false,
                }
            }
        }
        // What the tails cannot use may hold one more filter of middles.
        Ok(fitting(layout.depths.tails, layout.depths.middles + 1).unwrap_or(layout))
    }

    /// The layout with these depths, if there can be one.
    #[cfg(feature = "large-tables")]
    pub(crate) fn with_depths(runs: &Runs, tails: [u8; MOST_ENTRIES], middles: u8) -> Option<Self> {
        let is_usable = |&cost: &u8| cost >= runs.rules.dearest_cost();
        Counts::new(runs)
            .layout(tails, middles)
            .filter(|_| tails[..runs.entries.len()].iter().all(is_usable))
    }

    pub(crate) fn bytes(&self) -> u64 {
        OVERHEAD + Tails::bytes(self.tails) + self.middle_bytes()
    }

    fn middle_bytes(&self) -> u64 {
        self.middles.iter().map(|size| size.bytes() as u64).sum()
    }
}

/// By cost, how many sequences cost that or less.
struct Counts {
    /// By the entry that they end with.
    tails: Vec<Vec<u64>>,
    middles: Vec<u64>,
}

impl Counts {
    fn new(runs: &Runs) -> Self {
        let (rules, second) = (&runs.rules, runs.second_phase_rules());
        // As many sequences end with a step as start with it.
        let tails = runs.entries.iter().map(|entry| {
            let counts = sequence_counts(rules, [entry.step].into_iter().collect(), MOST_STEPS);
            running_sums(counts)
        });
        let middles = running_sums(sequence_counts(&second, second.all(), MOST_MIDDLE_COST));
        Self { tails: tails.collect(), middles }
    }

    fn layout(&self, tails: [u8; MOST_ENTRIES], middles: u8) -> Option<Layout> {
        let by_entry =
            self.tails.iter().zip(tails).map(|(counts, cost)| counts.get(usize::from(cost)));
        let count = by_entry.sum::<Option<u64>>().filter(|&count| count <= MOST_TAILS)?;
        let size = |count: &u64| {
            Some(Size { words: (count / MIDDLES_PER_WORD + 1).try_into().ok()?, bits_per_hash: 4 })
        };
        let sizes = self.middles.get(..=middles.into())?.iter().map(size).collect::<Option<_>>()?;
        let cost_of = |most: u64| self.middles[1..].partition_point(|&count| count <= most) as u8;
        // Search middles about as deep as makes their work equal to that of finding a first phase.
        let extra = if count < PLENTY_OF_TAILS { cost_of(POSITIONS_PER_PAIR / count) } else { 0 };
        let extra_until_answer =
            cost_of(ENOUGH_MIDDLES / self.middles[usize::from(middles)]).saturating_sub(extra);
        Some(Layout {
            depths: Depths { tails, middles, extra, extra_until_answer },
            tails: count as u32,
            middles: sizes,
        })
    }
}

fn running_sums(mut counts: Vec<u64>) -> Vec<u64> {
    for at in 1..counts.len() {
        counts[at] = counts[at].saturating_add(counts[at - 1]);
    }
    counts
}
