//! Chooses the best shuffler that this processor has.

use crate::cube::packed::spread::{Shuffler, Spread};

#[cfg(feature = "simd")]
pub(crate) use crate::simd::level;

#[cfg(not(feature = "simd"))]
pub(crate) const fn level() -> Option<core::convert::Infallible> {
    None
}

/// Runs `$work` with the best shuffler of this processor.
macro_rules! with_shuffler {
    ($shuffler:ident => $work:expr) => {
        match $crate::cube::packed::spread::best::level() {
            #[cfg(feature = "simd")]
            Some(level) => $crate::simd::dispatch!(level, simd => {
                let $shuffler = $crate::cube::packed::spread::kernel::Vectors(simd);
                $work
            }),
            None => {
                let $shuffler = $crate::cube::packed::spread::Plain;
                $work
            }
        }
    };
}

pub(crate) use with_shuffler;

/// One cube and then another, for callers that have no shuffler at hand.
pub(crate) fn product(first: &Spread, next: &Spread) -> Spread {
    with_shuffler!(shuffler => shuffler.then(first, next))
}
