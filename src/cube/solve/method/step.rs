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
    stage: String,
    moves: Algorithm,
    /// The algorithms that have names, with their places among the moves.
    named: Vec<(String, Range<usize>)>,
    start: HeldCube,
    /// What is done before the step and after it, with the first layer on D.
    goals: [Goal; 2],
    /// Takes those goals to the cube's colours.
    colours: Rotation,
}

impl SolvedStage {
    pub(super) fn new(stage: &str, start: HeldCube, goals: [Goal; 2]) -> Self {
        let moves = Algorithm(Vec::with_capacity(24));
        let colours = Rotation::IDENTITY;
        Self { stage: stage.into(), moves, named: Vec::new(), start, goals, colours }
    }

    /// Adds some moves, whose name may be empty.
    pub(super) fn push(&mut self, name: &str, moves: &Algorithm) {
        let start = self.moves.len();
        self.moves.extend(moves);
        if !name.is_empty() {
            self.named.push((name.into(), start..self.moves.len()));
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
        &self.stage
    }

    /// All its moves, rotations included. A stage that was done already has no turns.
    #[must_use]
    pub const fn moves(&self) -> &Algorithm {
        &self.moves
    }

    /// The name of its case or algorithm, such as `T perm`, if it has one. Several are joined by
    /// commas.
    #[must_use]
    pub fn algorithm_name(&self) -> Option<String> {
        let names: Vec<&str> = self.named.iter().map(|(name, _)| &**name).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// Its moves in parts: each algorithm with its name, and the moves between those with none.
    #[must_use]
    pub fn parts(&self) -> Vec<(Option<&str>, Algorithm)> {
        let moves = |range: Range<usize>| Algorithm(self.moves.as_slice()[range].to_vec());
        let mut parts = Vec::new();
        let mut done = 0;
        for (name, range) in &self.named {
            parts.push((None, moves(done..range.start)));
            parts.push((Some(&**name), moves(range.clone())));
            done = range.end;
        }
        parts.push((None, moves(done..self.moves.len())));
        parts.retain(|(_, moves)| !moves.is_empty());
        parts
    }

    /// The cube before its first move, as it is then held.
    #[must_use]
    pub const fn start(&self) -> HeldCube {
        self.start
    }

    /// What it and the steps before it achieve, up to its stage's free layers. It is in the cube's
    /// colours, and so is the [mask](crate::cube::Net::with_mask) for a picture of the step.
    #[must_use]
    pub fn goal(&self) -> Goal {
        self.goals[1].rotate(self.colours)
    }

    /// The pieces whose places matter to its goal, and did not to the goal before.
    pub fn pieces(&self) -> impl Iterator<Item = Slot> + use<> {
        let [before, after] = self.goals.map(|goal| goal.rotate(self.colours));
        Slot::ALL.into_iter().filter(move |&slot| after.places(slot) && !before.places(slot))
    }
}

impl fmt::Display for SolvedStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stage = Escaped(&self.stage);
        if self.moves.is_empty() {
            return write!(f, "// {stage}: done already");
        }
        write!(f, "{} // ", self.moves)?;
        match self.algorithm_name() {
            None => write!(f, "{stage}"),
            Some(name) if name.starts_with(&self.stage) => write!(f, "{}", Escaped(&name)),
            Some(name) => write!(f, "{stage}: {}", Escaped(&name)),
        }
    }
}
