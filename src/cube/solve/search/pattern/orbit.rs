//! The move table of an atom or a part.

use alloc::vec::Vec;

use super::frame::Class;

/// A state's number within its [`Orbit`] and its class of grips.
pub(super) type State = u16;

/// States are numbered separately in each class, and only those that the moves reach get a number.
/// With the moves M and U, a piece that never moves has one state, although its slot relative to
/// the centres differs from class to class.
pub(super) struct Orbit {
    /// The states in each class. Moves can be undone, so all classes have equally many.
    pub(super) len: usize,
    pub(super) moves: usize,
    /// By class, by state and by effect: the state in the class that the effect leads to.
    pub(super) turns: Vec<State>,
    /// The state of each of the frame's seeds.
    pub(super) seeds: Vec<State>,
}

impl Orbit {
    #[inline(always)]
    pub(super) fn turned(&self, class: Class, state: State) -> &[State] {
        &self.turns[(class * self.len + usize::from(state)) * self.moves..][..self.moves]
    }

    pub(super) const fn bytes(&self) -> usize {
        (self.turns.len() + self.seeds.len()) * size_of::<State>()
    }
}
