//! A matrix of bits.

use alloc::vec;
use alloc::vec::Vec;

const WORD: usize = u64::BITS as usize;

/// At least one row and one column, stored in strips of 64 columns. A strip is one word for each
/// row, and the bits past the last column are clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bits {
    rows: usize,
    columns: usize,
    words: Vec<u64>,
}

impl Bits {
    pub(super) fn new(rows: usize, columns: usize, bit: impl Fn(usize, usize) -> bool) -> Self {
        let mut bits = Self::zeros(rows, columns);
        for row in 0..rows {
            for (strip, left) in (0..columns).step_by(WORD).enumerate() {
                let mut word = 0;
                for column in (left..columns.min(left + WORD)).rev() {
                    word = word << 1 | u64::from(bit(row, column));
                }
                bits.words[strip * rows + row] = word;
            }
        }
        bits
    }

    fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, words: vec![0; rows * columns.div_ceil(WORD)] }
    }

    /// A matrix of the same size with every word the same. Unless that is 0 it has stray bits, and
    /// is only good to [`combine`](Self::combine) with.
    pub(super) fn filled(&self, word: u64) -> Self {
        Self { words: vec![word; self.words.len()], ..*self }
    }

    /// Applies `operation` to each word and the same word of a matrix of the same size.
    #[inline]
    pub(super) fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = operation(*word, other);
        }
    }

    /// Whether each set bit is also set in a matrix of the same size.
    pub(super) fn is_subset(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).all(|(word, other)| word & !other == 0)
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    /// The strips, one after another.
    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// The number of set bits in each row.
    pub(super) fn row_counts(&self) -> impl Iterator<Item = u32> {
        (0..self.rows).map(|row| self.row(row).map(u64::count_ones).sum())
    }

    /// Visits the row and the column of each set bit, row after row.
    #[inline]
    pub(super) fn for_each_set(&self, mut visit: impl FnMut(usize, usize)) {
        for row in 0..self.rows {
            for (strip, mut word) in self.row(row).enumerate() {
                while word != 0 {
                    visit(row, strip * WORD + word.trailing_zeros() as usize);
                    word &= word - 1;
                }
            }
        }
    }

    #[inline]
    fn row(&self, row: usize) -> impl Iterator<Item = u64> {
        self.words[row..].iter().step_by(self.rows).copied()
    }

    pub(super) fn transposed(&self) -> Self {
        let mut transposed = Self::zeros(self.columns, self.rows);
        self.transpose_into(&mut transposed);
        transposed
    }

    pub(super) fn transpose_into(&self, transposed: &mut Self) {
        for (strip, words) in self.words.chunks_exact(self.rows).enumerate() {
            let targets = transposed.words.chunks_exact_mut(transposed.rows);
            for (rows, target) in words.chunks(WORD).zip(targets) {
                let mut block = [0; WORD];
                block[..rows.len()].copy_from_slice(rows);
                transpose(&mut block);
                let columns = WORD.min(self.columns - strip * WORD);
                target[strip * WORD..][..columns].copy_from_slice(&block[..columns]);
            }
        }
    }
}

fn transpose(block: &mut [u64; WORD]) {
    exchange_quarters::<32>(block);
    exchange_quarters::<16>(block);
    exchange_quarters::<8>(block);
    exchange_quarters::<4>(block);
    exchange_quarters::<2>(block);
    exchange_quarters::<1>(block);
}

/// In each square of side `2 * HALF`, exchanges the two quarters that are off the diagonal.
#[inline]
fn exchange_quarters<const HALF: usize>(block: &mut [u64; WORD]) {
    // `HALF` set bits and `HALF` clear ones, in turn.
    let left_halves = u64::MAX / ((1 << HALF) + 1);
    for square in block.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = square.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & left_halves;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_exchanges_rows_and_columns() {
        let bit = |row: usize, column: usize| (row * row + 3 * column * (row + column)) % 7 < 3;
        for (rows, columns) in [(1, 1), (3, 64), (64, 65), (130, 63), (128, 200)] {
            let expected = Bits::new(columns, rows, |column, row| bit(row, column));
            assert_eq!(Bits::new(rows, columns, bit).transposed(), expected);
        }
    }
}
