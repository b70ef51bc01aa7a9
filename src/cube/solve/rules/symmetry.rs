//! Symmetry reduction: which steps a search of a symmetric cube may skip.

use alloc::vec::Vec;

use crate::cube::geometry::Symmetry;

/// Steps that are images of each other under a cube's symmetries lead to equivalent subtrees, so
/// only the least is tried. Returns `None` for the others, and for the least the symmetries that
/// fix it, which the cube still has after the step.
pub(crate) fn fixing_if_least<T: Copy + Ord>(
    symmetries: &[Symmetry],
    step: T,
    image: impl Fn(Symmetry, T) -> T,
) -> Option<Vec<Symmetry>> {
    let images = symmetries.iter().map(|&symmetry| (symmetry, image(symmetry, step)));
    let is_least = images.clone().all(|(_, image)| image >= step);
    is_least.then(|| images.filter(|&(_, image)| image == step).map(|(kept, _)| kept).collect())
}
