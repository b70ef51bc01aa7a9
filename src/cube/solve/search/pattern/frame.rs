//! What moves do to a cube at home, in each grip that they can reach.
//!
//! Tables look at the cube with its centres home. There a wide move is a turn of the opposite face
//! and a slice is two turns, and which faces those are depends on the grip.

use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::MoveSet;
use crate::cube::packed::Cubies;
use crate::cube::solve::rules::{Operator, Rules};
use crate::cube::state::{Algorithm, Cube, HeldCube};

/// Grips of one class are equally far from any goal, so they share their entries.
pub(super) type Class = usize;

/// What a move does in one class of grips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Effect {
    pub(super) pieces: Cubies,
    pub(super) class: Class,
    pub(super) cost: u8,
}

/// What an operator does in one grip.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// Its place among the effects of the grip's class.
    pub(super) effect: u8,
    pub(super) grip: Rotation,
}

/// The grips that the moves reach from a starting grip, and all grips equivalent to those, sorted
/// into classes.
pub(super) struct Frame {
    classes: [Option<u8>; 24],
    /// A grip of each class.
    leaders: Vec<Rotation>,
    /// By grip and by operator.
    outcomes: Vec<Outcome>,
    /// By class. Each has one for every operator.
    pub(super) effects: Vec<Vec<Effect>>,
}

/// The rotations that change neither the moves nor what the adjustments can do.
pub(super) fn indifferent_rotations(moves: MoveSet, adjustments: &[Algorithm]) -> Vec<Rotation> {
    let effects: Vec<Cube> =
        adjustments.iter().map(|adjustment| Cube::SOLVED.apply(adjustment).at_home()).collect();
    let changes_nothing = |&rotation: &Rotation| {
        moves.transform(rotation.into()) == moves
            && effects.iter().all(|effect| effects.contains(&effect.transform(rotation.into())))
    };
    Rotation::ALL.into_iter().filter(changes_nothing).collect()
}

impl Frame {
    pub(super) fn new(start: Rotation, rules: &Rules, indifferent: &[Rotation]) -> Self {
        let after = |grip: Rotation, operator: Operator| {
            rules.apply(HeldCube::new(Cube::SOLVED, grip), operator)
        };
        let (mut classes, mut leaders, mut reached) = ([None; 24], Vec::new(), vec![start]);
        while let Some(grip) = reached.pop() {
            if classes[grip.index()].is_none() {
                for &rotation in indifferent {
                    classes[grip.then(rotation).index()] = Some(leaders.len() as u8);
                }
                leaders.push(grip);
                reached.extend(rules.all().map(|operator| after(grip, operator).grip()));
            }
        }

        let class = |grip: Rotation| Class::from(classes[grip.index()].unwrap_or_default());
        let effect = |grip: Rotation, operator: Operator| {
            let turned = after(grip, operator);
            Effect {
                pieces: turned.at_home().0,
                class: class(turned.grip()),
                cost: rules.cost(operator),
            }
        };
        let effects_in =
            |&grip: &Rotation| rules.all().map(|operator| effect(grip, operator)).collect();
        let effects: Vec<Vec<Effect>> = leaders.iter().map(effects_in).collect();
        let count = rules.all().len();
        let mut outcomes = vec![Outcome { effect: 0, grip: start }; 24 * count];
        for grip in Rotation::ALL.into_iter().filter(|grip| classes[grip.index()].is_some()) {
            for operator in rules.all() {
                let own = effect(grip, operator);
                let at = effects[class(grip)].iter().position(|&known| known == own);
                let effect = at.expect("like grips have the same effects") as u8;
                outcomes[grip.index() * count + operator.index()] =
                    Outcome { effect, grip: after(grip, operator).grip() };
            }
        }
        Self { classes, leaders, outcomes, effects }
    }

    /// An upper bound on its memory, on any platform.
    pub(super) fn bytes(&self) -> usize {
        256 + 48 * self.moves() + 32 * self.classes() * (self.moves() + 1)
    }

    pub(super) const fn classes(&self) -> usize {
        self.leaders.len()
    }

    pub(super) fn moves(&self) -> usize {
        self.effects[0].len()
    }

    pub(super) const fn has(&self, grip: Rotation) -> bool {
        self.classes[grip.index()].is_some()
    }

    #[inline(always)]
    pub(super) fn class(&self, grip: Rotation) -> Class {
        self.classes[grip.index()].unwrap_or_default().into()
    }

    #[inline(always)]
    pub(super) fn outcomes(&self, grip: Rotation) -> &[Outcome] {
        &self.outcomes[grip.index() * self.moves()..][..self.moves()]
    }

    /// The *seeds*, which are the states at distance 0: for each class and each adjustment, the cube at
    /// home that the adjustment solves.
    pub(super) fn seeds(&self, adjustments: &[Algorithm]) -> Vec<(Class, Cubies)> {
        let seeds = self.leaders.iter().enumerate().flat_map(|(class, &grip)| {
            let held = HeldCube::new(Cube::SOLVED, grip);
            adjustments
                .iter()
                .map(move |adjustment| (class, held.apply(adjustment).at_home().inverse().0))
        });
        seeds.collect()
    }
}
