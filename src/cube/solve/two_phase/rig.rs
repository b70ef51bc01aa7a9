//! A rig's runs: what each costs, which may follow which, and how they relate to the subgroup.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{BitOr, Index};

use super::options::RigError;
use super::run::{RunId, RunSet};
use crate::Rotation;
use crate::cube::geometry::{
    Amount, Face, Move, MoveBits, MoveSet, Symmetry, Turn, bits_of, moves_in,
};
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::best::product;
use crate::cube::packed::spread::{Spread, spread};
use crate::cube::solve::near::sequence_counts;
use crate::cube::solve::rules::{Rules, SymmetrySet};
use crate::cube::state::Metric;
use crate::short_sort::sort_short_by_key;

/// A length in the rig's metric.
pub(super) type Cost = u8;

/// No answer is longer. Every cube has many solutions that are far shorter.
pub(super) const MOST_COST: Cost = 40;

/// The costliest run of any rig is `R2 L2` in quarter turns.
const MOST_RUN_COST: Cost = 4;

/// Paths are counted up to this cost, which is past any radius.
const MOST_COUNTED: Cost = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Into the subgroup, by any runs.
    One,
    /// From the subgroup to solved, by the subgroup's runs.
    Two,
    /// Straight to solved, by any runs. It takes over from the first phase near the limit on length.
    Direct,
}

impl Phase {
    pub(super) const ALL: [Self; 3] = [Self::One, Self::Two, Self::Direct];
}

/// What a rig knows of one run.
#[derive(Clone, Copy)]
pub(super) struct RunInfo {
    pub(super) moves: MoveBits,
    pub(super) pieces: Spread,
    pub(super) cost: Cost,
    pub(super) inverse: RunId,
    /// The runs about the other two axes.
    pub(super) successors: RunSet,
    /// By cost, a head of this run, or `NONE`.
    heads: [RunId; MOST_RUN_COST as usize],
    /// The runs that complete those of which this is the head.
    pub(super) completions: RunSet,
    /// The entry that this run is a twin of. A run of the subgroup stands for itself.
    pub(super) entry: RunId,
    /// The half turns by which this run differs from its entry.
    pub(super) half_turns: RunId,
    /// The runs that have this one as their entry.
    pub(super) twins: RunSet,
    /// The most that is saved by merging half turns into this entry, to make one of its twins.
    pub(super) merge_saving: Cost,
}

impl RunInfo {
    const NONE: Self = Self {
        moves: 0,
        pieces: spread(Cubies::HOME),
        cost: 0,
        inverse: RunId::NONE,
        successors: RunSet::EMPTY,
        heads: [RunId::NONE; _],
        completions: RunSet::EMPTY,
        entry: RunId::NONE,
        half_turns: RunId::NONE,
        twins: RunSet::EMPTY,
        merge_saving: 0,
    };
}

/// Five or six faces and a metric. The runs are named with any missing face at B.
pub(super) struct Rig {
    moves: MoveSet,
    metric: Metric,
    rotations: Vec<Symmetry>,
    symmetries: SymmetrySet,
    entries: RunSet,
    runs: Box<[RunInfo; RunId::COUNT]>,
    /// By phase.
    allowed: [RunSet; 3],
    /// By cost.
    affordable: [RunSet; MOST_RUN_COST as usize + 1],
    /// By phase and by cost, the runs that have a head of that cost.
    splittable: [[RunSet; MOST_RUN_COST as usize + 1]; 3],
    /// By two runs about one axis, the run that they make together.
    merged: Box<[[RunId; RunId::COUNT]; RunId::COUNT]>,
    /// By symmetry and by run.
    images: Box<[[RunId; RunId::COUNT]; 48]>,
    /// By phase and by cost, how many paths cost that or less.
    paths: [Vec<u64>; 3],
}

