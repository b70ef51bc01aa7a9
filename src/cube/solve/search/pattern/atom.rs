//! Atoms, the smallest coordinates that a table can track, and the move tables of coordinates.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::grips::{Effect, GripClass, GripClasses};
use crate::cube::packed::Cubies;
use crate::cube::solve::search::feature::Feature;

/// The most states of an atom in each class. Enough for any four edges that look alike, with their
/// flips.
const MOST_STATES: usize = 8192;

/// The number of a state of an atom or a part.
///
/// States are numbered separately in each class of grips, and only those that the moves reach get a
/// number. With the moves M and U, a piece that never moves has one state, although its slot relative
/// to the centres differs from class to class.
pub(super) type StateNumber = u16;

/// A class of grips, and a feature's state.
type ClassAndState = (u8, u32);

/// A feature, with a number for each state that the moves can bring it to.
pub(super) struct Atom {
    feature: Feature,
    /// Sorted, so that a state's number is its rank within its class.
    states: Vec<ClassAndState>,
    /// The number of states in each class.
    state_count: usize,
}

impl Atom {
    /// `None` if it has more than `most` states in each class.
    pub(super) fn new(
        feature: Feature,
        grips: &GripClasses,
        seeds: &[(GripClass, Cubies)],
        most: usize,
    ) -> Option<Self> {
        let most_in_all_classes = grips.class_count() * most.min(MOST_STATES);
        let mut found = BTreeSet::new();
        let mut unexpanded = Vec::new();
        for &(class, cube) in seeds {
            let seed = state_of(feature, class, cube);
            if found.insert(seed) {
                unexpanded.push(seed);
            }
        }
        while let Some((class, state)) = unexpanded.pop() {
            for effect in grips.effects(class.into()) {
                let next = successor(feature.with_state(state), effect);
                if found.insert(next) {
                    unexpanded.push(next);
                }
            }
            if found.len() > most_in_all_classes {
                return None;
            }
        }
        let state_count = found.len() / grips.class_count();
        Some(Self { feature, states: found.into_iter().collect(), state_count })
    }

    /// For the grips and the seeds that the atom was made with.
    pub(super) fn move_table(
        &self,
        grips: &GripClasses,
        seeds: &[(GripClass, Cubies)],
    ) -> MoveTable {
        let mut successors = Vec::with_capacity(self.states.len() * grips.operator_count());
        for &(class, state) in &self.states {
            for effect in grips.effects(class.into()) {
                let next = successor(self.feature.with_state(state), effect);
                successors.push(self.number(next).expect("the states are closed under the moves"));
            }
        }
        let mut seed_numbers = Vec::with_capacity(seeds.len());
        for &(class, cube) in seeds {
            seed_numbers.push(self.locate(class, cube).expect("the states include the seeds"));
        }
        MoveTable::new(self.state_count, grips.operator_count(), successors, seed_numbers)
    }

    /// The number of states in each class.
    pub(super) const fn state_count(&self) -> usize {
        self.state_count
    }

    pub(super) const fn bytes(&self) -> usize {
        self.states.len() * size_of::<ClassAndState>()
    }

    /// The state of a cube at home, if the moves reach it.
    pub(super) fn locate(&self, class: GripClass, cube: Cubies) -> Option<StateNumber> {
        self.number(state_of(self.feature, class, cube))
    }

    fn number(&self, state: ClassAndState) -> Option<StateNumber> {
        let rank = self.states.binary_search(&state).ok()?;
        let in_earlier_classes = usize::from(state.0) * self.state_count;
        Some((rank - in_earlier_classes) as StateNumber)
    }
}

#[inline]
fn state_of(feature: Feature, class: GripClass, cube: Cubies) -> ClassAndState {
    (class as u8, feature.moved(cube).state())
}

#[inline]
fn successor(feature: Feature, effect: &Effect) -> ClassAndState {
    state_of(feature, effect.class, effect.pieces)
}

/// What each effect does to each state of an atom or a part.
pub(super) struct MoveTable {
    /// The number of states in each class. Moves can be undone, so all classes have equally many.
    state_count: usize,
    effect_count: usize,
    /// By class, by state and by effect: the state in the class that the effect leads to.
    successors: Vec<StateNumber>,
    /// The state of each seed. Each class has equally many seeds, and they are in order of class.
    seeds: Vec<StateNumber>,
}

impl MoveTable {
    pub(super) const fn new(
        state_count: usize,
        effect_count: usize,
        successors: Vec<StateNumber>,
        seeds: Vec<StateNumber>,
    ) -> Self {
        Self { state_count, effect_count, successors, seeds }
    }

    #[inline]
    pub(super) const fn state_count(&self) -> usize {
        self.state_count
    }

    #[inline]
    pub(super) const fn effect_count(&self) -> usize {
        self.effect_count
    }

    pub(super) fn seeds(&self) -> &[StateNumber] {
        &self.seeds
    }

    /// The state that each effect leads to.
    #[inline(always)]
    pub(super) fn successors(&self, class: GripClass, state: StateNumber) -> &[StateNumber] {
        let row = class * self.state_count + usize::from(state);
        &self.successors[row * self.effect_count..][..self.effect_count]
    }

    /// What one effect does to all states of a class. The successor of a state is at its number
    /// times [`effect_count`](Self::effect_count).
    #[inline]
    pub(super) fn column(&self, class: GripClass, effect: usize) -> &[StateNumber] {
        &self.successors[class * self.state_count * self.effect_count + effect..]
    }

    pub(super) const fn successor_bytes(&self) -> usize {
        self.successors.len() * size_of::<StateNumber>()
    }

    pub(super) const fn bytes(&self) -> usize {
        self.successor_bytes() + self.seeds.len() * size_of::<StateNumber>()
    }
}
