//! Whole solves as people make them: a method is a list of stages, by which a cube is solved or a
//! solve is split.

mod error;
mod solved_stage;
mod solver;
mod split;
mod table;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use error::MethodError;
pub use solved_stage::SolvedStage;
pub use solver::MethodSolver;
pub use split::{Split, SplitStage};

use crate::Rotation;
use crate::cube::geometry::{Corner, Edge, Layer};
use crate::cube::solve::rules::SearchOptions;
use crate::cube::stage::{Goal, Target};
use crate::cube::state::{Algorithm, HeldCube, Metric, TimedLog};

/// The stages of a way to solve the cube. A method's [`solver`](Self::solver) makes solves that a
/// person can follow, and [`split`](Self::split) finds the stages in a solve that a person made.
/// The [manual](crate::METHODS) says how each of the four methods goes.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Goal, Method};
///
/// let scrambled = Cube::SOLVED.apply(&"F U R U' R' F' R U R' D2".parse()?);
/// let stages = Method::cfop().solver()?.solve(scrambled)?;
/// assert_eq!(stages[5].to_string(), "U R' F' U' F U R // OLL 45");
///
/// let log = "D2@0 R@900 U'@1000 R'@1100 F@2000 R@2100 U@2200 R'@2300 U'@2400 F'@2500".parse()?;
/// let split = Method::cfop().split(scrambled, &log);
/// let oll = &split.stages[5];
/// assert_eq!((&*oll.name, oll.moves.to_string()), ("OLL", "F R U R' U' F'".into()));
/// assert_eq!((oll.recognition.as_millis(), oll.execution.as_millis()), (900, 500));
///
/// let own = Method::new().with_stage("F2L", Goal::F2L).with_stage("last layer", Goal::SOLVED);
/// assert_eq!(own.split(scrambled, &log).stages[0].moves.len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Method {
    stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stage {
    name: String,
    target: Target,
    means: Means,
}

/// How a stage is solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Means {
    Search(SearchOptions),
    /// Each with its name, which may be empty.
    Algorithms(Vec<(String, Algorithm)>),
}

impl Method {
    /// The method with no stages.
    #[must_use]
    pub const fn new() -> Self {
        Self { stages: Vec::new() }
    }

    /// The same method with one more stage, which counts only on top of those before it. As in
    /// every [`Goal`], the first layer is D. The stage is solved by a search with the default
    /// options, unless it is given [others](Self::with_search) or [a list](Self::with_algorithms).
    #[must_use]
    pub fn with_stage(self, name: &str, target: impl Into<Target>) -> Self {
        self.then(name, target.into(), Means::Search(SearchOptions::new()))
    }

    /// The same method, in which the stage of this name is solved by a search with these moves, this
    /// metric and this memory.
    ///
    /// # Errors
    ///
    /// If no stage has that name.
    pub fn with_search(self, stage: &str, options: SearchOptions) -> Result<Self, MethodError> {
        self.with_means(stage, &Means::Search(options))
    }