impl Rig {
    pub(super) fn new(moves: MoveSet, metric: Metric) -> Result<Self, RigError> {
        if metric == Metric::SliceTurn {
            return Err(RigError::Metric { metric });
        }
        let has_six_faces = moves == MoveSet::FACE_TURNS;
        // The rig's moves once it is rotated so that any missing face is B.
        let rotated =
            turns_where(MoveSet::FACE_TURNS, &|turn| has_six_faces || turn.face() != Face::B);
        let rotations = upright_rotations(moves, rotated);
        if rotations.is_empty() {
            return Err(RigError::Moves { moves });
        }

        let subgroup = turns_where(rotated, &stays_in_subgroup);
        let clockwise = rotated.iter().filter(|mv| mv.amount() == Amount::Clockwise);
        let entry_moves = bits_of(clockwise) & !subgroup.bits();
        let rules = Rules::of_runs(rotated, metric);
        let subgroup_rules = Rules::of_runs(subgroup, metric);
        let counts = [
            // As many sequences end with an entry as start with one.
            sequence_counts(&rules, rules.avoiding(!entry_moves), MOST_COUNTED),
            sequence_counts(&subgroup_rules, subgroup_rules.all(), MOST_COUNTED),
            sequence_counts(&rules, rules.all(), MOST_COUNTED),
        ];
        let mut rig = Self {
            moves,
            metric,
            rotations,
            symmetries: upright_symmetries(rotated),
            entries: RunSet::EMPTY,
            runs: Box::new([RunInfo::NONE; _]),
            allowed: Default::default(),
            affordable: Default::default(),
            splittable: Default::default(),
            merged: Box::new([[RunId::NONE; _]; _]),
            images: Box::new([[RunId::NONE; _]; _]),
            paths: counts.map(running_sums),
        };
        rig.list_runs(&rules, subgroup);
        rig.entries = rig.avoiding(!entry_moves);
        rig.find_images();
        rig.find_merges();
        rig.find_twins();
        rig.find_heads();
        Ok(rig)
    }

    /// Numbers the operators of `rules` from 1. Those of the subgroup come first, and an entry comes
    /// before its twins.
    fn list_runs(&mut self, rules: &Rules, subgroup: MoveSet) {
        let mut operators: Vec<_> = rules.all().collect();
        sort_short_by_key(&mut operators, |&operator| {
            let moves = rules.run(operator);
            (moves & !subgroup.bits() != 0, moves.count_ones(), moves)
        });
        let numbered = (1..).map(RunId::in_low_bits).zip(operators);
        for (run, operator) in numbered.clone() {
            let later =
                numbered.clone().filter(|&(_, next)| rules.successors(operator).contains(next));
            self.runs[run.index()] = RunInfo {
                moves: rules.run(operator),
                pieces: spread(rules.turn(Cubies::HOME, operator)),
                cost: rules.cost(operator),
                successors: later.map(|(next, _)| next).collect(),
                ..RunInfo::NONE
            };
        }

        let all: RunSet = numbered.map(|(run, _)| run).collect();
        self.runs[RunId::NONE.index()].successors = all;
        self.allowed = [all; 3];
        self.allowed[Phase::Two as usize] = self.avoiding(!subgroup.bits());
        for most in 0..=MOST_RUN_COST {
            let cheap = all.with(RunId::NONE).filter(|&run| self[run].cost <= most).collect();
            self.affordable[usize::from(most)] = cheap;
        }
    }

    fn find_images(&mut self) {
        for run in self.all() {
            let moves = moves_in(self[run].moves);
            self.runs[run.index()].inverse = self.run_of(moves.clone().map(Move::inverse));
            for symmetry in self.symmetries {
                let image = self.run_of(moves.clone().map(|mv| mv.transform(symmetry)));
                self.images[symmetry.index()][run.index()] = image;
            }
        }
    }

