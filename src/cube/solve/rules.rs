//! The operators that a search takes, what each costs, and which may follow which.
//!
//! - A *run* is a stretch of moves about one axis.
//! - An *operator* is one edge of the search tree: one move or one whole run, depending on how the
//!   [`Rules`] were made.
//! - Runs with the same effect and cost are one operator, and are that operator's *spellings*.
//! - A cube's *grip* is its orientation in space. A slice or a wide move changes it: it *regrips*.

mod options;
mod sets;

use alloc::vec;
use alloc::vec::Vec;

pub use options::SearchOptions;
pub(super) use sets::{AXES, Operator, OperatorSet, SymmetrySet, stabilizer_if_least};

use crate::Rotation;
use crate::cube::geometry::{Face, Move, MoveBits, MoveSet, Symmetry, Turn, bits_of, moves_in};
use crate::cube::packed::Cubies;
use crate::cube::state::{Algorithm, HeldCube, Metric};

pub(super) struct Rules {
    moves: MoveSet,
    /// Whether a regrip is ignored if it maps the set of moves to itself, so that `M` and `R L'` do
    /// the same. If so, a slice move in one spelling can change the letters of all later moves.
    has_fixed_centres: bool,
    operators: Vec<OperatorInfo>,
    /// By operator.
    successors: Vec<OperatorSet>,
    /// For each cost up to that of the costliest operator, the operators that cost no more.
    affordable: Vec<OperatorSet>,
    /// Those that map the set of moves to itself, without the identity. Empty unless the centres
    /// are fixed and no operator regrips.
    symmetries: SymmetrySet,
    /// By operator and by symmetry. Empty unless the centres are fixed.
    images: Vec<[Operator; 48]>,
}

impl Rules {
    /// For a search that keeps track of the grip. An operator is one move, except in the axial
    /// metrics, where only a whole run has a cost.
    pub(super) fn in_space(moves: MoveSet, metric: Metric) -> Self {
        if metric.is_axial() {
            let operators = runs(moves, metric, &|one, other| one.regrip == other.regrip);
            return Self::new(moves, operators, have_different_axes);
        }
        let operators = moves.iter().map(|mv| OperatorInfo::of(mv.bit(), metric)).collect();
        Self::new(moves, operators, |last, next| are_in_order(last.first_move(), next.first_move()))
    }

    /// For a search of the cube as it is seen, which ignores the grip where that changes nothing.
    /// An operator is a whole run. `None` if the moves make too many different runs.
    pub(super) fn with_fixed_centres(moves: MoveSet, metric: Metric) -> Option<Self> {
        let keeps_moves = Rotation::ALL.map(|rotation| moves.transform(rotation.into()) == moves);
        let mut operators = runs(moves, metric, &|one, other| {
            one.needed_regrip(&keeps_moves) == other.needed_regrip(&keeps_moves)
        });
        if operators.len() > OperatorSet::CAPACITY {
            return None;
        }
        for info in &mut operators {
            info.regrip = info.needed_regrip(&keeps_moves);
        }
        let mut rules = Self::new(moves, operators, have_different_axes);
        rules.has_fixed_centres = true;
        rules.find_symmetries();
        Some(rules)
    }

    /// For a search in face turns, of any faces. An operator is a whole run, and has one spelling.
    pub(super) fn of_runs(moves: MoveSet, metric: Metric) -> Self {
        Self::new(moves, runs(moves, metric, &|_, _| true), have_different_axes)
    }

    /// `may_follow` takes the last operator and the next.
    fn new(
        moves: MoveSet,
        operators: Vec<OperatorInfo>,
        may_follow: fn(&OperatorInfo, &OperatorInfo) -> bool,
    ) -> Self {
        let mut successors = Vec::with_capacity(operators.len());
        let mut max_cost = 0;
        for last in &operators {
            successors.push(select(&operators, &|next| may_follow(last, next)));
            max_cost = max_cost.max(last.cost);
        }
        let mut affordable = Vec::with_capacity(usize::from(max_cost) + 1);
        for most in 0..=max_cost {
            affordable.push(select(&operators, &|info| info.cost <= most));
        }
        Self {
            moves,
            has_fixed_centres: false,
            operators,
            successors,
            affordable,
            symmetries: SymmetrySet::default(),
            images: Vec::new(),
        }
    }

