//! Lehmer digits to a big rank and back, by halves, so that the cost is that of a few
//! multiplications or divisions of the whole number.
//!
//! Digits are in order of significance here: the one at index `i` has the radix `i + 1`.

use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

/// Below this many words, one word at a time beats halving.
const LEAF_WORDS: usize = 16;

/// A run of digits that fits one machine word.
struct Word {
    digits: Range<usize>,
    /// The product of their radices.
    radix: u64,
}

/// Cuts the digits `0..len` into words, least significant first.
fn words(len: usize) -> impl Iterator<Item = Word> {
    let mut end = 0;
    core::iter::from_fn(move || {
        let (start, mut radix) = (end, 1u64);
        while let Some(wider) = radix.checked_mul(end as u64 + 1).filter(|_| end < len) {
            (end, radix) = (end + 1, wider);
        }
        (start < end).then_some(Word { digits: start..end, radix })
    })
}

/// A product of radices as `odd << twos`. Shifting out the twos shortens every multiplication.
struct Product {
    odd: BigUint,
    twos: u64,
}

impl Product {
    fn of_leaf(words: &[Word]) -> Self {
        let mut product = Self { odd: BigUint::from(1u8), twos: 0 };
        for word in words {
            product.odd *= word.radix >> word.radix.trailing_zeros();
            product.twos += u64::from(word.radix.trailing_zeros());
        }
        product
    }

    fn times(&self, other: &Self) -> Self {
        Self { odd: &self.odd * &other.odd, twos: self.twos + other.twos }
    }

    fn divide(&self, value: BigUint) -> (BigUint, BigUint) {
        let shifted = &value >> self.twos;
        let low_bits = value - (&shifted << self.twos);
        let (quotient, remainder) = shifted.div_rem(&self.odd);
        (quotient, (remainder << self.twos) + low_bits)
    }
}

/// The words split in halves, with the product of the radices of each lower half.
enum Tree<'a> {
    Leaf(&'a [Word]),
    Split { low: Box<Self>, high: Box<Self>, low_product: Product },
}

impl<'a> Tree<'a> {
    /// Nothing is multiplied or divided by the product of the top words, so it is not computed.
    fn new(words: &'a [Word]) -> Self {
        if words.len() <= LEAF_WORDS {
            return Self::Leaf(words);
        }
        let (low, high) = words.split_at(words.len() / 2);
        let (low, low_product) = Self::with_product(low);
        Self::Split { low: low.into(), high: Self::new(high).into(), low_product }
    }

    fn with_product(words: &'a [Word]) -> (Self, Product) {
        if words.len() <= LEAF_WORDS {
            return (Self::Leaf(words), Product::of_leaf(words));
        }
        let (low, high) = words.split_at(words.len() / 2);
        let (low, low_product) = Self::with_product(low);
        let (high, high_product) = Self::with_product(high);
        let product = low_product.times(&high_product);
        (Self::Split { low: low.into(), high: high.into(), low_product }, product)
    }

    fn join(&self, digits: &[u32]) -> BigUint {
        match self {
            Self::Leaf(words) => words.iter().rev().fold(BigUint::ZERO, |value, word| {
                let indices = word.digits.clone().rev();
                value * word.radix
                    + indices.fold(0, |sum, at| sum * (at as u64 + 1) + u64::from(digits[at]))
            }),
            Self::Split { low, high, low_product } => {
                ((high.join(digits) * &low_product.odd) << low_product.twos) + low.join(digits)
            }
        }
    }

    /// Writes the digits of `value`, or gives `None` if they cannot hold it.
    fn split(&self, mut value: BigUint, digits: &mut [u32]) -> Option<()> {
        match self {
            Self::Leaf(words) => {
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
            Self::Split { low, high, low_product } => {
                let (quotient, remainder) = low_product.divide(value);
                high.split(quotient, digits)?;
                low.split(remainder, digits)
            }
        }
    }
}

pub(super) fn rank_of_digits(digits: &[u32]) -> BigUint {
    let significant = digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1);
    let words: Vec<Word> = words(significant).collect();
    Tree::new(&words).join(digits)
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
    Tree::new(&words).split(rank.clone(), &mut digits)?;
    Some(digits)
}
