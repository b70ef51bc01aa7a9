//! The order-statistics tree that turns items into Lehmer digits and back in O(log n) each.

use alloc::vec;
use alloc::vec::Vec;

const WORD_BITS: usize = u64::BITS as usize;

/// The items that have not been placed yet: one bit each, under a complete binary tree.
pub(super) struct RemainingItems {
    words: Vec<u64>,
    /// For each inner node, the remaining items under its left child. The root is node 1, node `n`
    /// has the children `2n` and `2n + 1`, and word `w` is node `words.len() + w`.
    on_left: Vec<u32>,
}

impl RemainingItems {
    /// Holds at least `0..len`. Any surplus items are the largest, so they change no digit.
    pub(super) fn new(len: usize) -> Self {
        let word_count = len.div_ceil(WORD_BITS).next_power_of_two();
        // The root has half of the items on its left, and each level down halves that again.
        let half = (word_count * WORD_BITS / 2) as u32;
        let on_left = (0..word_count).map(|node| half >> node.max(1).ilog2()).collect();
        Self { words: vec![u64::MAX; word_count], on_left }
    }

    /// Takes `item`, and gives the number of remaining items below it.
    pub(super) fn take_item(&mut self, item: u32) -> u32 {
        let word = item as usize / WORD_BITS;
        let bit = 1 << (item as usize % WORD_BITS);
        self.words[word] ^= bit;
        let mut below = (self.words[word] & (bit - 1)).count_ones();
        let mut node = self.words.len() + word;
        while node > 1 {
            // 0 or 1, to multiply by: a branch here would be mispredicted half the time.
            let is_right = node as u32 % 2;
            node /= 2;
            below += is_right * self.on_left[node];
            self.on_left[node] -= 1 - is_right;
        }
        below
    }

    /// The item that has `below` remaining items below it.
    pub(super) fn nth(&self, mut below: u32) -> u32 {
        let mut node = 1;
        while node < self.words.len() {
            let is_right = u32::from(below >= self.on_left[node]);
            below -= is_right * self.on_left[node];
            node = 2 * node + is_right as usize;
        }
        let word = node - self.words.len();
        (word * WORD_BITS) as u32 + nth_set_bit(self.words[word], below)
    }

    /// Takes and gives the [`nth`](Self::nth) item, in one walk down the tree.
    pub(super) fn take_nth(&mut self, mut below: u32) -> u32 {
        let mut node = 1;
        while node < self.words.len() {
            let is_right = u32::from(below >= self.on_left[node]);
            below -= is_right * self.on_left[node];
            self.on_left[node] -= 1 - is_right;
            node = 2 * node + is_right as usize;
        }
        let word = node - self.words.len();
        let bit = nth_set_bit(self.words[word], below);
        self.words[word] ^= 1 << bit;
        (word * WORD_BITS) as u32 + bit
    }
}

/// The set bit that has `below` set bits below it. Halves the search six times, without a branch
/// to mispredict.
fn nth_set_bit(word: u64, mut below: u32) -> u32 {
    let mut bit = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let in_low_half = (word >> bit & ((1 << width) - 1)).count_ones();
        let is_high = u32::from(below >= in_low_half);
        below -= is_high * in_low_half;
        bit += is_high * width;
    }
    bit
}
