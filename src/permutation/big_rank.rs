//! Lehmer digits to a big rank and back, by halves, so that the cost is that of a few
//! multiplications or divisions of the whole number.
//!
//! Digits are in order of significance here: the one at index `i` has the radix `i + 1`.

use alloc::vec::Vec;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::permutation::products::{Tree, Word, words};

/// Below this many words, one word at a time beats halving.
const LEAF_WORDS: usize = 16;

fn join(tree: &Tree<'_>, digits: &[u32]) -> BigUint {
    match tree {
        Tree::Leaf(words) => words.iter().rev().fold(BigUint::ZERO, |value, word| {
            let indices = word.digits.clone().rev();
            value * word.radix
                + indices.fold(0, |sum, at| sum * (at as u64 + 1) + u64::from(digits[at]))
        }),
        Tree::Split { low, high, low_product } => {
            low_product.multiply(join(high, digits)) + join(low, digits)
        }
    }
}

/// Writes the digits of `value`, or gives `None` if they cannot hold it.
fn split(tree: &Tree<'_>, mut value: BigUint, digits: &mut [u32]) -> Option<()> {
    match tree {
        Tree::Leaf(words) => {
            for word in *words {
                let (quotient, remainder) = value.div_rem(&word.radix.into());
                let mut rest = remainder.to_u64()?;
                for at in word.digits.clone() {
                    digits[at] = (rest % (at as u64 + 1)) as u32;
                    rest /= at as u64 + 1;
                }
                value = quotient;
            }
            value.is_zero().then_some(())
        }
        Tree::Split { low, high, low_product } => {
            let (quotient, remainder) = low_product.divide(value);
            split(high, quotient, digits)?;
            split(low, remainder, digits)
        }
    }
}

pub(super) fn rank_of_digits(digits: &[u32]) -> BigUint {
    let significant = digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1);
    let words: Vec<Word> = words(significant).collect();
    join(&Tree::new(&words, LEAF_WORDS), digits)
}

/// The `len` digits of a rank, or `None` if it is `len` factorial or more.
pub(super) fn digits_of_rank(len: usize, rank: &BigUint) -> Option<Vec<u32>> {
    // Taking no more words than the rank can fill makes a small rank of many items cheap.
    let mut bits_held = 0;
    let words: Vec<Word> = words(len)
        .take_while(|word| {
            let is_needed = bits_held < rank.bits();
            bits_held += u64::from(word.radix.ilog2());
            is_needed
        })
        .collect();
    // A rank that is plainly too long is refused before any long division.
    if rank.bits() > bits_held + words.len() as u64 {
        return None;
    }
    let mut digits = alloc::vec![0; len];
    split(&Tree::new(&words, LEAF_WORDS), rank.clone(), &mut digits)?;
    Some(digits)
}
