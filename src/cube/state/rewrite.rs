//! Spells face turns in other moves.
//!
//! With the centres fixed, an algorithm is a list of *runs*, each about another axis than the last.
//! A *spelling* of a run is some moves that make it. It may move the centres, which renames the faces
//! of every later run. So the spellings are chosen together, as a shortest path through the 24 grips.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Depth, Face, Move, MoveSet, Turn};

const GRIPS: usize = Rotation::ALL.len();

/// The fewest of `moves` that make the same runs as `turns`, if they can spell every run.
pub(super) fn spell(turns: &[Turn], moves: MoveSet) -> Option<Spelling> {
    let runs = runs_of(turns);
    let spellings = Spellings::new(moves);
    let choices = choose(&runs, &spellings)?;
    let mut whole = Spelling::EMPTY;
    for (run, by_grip) in runs.iter().zip(choices) {
        let grip = whole.regrip;
        let choice = usize::from(by_grip[grip.index()]);
        let spelling = &spellings.of(run.rotate(grip))[choice];
        whole.moves.extend_from_slice(&spelling.moves);
        whole.regrip = grip.then(spelling.regrip);
    }
    Some(whole)
}

/// Merges the turns about each axis, and drops the runs that cancel.
fn runs_of(turns: &[Turn]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for &turn in turns {
        let mut run = Run::of_turn(turn);
        if let Some(last) = runs.pop_if(|last| last.axis == run.axis) {
            run = last.then(run);
        }
        if !run.is_empty() {
            runs.push(run);
        }
    }
    runs
}

/// For each run and each grip that it may start in, which of its spellings leaves the fewest moves
/// from there to the end. `None` if no spellings lead from the home grip to the end.
fn choose(runs: &[Run], spellings: &Spellings) -> Option<Vec<[u8; GRIPS]>> {
    let mut choices = vec![[0; GRIPS]; runs.len()];
    // By grip, the fewest moves for the runs after this one.
    let mut fewest_after = [Some(0); GRIPS];
    for (at, run) in runs.iter().enumerate().rev() {
        let mut fewest = [None; GRIPS];
        for grip in Rotation::ALL {
            for (choice, spelling) in spellings.of(run.rotate(grip)).iter().enumerate() {
                let next_grip = grip.then(spelling.regrip);
                let Some(rest) = fewest_after[next_grip.index()] else { continue };
                let len = spelling.moves.len() + rest;
                if fewest[grip.index()].is_none_or(|known| len < known) {
                    fewest[grip.index()] = Some(len);
                    choices[at][grip.index()] = choice as u8;
                }
            }
        }
        fewest_after = fewest;
    }
    fewest_after[Rotation::IDENTITY.index()].is_some().then_some(choices)
}

/// What some moves about one axis do to its two faces, with the centres fixed.
#[derive(Clone, Copy)]
struct Run {
    axis: usize,
    /// The clockwise quarter turns, from 0 to 3, of U, R or F and then of the opposite face.
    quarters: [usize; 2],
}

impl Run {
    /// How many there are, an empty one for each axis included.
    const COUNT: usize = 3 * 4 * 4;

    /// These quarter turns of a face, and those of its opposite.
    fn new(face: Face, [near, far]: [usize; 2]) -> Self {
        let quarters = if face < face.opposite() { [near, far] } else { [far, near] };
        Self { axis: face.axis(), quarters: quarters.map(|quarters| quarters % 4) }
    }

    fn of_turn(turn: Turn) -> Self {
        Self::new(turn.face(), [turn.amount().quarters(), 0])
    }

    /// Seen from centres that turn, each outer layer that stays behind turns the other way.
    fn of_move(mv: Move) -> Self {
        let (face, depth) = mv.layer().geometry();
        let quarters = mv.amount().quarters();
        match depth {
            Depth::Outer => Self::new(face, [quarters, 0]),
            Depth::Wide => Self::new(face, [0, quarters]),
            Depth::Slice => Self::new(face, [4 - quarters, quarters]),
            Depth::Whole => Self::new(face, [0, 0]),
        }
    }

    fn is_empty(self) -> bool {
        self.quarters == [0, 0]
    }

    /// Both runs, which are about the same axis.
    fn then(self, next: Self) -> Self {
        Self {
            quarters: [0, 1].map(|side| (self.quarters[side] + next.quarters[side]) % 4),
            ..self
        }
    }

    fn rotate(self, rotation: Rotation) -> Self {
        Self::new(Face::ALL[self.axis].rotate(rotation), self.quarters)
    }

    fn index(self) -> usize {
        (self.axis * 4 + self.quarters[0]) * 4 + self.quarters[1]
    }
}

#[derive(Clone)]
pub(super) struct Spelling {
    pub(super) moves: Vec<Move>,
    /// What the moves do to the centres.
    pub(super) regrip: Rotation,
}

