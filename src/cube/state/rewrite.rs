//! Spells an algorithm in other moves.
//!
//! With the centres fixed, an algorithm is a list of runs, each about another axis than the last.
//! A spelling of a run may move the centres, which renames the faces of every later run. So the
//! spellings are chosen together, as a shortest path through the 24 grips.

mod spellings;

use alloc::vec::Vec;

use self::spellings::{Run, Spellings};
use crate::Rotation;
use crate::cube::geometry::MoveSet;
use crate::cube::state::Algorithm;

const GRIPS: usize = Rotation::ALL.len();

impl Algorithm {
    /// The same turns of the same pieces in the fewest of the given moves, and the rotation of the
    /// whole cube that is left over. Together they leave the held cube that this algorithm leaves.
    ///
    /// Moves about one axis merge into a run, across rotations too, and later moves are renamed to
    /// suit each spelling. The result is `None` if the moves cannot spell every run. It is never
    /// longer than an algorithm that uses only those moves. Of equally short spellings, each run
    /// takes that with the most face turns, and then the first in the order of
    /// [`Move::ALL`](crate::cube::Move::ALL).
    ///
    /// Two spellings of the same runs get the same moves, so this is also a normal form. It does
    /// not search for other runs with the same effect, as a [`Search`](crate::cube::Search) does.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Algorithm, MoveSet};
    ///
    /// let turns: Algorithm = "L R' F L' R U'".parse()?;
    /// let (moves, _) = turns.rewrite("U R F D L B M".parse()?).unwrap();
    /// assert_eq!(moves.to_string(), "M' U M U'");
    /// assert_eq!(moves.rewrite(MoveSet::FACE_TURNS), turns.rewrite(MoveSet::FACE_TURNS));
    ///
    /// let (moves, rotation) = "U' d".parse::<Algorithm>()?.rewrite(MoveSet::FACE_TURNS).unwrap();
    /// assert!(moves.is_empty() && rotation.to_algorithm().to_string() == "y'");
    /// assert_eq!(turns.rewrite("R U".parse()?), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn rewrite(&self, moves: MoveSet) -> Option<(Self, Rotation)> {
        let (turns, grip) = self.to_turns();
        let mut runs: Vec<Run> = Vec::new();
        for turn in turns {
            let next = Run::of_turn(turn);
            let merged =
                runs.pop_if(|last| last.axis == next.axis).map_or(next, |last| last.then(next));
            runs.extend((!merged.is_empty()).then_some(merged));
        }
        let spellings = Spellings::new(moves);
        let (mut rewritten, mut reached) = (Self::new(), Rotation::IDENTITY);
        for (run, choices) in runs.iter().zip(choose(&runs, &spellings)?) {
            let spelling =
                &spellings.of(run.rotate(reached))[usize::from(choices[reached.index()])];
            rewritten.extend(spelling.moves.iter().copied());
            reached = reached.then(spelling.regrip);
        }
        Some((rewritten, reached.inverse().then(grip)))
    }
}

/// For each run and each grip that it may start in, which of its spellings leaves the fewest moves
/// from there to the end. `None` if no spellings lead from the home grip to the end.
fn choose(runs: &[Run], spellings: &Spellings) -> Option<Vec<[u8; GRIPS]>> {
    let (mut choices, mut to_end) = (Vec::with_capacity(runs.len()), [Some(0); GRIPS]);
    for run in runs.iter().rev() {
        let best = Rotation::ALL.map(|grip| {
            let ways = spellings.of(run.rotate(grip)).iter().zip(0..);
            let priced = ways.filter_map(|(way, choice)| {
                Some((way.moves.len() + to_end[grip.then(way.regrip).index()]?, choice))
            });
            priced.min()
        });
        to_end = best.map(|best| best.map(|(moves, _)| moves));
        choices.push(best.map(|best| best.map_or(0, |(_, choice)| choice)));
    }
    choices.reverse();
    to_end[Rotation::IDENTITY.index()].map(|_| choices)
}
