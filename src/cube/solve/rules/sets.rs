//! An operator's number, and sets of operators and of symmetries as bits.

use core::array;
use core::ops::BitAnd;

use crate::cube::geometry::Symmetry;

pub(crate) const AXES: usize = 3;

/// The number of an operator in its [`Rules`](super::Rules).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Operator(u8);

impl Operator {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of operators as bits, iterated in order. An axis has three layers, so its runs have at most 4³
/// = 64 different effects, and one word for each axis is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OperatorSet([u64; AXES]);

impl OperatorSet {
    pub(crate) const CAPACITY: usize = 64 * AXES;

    #[inline]
    pub(crate) fn len(self) -> usize {
        let [first, second, third] = self.0;
        let later = if second | third == 0 { 0 } else { second.count_ones() + third.count_ones() };
        (first.count_ones() + later) as usize
    }

    pub(crate) const fn contains(self, operator: Operator) -> bool {
        self.0[operator.index() / 64] >> (operator.index() % 64) & 1 == 1
    }

    pub(super) const fn insert(&mut self, operator: Operator) {
        self.0[operator.index() / 64] |= 1 << (operator.index() % 64);
    }

    /// The members that pass a test. The code does not branch on the result, so the processor can
    /// overlap the tests' memory reads.
    #[inline]
    pub(crate) fn keeping(mut self, mut test: impl FnMut(Operator) -> bool) -> Self {
        for (at, word) in self.0.iter_mut().enumerate() {
            let mut untested = *word;
            while untested != 0 {
                let bit = untested.trailing_zeros() as usize;
                *word ^= u64::from(!test(Operator::new(64 * at + bit))) << bit;
                untested &= untested - 1;
            }
        }
        self
    }
}

impl Iterator for OperatorSet {
    type Item = Operator;

    #[inline]
    fn next(&mut self) -> Option<Operator> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let operator = Operator::new(64 * at + word.trailing_zeros() as usize);
        *word &= *word - 1;
        Some(operator)
    }
}

impl FromIterator<Operator> for OperatorSet {
    fn from_iter<I: IntoIterator<Item = Operator>>(operators: I) -> Self {
        let mut set = Self::default();
        for operator in operators {
            set.insert(operator);
        }
        set
    }
}

impl BitAnd for OperatorSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

/// A set of symmetries, with a bit for each. It is iterated in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SymmetrySet(u64);

impl SymmetrySet {
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn contains(self, symmetry: Symmetry) -> bool {
        self.0 >> symmetry.index() & 1 == 1
    }

    pub(crate) const fn insert(&mut self, symmetry: Symmetry) {
        self.0 |= 1 << symmetry.index();
    }
}

impl Iterator for SymmetrySet {
    type Item = Symmetry;

    fn next(&mut self) -> Option<Symmetry> {
        let lowest = *Symmetry::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Symmetry> for SymmetrySet {
    fn from_iter<I: IntoIterator<Item = Symmetry>>(symmetries: I) -> Self {
        let mut set = Self::default();
        for symmetry in symmetries {
            set.insert(symmetry);
        }
        set
    }
}

/// Symmetry reduction. Operators that are images of each other under a cube's symmetries lead to
/// equivalent subtrees, so only the least is tried. Returns `None` for the others. For the least it
/// returns the symmetries that fix it, which the cube still has after the operator.
pub(crate) fn stabilizer_if_least<T: Copy + Ord>(
    symmetries: SymmetrySet,
    operator: T,
    image: impl Fn(Symmetry, T) -> T,
) -> Option<SymmetrySet> {
    for symmetry in symmetries {
        if image(symmetry, operator) < operator {
            return None;
        }
    }
    Some(symmetries.filter(|&symmetry| image(symmetry, operator) == operator).collect())
}

#[test]
fn a_set_counts_the_operators_in_each_of_its_words() {
    for indices in [&[][..], &[63], &[64], &[128], &[64, 128], &[0, 1, 64, 65, 66, 130, 191]] {
        let set: OperatorSet = indices.iter().map(|&index| Operator::new(index)).collect();
        assert_eq!(set.len(), indices.len());
    }
}
