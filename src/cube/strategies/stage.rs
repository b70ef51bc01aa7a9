//! Strategies for slots, symmetries, goals and the members of a subgroup.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

use crate::cube::geometry::{Corner, Edge, Slot, Symmetry};
use crate::cube::stage::{Goal, Subgroup};
use crate::cube::state::Cube;

/// The members of a subgroup, uniformly. Shrinks by rank toward the solved cube, and never out of
/// the subgroup.
///
/// # Examples
///
/// ```
/// use proptest::prelude::*;
/// use tumble::cube::{Goal, Subgroup, strategies::members_of};
///
/// proptest!(|(cube in members_of(Subgroup::meeting(Goal::OLL)))| {
///     prop_assert_eq!(cube.pieces().twists, [0; 8]);
/// });
/// ```
pub fn members_of(subgroup: Subgroup) -> impl Strategy<Value = Cube> {
    (0..subgroup.count()).prop_map(move |rank| subgroup.member(rank))
}

arbitrary! {
    /// Uniform.
    Corner => select(&Corner::ALL);
    /// Uniform.
    Edge => select(&Edge::ALL);
    /// Uniform.
    Slot => select(&Slot::ALL);
    /// Uniform. Shrinks toward the identity.
    Symmetry => select(&Symmetry::ALL);
    /// Some pieces solved, some oriented and some stickers painted. Shrinks toward [`Goal::ANY`].
    Goal => goals();
}

fn goals() -> impl Strategy<Value = Goal> {
    let slots = || vec(any::<Slot>(), 0..12);
    (slots(), slots(), vec(weighted(0.1, any::<bool>()), 54)).prop_map(
        |(solved, oriented, labels)| {
            let painted = Goal::painted(|sticker| labels[sticker.index()]);
            Goal::solving(solved).and(Goal::orienting(oriented)).and(painted)
        },
    )
}