    /// The same method, in which the stage of this name is solved by these algorithms alone, with
    /// turns of U and rotations about U between them. Each has a name, which may be empty.
    ///
    /// A case takes as few algorithms as it can, and then as few moves. They are written as they
    /// are given, with a rotation after one that would leave the cube on its side. One that undoes
    /// an earlier stage is used only if the others cannot solve every case.
    ///
    /// # Errors
    ///
    /// If no stage has that name. It is [`solver`](Self::solver) that checks the list.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Method, MethodError};
    ///
    /// let edges = ("U perm", "M2 U M U2 M' U M2".parse()?);
    /// let corners = ("A perm", "x R' U R' D2 R U' R' D2 R2".parse()?);
    /// assert!(Method::zz().with_algorithms("PLL", [edges.clone(), corners])?.solver().is_ok());
    ///
    /// let refused = Method::zz().with_algorithms("PLL", [edges])?.solver();
    /// assert!(matches!(refused, Err(MethodError::UnsolvedCase { case: Some(_), .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_algorithms(
        self,
        stage: &str,
        algorithms: impl IntoIterator<Item = (impl Into<String>, Algorithm)>,
    ) -> Result<Self, MethodError> {
        let named = algorithms.into_iter().map(|(name, moves)| (name.into(), moves));
        self.with_means(stage, &Means::Algorithms(named.collect()))
    }

    fn with_means(mut self, name: &str, means: &Means) -> Result<Self, MethodError> {
        let names: Vec<&str> = self.stages.iter().map(|stage| &*stage.name).collect();
        if !names.contains(&name) {
            return Err(MethodError::NoSuchStage { stage: name.into(), known: names.join(", ") });
        }
        for stage in self.stages.iter_mut().filter(|stage| stage.name == name) {
            stage.means = means.clone();
        }
        Ok(self)
    }

    /// Layer by layer, with eight algorithms. `first cross edge` to `fourth cross edge`, `first
    /// corner` to `fourth corner` and `first middle edge` to `fourth middle edge` place a piece
    /// each, in any order. Then come `top cross`, `top face`, `top corners` and `top edges`.
    #[must_use]
    pub fn beginner() -> Self {
        // An edge is turned down from the top, or first lifted there.
        let cross = with_triggers(&[
            "R", "R2", "R'", "L", "L2", "L'", "F", "F2", "F'", "R' F R", "L F' L'",
        ]);
        let triggers = list(&[("right trigger", "R U R'"), ("left trigger", "L' U' L")]);
        let inserts = list(&[
            ("right insert", "U R U' R' U' F' U F"),
            ("left insert", "U' L' U L U F U' F'"),
        ]);
        let top_cross = Goal::orienting([Edge::UR, Edge::UF, Edge::UL, Edge::UB]);
        let a_perm = list(&[("A perm", "R' F R' B2 R F' R' B2 R2")]);
        let u_perm = list(&[("U perm", "R U' R U R U R U' R' U' R2")]);
        Self::new()
            .then_four("cross edge", Goal::solving([Edge::DF]), &cross)
            .then_four("corner", Goal::solving([Corner::DFR]), &triggers)
            .then_four("middle edge", Goal::solving([Edge::FR]), &inserts)
            .then("top cross", top_cross.into(), list(&[("edge flip", "F R U R' U' F'")]))
            .then("top face", Goal::OLL.into(), list(&[("Sune", "R U R' U R U2 R'")]))
            .then("top corners", Goal::LAST_CORNERS.into(), a_perm)
            .then("top edges", Goal::SOLVED.into(), u_perm)
    }

    /// `cross`, `first pair` to `fourth pair` in any slots, `OLL` and `PLL`.
    #[must_use]
    pub fn cfop() -> Self {
        Self::new()
            .then("cross", Goal::CROSS.into(), search(FACES, 1 << 20))
            .then_four("pair", Goal::FIRST_PAIR, &with_triggers(&[]))
            .then_last_layer()
    }

    /// `EO`, `line`, `first block`, `second block`, `OLL` and `PLL`.
    #[must_use]
    pub fn zz() -> Self {
        Self::new()
            .then("EO", Goal::EDGES_ORIENTED.into(), search(FACES, 1 << 20))
            .then("line", Goal::EO_LINE.into(), search("U R F2 D L B2", 1 << 20))
            .then("first block", Goal::ROUX_FIRST_BLOCK.into(), search("U R L", 4 << 20))
            .then("second block", Goal::F2L.into(), search("U R", 2 << 20))
            .then_last_layer()
    }

    /// `first block`, `second block`, `CMLL` and `last six edges`. The first three count while the
    /// M slice is off.
    #[must_use]
    pub fn roux() -> Self {
        Self::new()
            .then("first block", up_to(Goal::ROUX_FIRST_BLOCK, &[Layer::M]), search(FACES, 1 << 20))
            .then("second block", up_to(Goal::ROUX_BLOCKS, &[Layer::M]), search("U R r", 14 << 20))
            .then("CMLL", up_to(Goal::LAST_CORNERS, &[Layer::M, Layer::U]), from_sheet("CMLL"))
            .then("last six edges", Goal::SOLVED.into(), search("U M", 4 << 20))
    }

    fn then(mut self, name: &str, target: Target, means: Means) -> Self {
        self.stages.push(Stage { name: name.into(), target, means });
        self
    }

    /// Four stages, which meet a goal on one, two, three and all of the cube's four sides.
    fn then_four(mut self, noun: &str, goal: Goal, means: &Means) -> Self {
        for (ordinal, count) in [("first", 1), ("second", 2), ("third", 3), ("fourth", 4)] {
            let target = Target::any_of(on_sides(goal, count));
            self = self.then(&format!("{ordinal} {noun}"), target, means.clone());
        }
        self
    }

    fn then_last_layer(self) -> Self {
        let oriented = self.then("OLL", Goal::OLL.into(), from_sheet("OLL"));
        oriented.then("PLL", Goal::SOLVED.into(), from_sheet("PLL"))
    }

    /// Builds the tables with which this method solves cubes. For the crate's own methods that
    /// takes a fraction of a second.
    ///
    /// Each stage is solved together with all before it, and only its own free layers may be left
    /// off. Of a target's goals, the easiest that keeps the earlier work is taken.
    ///
    /// # Errors
    ///
    /// If a stage's algorithms cannot solve one of its cases, which the error shows, or its search
    /// cannot be built. Also if a stage is too large. It may have 256 ways to go on from the goals
    /// before it. With a list it may have [`Cases::MAX_PATTERNS`](crate::cube::Cases::MAX_PATTERNS)
    /// patterns, and a few seconds' work to solve them all.
    pub fn solver(&self) -> Result<MethodSolver, MethodError> {
        MethodSolver::new(&self.stages)
    }

    /// Each stage's moves and times, in whichever colours and grip the solve was made. `scrambled` is
    /// a [`Cube`](crate::cube::Cube) or a [`HeldCube`]. An [`Algorithm`] converts `into` a log.
    ///
    /// A stage ends at the first move after which it and all before it are done. So a pair whose
    /// last move cancels into the next algorithm ends later than its solver would say. Each stage
    /// is judged after the free turns of those before it, but for the last, which must hold as the
    /// cube stands. The colours are those in which the stages, taken together, end soonest.
    #[must_use]
    pub fn split(&self, scrambled: impl Into<HeldCube>, solve: &TimedLog) -> Split {
        Split::new(&self.stages, scrambled.into(), solve)
    }
}

