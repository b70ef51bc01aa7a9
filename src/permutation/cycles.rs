//! The cycles of a permutation, given as a slice of sources, and what follows from them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use num_bigint::BigUint;
use num_integer::Integer;

use crate::constant::const_for;
use crate::count::{Count, CountValue};
use crate::permutation::error::PermutationError;

/// Visits the cycles in order of their least position, fixed points included. A cycle starts at
/// its least position, and each position is followed by its source.
pub(super) struct Cycles<'a> {
    sources: &'a [u32],
    visited: Vec<bool>,
    start: usize,
    cycle: Vec<u32>,
}

impl<'a> Cycles<'a> {
    pub(super) fn new(sources: &'a [u32]) -> Self {
        Self { sources, visited: vec![false; sources.len()], start: 0, cycle: Vec::new() }
    }

    /// Lends the next cycle, so that a walk allocates once and not once a cycle.
    pub(super) fn next_cycle(&mut self) -> Option<&[u32]> {
        self.start += self.visited[self.start..].iter().position(|&visited| !visited)?;
        self.cycle.clear();
        let mut position = self.start;
        while !self.visited[position] {
            self.visited[position] = true;
            self.cycle.push(position as u32);
            position = self.sources[position] as usize;
        }
        Some(&self.cycle)
    }

    pub(super) fn lengths(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.next_cycle().map(<[u32]>::len))
    }
}

/// The sources of a permutation of `len` items with these cycles, which leaves the rest alone.
pub(super) fn sources_of<T: Copy + Into<u32>>(
    len: usize,
    cycles: impl IntoIterator<Item: AsRef<[T]>>,
) -> Result<Vec<u32>, PermutationError> {
    let mut sources: Vec<u32> = (0..len as u32).collect();
    let mut seen = vec![false; len];
    let mut position = 0;
    for cycle in cycles {
        let cycle = cycle.as_ref();
        for (index, &item) in cycle.iter().enumerate() {
            let item: u32 = item.into();
            PermutationError::check_item(position, item, &mut seen)?;
            let source = *cycle.get(index + 1).unwrap_or(&cycle[0]);
            sources[item as usize] = source.into();
            position += 1;
        }
    }
    Ok(sources)
}

/// Visits each cycle that is not a fixed point, with the remainder of `exponent` by its length.
fn for_each_shift(sources: &[u32], exponent: CountValue<'_>, mut visit: impl FnMut(&[u32], usize)) {
    // There are under √(2n) different lengths, so a long exponent is divided that often at most.
    let mut shifts = BTreeMap::new();
    let mut cycles = Cycles::new(sources);
    while let Some(cycle) = cycles.next_cycle() {
        let len = cycle.len();
        if len > 1 {
            let shift = *shifts.entry(len).or_insert_with(|| exponent.modulo(len as u64) as usize);
            visit(cycle, shift);
        }
    }
}

/// The sources of a permutation applied `exponent` times.
pub(super) fn power(sources: &[u32], exponent: CountValue<'_>) -> Vec<u32> {
    let mut power = sources.to_vec();
    for_each_shift(sources, exponent, |cycle, shift| {
        let (passed, ahead) = cycle.split_at(shift);
        for (&position, &source) in cycle.iter().zip(ahead.iter().chain(passed)) {
            power[position as usize] = source;
        }
    });
    power
}

/// Rearranges `items` by a permutation applied `exponent` times, without building that power.
pub(crate) fn rearrange_by_power<T>(sources: &[u32], exponent: impl Count, items: &mut [T]) {
    for_each_shift(sources, exponent.count_value(), |cycle, shift| {
        // Three reversals make a rotation, with no item cloned or held aside.
        let (passed, ahead) = cycle.split_at(shift);
        for positions in [passed, ahead, cycle] {
            let (front, back) = positions.split_at(positions.len() / 2);
            for (&first, &last) in front.iter().zip(back.iter().rev()) {
                items.swap(first as usize, last as usize);
            }
        }
    });
}

/// The least common multiple of some lengths above zero.
pub(crate) fn least_common_multiple(lengths: impl Iterator<Item = usize>) -> BigUint {
    let mut distinct = BTreeSet::new();
    distinct.extend(lengths);
    let mut multiple = BigUint::from(1u8);
    for len in distinct {
        let len = len as u64;
        let shared = remainder(&multiple, len).gcd(&len);
        multiple *= len / shared;
    }
    multiple
}

/// The remainder of a count by a modulus above zero.
pub(crate) fn remainder(count: impl Count, modulus: u64) -> u64 {
    count.count_value().modulo(modulus)
}

/// Gives each position the item from its source, by exchanges along the cycles. `sources` marks
/// what is done, and ends as the identity.
pub(crate) const fn rearrange<T>(sources: &mut [u32], items: &mut [T]) {
    const_for!(start in 0..sources.len() => {
        let mut position = start;
        loop {
            let source = core::mem::replace(&mut sources[position], position as u32) as usize;
            if source == start {
                break;
            }
            items.swap(position, source);
            position = source;
        }
    });
}
