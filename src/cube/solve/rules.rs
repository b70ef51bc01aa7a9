//! The operators that a search takes, what each costs, and which may follow which.
//!
//! - A *run* is a stretch of moves about one axis.
//! - A run's *setting* is how far it turns each of that axis's two faces relative to the centres.
//! - An *operator* is one edge of the search tree: one move or one whole run, depending on how the
//!   `Rules` were made.
//! - Runs with the same effect and cost are one operator, and are that operator's *spellings*.
//! - A cube's *grip* is its orientation in space, which slices and wide moves change.

mod operator;
mod options;
mod spelling;
mod succession;
mod symmetry;

use alloc::vec;
use alloc::vec::Vec;

pub(super) use operator::{AXES, Operator, OperatorSet};
pub use options::SearchOptions;
pub(super) use spelling::Spellings;
pub(super) use succession::share_an_axis;
pub(super) use symmetry::{SymmetrySet, stabilizer_if_least};

use self::operator::OperatorInfo;
use crate::Rotation;
use crate::cube::geometry::{Face, Move, MoveBits, MoveSet, Symmetry, bits_of, moves_in};
use crate::cube::packed::Cubies;
use crate::cube::state::{HeldCube, Metric};

pub(super) struct Rules {
    moves: MoveSet,
    /// Whether operators leave out each regrip that keeps the set of moves. If so, a slice move in one
    /// spelling can change the letters of all later moves.
    has_fixed_centres: bool,
    operators: Vec<OperatorInfo>,
    /// By operator.
    successors: Vec<OperatorSet>,
    /// For each cost up to that of the costliest operator, the operators that cost no more.
    affordable: Vec<OperatorSet>,
    /// Those but the identity that keep the rules. Empty unless the centres are fixed.
    symmetries: SymmetrySet,
    /// By operator and by symmetry. Empty unless the centres are fixed.
    images: Vec<[Operator; 48]>,
}

impl Rules {
    /// For a search that keeps track of the grip. An operator is one move, except in the axial metrics,
    /// where only a whole run has a cost.
    pub(super) fn in_space(moves: MoveSet, metric: Metric) -> Self {
        if metric.is_axial() {
            let operators = runs(moves, metric, |one, other| one.regrip == other.regrip);
            return Self::new(moves, operators, |last, next| last.axis != next.axis);
        }
        let operators = moves.iter().map(|mv| OperatorInfo::of(mv.bit(), metric)).collect();
        Self::new(moves, operators, |last, next| next.first_move().may_follow(last.first_move()))
    }

    /// For a search of the cube as it is seen, which ignores the grip where that changes nothing. A
    /// operator is a whole run. `None` if the moves make too many different runs.
    pub(super) fn with_fixed_centres(moves: MoveSet, metric: Metric) -> Option<Self> {
        let keeps_moves = Rotation::ALL.map(|rotation| moves.transform(rotation.into()) == moves);
        // The first rotation about a run's axis that leaves the same moves at hand as the run does.
        let needed_regrip = |info: &OperatorInfo| {
            let face = Face::ALL[usize::from(info.axis)];
            let mut rotations = Rotation::ALL.into_iter().filter(|&by| face.rotate(by) == face);
            rotations.find(|by| keeps_moves[by.inverse().then(info.regrip).index()])
        };
        let mut operators =
            runs(moves, metric, |one, other| needed_regrip(one) == needed_regrip(other));
        if operators.len() > OperatorSet::CAPACITY {
            return None;
        }
        for info in &mut operators {
            info.regrip = needed_regrip(info).expect("a run's own regrip will do");
        }
        let mut rules = Self::new(moves, operators, |last, next| last.axis != next.axis);
        rules.has_fixed_centres = true;
        rules.find_symmetries();
        Some(rules)
    }

