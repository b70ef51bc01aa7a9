//! The shortest ways to make each run with some moves, for each grip that they can end in.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Face, Move, MoveSet, Turn};

/// What some moves about one axis do to its two faces, with the centres fixed.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) axis: usize,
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

    pub(super) fn of_turn(turn: Turn) -> Self {
        Self::new(turn.face(), [turn.amount().quarters(), 0])
    }

    /// An outer layer turns against the centres when just one of the two moves.
    fn of_move(step: Move) -> Self {
        let (face, depth) = step.layer().geometry();
        let [near, middle, far] =
            [1, 0, -1].map(|height| usize::from(depth.includes(height)) * step.amount().quarters());
        Self::new(face, [4 + near - middle, 4 + middle - far])
    }

    pub(super) fn is_empty(self) -> bool {
        self.quarters == [0, 0]
    }

    /// Both runs, which are about the same axis.
    pub(super) fn then(self, next: Self) -> Self {
        Self {
            quarters: [0, 1].map(|side| (self.quarters[side] + next.quarters[side]) % 4),
            ..self
        }
    }

    pub(super) fn rotate(self, rotation: Rotation) -> Self {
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

/// For each run, one spelling for each regrip that it can have. The shortest come first, and
/// of those the ones with fewest wide moves and slices.
pub(super) struct Spellings(Vec<Vec<Spelling>>);

impl Spellings {
    /// Extends each spelling by each move until none gets shorter.
    ///
    /// A spelling of an empty run, such as `r L'`, is a way to rotate the cube, which can bring a
    /// better move to another run's axis. So those extend every spelling too, unless the moves look
    /// the same in every grip that they reach.
    pub(super) fn new(moves: MoveSet) -> Self {
        let steps: Vec<(Move, Run)> = moves.iter().map(|step| (step, Run::of_move(step))).collect();
        let mut regrips =
            moves.iter().map(Move::regrip).filter(|&regrip| regrip != Rotation::IDENTITY);
        let grip_matters = regrips.any(|regrip| moves.transform(regrip.into()) != moves);
        let (mut table, mut open) = (Self(vec![Vec::new(); Run::COUNT]), VecDeque::new());
        let mut rotations: Vec<Spelling> = Vec::new();
        for axis in 0..3 {
            let empty = Run { axis, quarters: [0, 0] };
            open.extend(table.offer(empty, [&[], &[]], Rotation::IDENTITY));
        }
        let mut done: Vec<(Run, Spelling)> = Vec::new();
        while let Some((run, spelling)) = open.pop_front() {
            let Spelling { moves, regrip } = &spelling;
            let axis_in_space = run.rotate(*regrip).axis;
            for &(step, next) in steps.iter().filter(|(_, next)| next.axis == axis_in_space) {
                let longer = run.then(next.rotate(regrip.inverse()));
                open.extend(table.offer(longer, [moves, &[step]], regrip.then(step.regrip())));
            }
            if !grip_matters {
                continue;
            }
            for rotation in &rotations {
                open.extend(table.offer(
                    run,
                    [moves, &rotation.moves],
                    regrip.then(rotation.regrip),
                ));
            }
            done.push((run, spelling.clone()));
            let is_known =
                |known: &Spelling| known.regrip == *regrip && known.moves.len() <= moves.len();
            if run.is_empty() && !rotations.iter().any(is_known) {
                for (run, before) in &done {
                    open.extend(table.offer(
                        *run,
                        [&before.moves, moves],
                        before.regrip.then(*regrip),
                    ));
                }
                rotations.retain(|known| known.regrip != *regrip);
                rotations.push(spelling);
            }
        }
        table
    }

    /// Keeps the two parts as a spelling of the run, and gives that, if no known one with this
    /// regrip is as good.
    fn offer(
        &mut self,
        run: Run,
        parts: [&[Move]; 2],
        regrip: Rotation,
    ) -> Option<(Run, Spelling)> {
        let known = &mut self.0[run.index()];
        let inner = |moves: &[Move]| moves.iter().filter(|step| step.as_turn().is_none()).count();
        let is_before = |other: &Spelling| {
            let by_length = other.moves.len().cmp(&(parts[0].len() + parts[1].len()));
            let by_kind = || inner(&other.moves).cmp(&(inner(parts[0]) + inner(parts[1])));
            let by_moves = || other.moves.iter().cmp(parts.into_iter().flatten());
            by_length.then_with(by_kind).then_with(by_moves).is_le()
        };
        if known.iter().any(|other| other.regrip == regrip && is_before(other)) {
            return None;
        }
        let spelling = Spelling { moves: parts.concat(), regrip };
        known.retain(|other| other.regrip != regrip);
        known.insert(known.partition_point(is_before), spelling.clone());
        Some((run, spelling))
    }

    pub(super) fn of(&self, run: Run) -> &[Spelling] {
        &self.0[run.index()]
    }
}
