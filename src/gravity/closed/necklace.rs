//! The labels around one cycle, matched in linear time by the method of Knuth, Morris and Pratt.

use alloc::vec::Vec;

/// The labels that `cells` has at the places of a cycle.
pub(super) struct Necklace<'a, T> {
    cells: &'a [T],
    cycle: &'a [u32],
    /// For each prefix, the length of its longest proper prefix that also ends it.
    borders: Vec<u32>,
}

impl<'a, T: Eq> Necklace<'a, T> {
    pub(super) fn new(cells: &'a [T], cycle: &'a [u32]) -> Self {
        let mut necklace = Self { cells, cycle, borders: Vec::with_capacity(cycle.len()) };
        let mut border = 0;
        necklace.borders.push(0);
        for &place in &cycle[1..] {
            border = necklace.extend(border, &cells[place as usize]);
            necklace.borders.push(border as u32);
        }
        necklace
    }

    /// The least shift above zero that leaves the labels as they are.
    pub(super) fn period(&self) -> usize {
        let len = self.cycle.len();
        let shift = len - self.borders[len - 1] as usize;
        if len.is_multiple_of(shift) { shift } else { len }
    }

    /// The least shift that turns the labels which `start` has on the same cycle into these.
    pub(super) fn shift_from(&self, start: &[T]) -> Option<usize> {
        let mut matched = 0;
        let end = self.cycle.iter().chain(self.cycle).position(|&place| {
            matched = self.extend(matched, &start[place as usize]);
            matched == self.cycle.len()
        })?;
        Some(end + 1 - self.cycle.len())
    }

    /// The longest prefix that ends a text, given that prefix before the text's last `label`.
    fn extend(&self, mut matched: usize, label: &T) -> usize {
        while self.cells[self.cycle[matched] as usize] != *label {
            let Some(last) = matched.checked_sub(1) else { return 0 };
            matched = self.borders[last] as usize;
        }
        matched + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(len: usize) -> impl Iterator<Item = Vec<bool>> {
        (0..1 << len).map(move |bits| (0..len).map(|bit| bits >> bit & 1 == 1).collect())
    }

    fn shifted(word: &[bool], shift: usize) -> Vec<bool> {
        [&word[shift..], &word[..shift]].concat()
    }

    #[test]
    fn every_short_binary_necklace_matches_a_search_of_all_shifts() {
        for len in 1..=8 {
            let cycle: Vec<u32> = (0..len as u32).collect();
            for word in words(len) {
                let necklace = Necklace::new(&word, &cycle);
                let period = (1..=len).find(|&shift| shifted(&word, shift) == word);
                assert_eq!(Some(necklace.period()), period, "{word:?}");
                for start in words(len) {
                    let shift = (0..len).find(|&shift| shifted(&start, shift) == word);
                    assert_eq!(necklace.shift_from(&start), shift, "{start:?} to {word:?}");
                }
            }
        }
    }
}
