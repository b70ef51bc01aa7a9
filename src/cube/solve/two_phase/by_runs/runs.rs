//! A rig's runs, classified by how they relate to the second phase's subgroup.

use alloc::vec::Vec;

use crate::{
    Rotation,
    cube::{
        geometry::{Amount, Face, Move, MoveBits, MoveSet, Symmetry, Turn, bits_of, moves_in},
        packed::{Cubies, Edges, Lanes},
        solve::{
            rules::{Rules, Step, StepSet},
            two_phase::{options::RigError, phase_two::stays_in_subgroup},
        },
        state::Metric,
    },
};

/// The entries are `R`, `L`, `R L`, `F`, `B` and `F B`.
pub(crate) const MOST_ENTRIES: usize = 6;

/// A run of clockwise turns that are not in the subgroup. At the end of a first phase and the start
/// of an ending the search tries only entries, and substitutes their twins when it looks for a
/// middle.
pub(crate) struct Entry {
    pub(crate) step: Step,
    /// The entry itself is one of them.
    pub(super) twins: Vec<Twin>,
}

/// A run that differs from an entry by half turns, which are in the subgroup.
#[derive(Clone, Copy)]
pub(super) struct Twin {
    pub(super) step: Step,
    pub(super) half_turns: Cubies,
    /// How much more than the entry it costs.
    pub(super) extra: u8,
}

pub(crate) struct Runs {
    /// The moves as the caller gave them, before any stance is applied.
    pub(crate) moves: MoveSet,
    pub(crate) metric: Metric,
    /// The rules for the rig rotated so that any missing face is at the back.
    pub(crate) rules: Rules,
    /// The rotations that do that, one for each axis that can be upright: the rig must turn both of
    /// its faces.
    pub(super) stances: Vec<Symmetry>,
    pub(crate) entries: Vec<Entry>,
    /// The steps of the entries.
    pub(super) entering: StepSet,
    /// The steps that stay in the subgroup.
    pub(super) inside: StepSet,
    /// These three lists are by step.
    pub(super) steps: Vec<Step>,
    pub(super) pieces: Vec<Cubies>,
    pub(crate) inverses: Vec<Step>,
}

impl Runs {
    pub(crate) fn new(moves: MoveSet, metric: Metric) -> Result<Self, RigError> {
        if metric == Metric::SliceTurn {
            return Err(RigError::Metric { metric });
        }
        let is_whole = moves == MoveSet::FACE_TURNS;
        let standing = turns_where(MoveSet::FACE_TURNS, |turn| is_whole || turn.face() != Face::B);
        let stance = |face: Face| {
            Rotation::ALL.into_iter().map(Symmetry::from).find(|&stance| {
                face.transform(stance) == Face::U && moves.transform(stance) == standing
            })
        };
        let stances: Vec<_> = [Face::U, Face::R, Face::F].into_iter().filter_map(stance).collect();
        if stances.is_empty() {
            return Err(RigError::Moves { moves });
        }

        let rules = Rules::of_runs(standing, metric);
        let steps: Vec<Step> = rules.all().collect();
        let pieces: Vec<_> = rules.all().map(|step| rules.turn(Cubies::HOME, step)).collect();
        let inside_moves = turns_where(standing, stays_in_subgroup).bits();
        let inside: StepSet = rules.avoiding(!inside_moves);
        let clockwise = bits_of(standing.iter().filter(|by| by.amount() == Amount::Clockwise));
        let entry = |step: Step| {
            let twin = |other: Step| {
                let half_turns = pieces[other.index()].then(pieces[step.index()].inverse());
                (rules.axis(other) == rules.axis(step) && is_in_subgroup(half_turns)).then(|| {
                    Twin { step: other, half_turns, extra: rules.cost(other) - rules.cost(step) }
                })
            };
            Entry { step, twins: rules.all().filter_map(twin).collect() }
        };
        let entering = rules.avoiding(inside_moves | !clockwise);
        let entries = entering.map(entry).collect();
        let inverse = |one: &Cubies| {
            let at = pieces.iter().position(|&other| other == one.inverse());
            steps[at.expect("a set of moves holds their inverses")]
        };
        let inverses = pieces.iter().map(inverse).collect();
        Ok(Self {
            moves,
            metric,
            rules,
            stances,
            entries,
            entering,
            inside,
            steps,
            pieces,
            inverses,
        })
    }

    /// The rules of the second phase alone, which number their steps in their own way.
    pub(crate) fn second_phase_rules(&self) -> Rules {
        Rules::of_runs(turns_where(self.rules.moves, stays_in_subgroup), self.metric)
    }

    /// Where a step is among the entries, if it is one.
    pub(super) fn entry_of(&self, step: Step) -> Option<usize> {
        self.entries.iter().position(|entry| entry.step == step)
    }

    pub(super) fn step_of(&self, run: MoveBits) -> Option<Step> {
        self.rules.all().find(|&step| self.rules.run(step) == run)
    }

    /// A limit on length that leaves every cube a great many solutions, so that one is soon found.
    pub(crate) fn usual_limit(&self) -> usize {
        let [six_faces, five_faces] = match self.metric {
            Metric::QuarterTurn => [30, 34],
            Metric::Axial => [18, 21],
            Metric::AxialQuarterTurn => [25, 29],
            Metric::HalfTurn | Metric::SliceTurn => [22, 25],
        };
        if self.moves == MoveSet::FACE_TURNS { six_faces } else { five_faces }
    }
}

fn turns_where(moves: MoveSet, test: impl Fn(Turn) -> bool) -> MoveSet {
    let passes = |step: &Move| step.as_turn().is_some_and(&test);
    MoveSet::new(moves_in(moves.bits()).filter(passes)).expect("none is a rotation")
}

/// Keeps only what the first phase depends on: the twists, the flips, and which slots hold the
/// slice's edges.
#[inline]
pub(crate) const fn first_phase_paint(pieces: Cubies) -> Cubies {
    // The slice's edges are numbers 8 to 11, so one bit tells them from the others.
    let slice = pieces.edges.0 & (8 * Edges::ONES);
    Cubies {
        corners: Lanes(pieces.corners.orientation_bits()),
        edges: Lanes(pieces.edges.orientation_bits() | slice),
    }
}

#[inline]
pub(super) fn is_in_subgroup(pieces: Cubies) -> bool {
    first_phase_paint(pieces) == const { first_phase_paint(Cubies::HOME) }
}
