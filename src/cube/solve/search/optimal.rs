//! The heuristic for optimal solutions of the whole cube. `docs/optimal.md` explains the method.
//!
//! What remains of a solution is split into the *next run*, a *middle* and the *last run*. A run is
//! a stretch of moves about one axis. For each cost, a Bloom filter holds the key of every middle
//! of that cost or less. The key does not depend on the two outer runs, only on their axes, so one
//! read covers every choice of them. Terms:
//!
//! - A cube is *painted* by relabelling its pieces so that the last run has no visible effect.
//! - A *view* is a painted cube, rotated so that the next run turns the top and bottom layers. That
//!   rotation is the *hold*. A view is stored as three *rings*, one for each layer.
//! - A *key* is a hash of a view that is the same after any next run and under symmetry. Its *detail*
//!   says which outer layer each piece belongs in, and the rest is its *coarse key*.
//! - A key *ties* if several of its view's images look alike but for their detail.
//! - *Twins* are two children whose inverses have the same coarse key. One view holds both.
//! - A *position* is a search node: a cube, the axes of its next and last runs, and the cost of the
//!   next run. A *branch* leads to one child, and a *fork* is all the branches of a position. A
//!   *fan* is as many branches as fill one vector.
//! - A *leap* goes straight to a position's grandchildren.
//! - The *near* filters hold whole cubes that are a few moves from solved.
//! - A *kernel* is the scalar or SIMD code that computes views and keys.

mod branches;
mod expand;
mod fill;
mod kernel;
mod key;
mod layout;
mod lookups;
mod middles;
mod queue;
mod tables;
#[cfg(test)]
mod tests;
mod view;

pub(super) use expand::OptimalHeuristic;
pub(super) use layout::Layout;
pub(super) use tables::OptimalTables;
