//! What operators do to a cube at home, in each grip that they can reach.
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
pub(super) type GripClass = usize;

/// What an operator does in one class of grips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Effect {
    pub(super) pieces: Cubies,
    /// The class that it leads to.
    pub(super) class: GripClass,
    pub(super) cost: u8,
}

/// What an operator does in one grip.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    /// An index into the effects of the grip's class.
    pub(super) effect: u8,
    /// The grip that it leads to.
    pub(super) grip: Rotation,
}

/// The grips that the moves reach from a starting grip, and all grips equivalent to those, sorted
/// into classes.
pub(super) struct GripClasses {
    /// By grip.
    classes: [Option<u8>; 24],
    /// A grip of each class.
    representatives: Vec<Rotation>,
    /// By class. Each has one for every operator.
    effects: Vec<Vec<Effect>>,
    /// By grip and by operator.
    transitions: Vec<Transition>,
}

impl GripClasses {
    /// Two grips are in one class if they differ by one of the [`indifferent_rotations`].
    pub(super) fn new(start: Rotation, rules: &Rules, indifferent: &[Rotation]) -> Self {
        let mut grips = Self {
            classes: [None; 24],
            representatives: Vec::new(),
            effects: Vec::new(),
            transitions: vec![Transition { effect: 0, grip: start }; 24 * rules.all().len()],
        };
        grips.find_classes(start, rules, indifferent);
        grips.find_effects(rules);
        grips.find_transitions(rules);
        grips
    }

    fn find_classes(&mut self, start: Rotation, rules: &Rules, indifferent: &[Rotation]) {
        let mut reached = vec![start];
        while let Some(grip) = reached.pop() {
            if self.contains(grip) {
                continue;
            }
            let class = self.class_count() as u8;
            for &rotation in indifferent {
                self.classes[grip.then(rotation).index()] = Some(class);
            }
            self.representatives.push(grip);
            for operator in rules.all() {
                reached.push(solved_cube_after(operator, grip, rules).grip());
            }
        }
    }

    fn find_effects(&mut self, rules: &Rules) {
        self.effects.reserve_exact(self.class_count());
        for &grip in &self.representatives {
            let mut effects = Vec::with_capacity(rules.all().len());
            for operator in rules.all() {
                let turned = solved_cube_after(operator, grip, rules);
                effects.push(self.effect(turned, rules.cost(operator)));
            }
            self.effects.push(effects);
        }
    }

    fn find_transitions(&mut self, rules: &Rules) {
        let operators = self.operator_count();
        for grip in Rotation::ALL {
            if !self.contains(grip) {
                continue;
            }
            for operator in rules.all() {
                let turned = solved_cube_after(operator, grip, rules);
                let own = self.effect(turned, rules.cost(operator));
                let index = self.effects(self.class(grip)).iter().position(|&known| known == own);
                let effect = index.expect("grips of one class have the same effects") as u8;
                self.transitions[grip.index() * operators + operator.index()] =
                    Transition { effect, grip: turned.grip() };
            }
        }
    }

    /// The effect of an operator that takes the solved cube to `turned`.
    fn effect(&self, turned: HeldCube, cost: u8) -> Effect {
        Effect { pieces: turned.at_home().0, class: self.class(turned.grip()), cost }
    }

    /// An upper bound on its memory, on any platform.
    pub(super) fn bytes(&self) -> usize {
        256 + 48 * self.operator_count() + 32 * self.class_count() * (self.operator_count() + 1)
    }

    pub(super) const fn class_count(&self) -> usize {
        self.representatives.len()
    }

    pub(super) fn operator_count(&self) -> usize {
        self.effects[0].len()
    }

    pub(super) const fn contains(&self, grip: Rotation) -> bool {
        self.classes[grip.index()].is_some()
    }

    #[inline(always)]
    pub(super) fn class(&self, grip: Rotation) -> GripClass {
        self.classes[grip.index()].unwrap_or_default().into()
    }

    #[inline]
    pub(super) fn effects(&self, class: GripClass) -> &[Effect] {
        &self.effects[class]
    }

    /// By operator.
    #[inline(always)]
    pub(super) fn transitions(&self, grip: Rotation) -> &[Transition] {
        &self.transitions[grip.index() * self.operator_count()..][..self.operator_count()]
    }

    /// For each class and each adjustment, the cube at home that the adjustment solves.
    pub(super) fn seeds(&self, adjustments: &[Algorithm]) -> Vec<(GripClass, Cubies)> {
        let mut seeds = Vec::with_capacity(self.class_count() * adjustments.len());
        for (class, &grip) in self.representatives.iter().enumerate() {
            for adjustment in adjustments {
                let adjusted = HeldCube::new(Cube::SOLVED, grip).apply(adjustment);
                seeds.push((class, adjusted.at_home().inverse().0));
            }
        }
        seeds
    }
}

fn solved_cube_after(operator: Operator, grip: Rotation, rules: &Rules) -> HeldCube {
    rules.apply(HeldCube::new(Cube::SOLVED, grip), operator)
}

/// The rotations that change neither the moves nor what the adjustments can do.
pub(super) fn indifferent_rotations(moves: MoveSet, adjustments: &[Algorithm]) -> Vec<Rotation> {
    let adjusted: Vec<Cube> =
        adjustments.iter().map(|adjustment| Cube::SOLVED.apply(adjustment).at_home()).collect();
    let mut indifferent = Vec::new();
    for rotation in Rotation::ALL {
        let symmetry = rotation.into();
        if moves.transform(symmetry) == moves
            && adjusted.iter().all(|cube| adjusted.contains(&cube.transform(symmetry)))
        {
            indifferent.push(rotation);
        }
    }
    indifferent
}
