//! Each documented limit, just under and just over. `.ci/release` runs these in a release build, with
//! a cap on memory and a time-out.

mod cube;
mod gravity;
mod permutation;
mod search;
mod stage;
mod tables;