    /// An operator that regrips stands for runs with several regrips, so a sequence of the images of
    /// such operators need not be the image of the sequence. Then no symmetry is used.
    fn find_symmetries(&mut self) {
        let keeps_moves = |&symmetry: &Symmetry| self.moves.transform(symmetry) == self.moves;
        if !self.regrips() {
            self.symmetries = Symmetry::all().skip(1).filter(keeps_moves).collect();
        }
        self.images = self.all().map(|operator| [operator; 48]).collect();
        for (info, images) in self.operators.iter().zip(&mut self.images) {
            for symmetry in self.symmetries {
                let run = bits_of(moves_in(info.spellings[0]).map(|mv| mv.transform(symmetry)));
                let at = self.operators.iter().position(|other| other.spellings.contains(&run));
                images[symmetry.index()] = Operator::new(at.expect("the symmetry keeps the moves"));
            }
        }
    }

    /// For a search in face turns, of any faces. An operator is a whole run, and has one spelling.
    pub(super) fn of_runs(moves: MoveSet, metric: Metric) -> Self {
        Self::new(moves, runs(moves, metric, |_, _| true), |last, next| last.axis != next.axis)
    }

    fn new(
        moves: MoveSet,
        operators: Vec<OperatorInfo>,
        may_follow: fn(&OperatorInfo, &OperatorInfo) -> bool,
    ) -> Self {
        let those = |test: &dyn Fn(&OperatorInfo) -> bool| -> OperatorSet {
            (0..operators.len()).filter(|&at| test(&operators[at])).map(Operator::new).collect()
        };
        let dearest = operators.iter().map(|info| info.cost).max().unwrap_or(0);
        Self {
            moves,
            has_fixed_centres: false,
            successors: operators
                .iter()
                .map(|last| those(&|next| may_follow(last, next)))
                .collect(),
            affordable: (0..=dearest).map(|most| those(&|info| info.cost <= most)).collect(),
            symmetries: SymmetrySet::default(),
            images: Vec::new(),
            operators,
        }
    }

    /// An upper bound on the memory of these rules, on any platform.
    pub(super) fn bytes(&self) -> usize {
        let spellings: usize = self.operators.iter().map(|info| info.spellings.len()).sum();
        512 + 64 * self.operators.len() + 8 * spellings + size_of_val(&self.images[..])
    }

    pub(super) const fn moves(&self) -> MoveSet {
        self.moves
    }

    pub(super) fn all(&self) -> OperatorSet {
        self.affordable(u8::MAX)
    }

    #[inline]
    pub(super) fn cost(&self, operator: Operator) -> u8 {
        self.operators[operator.index()].cost
    }

    pub(super) fn cost_of(&self, path: &[Operator]) -> usize {
        path.iter().map(|&operator| usize::from(self.cost(operator))).sum()
    }

    pub(super) const fn max_cost(&self) -> u8 {
        self.affordable.len() as u8 - 1
    }

    pub(super) fn axis(&self, operator: Operator) -> usize {
        self.operators[operator.index()].axis.into()
    }

    /// The operators about one axis.
    pub(super) fn about(&self, axis: usize) -> OperatorSet {
        self.all().keeping(|operator| self.axis(operator) == axis)
    }

    /// Whether any operator is about this axis.
    pub(super) fn uses(&self, axis: u8) -> bool {
        self.operators.iter().any(|info| info.axis == axis)
    }

    /// How an operator rotates the cube.
    pub(super) fn regrip(&self, operator: Operator) -> Rotation {
        self.operators[operator.index()].regrip
    }

    /// Whether any operator rotates the cube.
    pub(super) fn regrips(&self) -> bool {
        self.operators.iter().any(|info| info.regrip != Rotation::IDENTITY)
    }

    pub(super) const fn symmetries(&self) -> SymmetrySet {
        self.symmetries
    }

    #[inline]
    pub(super) fn successors(&self, last: Operator) -> OperatorSet {
        self.successors[last.index()]
    }

    /// The operators that cost no more than is left.
    #[inline]
    pub(super) fn affordable(&self, left: u8) -> OperatorSet {
        self.affordable[usize::from(left.min(self.max_cost()))]
    }

