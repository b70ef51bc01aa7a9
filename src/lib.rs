//! Exact puzzle states.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(test, feature = "std"))]
extern crate std;

pub mod cube;

pub mod die;

pub mod gravity;

mod budget;
mod constant;
mod count;
mod permutation;
mod rotation;
mod sequence;
#[cfg(feature = "simd")]
mod simd;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub use budget::{Budget, OutOfBudget};
pub use count::Count;
#[doc(no_inline)]
pub use num_bigint::BigUint;
pub use permutation::{
    ArrayPermutation, Parity, Permutation, PermutationError, UniformPermutation,
};
pub use rotation::Rotation;
pub use text::{ParseError, ParseErrorKind};
