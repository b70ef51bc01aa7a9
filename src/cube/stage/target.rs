//! Any of several goals, up to a turn of some layers.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Amount, Layer, Move, Symmetry};
use crate::cube::stage::Goal;
use crate::cube::state::{Algorithm, Cube, HeldCube};
use crate::short_sort::sort_short_by_key;

/// Any of several [`Goal`]s, up to a turn of some free layers.
///
/// These two things that cubers say are not paint: "a cross of any colour", and "solved but for
/// U". A held cube meets a target if, after some adjustment, it meets one of the goals
/// [`at_home`](HeldCube::at_home). An adjustment turns each free layer once or not at all, in the
/// order that they were given. So the goals name colours, and the free layers name places in space.
///
/// # Examples
///
/// ```
/// use tumble::{Rotation, cube::{Cube, Goal, Layer, Target}};
///
/// let cube = Cube::SOLVED.apply(&"U".parse()?);
/// let nearly_solved = Goal::SOLVED.up_to([Layer::U])?;
/// let (_, adjustment) = nearly_solved.matches(cube).next().unwrap();
/// assert_eq!(adjustment.to_string(), "U'");
///
/// let any_cross = Target::any_of(Rotation::ALL.map(|rotation| Goal::CROSS.rotate(rotation)));
/// assert!(any_cross.matches(cube).map(|(goal, _)| goal).eq([Goal::CROSS]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    goals: Vec<Goal>,
    free_layers: Vec<Layer>,
    /// The empty one comes first, and no two have the same effect.
    adjustments: Vec<Algorithm>,
}

/// More free layers than [`Target::MAX_FREE_LAYERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found too many free layers, expected at most {}", Target::MAX_FREE_LAYERS)]
#[non_exhaustive]
pub struct TargetError {}

impl Target {
    /// The most free layers that a target may have. They make at most 256 adjustments.
    pub const MAX_FREE_LAYERS: usize = 4;

    /// The target of meeting at least one of these goals. A goal that is given again is dropped,
    /// and no cube meets a target without any.
    #[must_use]
    pub fn any_of(goals: impl IntoIterator<Item = Goal>) -> Self {
        let mut seen = BTreeSet::new();
        let goals = goals.into_iter().filter(|goal| seen.insert(goal.identity())).collect();
        Self::new(goals, Vec::new())
    }

    /// The same goals with these free layers too, after any that it has.
    ///
    /// # Errors
    ///
    /// If that makes more than [`MAX_FREE_LAYERS`](Self::MAX_FREE_LAYERS).
    pub fn up_to(mut self, layers: impl IntoIterator<Item = Layer>) -> Result<Self, TargetError> {
        self.free_layers.extend(layers.into_iter().take(Self::MAX_FREE_LAYERS + 1));
        if self.free_layers.len() > Self::MAX_FREE_LAYERS {
            return Err(TargetError {});
        }
        Ok(Self::new(self.goals, self.free_layers))
    }

    pub(crate) fn new(goals: Vec<Goal>, free_layers: Vec<Layer>) -> Self {
        let adjustments = adjustments_of(&free_layers);
        Self { goals, free_layers, adjustments }
    }

    /// The same target in the place that a rotation takes it to, free layers included.
    #[must_use]
    pub fn rotate(&self, rotation: Rotation) -> Self {
        self.transform(rotation.into())
    }

    /// The target that the images of this one's cubes meet.
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        let goals = self.goals.iter().map(|goal| goal.transform(symmetry)).collect();
        let mut free_layers = self.free_layers.clone();
        for layer in &mut free_layers {
            *layer = Move::new(*layer, Amount::Half).transform(symmetry).layer();
        }
        Self::new(goals, free_layers)
    }

    /// Whether a [`Cube`] or a [`HeldCube`] meets this target. It does not allocate.
    #[must_use]
    pub fn is_met_by(&self, cube: impl Into<HeldCube>) -> bool {
        self.matches(cube.into()).next().is_some()
    }

    /// Each goal that the cube meets, with each adjustment after which it does. Shorter adjustments
    /// come first, and of adjustments with the same effect only one is tried.
    pub fn matches(&self, cube: impl Into<HeldCube>) -> impl Iterator<Item = (Goal, &Algorithm)> {
        let held = cube.into();
        self.adjustments.iter().flat_map(move |adjustment| {
            let adjusted = held.apply(adjustment).at_home();
            self.goals
                .iter()
                .filter(move |goal| goal.is_met_by(adjusted))
                .map(move |&goal| (goal, adjustment))
        })
    }

    /// Each rotation for which the cube meets [`rotate`](Self::rotate) of this target, in the order
    /// of [`Rotation::ALL`]. It does not allocate.
    pub fn rotations_met_by(&self, cube: impl Into<HeldCube>) -> impl Iterator<Item = Rotation> {
        let held = cube.into();
        Rotation::ALL
            .into_iter()
            .filter(move |rotation| self.is_met_by(held.transform(rotation.inverse().into())))
    }

    /// Other goals, no two the same, with these free layers.
    pub(crate) fn with_goals(&self, goals: Vec<Goal>) -> Self {
        Self { goals, free_layers: self.free_layers.clone(), adjustments: self.adjustments.clone() }
    }

    pub(crate) fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The empty adjustment comes first, and no two have the same effect.
    pub(crate) fn adjustments(&self) -> &[Algorithm] {
        &self.adjustments
    }
}

/// The ways to turn each layer once or not at all, shortest first, with one for each effect.
fn adjustments_of(free_layers: &[Layer]) -> Vec<Algorithm> {
    let mut all = vec![Algorithm::new()];
    for &layer in free_layers {
        for at in 0..all.len() {
            for amount in Amount::ALL {
                let longer = all[at].iter().chain([Move::new(layer, amount)]).collect();
                all.push(longer);
            }
        }
    }
    sort_short_by_key(&mut all, Algorithm::len);
    let mut effects = BTreeSet::new();
    all.retain(|adjustment| effects.insert(Cube::SOLVED.apply(adjustment).at_home().rank()));
    all
}

/// The one goal, with no free layers.
impl From<Goal> for Target {
    fn from(goal: Goal) -> Self {
        Self::new(vec![goal], Vec::new())
    }
}

// This stands here so that `goal` need not import `target`, which imports it.
impl Goal {
    /// The [`Target`] of meeting this goal but for a turn of each of these layers.
    ///
    /// # Errors
    ///
    /// If there are more than [`Target::MAX_FREE_LAYERS`].
    pub fn up_to(self, layers: impl IntoIterator<Item = Layer>) -> Result<Target, TargetError> {
        Target::from(self).up_to(layers)
    }
}