impl Spelling {
    const EMPTY: Self = Self { moves: Vec::new(), regrip: Rotation::IDENTITY };

    /// Whether it is at least as good as the moves `start` and then `end`: shorter, or else with
    /// fewer wide moves and slices, or else no later in the order of moves.
    fn is_as_good_as(&self, start: &[Move], end: &[Move]) -> bool {
        let by_length = self.moves.len().cmp(&(start.len() + end.len()));
        by_length
            .then_with(|| count_inner(&self.moves).cmp(&(count_inner(start) + count_inner(end))))
            .then_with(|| self.moves.iter().cmp(start.iter().chain(end)))
            .is_le()
    }
}

/// How many of the moves turn an inner layer.
fn count_inner(moves: &[Move]) -> usize {
    moves.iter().filter(|mv| mv.as_turn().is_none()).count()
}

/// The best ways to make each run with some moves.
struct Spellings {
    /// For each run, one spelling for each regrip that it can have, the best first.
    by_run: Vec<Vec<Spelling>>,
    /// Those that have yet to be extended.
    queue: VecDeque<(Run, Spelling)>,
}

impl Spellings {
    /// Extends each spelling by each move until none gets shorter.
    ///
    /// A spelling of an empty run, such as `r L'`, is a way to rotate the cube, which can bring a
    /// better move to another run's axis. So those extend every spelling too, unless the moves look
    /// the same in every grip that they reach.
    fn new(moves: MoveSet) -> Self {
        let move_runs: Vec<(Move, Run)> = moves.iter().map(|mv| (mv, Run::of_move(mv))).collect();
        let grip_matters = differs_by_grip(moves);
        let mut table = Self { by_run: vec![Vec::new(); Run::COUNT], queue: VecDeque::new() };
        for axis in 0..3 {
            let empty = Run { axis, quarters: [0, 0] };
            table.offer(empty, &Spelling::EMPTY, &[], Rotation::IDENTITY);
        }
        let mut rotations: Vec<Spelling> = Vec::new();
        let mut extended: Vec<(Run, Spelling)> = Vec::new();
        while let Some((run, spelling)) = table.queue.pop_front() {
            table.extend_by_moves(run, &spelling, &move_runs);
            if !grip_matters {
                continue;
            }
            for rotation in &rotations {
                table.offer(run, &spelling, &rotation.moves, rotation.regrip);
            }
            extended.push((run, spelling.clone()));
            if run.is_empty() && is_shortest_for_regrip(&spelling, &rotations) {
                for (earlier_run, earlier) in &extended {
                    table.offer(*earlier_run, earlier, &spelling.moves, spelling.regrip);
                }
                rotations.retain(|known| known.regrip != spelling.regrip);
                rotations.push(spelling);
            }
        }
        table
    }

    /// Offers the spelling with each move that is about the run's axis, wherever that now lies.
    fn extend_by_moves(&mut self, run: Run, spelling: &Spelling, move_runs: &[(Move, Run)]) {
        let axis_in_space = run.rotate(spelling.regrip).axis;
        for &(mv, next) in move_runs {
            if next.axis == axis_in_space {
                let longer = run.then(next.rotate(spelling.regrip.inverse()));
                self.offer(longer, spelling, &[mv], mv.regrip());
            }
        }
    }

    /// Keeps and queues `start` and then `end` as a spelling of the run, unless a known one with
    /// the same regrip is as good.
    fn offer(&mut self, run: Run, start: &Spelling, end: &[Move], end_regrip: Rotation) {
        let regrip = start.regrip.then(end_regrip);
        let known = &mut self.by_run[run.index()];
        if let Some(at) = known.iter().position(|other| other.regrip == regrip) {
            if known[at].is_as_good_as(&start.moves, end) {
                return;
            }
            known.remove(at);
        }
        let spelling = Spelling { moves: [start.moves.as_slice(), end].concat(), regrip };
        let at = known.partition_point(|other| other.is_as_good_as(&start.moves, end));
        known.insert(at, spelling.clone());
        self.queue.push_back((run, spelling));
    }

    fn of(&self, run: Run) -> &[Spelling] {
        &self.by_run[run.index()]
    }
}

/// Whether one of the moves leads to a grip in which they are other moves.
fn differs_by_grip(moves: MoveSet) -> bool {
    let mut regrips = moves.iter().map(Move::regrip);
    regrips.any(|regrip| regrip != Rotation::IDENTITY && moves.transform(regrip.into()) != moves)
}

/// Whether a spelling is shorter than each of `others` that has its regrip.
fn is_shortest_for_regrip(spelling: &Spelling, others: &[Spelling]) -> bool {
    let mut alike = others.iter().filter(|other| other.regrip == spelling.regrip);
    alike.all(|other| spelling.moves.len() < other.moves.len())
}
