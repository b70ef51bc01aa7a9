//! The stages of a method, and where each ends in a solve.

use alloc::{string::String, vec::Vec};
use core::{cmp::Reverse, time::Duration};

use crate::{
    Rotation,
    cube::{
        geometry::Layer,
        stage::{Goal, Target},
        state::{Cube, HeldCube, TimedLog},
    },
};

/// The stages of a way to solve the cube, by which a solve is [`split`](Self::split).
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Goal, Method};
///
/// let scrambled = Cube::SOLVED.apply(&"F U R U' R' F' R U R' D2".parse()?);
/// let log = "D2@0 R@900 U'@1000 R'@1100 F@2000 R@2100 U@2200 R'@2300 U'@2400 F'@2500".parse()?;
///
/// let split = Method::cfop().split(scrambled, &log);
/// let oll = &split.stages[5];
/// assert_eq!((&*oll.name, oll.log.moves().to_string()), ("OLL", "F R U R' U' F'".into()));
/// assert_eq!((oll.recognition.as_millis(), oll.execution.as_millis()), (900, 500));
///
/// let own = Method::new().with_stage("F2L", Goal::F2L).with_stage("last layer", Goal::SOLVED);
/// assert_eq!(own.split(scrambled, &log).stages[0].log.moves().len(), 4);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Method {
    stages: Vec<(String, Target)>,
}

/// A solve, split into the stages of a [`Method`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Split {
    /// Takes the method's goals to the colours that the person built on. So the first layer was
    /// that of `Face::D.rotate(rotation)`.
    pub rotation: Rotation,
    /// The stages that were finished, in order. One that was skipped has no moves.
    pub stages: Vec<SplitStage>,
    /// The name of the first stage that was not finished, if any.
    pub unfinished: Option<String>,
    /// The moves after the last stage that was finished.
    pub rest: TimedLog,
}

/// One stage of a [`Split`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SplitStage {
    /// Its name in the method.
    pub name: String,
    /// The cube before its first move, rotated and recoloured so that the first layer is D. Give it
    /// to [`Cases::case_of`](crate::cube::Cases::case_of) for the case that the person faced.
    pub start: Cube,
    /// Its moves, with their times from the start of the solve.
    pub log: TimedLog,
    /// The time to its first move from the last move before it, or else from the start.
    pub recognition: Duration,
    /// The time from its first move to its last.
    pub execution: Duration,
}

impl Method {
    /// The method with no stages.
    #[must_use]
    pub const fn new() -> Self {
        Self { stages: Vec::new() }
    }

    /// The same method with one more stage, which counts only on top of those before it. As in
    /// every [`Goal`], the first layer is D.
    #[must_use]
    pub fn with_stage(mut self, name: &str, target: impl Into<Target>) -> Self {
        self.stages.push((name.into(), target.into()));
        self
    }

    /// `cross`, `first pair` to `fourth pair` in any slots, `OLL` and `PLL`.
    #[must_use]
    pub fn cfop() -> Self {
        Self::new().with_stage("cross", Goal::CROSS).with_pairs().with_last_layer()
    }

    /// `EO`, `line`, `first block`, `second block`, `OLL` and `PLL`.
    #[must_use]
    pub fn zz() -> Self {
        Self::new()
            .with_stage("EO", Goal::EDGES_ORIENTED)
            .with_stage("line", Goal::EO_LINE)
            .with_stage("first block", Goal::ROUX_FIRST_BLOCK)
            .with_stage("second block", Goal::F2L)
            .with_last_layer()
    }

    /// `first block`, `second block`, `CMLL` and `last six edges`. The first three count while the
    /// M slice is off.
    #[must_use]
    pub fn roux() -> Self {
        let up_to = |goal: Goal, layer| Target::new([goal].into(), [layer].into());
        Self::new()
            .with_stage("first block", up_to(Goal::ROUX_FIRST_BLOCK, Layer::M))
            .with_stage("second block", Goal::ROUX_BLOCKS)
            .with_stage("CMLL", up_to(Goal::LAST_CORNERS, Layer::U))
            .with_stage("last six edges", Goal::SOLVED)
    }