    /// The operators that can be spelt without any of these moves.
    pub(super) fn avoiding(&self, moves: MoveBits) -> OperatorSet {
        let avoids =
            |operator: &Operator| self.spellings(*operator).iter().any(|run| run & moves == 0);
        if moves == 0 { self.all() } else { self.all().filter(avoids).collect() }
    }

    /// The operators that can occur in a shortest solution: those that do something and have no
    /// cheaper equivalent. In the slice-turn metric `R L'` is left out, because `M`
    /// is cheaper.
    pub(super) fn cheapest(&self) -> OperatorSet {
        let is_cheapest = |operator: &Operator| {
            let own = &self.operators[operator.index()];
            let beats = |other: &OperatorInfo| {
                (other.turns, other.regrip) == (own.turns, own.regrip) && other.cost < own.cost
            };
            let is_idle = own.turns == [None; 2] && own.regrip == Rotation::IDENTITY;
            !is_idle && !self.operators.iter().any(beats)
        };
        self.all().filter(is_cheapest).collect()
    }

    /// The pieces after an operator, as they are seen in the grip that it ends in.
    #[inline]
    pub(super) fn turn(&self, pieces: Cubies, operator: Operator) -> Cubies {
        let OperatorInfo { turns: [one, opposite], regrip, .. } = self.operators[operator.index()];
        let pieces = one.map_or(pieces, |turn| pieces.turn(turn));
        let pieces = opposite.map_or(pieces, |turn| pieces.turn(turn));
        if regrip == Rotation::IDENTITY {
            return pieces;
        }
        Cubies::of_rotation(regrip.inverse()).then(pieces).then(Cubies::of_rotation(regrip))
    }

    /// A held cube after an operator.
    pub(super) fn apply(&self, cube: HeldCube, operator: Operator) -> HeldCube {
        moves_in(self.spellings(operator)[0]).fold(cube, HeldCube::turn)
    }

    /// The image of an operator under one of the rules' [`symmetries`](Self::symmetries).
    pub(super) fn image(&self, operator: Operator, symmetry: Symmetry) -> Operator {
        self.images[operator.index()][symmetry.index()]
    }

    /// The moves of an operator's first spelling.
    pub(super) fn run(&self, operator: Operator) -> MoveBits {
        self.spellings(operator)[0]
    }

    fn spellings(&self, operator: Operator) -> &[MoveBits] {
        &self.operators[operator.index()].spellings
    }
}

/// Every run of these moves that has a nonzero cost and turns each layer at most once. Runs with
/// the same axis, setting and cost become one operator if `alike` also holds for them.
fn runs(
    moves: MoveSet,
    metric: Metric,
    alike: impl Fn(&OperatorInfo, &OperatorInfo) -> bool,
) -> Vec<OperatorInfo> {
    let mut operators: Vec<OperatorInfo> = Vec::new();
    let mut unfinished = vec![(0, moves.bits())];
    while let Some((run, next)) = unfinished.pop() {
        for mv in moves_in(next) {
            let extends = |&later: &Move| share_an_axis(&mv, &later) && later.may_follow(mv);
            unfinished.push((run | mv.bit(), bits_of(moves.iter().filter(extends))));

            let new = OperatorInfo::of(run | mv.bit(), metric);
            let is_same = |known: &&mut OperatorInfo| {
                (known.axis, known.turns, known.cost) == (new.axis, new.turns, new.cost)
                    && alike(known, &new)
            };
            match operators.iter_mut().find(is_same) {
                Some(known) => known.spellings.extend(new.spellings),
                // A run without a cost is a rotation, and no solution with one would be shortest.
                None => operators.extend((new.cost > 0).then_some(new)),
            }
        }
    }
    operators.iter_mut().for_each(|info| info.spellings.shrink_to_fit());
    operators.shrink_to_fit();
    operators
}
