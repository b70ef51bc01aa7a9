//! What the search needs to know of each face turn.

use core::array;

use crate::{
    Rotation,
    cube::{
        geometry::{Face, Move, Turn, bits_of},
        packed::{
            Arrangement,
            spread::{Planes, Spread, spread},
        },
        solve::search::{grammar::Grammar, optimal::index::Index},
    },
};

/// One bit for each of [`Turn::ALL`].
pub(super) type TurnBits = u32;

pub(super) const AXES: usize = 3;

/// Tables by turn are this long, so that five bits of any number are an index.
pub(super) const SLOTS: usize = 32;

/// The table sees a cube along one axis: rotated so that the axis is upright, and with its colours
/// renamed to match. That is `before.then(cube).then(after)`.
#[repr(align(32))]
pub(super) struct Axis {
    pub(super) before: Spread,
    pub(super) after: Spread,
    /// `turn.then(after)`, for a turn at the end of a cube.
    pub(super) appended: [Spread; SLOTS],
    /// `before.then(turn.inverse())`, for what that does to the cube's inverse.
    pub(super) prepended: [Spread; SLOTS],
    /// By one more than what is left over after a bound: the turns that a solution may end with.
    endings: [TurnBits; 4],
}

impl Axis {
    /// A turn that this axis cannot see in the solved cube does not help towards the bound, so a
    /// solution can end with it only if the bound leaves room for it.
    #[inline(always)]
    pub(super) fn endings(&self, bound: u8, left: u8) -> TurnBits {
        self.endings[usize::from((left + 1).saturating_sub(bound)).min(3)]
    }
}

pub(super) struct Turns {
    /// The first is upright as it is.
    pub(super) axes: [Axis; AXES],
    pub(super) axis_of: [u8; SLOTS],
    pub(super) costs: [u8; SLOTS],
    /// What may come next to a turn, at the front and at the back.
    pub(super) neighbours: [[TurnBits; SLOTS]; 2],
}

impl Turns {
    pub(super) fn new(index: &Index, grammar: &Grammar) -> Self {
        let rotations = [Rotation::IDENTITY, Rotation::X, Rotation::Z];
        let axis_of = |step: Move| {
            let face = step.layer().geometry().0;
            let lies = |rotation: &&Rotation| face.rotate(**rotation).axis() != Face::U.axis();
            rotations.iter().take_while(lies).count() as u8
        };
        Self {
            axes: rotations.map(|rotation| axis(rotation, index, grammar)),
            axis_of: by_turn(axis_of),
            costs: by_turn(|step| grammar.cost(step)),
            neighbours: [
                by_turn(|step| grammar.successors(step) as TurnBits),
                by_turn(|step| grammar.predecessors(step) as TurnBits),
            ],
        }
    }
}

fn by_turn<T>(value: impl Fn(Move) -> T) -> [T; SLOTS] {
    array::from_fn(|slot| value(Move::ALL[slot % Turn::ALL.len()]))
}

fn axis(rotation: Rotation, index: &Index, grammar: &Grammar) -> Axis {
    let [before, after] = [rotation.inverse(), rotation].map(Arrangement::of_rotation);
    let entry = |cube: Arrangement| index.entry(Planes::of(before.then(cube).then(after)));
    let is_seen = |step: Move| entry(Arrangement::of_move(step)) != entry(Arrangement::HOME);
    let endings = |room: u8| {
        let fits = |&step: &Move| room > if is_seen(step) { 0 } else { grammar.cost(step) };
        bits_of(grammar.moves.iter().filter(fits)) as TurnBits
    };
    Axis {
        before: spread(before),
        after: spread(after),
        appended: by_turn(|step| spread(Arrangement::of_move(step).then(after))),
        prepended: by_turn(|step| spread(before.then(Arrangement::of_move(step.inverse())))),
        endings: [0, 1, 2, 3].map(endings),
    }
}
