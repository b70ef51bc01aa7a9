//! Which goals and grips can share their tables.
//!
//! Renaming the colours changes no distance. So the crosses of all six colours need one set of
//! tables, and so does the solved cube in all 24 grips.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::grips::{GripClasses, indifferent_rotations};
use crate::Rotation;
use crate::cube::solve::rules::Rules;
use crate::cube::stage::{Goal, Target};
use crate::cube::state::HeldCube;

/// Which table set serves one goal in one grip, and how to recolour a cube for it.
#[derive(Clone, Copy)]
struct Assignment {
    set: u32,
    /// Takes the goal of the set to this one.
    rotation: Rotation,
}

pub(super) struct Sharing {
    /// By goal and by grip. None is missing once `new` has ended.
    assignments: Vec<[Option<Assignment>; 24]>,
}

impl Sharing {
    /// Calls `add_set` with the goal and the grips of each table set that is needed. The sets are
    /// numbered in that order, and those for the identity grip come first.
    pub(super) fn new(
        target: &Target,
        rules: &Rules,
        add_set: &mut dyn FnMut(Goal, GripClasses),
    ) -> Self {
        let goals = target.goals();
        let indifferent = indifferent_rotations(rules.moves(), target.adjustments());
        let mut index_of_goal = BTreeMap::new();
        for (index, goal) in goals.iter().enumerate() {
            index_of_goal.insert(goal.identity(), index);
        }

        let mut sharing = Self { assignments: vec![[None; 24]; goals.len()] };
        let mut set = 0;
        for grip in Rotation::ALL {
            for (index, &goal) in goals.iter().enumerate() {
                if sharing.assignments[index][grip.index()].is_some() {
                    continue;
                }
                let grips = GripClasses::new(grip, rules, &indifferent);
                for rotation in Rotation::ALL {
                    if let Some(&rotated) = index_of_goal.get(&goal.rotate(rotation).identity()) {
                        sharing.assign(rotated, Assignment { set, rotation }, &grips);
                    }
                }
                add_set(goal, grips);
                set += 1;
            }
        }
        sharing
    }

    /// Assigns a set to a goal in each grip that has none yet, and that recolours to one of `grips`.
    fn assign(&mut self, goal: usize, assignment: Assignment, grips: &GripClasses) {
        for grip in Rotation::ALL {
            if grips.contains(assignment.rotation.then(grip)) {
                self.assignments[goal][grip.index()].get_or_insert(assignment);
            }
        }
    }

    pub(super) const fn goal_count(&self) -> usize {
        self.assignments.len()
    }

    /// How many sets serve the identity grip.
    pub(super) fn sets_in_identity_grip(&self) -> usize {
        let mut count = 0;
        for by_grip in &self.assignments {
            if let Some(assignment) = by_grip[Rotation::IDENTITY.index()] {
                count = count.max(assignment.set as usize + 1);
            }
        }
        count
    }

    /// The set that serves a goal in this cube's grip, and the same cube in space, recoloured so
    /// that the goal becomes the set's goal.
    pub(super) fn set_for(&self, goal: usize, cube: HeldCube) -> (u32, HeldCube) {
        let assignment = self.assignments[goal][cube.grip().index()];
        let Assignment { set, rotation } = assignment.expect("every goal and grip has a set");
        (set, cube.recoloured(rotation))
    }
}
