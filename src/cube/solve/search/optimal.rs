//! The tables and the search for the solved cube with all face turns. `docs/optimal.md` explains
//! the method.

mod corners;
mod expand;
mod fill;
mod flips;
mod index;
mod layout;
mod near;
mod point;
mod rows;
mod space;
mod table;
#[cfg(test)]
mod tests;
mod turns;
mod upright;

pub(super) use layout::Layout;
pub(super) use space::Optimal;
