//! Counts and exponents of any size.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// A count or an exponent: a `u64`, a [`BigUint`] or a `&BigUint`.
///
/// The trait is sealed. `u64` is its only primitive, so that a bare `10` needs no suffix.
///
/// # Examples
///
/// ```
/// use tumble::{BigUint, Rotation};
///
/// let googol = BigUint::from(10u8).pow(100);
/// assert_eq!(Rotation::X.pow(&googol), Rotation::X.pow(4));
/// ```
pub trait Count: sealed::Sealed {}

impl Count for u64 {}
impl Count for BigUint {}
impl Count for &BigUint {}

pub(crate) use sealed::CountValue;

mod sealed {
    use num_bigint::BigUint;

    /// The value of a count, so that the code behind a generic call is compiled once.
    #[derive(Clone, Copy, Debug)]
    pub enum CountValue<'a> {
        Small(u64),
        /// Always above `u64::MAX`.
        Big(&'a BigUint),
    }

    pub trait Sealed {
        fn count_value(&self) -> CountValue<'_>;
    }

    impl Sealed for u64 {
        fn count_value(&self) -> CountValue<'_> {
            CountValue::Small(*self)
        }
    }

    impl Sealed for BigUint {
        fn count_value(&self) -> CountValue<'_> {
            u64::try_from(self).map_or(CountValue::Big(self), CountValue::Small)
        }
    }

    impl Sealed for &BigUint {
        fn count_value(&self) -> CountValue<'_> {
            BigUint::count_value(self)
        }
    }
}

impl CountValue<'_> {
    /// The remainder by a modulus above zero.
    pub(crate) fn modulo(self, modulus: u64) -> u64 {
        match self {
            Self::Small(count) => count % modulus,
            Self::Big(count) => (count % modulus).to_u64().expect("below a u64 modulus"),
        }
    }
}
