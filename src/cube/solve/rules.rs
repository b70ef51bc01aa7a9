//! The steps that a search takes, what each costs, and which may follow which.
//!
//! - A *run* is a stretch of moves about one axis.
//! - A run's *setting* is how far it turns each of that axis's two faces relative to the centres.
//! - A *step* is one edge of the search tree: one move or one whole run, depending on how the
//!   `Rules` were made. It is unrelated to the steps that a `Budget` counts.
//! - Runs with the same effect and cost are one step, and are that step's *spellings*.
//! - A cube's *grip* is its orientation in space, which slices and wide moves change.

mod options;
mod spelling;
mod step;
mod succession;
mod symmetry;

use alloc::vec;
use alloc::vec::Vec;

pub use options::SearchOptions;
pub(super) use spelling::Spellings;
pub(super) use step::{AXES, Step, StepSet};
pub(super) use succession::share_an_axis;
pub(super) use symmetry::{SymmetrySet, fixing_if_least};

use self::step::StepInfo;
use crate::Rotation;
use crate::cube::geometry::{Face, Move, MoveBits, MoveSet, Symmetry, bits_of, moves_in};
use crate::cube::packed::Cubies;
use crate::cube::state::{HeldCube, Metric};

pub(super) struct Rules {
    pub(super) moves: MoveSet,
    /// Whether steps leave out each regrip that keeps the set of moves. If so, a slice move in one
    /// spelling can change the letters of all later moves.
    has_fixed_centres: bool,
    steps: Vec<StepInfo>,
    /// By step.
    successors: Vec<StepSet>,
    /// For each cost up to that of the costliest step, the steps that cost no more.
    affordable: Vec<StepSet>,
    /// Those but the identity that keep the rules. Empty unless the centres are fixed.
    symmetries: Vec<Symmetry>,
    /// By step and by symmetry. Empty unless the centres are fixed.
    images: Vec<[Step; 48]>,
}

impl Rules {
    /// For a search that keeps track of the grip. A step is one move, except in the axial metrics,
    /// where only a whole run has a cost.
    pub(super) fn in_space(moves: MoveSet, metric: Metric) -> Self {
        if metric.is_axial() {
            let steps = runs(moves, metric, |one, other| one.regrip == other.regrip);
            return Self::new(moves, steps, |last, next| last.axis != next.axis);
        }
        let steps = moves.iter().map(|step| StepInfo::of(step.bit(), metric)).collect();
        Self::new(moves, steps, |last, next| next.first_move().may_follow(last.first_move()))
    }

    /// For a search of the cube as it is seen, which ignores the grip where that changes nothing. A
    /// step is a whole run. `None` if the moves make too many different runs.
    pub(super) fn with_fixed_centres(moves: MoveSet, metric: Metric) -> Option<Self> {
        let keeps_moves = Rotation::ALL.map(|rotation| moves.transform(rotation.into()) == moves);
        // The first rotation about a run's axis that leaves the same moves at hand as the run does.
        let needed_regrip = |info: &StepInfo| {
            let face = Face::ALL[usize::from(info.axis)];
            let mut rotations = Rotation::ALL.into_iter().filter(|&by| face.rotate(by) == face);
            rotations.find(|by| keeps_moves[by.inverse().then(info.regrip).index()])
        };
        let mut steps =
            runs(moves, metric, |one, other| needed_regrip(one) == needed_regrip(other));
        if steps.len() > StepSet::CAPACITY {
            return None;
        }
        for info in &mut steps {
            info.regrip = needed_regrip(info).expect("a run's own regrip will do");
        }
        let mut rules = Self::new(moves, steps, |last, next| last.axis != next.axis);
        rules.has_fixed_centres = true;
        rules.find_symmetries();
        Some(rules)
    }

    /// A step that regrips stands for runs with several regrips, so a sequence of the images of
    /// such steps need not be the image of the sequence. Then no symmetry is used.
    fn find_symmetries(&mut self) {
        let keeps_moves = |&symmetry: &Symmetry| self.moves.transform(symmetry) == self.moves;
        if !self.regrips() {
            self.symmetries = Symmetry::all().skip(1).filter(keeps_moves).collect();
        }
        self.images = self.all().map(|step| [step; 48]).collect();
        for (info, images) in self.steps.iter().zip(&mut self.images) {
            for &symmetry in &self.symmetries {
                let run = bits_of(moves_in(info.spellings[0]).map(|step| step.transform(symmetry)));
                let at = self.steps.iter().position(|other| other.spellings.contains(&run));
                images[symmetry.index()] = Step::new(at.expect("the symmetry keeps the moves"));
            }
        }
    }

    /// For a search in face turns, of any faces. A step is a whole run, and has one spelling.
    pub(super) fn of_runs(moves: MoveSet, metric: Metric) -> Self {
        Self::new(moves, runs(moves, metric, |_, _| true), |last, next| last.axis != next.axis)
    }

    fn new(
        moves: MoveSet,
        steps: Vec<StepInfo>,
        may_follow: fn(&StepInfo, &StepInfo) -> bool,
    ) -> Self {
        let those = |test: &dyn Fn(&StepInfo) -> bool| -> StepSet {
            (0..steps.len()).filter(|&at| test(&steps[at])).map(Step::new).collect()
        };
        let dearest = steps.iter().map(|info| info.cost).max().unwrap_or(0);
        Self {
            moves,
            has_fixed_centres: false,
            successors: steps.iter().map(|last| those(&|next| may_follow(last, next))).collect(),
            affordable: (0..=dearest).map(|most| those(&|info| info.cost <= most)).collect(),
            symmetries: Vec::new(),
            images: Vec::new(),
            steps,
        }
    }

