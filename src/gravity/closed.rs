//! The closed forms for grids without walls. `docs/gravity-proofs.md` has the proofs.

mod apply;
mod band;
mod congruence;
mod necklace;
mod period;
mod round;
mod search;
mod spin;
mod staircase;