    fn with_pairs(self) -> Self {
        let pair = |slot: u64| Goal::FIRST_PAIR.rotate(Rotation::Y.pow(slot));
        let pairs = |set: u32| (0..4).filter(move |slot| set >> slot & 1 == 1).map(pair);
        let names = ["first pair", "second pair", "third pair", "fourth pair"];
        names.into_iter().zip(1..).fold(self, |method, (name, count)| {
            let sets = (0..16u32).filter(|set| set.count_ones() == count);
            method.with_stage(
                name,
                Target::any_of(sets.map(|set| pairs(set).fold(Goal::ANY, Goal::and))),
            )
        })
    }

    fn with_last_layer(self) -> Self {
        self.with_stage("OLL", Goal::OLL).with_stage("PLL", Goal::SOLVED)
    }

    /// Each stage's moves and times, in whichever colours and grip the solve was made. `scrambled` is
    /// a [`Cube`] or a [`HeldCube`]. An [`Algorithm`](crate::cube::Algorithm) converts `into` a log.
    ///
    /// A stage ends at the first move after which it and all before it are done. So a pair whose
    /// last move cancels into the next algorithm ends later than its solver would say. Each stage
    /// is judged after the free turns of those before it, but for the last, which must hold as the
    /// cube stands. The colours are those in which the stages, taken together, end soonest.
    #[must_use]
    pub fn split(&self, scrambled: impl Into<HeldCube>, solve: &TimedLog) -> Split {
        self.split_held(scrambled.into(), solve)
    }

    fn split_held(&self, scrambled: HeldCube, solve: &TimedLog) -> Split {
        let len = solve.moves().len();
        let lead = |ends: &[usize]| ends.iter().map(|end| len + 1 - end).sum::<usize>();
        // No tie goes by the names of the colours. The last goes to the grip that the solve ends in.
        let last_grip = scrambled.apply(solve.moves()).grip();
        let (colours, ends) = (Rotation::ALL.into_iter())
            .map(|grip| grip.then(last_grip.inverse()))
            .map(|colours| (colours, self.ends(scrambled, solve, colours)))
            .min_by_key(|(_, ends)| (Reverse(lead(ends)), Reverse(ends.len()), ends.clone()))
            .expect("there are 24 rotations");
        let (mut stages, mut start, mut clock) = (Vec::new(), 0, Duration::ZERO);
        let mut held = scrambled;
        for ((name, _), end) in self.stages.iter().zip(ends) {
            let log = solve.part(start..end);
            let first = log.iter().next().map_or(clock, |(_, time)| time);
            let last = log.end().max(clock);
            let (recognition, execution) = (first - clock, last - first);
            let cube = held.recoloured(colours).at_home();
            held = held.apply(log.moves());
            stages.push(SplitStage {
                name: name.clone(),
                start: cube,
                log,
                recognition,
                execution,
            });
            (start, clock) = (end, last);
        }
        let unfinished = self.stages.get(stages.len()).map(|(name, _)| name.clone());
        Split { rotation: colours, stages, unfinished, rest: solve.part(start..len) }
    }

    /// How many moves have been made when each stage is first done, in these colours.
    fn ends(&self, mut held: HeldCube, solve: &TimedLog, colours: Rotation) -> Vec<usize> {
        let (mut ends, mut moves) = (Vec::new(), solve.moves().iter());
        for made in 0.. {
            let done = self.progress(held.recoloured(colours).at_home());
            ends.resize(done.max(ends.len()), made);
            let Some(step) = moves.next().filter(|_| done < self.stages.len()) else { break };
            held = held.turn(step);
        }
        ends
    }

    /// How many stages are done.
    fn progress(&self, cube: Cube) -> usize {
        let done = self.stages.iter().scan(cube, |cube, (_, target)| {
            let (_, free_turns) = target.matches(*cube).next()?;
            *cube = cube.apply(free_turns).at_home();
            Some(())
        });
        let is_short = self.stages.last().is_some_and(|(_, last)| !last.is_met_by(cube));
        done.count().min(self.stages.len() - usize::from(is_short))
    }
}