    /// An upper bound on the memory of these rules, on any platform.
    pub(super) fn bytes(&self) -> usize {
        let spellings: usize = self.steps.iter().map(|info| info.spellings.len()).sum();
        512 + 64 * self.steps.len() + 8 * spellings + size_of_val(&self.images[..])
    }

    pub(super) fn all(&self) -> StepSet {
        self.affordable(u8::MAX)
    }

    #[inline]
    pub(super) fn cost(&self, step: Step) -> u8 {
        self.steps[step.index()].cost
    }

    pub(super) fn cost_of(&self, path: &[Step]) -> usize {
        path.iter().map(|&step| usize::from(self.cost(step))).sum()
    }

    pub(super) const fn dearest_cost(&self) -> u8 {
        self.affordable.len() as u8 - 1
    }

    pub(super) fn axis(&self, step: Step) -> usize {
        self.steps[step.index()].axis.into()
    }

    /// The steps about one axis.
    pub(super) fn about(&self, axis: usize) -> StepSet {
        self.all().keeping(|step| self.axis(step) == axis)
    }

    /// Whether any step is about this axis.
    pub(super) fn uses(&self, axis: u8) -> bool {
        self.steps.iter().any(|info| info.axis == axis)
    }

    /// How a step rotates the cube.
    pub(super) fn regrip(&self, step: Step) -> Rotation {
        self.steps[step.index()].regrip
    }

    /// Whether any step rotates the cube.
    pub(super) fn regrips(&self) -> bool {
        self.steps.iter().any(|info| info.regrip != Rotation::IDENTITY)
    }

    pub(super) fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    #[inline]
    pub(super) fn successors(&self, last: Step) -> StepSet {
        self.successors[last.index()]
    }

    /// The steps that cost no more than is left.
    #[inline]
    pub(super) fn affordable(&self, left: u8) -> StepSet {
        self.affordable[usize::from(left.min(self.dearest_cost()))]
    }

    /// The steps that can be spelt without any of these moves.
    pub(super) fn avoiding(&self, moves: MoveBits) -> StepSet {
        let avoids = |step: &Step| self.spellings(*step).iter().any(|run| run & moves == 0);
        if moves == 0 { self.all() } else { self.all().filter(avoids).collect() }
    }

    /// The steps that can occur in a shortest solution: those that do something and have no
    /// cheaper equivalent. In the slice-turn metric `R L'` is left out, because `M`
    /// is cheaper.
    pub(super) fn cheapest(&self) -> StepSet {
        let is_cheapest = |step: &Step| {
            let own = &self.steps[step.index()];
            let beats = |other: &StepInfo| {
                (other.turns, other.regrip) == (own.turns, own.regrip) && other.cost < own.cost
            };
            let is_idle = own.turns == [None; 2] && own.regrip == Rotation::IDENTITY;
            !is_idle && !self.steps.iter().any(beats)
        };
        self.all().filter(is_cheapest).collect()
    }

    /// The pieces after a step, as they are seen in the grip that it ends in.
    #[inline]
    pub(super) fn turn(&self, pieces: Cubies, step: Step) -> Cubies {
        let StepInfo { turns: [one, opposite], regrip, .. } = self.steps[step.index()];
        let pieces = one.map_or(pieces, |turn| pieces.turn(turn));
        let pieces = opposite.map_or(pieces, |turn| pieces.turn(turn));
        if regrip == Rotation::IDENTITY {
            return pieces;
        }
        Cubies::of_rotation(regrip.inverse()).then(pieces).then(Cubies::of_rotation(regrip))
    }

    /// A held cube after a step.
    pub(super) fn apply(&self, cube: HeldCube, step: Step) -> HeldCube {
        moves_in(self.spellings(step)[0]).fold(cube, HeldCube::turn)
    }

    /// The image of a step under one of the rules' [`symmetries`](Self::symmetries).
    pub(super) fn image(&self, step: Step, symmetry: Symmetry) -> Step {
        self.images[step.index()][symmetry.index()]
    }

    /// The moves of a step's first spelling.
    pub(super) fn run(&self, step: Step) -> MoveBits {
        self.spellings(step)[0]
    }

    fn spellings(&self, step: Step) -> &[MoveBits] {
        &self.steps[step.index()].spellings
    }
}

/// Every run of these moves that has a nonzero cost and turns each layer at most once. Runs with
/// the same axis, setting and cost become one step if `alike` also holds for them.
fn runs(
    moves: MoveSet,
    metric: Metric,
    alike: impl Fn(&StepInfo, &StepInfo) -> bool,
) -> Vec<StepInfo> {
    let mut steps: Vec<StepInfo> = Vec::new();
    let mut unfinished = vec![(0, moves.bits())];
    while let Some((run, next)) = unfinished.pop() {
        for step in moves_in(next) {
            let extends = |&later: &Move| share_an_axis(&step, &later) && later.may_follow(step);
            unfinished.push((run | step.bit(), bits_of(moves.iter().filter(extends))));

            let new = StepInfo::of(run | step.bit(), metric);
            let is_same = |known: &&mut StepInfo| {
                (known.axis, known.turns, known.cost) == (new.axis, new.turns, new.cost)
                    && alike(known, &new)
            };
            match steps.iter_mut().find(is_same) {
                Some(known) => known.spellings.extend(new.spellings),
                // A run without a cost is a rotation, and no solution with one would be shortest.
                None => steps.extend((new.cost > 0).then_some(new)),
            }
        }
    }
    steps.iter_mut().for_each(|info| info.spellings.shrink_to_fit());
    steps.shrink_to_fit();
    steps
}
