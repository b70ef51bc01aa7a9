//! From operators to the moves that they stand for.

use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Move, bits_of, moves_in};
use crate::cube::solve::rules::{Operator, Rules};
use crate::cube::state::Algorithm;

/// Every move sequence that some operators stand for. Their number grows exponentially with the operators,
/// so they are generated lazily.
pub(crate) struct Spellings<'a> {
    rules: &'a Rules,
    /// Each operator with the index of its next spelling. `None` once every combination has been given.
    choices: Option<Vec<(Operator, usize)>>,
}

impl<'a> Spellings<'a> {
    pub(crate) fn new(rules: &'a Rules, operators: &[Operator]) -> Self {
        Self { rules, choices: Some(operators.iter().map(|&operator| (operator, 0)).collect()) }
    }
}

impl Iterator for Spellings<'_> {
    type Item = Algorithm;

    fn next(&mut self) -> Option<Algorithm> {
        let (rules, choices) = (self.rules, self.choices.as_mut()?);
        let (mut moves, mut grip) = (Vec::with_capacity(choices.len()), Rotation::IDENTITY);
        for &(operator, choice) in &*choices {
            let mut run = rules.spellings(operator)[choice];
            if grip != Rotation::IDENTITY {
                run = bits_of(moves_in(run).map(|mv| mv.transform(grip.into())));
            }
            if rules.has_fixed_centres {
                grip = moves_in(run).map(Move::regrip).fold(grip, Rotation::then);
                grip = rules.regrip(operator).inverse().then(grip);
            }
            moves.extend(moves_in(run));
        }

        // The choices count up like the digits of a number.
        let wraps = |(operator, choice): &mut (Operator, usize)| {
            *choice = (*choice + 1) % rules.spellings(*operator).len();
            *choice == 0
        };
        if choices.iter_mut().all(wraps) {
            self.choices = None;
        }
        Some(Algorithm(moves))
    }
}
