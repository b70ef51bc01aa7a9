//! Exactly uniform dice, rolls and sides.

use rand::Rng;
use rand::distr::{Distribution, StandardUniform};

use crate::die::roll::Roll;
use crate::die::side::Side;
use crate::die::state::Die;
use crate::permutation::ArrayPermutation;
use crate::permutation::random::below;

/// Each of the 720 layouts of 1 to 6 is equally likely.
///
/// To throw one particular die, [`rotate`](Die::rotate) it by a random
/// [`Rotation`](crate::Rotation).
///
/// ```
/// use rand::RngExt;
/// use tumble::die::{Die, Side};
///
/// let any_layout: Die = rand::rng().random();
/// assert!(any_layout.rank().is_some());
///
/// let thrown = Die::STANDARD.rotate(rand::rng().random());
/// assert_eq!(thrown[Side::Top] + thrown[Side::Bottom], 7);
/// ```
impl Distribution<Die> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Die {
        Die::from_permutation(Distribution::<ArrayPermutation<6>>::sample(self, rng))
    }
}

impl Distribution<Roll> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Roll {
        Roll::ALL[below(Roll::ALL.len() as u64, rng) as usize]
    }
}

impl Distribution<Side> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Side {
        Side::ALL[below(Side::ALL.len() as u64, rng) as usize]
    }
}
