//! `Arbitrary` for rotations.

use proptest::prelude::*;
use proptest::sample::select;

use crate::rotation::Rotation;

/// Uniform. Shrinks toward the identity.
impl Arbitrary for Rotation {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        select(&Self::ALL).boxed()
    }
}
