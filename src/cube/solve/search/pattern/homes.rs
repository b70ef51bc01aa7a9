//! Which goals and grips can share their tables.
//!
//! Renaming the colours changes no distance. So the crosses of all six colours need one set of
//! tables, and so does the solved cube in all 24 grips.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::frame::{Frame, indifferent_rotations};
use crate::Rotation;
use crate::cube::solve::rules::Rules;
use crate::cube::stage::{Goal, Target};
use crate::cube::state::HeldCube;

/// Which tables serve one goal in one grip, and how to recolour a cube for them.
#[derive(Clone, Copy)]
pub(super) struct Home {
    /// The index of the tables' goal and frame, in the order that `share_out` added them.
    pub(super) place: u32,
    /// Takes the goal of the tables to this one.
    rotation: Rotation,
}

impl Home {
    /// The same cube in space, recoloured so that its goal becomes the tables' goal.
    pub(super) fn recoloured(self, cube: HeldCube) -> HeldCube {
        cube.recoloured(self.rotation)
    }
}

/// Returns the `Home` of each goal in each grip. Calls `add` with each goal and frame that needs
/// tables of its own, starting with those of the identity grip.
pub(super) fn share_out(
    target: &Target,
    rules: &Rules,
    add: &mut dyn FnMut(Goal, Frame),
) -> Vec<[Option<Home>; 24]> {
    let goals = target.goals();
    let indifferent = indifferent_rotations(rules.moves(), target.adjustments());
    let mut places = BTreeMap::<_, usize>::new();
    places.extend(goals.iter().map(Goal::identity).zip(0..));
    let (mut homes, mut place) = (vec![[None; 24]; goals.len()], 0);
    for grip in Rotation::ALL {
        for (at, &goal) in goals.iter().enumerate() {
            if homes[at][grip.index()].is_some() {
                continue;
            }
            let frame = Frame::new(grip, rules, &indifferent);
            for rotation in Rotation::ALL {
                let Some(&rotated) = places.get(&goal.rotate(rotation).identity()) else {
                    continue;
                };
                for held in Rotation::ALL.into_iter().filter(|&held| frame.has(rotation.then(held)))
                {
                    homes[rotated][held.index()].get_or_insert(Home { place, rotation });
                }
            }
            add(goal, frame);
            place += 1;
        }
    }
    homes
}