    fn find_merges(&mut self) {
        for first in self.all() {
            let same_axis = self.all() & !self[first].successors;
            for next in same_axis {
                let pieces = product(&self[first].pieces, &self[next].pieces);
                let mut candidates = same_axis;
                let merged = candidates.find(|&run| self[run].pieces == pieces);
                self.merged[first.index()][next.index()] = merged.unwrap_or(RunId::NONE);
            }
        }
    }

    fn find_twins(&mut self) {
        for run in self.all().with(RunId::NONE) {
            let entry = self.entry_of(run);
            let half_turns = self.merged(self[entry].inverse, run);
            let saving = self[entry].cost + self[half_turns].cost - self[run].cost;

            self.runs[run.index()].entry = entry;
            self.runs[run.index()].half_turns = half_turns;
            let entry = &mut self.runs[entry.index()];
            entry.twins = entry.twins.with(run);
            entry.merge_saving = entry.merge_saving.max(saving);
        }
    }

    /// An entry has a clockwise turn for each turn that leaves the subgroup.
    fn entry_of(&self, run: RunId) -> RunId {
        let turns = moves_in(self[run].moves).filter_map(Move::as_turn);
        let leaving = turns.filter(|&turn| !stays_in_subgroup(turn));
        let clockwise = leaving.map(|turn| Turn::new(turn.face(), Amount::Clockwise).into());
        match self.run_of(clockwise) {
            RunId::NONE => run,
            entry => entry,
        }
    }

    /// Where a run has several heads of one cost, the first is chosen.
    fn find_heads(&mut self) {
        for head in self.all() {
            let cost = usize::from(self[head].cost);
            for completion in self.all() & !self[head].successors {
                let whole = self.merged(head, completion);
                let costs_add_up = self[whole].cost == self[head].cost + self[completion].cost;
                if !costs_add_up || self[whole].heads[cost] != RunId::NONE {
                    continue;
                }
                self.runs[whole.index()].heads[cost] = head;
                self.runs[head.index()].completions = self[head].completions.with(completion);
                for (allowed, splittable) in self.allowed.iter().zip(&mut self.splittable) {
                    if allowed.contains(head) {
                        splittable[cost] = splittable[cost].with(whole);
                    }
                }
            }
        }
    }

    /// The run of these moves, or `NONE` if the rig has none.
    fn run_of(&self, moves: impl Iterator<Item = Move>) -> RunId {
        let moves = bits_of(moves);
        self.all().find(|&run| self[run].moves == moves).unwrap_or(RunId::NONE)
    }

    /// The moves as the caller gave them, with no rotation.
    pub(super) const fn moves(&self) -> MoveSet {
        self.moves
    }

    pub(super) const fn metric(&self) -> Metric {
        self.metric
    }

    /// For each axis whose two faces the rig turns, a rotation that makes it upright and puts any
    /// missing face at the back.
    pub(super) fn rotations(&self) -> &[Symmetry] {
        &self.rotations
    }

    /// The symmetries that keep both the subgroup and the rig, from the identity: 16 for six faces,
    /// and 4 for five.
    pub(super) const fn symmetries(&self) -> SymmetrySet {
        self.symmetries
    }

    pub(super) const fn entries(&self) -> RunSet {
        self.entries
    }

    /// Every run but `NONE`.
    pub(super) const fn all(&self) -> RunSet {
        self.allowed(Phase::One)
    }

    pub(super) const fn allowed(&self, phase: Phase) -> RunSet {
        self.allowed[phase as usize]
    }

    /// `NONE`, and the runs that cost no more than is left.
    pub(super) fn affordable(&self, left: Cost) -> RunSet {
        self.affordable[usize::from(left.min(MOST_RUN_COST))]
    }

    /// The runs that have none of these moves.
    pub(super) fn avoiding(&self, moves: MoveBits) -> RunSet {
        if moves == 0 {
            return self.all();
        }
        self.all().filter(|&run| self[run].moves & moves == 0).collect()
    }

