//! An operator's number, sets of those, and what is known of an operator.

use alloc::vec;
use alloc::vec::Vec;
use core::array;
use core::ops::BitAnd;

use crate::Rotation;
use crate::cube::geometry::{Move, MoveBits, Turn, moves_in};
use crate::cube::state::{Algorithm, Metric};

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
        let mut words = [0; AXES];
        operators
            .into_iter()
            .for_each(|operator| words[operator.index() / 64] |= 1 << (operator.index() % 64));
        Self(words)
    }
}

impl BitAnd for OperatorSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

pub(super) struct OperatorInfo {
    /// Each is the moves of one run.
    pub(super) spellings: Vec<MoveBits>,
    /// The setting, as a turn of each face in the order of [`Turn::ALL`].
    pub(super) turns: [Option<Turn>; 2],
    /// What the first spelling does to the centres or, with fixed centres, the part of that which
    /// changes the moves at hand.
    pub(super) regrip: Rotation,
    pub(super) axis: u8,
    pub(super) cost: u8,
}

impl OperatorInfo {
    pub(super) fn first_move(&self) -> Move {
        Move::ALL[self.spellings[0].trailing_zeros() as usize]
    }

    /// For one or more moves about one axis.
    pub(super) fn of(run: MoveBits, metric: Metric) -> Self {
        let moves: Algorithm = moves_in(run).collect();
        let (turns, regrip) = moves.to_turns();
        let mut setting = [None; 2];
        for turn in Algorithm::from_iter(turns).simplify().iter().filter_map(|mv| mv.as_turn()) {
            setting[turn.face().index() / AXES] = Some(turn);
        }
        Self {
            spellings: vec![run],
            turns: setting,
            regrip,
            axis: moves.as_slice()[0].layer().axis() as u8,
            cost: moves.count(metric) as u8,
        }
    }
}

#[test]
fn a_set_counts_the_steps_in_each_of_its_words() {
    for indices in [&[][..], &[63], &[64], &[128], &[64, 128], &[0, 1, 64, 65, 66, 130, 191]] {
        let set: OperatorSet = indices.iter().map(|&index| Operator::new(index)).collect();
        assert_eq!(set.len(), indices.len());
    }
}
