//! The description of a random permutation, which belongs to no one version of rand.

use super::{Permutation, PermutationError};

/// The uniform distribution over the permutations of one length.
///
/// With the feature `rand_0_10` it is a `Distribution<Permutation>`. The types of a fixed size
/// need nothing like it: `rng.random()` gives them.
///
/// # Examples
///
/// ```
/// use rand::RngExt;
/// use tumble::{Permutation, UniformPermutation};
///
/// let deck: Permutation = rand::rng().sample(UniformPermutation::new(52)?);
/// assert_eq!(deck.len(), 52);
/// # Ok::<(), tumble::PermutationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformPermutation {
    pub(super) len: usize,
}

impl UniformPermutation {
    /// The distribution over the permutations of `len` items.
    ///
    /// # Errors
    ///
    /// If `len` is over [`Permutation::MAX_LEN`].
    pub fn new(len: usize) -> Result<Self, PermutationError> {
        PermutationError::check_limit(len, Permutation::MAX_LEN).map(|()| Self { len })
    }
}
