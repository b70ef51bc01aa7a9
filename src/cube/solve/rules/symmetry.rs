//! Symmetry reduction: which operators a search of a symmetric cube may skip.

use crate::cube::geometry::Symmetry;

/// A set of symmetries, with a bit for each. It is iterated in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SymmetrySet(u64);

impl SymmetrySet {
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn contains(self, symmetry: Symmetry) -> bool {
        self.0 >> symmetry.index() & 1 == 1
    }

    pub(crate) const fn insert(&mut self, symmetry: Symmetry) {
        self.0 |= 1 << symmetry.index();
    }
}

impl Iterator for SymmetrySet {
    type Item = Symmetry;

    fn next(&mut self) -> Option<Symmetry> {
        let lowest = *Symmetry::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Symmetry> for SymmetrySet {
    fn from_iter<I: IntoIterator<Item = Symmetry>>(symmetries: I) -> Self {
        let mut set = Self::default();
        symmetries.into_iter().for_each(|symmetry| set.insert(symmetry));
        set
    }
}

/// Operators that are images of each other under a cube's symmetries lead to equivalent subtrees, so
/// only the least is tried. Returns `None` for the others, and for the least the symmetries that
/// fix it, which the cube still has after the operator.
pub(crate) fn stabilizer_if_least<T: Copy + Ord>(
    symmetries: SymmetrySet,
    operator: T,
    image: impl Fn(Symmetry, T) -> T,
) -> Option<SymmetrySet> {
    let is_least = { symmetries }.all(|symmetry| image(symmetry, operator) >= operator);
    is_least.then(|| symmetries.filter(|&symmetry| image(symmetry, operator) == operator).collect())
}