const FACES: &str = "U R F D L B";

fn up_to(goal: Goal, free_layers: &[Layer]) -> Target {
    Target::new([goal].into(), free_layers.into())
}

/// Each way to meet a goal on `count` of the cube's four sides at once.
fn on_sides(goal: Goal, count: u32) -> Vec<Goal> {
    let mut goals = Vec::new();
    // A bit for each side.
    for sides in 0..16_u32 {
        if sides.count_ones() != count {
            continue;
        }
        let mut joined = Goal::ANY;
        for side in 0..4_u64 {
            if sides >> side & 1 == 1 {
                joined = joined.and(goal.rotate(Rotation::Y.pow(side)));
            }
        }
        goals.push(joined);
    }
    goals
}

/// A search in which a slice counts as one move, as people count it.
fn search(moves: &str, memory: usize) -> Means {
    let moves = moves.parse().expect("these are moves");
    let options = SearchOptions::new().with_moves(moves).with_metric(Metric::SliceTurn);
    Means::Search(options.with_memory(memory))
}

fn list(algorithms: &[(&str, &str)]) -> Means {
    let named = algorithms.iter().map(|&(name, moves)| (name.into(), algorithm(moves)));
    Means::Algorithms(named.collect())
}

/// The moves of a stage that people do by sight, which have no names: these, and the *triggers*. A
/// trigger, such as `R U2 R'`, lifts a slot to the top, turns U and puts the slot back.
fn with_triggers(others: &[&str]) -> Means {
    let mut unnamed = Vec::new();
    for moves in others {
        unnamed.push((String::new(), algorithm(moves)));
    }
    for lift in ["R", "R'", "L", "L'", "F", "F'"] {
        for turn in ["U", "U2", "U'"] {
            unnamed.push((String::new(), algorithm(&format!("[{lift}: {turn}]"))));
        }
    }
    Means::Algorithms(unnamed)
}

/// A stage's algorithms from `algorithms.tsv`, which has the first that `Query::algorithms` gives for each
/// case. `docs/methods.md` names their moves.
fn from_sheet(stage: &str) -> Means {
    let mut named = Vec::new();
    for line in include_str!("method/algorithms.tsv").lines() {
        if let Some(rest) = line.strip_prefix(stage)
            && let Some((name, moves)) = rest.trim_start().split_once('\t')
        {
            named.push((name.into(), algorithm(moves)));
        }
    }
    Means::Algorithms(named)
}

fn algorithm(text: &str) -> Algorithm {
    text.parse().expect("this is an algorithm")
}