    /// These runs, and the entry of each.
    pub(super) fn with_entries(&self, runs: RunSet) -> RunSet {
        runs | self.entries.filter(|&entry| !(self[entry].twins & runs).is_empty()).collect()
    }

    /// These runs, and the twins of any entry among them.
    pub(super) fn with_twins(&self, runs: RunSet) -> RunSet {
        (runs & self.entries).map(|entry| self[entry].twins).fold(runs, RunSet::bitor)
    }

    /// The run that two about one axis make together.
    pub(super) fn merged(&self, first: RunId, next: RunId) -> RunId {
        self.merged[first.index()][next.index()]
    }

    /// The runs that have a head of this cost, which the phase allows. From `MOST_RUN_COST` up
    /// there are none.
    pub(super) fn splittable(&self, phase: Phase, cost: Cost) -> RunSet {
        self.splittable[phase as usize][usize::from(cost.min(MOST_RUN_COST))]
    }

    /// The head of this cost of each run. Each must have one.
    pub(super) fn heads(&self, runs: RunSet, cost: Cost) -> RunSet {
        runs.map(|run| self[run].heads[usize::from(cost)]).collect()
    }

    /// The image of a run under a symmetry, which must be one of the rig's.
    pub(super) fn image(&self, symmetry: Symmetry, run: RunId) -> RunId {
        self.images[symmetry.index()][run.index()]
    }

    pub(super) fn images(&self, symmetry: Symmetry, runs: RunSet) -> RunSet {
        runs.map(|run| self.image(symmetry, run)).collect()
    }

    /// How many sequences of runs end a phase for this cost or less. Those of the first phase end with
    /// an entry.
    pub(super) fn paths(&self, phase: Phase, cost: Cost) -> u64 {
        self.paths[phase as usize][usize::from(cost)]
    }

    /// The greatest cost for which a phase has no more paths than this.
    pub(super) fn cost_with_paths(&self, phase: Phase, most: u64) -> Cost {
        self.paths[phase as usize][1..].partition_point(|&paths| paths <= most) as Cost
    }

    pub(super) fn has_six_faces(&self) -> bool {
        self.moves == MoveSet::FACE_TURNS
    }
}

impl Index<RunId> for Rig {
    type Output = RunInfo;

    fn index(&self, run: RunId) -> &RunInfo {
        &self.runs[run.index()]
    }
}

/// For each axis that has one, the first rotation that makes it upright and takes `moves` to `rotated`.
fn upright_rotations(moves: MoveSet, rotated: MoveSet) -> Vec<Symmetry> {
    let mut found = Vec::new();
    for face in [Face::U, Face::R, Face::F] {
        for rotation in Rotation::ALL.map(Symmetry::from) {
            if face.transform(rotation) == Face::U && moves.transform(rotation) == rotated {
                found.push(rotation);
                break;
            }
        }
    }
    found
}

/// The symmetries that keep both the upright axis and these moves.
fn upright_symmetries(moves: MoveSet) -> SymmetrySet {
    let mut symmetries = SymmetrySet::default();
    for symmetry in Symmetry::ALL {
        if is_upright(Face::U.transform(symmetry)) && moves.transform(symmetry) == moves {
            symmetries.insert(symmetry);
        }
    }
    symmetries
}

fn turns_where(moves: MoveSet, test: &dyn Fn(Turn) -> bool) -> MoveSet {
    MoveSet::new(moves.iter().filter(|it| it.as_turn().is_some_and(test)))
        .expect("none is a rotation")
}

fn is_upright(face: Face) -> bool {
    face.axis() == Face::U.axis()
}

fn stays_in_subgroup(turn: Turn) -> bool {
    is_upright(turn.face()) || turn.amount() == Amount::Half
}

fn running_sums(mut counts: Vec<u64>) -> Vec<u64> {
    for at in 1..counts.len() {
        counts[at] = counts[at].saturating_add(counts[at - 1]);
    }
    counts
}
