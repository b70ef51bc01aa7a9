//! One stage of a solve that a method made.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::Rotation;
use crate::cube::geometry::Slot;
use crate::cube::stage::Goal;
use crate::cube::state::{Algorithm, HeldCube};
use crate::text::Escaped;

/// The moves that take a cube through one stage of a [`Method`](crate::cube::Method). See
/// [`MethodSolver::solve`](crate::cube::MethodSolver::solve).
///
/// `Display` writes a line of a reconstruction, such as `U R U R' U R U2 R' // OLL 27`. The lines of
/// a solve together read as one [`Algorithm`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SolvedStage {
    name: String,
    moves: Algorithm,
    /// The algorithms that have names, with their places among the moves.
    algorithms: Vec<(String, Range<usize>)>,
    start: HeldCube,
    /// What is done before this stage, with the first layer on D.
    goal_before: Goal,
    /// What is done after it.
    goal: Goal,
    /// Takes those goals to the cube's colours.
    colours: Rotation,
}

impl SolvedStage {
    /// A stage with no moves yet.
    pub(super) fn new(name: &str, start: HeldCube, goal_before: Goal, goal: Goal) -> Self {
        Self {
            name: name.into(),
            moves: Algorithm(Vec::with_capacity(24)),
            algorithms: Vec::new(),
            start,
            goal_before,
            goal,
            colours: Rotation::IDENTITY,
        }
    }

    /// Adds some moves, whose name may be empty.
    pub(super) fn push(&mut self, name: &str, moves: &Algorithm) {
        let start = self.moves.len();
        self.moves.extend(moves);
        if !name.is_empty() {
            self.algorithms.push((name.into(), start..self.moves.len()));
        }
    }

    /// Gives the cube back the colours that it had before it was recoloured by this rotation.
    pub(super) fn restore_colours(&mut self, colours: Rotation) {
        self.start = self.start.recoloured(colours.inverse());
        self.colours = colours;
    }

    /// Its name in the method.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All its moves, rotations included. A stage that was done already has no turns.
    #[must_use]
    pub const fn moves(&self) -> &Algorithm {
        &self.moves
    }

    /// The name of its algorithm, such as `T perm` or `OLL 27`, if it has one. Several are joined by
    /// commas.
    #[must_use]
    pub fn algorithm_name(&self) -> Option<String> {
        let names: Vec<&str> = self.algorithms.iter().map(|(name, _)| &**name).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// Its moves in parts: each algorithm with its name, and the moves between those with none.
    #[must_use]
    pub fn parts(&self) -> Vec<(Option<&str>, Algorithm)> {
        let mut parts = Vec::new();
        let mut done = 0;
        for (name, range) in &self.algorithms {
            parts.push((None, self.part(done..range.start)));
            parts.push((Some(&**name), self.part(range.clone())));
            done = range.end;
        }
        parts.push((None, self.part(done..self.moves.len())));
        parts.retain(|(_, moves)| !moves.is_empty());
        parts
    }

    fn part(&self, range: Range<usize>) -> Algorithm {
        Algorithm(self.moves.as_slice()[range].to_vec())
    }

    /// The cube before its first move, as it is then held.
    #[must_use]
    pub const fn start(&self) -> HeldCube {
        self.start
    }

    /// What it and the stages before it achieve, up to its free layers. It is in the cube's
    /// colours, and so is the [mask](crate::cube::Net::with_mask) for a picture of the stage.
    #[must_use]
    pub fn goal(&self) -> Goal {
        self.goal.rotate(self.colours)
    }

    /// The pieces whose places matter to its goal, and did not to the goal before.
    pub fn pieces(&self) -> impl Iterator<Item = Slot> + use<> {
        let before = self.goal_before.rotate(self.colours);
        let after = self.goal();
        Slot::ALL.into_iter().filter(move |&slot| after.places(slot) && !before.places(slot))
    }
}

impl fmt::Display for SolvedStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stage = Escaped(&self.name);
        if self.moves.is_empty() {
            return write!(f, "// {stage}: done already");
        }
        write!(f, "{} // ", self.moves)?;
        match self.algorithm_name() {
            None => write!(f, "{stage}"),
            Some(name) if name.starts_with(&self.name) => write!(f, "{}", Escaped(&name)),
            Some(name) => write!(f, "{stage}: {}", Escaped(&name)),
        }
    }
}