    fn find_symmetries(&mut self) {
        self.images = self.all().map(|operator| [operator; 48]).collect();
        // An operator that regrips stands for runs with several regrips, so a sequence of the
        // images of such operators need not be the image of the sequence.
        if self.regrips() {
            return;
        }
        for symmetry in Symmetry::all().skip(1) {
            if self.moves.transform(symmetry) != self.moves {
                continue;
            }
            self.symmetries.insert(symmetry);
            for operator in self.all() {
                let run = transformed(self.run(operator), symmetry);
                let image = self.all().find(|&other| self.spellings(other).contains(&run));
                self.images[operator.index()][symmetry.index()] =
                    image.expect("the symmetry keeps the moves");
            }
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
        if moves == 0 {
            return self.all();
        }
        select(&self.operators, &|info| info.spellings.iter().any(|run| run & moves == 0))
    }

    /// The operators that can occur in a shortest solution: those that do something and have no
    /// cheaper equivalent. In the slice-turn metric `R L'` is left out, because `M` is cheaper.
    pub(super) fn cheapest(&self) -> OperatorSet {
        select(&self.operators, &|info| {
            !info.does_nothing()
                && !self.operators.iter().any(|other| other.is_cheaper_form_of(info))
        })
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
        moves_in(self.run(operator)).fold(cube, HeldCube::turn)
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

struct OperatorInfo {
    /// Each is the moves of one run.
    spellings: Vec<MoveBits>,
    /// How far it turns each face of its axis relative to the centres, in the order of
    /// [`Turn::ALL`].
    turns: [Option<Turn>; 2],
    /// What the first spelling does to the centres or, with fixed centres, its
    /// [`needed_regrip`](Self::needed_regrip).
    regrip: Rotation,
    axis: u8,
    cost: u8,
}

impl OperatorInfo {
    /// For one or more moves about one axis.
    fn of(run: MoveBits, metric: Metric) -> Self {
        let moves: Algorithm = moves_in(run).collect();
        let (face_turns, regrip) = moves.to_turns();
        let merged = Algorithm::from_iter(face_turns).simplify();
        let mut turns = [None; 2];
        for turn in merged.iter().filter_map(Move::as_turn) {
            turns[turn.face().index() / AXES] = Some(turn);
        }
        Self {
            spellings: vec![run],
            turns,
            regrip,
            axis: moves.as_slice()[0].layer().axis() as u8,
            cost: moves.count(metric) as u8,
        }
    }

    fn first_move(&self) -> Move {
        Move::ALL[self.spellings[0].trailing_zeros() as usize]
    }

    fn does_nothing(&self) -> bool {
        self.turns == [None; 2] && self.regrip == Rotation::IDENTITY
    }

    fn is_cheaper_form_of(&self, other: &Self) -> bool {
        self.turns == other.turns && self.regrip == other.regrip && self.cost < other.cost
    }

    fn has_turns_and_cost_of(&self, other: &Self) -> bool {
        self.axis == other.axis && self.turns == other.turns && self.cost == other.cost
    }

    /// The first rotation about its axis after which the allowed moves turn the same pieces as
    /// after its regrip. If every rotation keeps the set of moves, that is the identity.
    ///
    /// `keeps_moves` says for each rotation whether it maps the set of moves to itself.
    fn needed_regrip(&self, keeps_moves: &[bool; 24]) -> Rotation {
        let face = Face::ALL[usize::from(self.axis)];
        for rotation in Rotation::ALL {
            let rest = rotation.inverse().then(self.regrip);
            if face.rotate(rotation) == face && keeps_moves[rest.index()] {
                return rotation;
            }
        }
        unreachable!("its own regrip is such a rotation")
    }
}

/// The operators that pass a test.
fn select(operators: &[OperatorInfo], test: &dyn Fn(&OperatorInfo) -> bool) -> OperatorSet {
    let mut selected = OperatorSet::default();
    for (index, info) in operators.iter().enumerate() {
        if test(info) {
            selected.insert(Operator::new(index));
        }
    }
    selected
}

/// Every run of these moves that has a nonzero cost and turns each layer at most once. Runs with
/// the same axis, turns and cost become one operator if `alike` also holds for them.
fn runs(
    moves: MoveSet,
    metric: Metric,
    alike: &dyn Fn(&OperatorInfo, &OperatorInfo) -> bool,
) -> Vec<OperatorInfo> {
    let mut operators: Vec<OperatorInfo> = Vec::new();
    // Each entry is a run, and the moves that may extend it.
    let mut unfinished = vec![(0, moves.bits())];
    while let Some((shorter, extensions)) = unfinished.pop() {
        for mv in moves_in(extensions) {
            let run = shorter | mv.bit();
            let later =
                moves.iter().filter(|&next| share_an_axis(&mv, &next) && are_in_order(mv, next));
            unfinished.push((run, bits_of(later)));

            let new = OperatorInfo::of(run, metric);
            // A run without a cost is a rotation, and no solution with one would be shortest.
            if new.cost == 0 {
                continue;
            }
            let same = operators
                .iter_mut()
                .find(|old| old.has_turns_and_cost_of(&new) && alike(old, &new));
            match same {
                Some(old) => old.spellings.push(run),
                None => operators.push(new),
            }
        }
    }
    for info in &mut operators {
        info.spellings.shrink_to_fit();
    }
    operators.shrink_to_fit();
    operators
}

pub(super) fn share_an_axis(one: &Move, other: &Move) -> bool {
    one.layer().axis() == other.layer().axis()
}

/// Moves about one axis commute, and two of one layer merge. So within a run, a search tries layers
/// only in the order of [`Layer::ALL`](crate::cube::Layer::ALL).
fn are_in_order(last: Move, next: Move) -> bool {
    !share_an_axis(&last, &next) || next.layer().index() > last.layer().index()
}

/// Two runs about one axis would be a single run.
const fn have_different_axes(last: &OperatorInfo, next: &OperatorInfo) -> bool {
    last.axis != next.axis
}

fn transformed(run: MoveBits, symmetry: Symmetry) -> MoveBits {
    bits_of(moves_in(run).map(|mv| mv.transform(symmetry)))
}

/// Every move sequence that some operators stand for. Their number grows exponentially with the
/// operators, so they are generated lazily.
pub(super) struct Spellings<'a> {
    rules: &'a Rules,
    /// Each operator with the index of its next spelling.
    choices: Vec<(Operator, usize)>,
    is_done: bool,
}

impl<'a> Spellings<'a> {
    pub(super) fn new(rules: &'a Rules, operators: &[Operator]) -> Self {
        let choices = operators.iter().map(|&operator| (operator, 0)).collect();
        Self { rules, choices, is_done: false }
    }

    /// The moves of the present choices.
    fn spell(&self) -> Algorithm {
        let mut moves = Vec::with_capacity(self.choices.len());
        // The regrips that the moves so far have made and their operators have left out.
        let mut grip = Rotation::IDENTITY;
        for &(operator, choice) in &self.choices {
            let mut run = self.rules.spellings(operator)[choice];
            if grip != Rotation::IDENTITY {
                run = transformed(run, grip.into());
            }
            if self.rules.has_fixed_centres {
                grip = moves_in(run).map(Move::regrip).fold(grip, Rotation::then);
                grip = self.rules.regrip(operator).inverse().then(grip);
            }
            moves.extend(moves_in(run));
        }
        Algorithm(moves)
    }

    /// The choices count up like the digits of a number.
    fn advance(&mut self) {
        for (operator, choice) in &mut self.choices {
            *choice += 1;
            if *choice < self.rules.spellings(*operator).len() {
                return;
            }
            *choice = 0;
        }
        self.is_done = true;
    }
}

impl Iterator for Spellings<'_> {
    type Item = Algorithm;

    fn next(&mut self) -> Option<Algorithm> {
        if self.is_done {
            return None;
        }
        let moves = self.spell();
        self.advance();
        Some(moves)
    }
}

#[test]
fn an_operator_turns_the_cube_as_it_is_then_seen() {
    use crate::cube::state::Cube;

    let cube = Cube::from_number(27_946_105_037_114_827_095).unwrap();
    let rules = Rules::in_space("U R F r M d".parse().unwrap(), Metric::Axial);
    for operator in rules.all() {
        assert_eq!(
            Cube(rules.turn(cube.0, operator)),
            rules.apply(cube.into(), operator).as_seen()
        );
    }
}

/// `M` does the work of `R L'` for less only if the other faces can follow it round.
#[test]
fn a_run_gives_way_only_to_a_cheaper_one_that_leaves_the_same_moves() {
    for (moves, is_kept) in [("R L M U F D B", false), ("R L M U", true)] {
        let rules = Rules::with_fixed_centres(moves.parse().unwrap(), Metric::SliceTurn).unwrap();
        let run = bits_of("R L'".parse::<Algorithm>().unwrap().iter());
        let mut cheapest = rules.cheapest();
        assert_eq!(cheapest.any(|it| rules.spellings(it).contains(&run)), is_kept, "{moves}");
    }
}
