//! Long products, multiplied by halves, so that each costs little more than its last step.
//!
//! Digits are in order of significance here: the one at index `i` has the radix `i + 1`.

use alloc::boxed::Box;
use core::ops::Range;

use num_bigint::BigUint;
use num_integer::Integer;

/// The product of `factor(index)` over these indices.
pub(super) fn product(indices: Range<usize>, factor: &impl Fn(usize) -> u32) -> BigUint {
    const LEAF_FACTORS: usize = 32;
    if indices.len() <= LEAF_FACTORS {
        return indices.map(factor).product();
    }
    let middle = indices.start + indices.len() / 2;
    product(indices.start..middle, factor) * product(middle..indices.end, factor)
}

/// The product of the `len` numbers from `top` down.
pub(super) fn falling_factorial(top: usize, len: usize) -> BigUint {
    product(0..len, &|index| (top - index) as u32)
}

/// A run of digits that fits one machine word.
pub(super) struct Word {
    pub(super) digits: Range<usize>,
    /// The product of their radices.
    pub(super) radix: u64,
}

/// Cuts the digits `0..len` into words, least significant first.
pub(super) fn words(len: usize) -> impl Iterator<Item = Word> {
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
pub(super) struct Product {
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

    pub(super) fn multiply(&self, value: BigUint) -> BigUint {
        (value * &self.odd) << self.twos
    }

    /// The quotient and the remainder.
    pub(super) fn divide(&self, value: BigUint) -> (BigUint, BigUint) {
        let shifted = &value >> self.twos;
        let low_bits = value - (&shifted << self.twos);
        let (quotient, remainder) = shifted.div_rem(&self.odd);
        (quotient, (remainder << self.twos) + low_bits)
    }
}

/// The words split in halves, with the product of the radices of each lower half.
pub(super) enum Tree<'a> {
    Leaf(&'a [Word]),
    Split { low: Box<Self>, high: Box<Self>, low_product: Product },
}

impl<'a> Tree<'a> {
    /// Nothing is multiplied or divided by the product of the top words, so it is not computed.
    pub(super) fn new(words: &'a [Word], leaf_words: usize) -> Self {
        if words.len() <= leaf_words {
            return Self::Leaf(words);
        }
        let (low, high) = words.split_at(words.len() / 2);
        let (low, low_product) = Self::with_product(low, leaf_words);
        Self::Split { low: low.into(), high: Self::new(high, leaf_words).into(), low_product }
    }

    fn with_product(words: &'a [Word], leaf_words: usize) -> (Self, Product) {
        if words.len() <= leaf_words {
            return (Self::Leaf(words), Product::of_leaf(words));
        }
        let (low, high) = words.split_at(words.len() / 2);
        let (low, low_product) = Self::with_product(low, leaf_words);
        let (high, high_product) = Self::with_product(high, leaf_words);
        let product = low_product.times(&high_product);
        (Self::Split { low: low.into(), high: high.into(), low_product }, product)
    }
}
