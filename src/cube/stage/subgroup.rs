//! A group of cubes, with a number for each member.

use alloc::{vec, vec::Vec};

use crate::cube::{
    packed::Arrangement,
    stage::{Goal, chain::Chain},
    state::Cube,
};

/// A group of cubes.
#[derive(Clone, Debug)]
pub struct Subgroup {
    chain: Chain,
}

impl Subgroup {
    /// The cubes that meet a goal.
    #[must_use]
    pub fn meeting(goal: Goal) -> Self {
        // What the paint admits falls into at most 12 classes, by how it breaks the laws. By
        // Schreier's lemma, the ways from one class's leader round to another's generate the rest.
        let is_member = |cube: &Cube| cube.pieces().legal().is_some() && goal.is_met_by(*cube);
        let loose = goal.loose_generators();
        let (mut leaders, mut generators) = (vec![Arrangement::HOME], Vec::new());
        let mut done = 0;
        while let Some(&leader) = leaders.get(done) {
            for product in loose.iter().map(|&generator| leader.then(generator)) {
                match leaders
                    .iter()
                    .map(|other| Cube(product.then(other.inverse())))
                    .find(is_member)
                {
                    Some(member) => generators.push(member),
                    None => leaders.push(product),
                }
            }
            done += 1;
        }
        Self::generated_by(generators)
    }

    /// The cubes that are products of these.
    #[must_use]
    pub fn generated_by(generators: impl IntoIterator<Item = Cube>) -> Self {
        Self { chain: Chain::generated_by(generators.into_iter().map(|cube| cube.0)) }
    }

    /// The number of members, at least 1.
    #[must_use]
    pub fn count(&self) -> u128 {
        self.chain.0.iter().map(|level| level.steps.len() as u128).product()
    }

    /// Whether a cube is a member.
    #[must_use]
    pub fn contains(&self, cube: Cube) -> bool {
        self.chain.contains(cube.0)
    }

    /// Members that generate the rest. None is a product of those before it.
    #[allow(dead_code, reason = "for the search")]
    pub(crate) fn generators(&self) -> Vec<Cube> {
        self.chain.0[0].generators.iter().copied().map(Cube).collect()
    }
}
