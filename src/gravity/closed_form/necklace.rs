//! The labels around one cycle, matched in linear time by the method of Knuth, Morris and Pratt.

use alloc::vec::Vec;

/// The labels of a cycle, in order. There is at least one.
pub(super) struct Necklace<'a, T> {
    labels: &'a [T],
    /// For each prefix, the length of its longest proper prefix that also ends it.
    borders: Vec<u32>,
}

impl<'a, T: Eq> Necklace<'a, T> {
    pub(super) fn new(labels: &'a [T]) -> Self {
        let mut necklace = Self { labels, borders: Vec::with_capacity(labels.len()) };
        let mut border = 0;
        necklace.borders.push(0);
        for label in &labels[1..] {
            border = necklace.extend(border, label);
            necklace.borders.push(border as u32);
        }
        necklace
    }

    /// The least shift above zero that leaves the labels as they are.
    pub(super) fn period(&self) -> usize {
        let len = self.labels.len();
        let shift = len - self.borders[len - 1] as usize;
        if len.is_multiple_of(shift) { shift } else { len }
    }

    /// The least shift to the left that turns `start`, which is as long, into these labels.
    pub(super) fn shift_from(&self, start: &[T]) -> Option<usize> {
        let mut matched = 0;
        let end = start.iter().chain(start).position(|label| {
            matched = self.extend(matched, label);
            matched == self.labels.len()
        })?;
        Some(end + 1 - self.labels.len())
    }

    /// Takes the length of the longest prefix of the labels that ends a text, and gives that length
    /// once `label` is added to the text.
    fn extend(&self, mut matched: usize, label: &T) -> usize {
        while self.labels[matched] != *label {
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
            for word in words(len) {
                let necklace = Necklace::new(&word);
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
