//! Pattern databases for any goal and any moves. `docs/search.md` explains the method. Terms:
//!
//! - A cube *at home* has been rotated so that its centres are in their solved places.
//! - A *class* is a set of grips that can share table entries. A *frame* is the classes that the
//!   moves connect, with the effect of each operator in each class.
//! - An *adjustment* is a turn of the target's free layers, which may follow a solution at no cost.
//! - A goal's *demands* are the features that it constrains, such as where some stickers are.
//! - An *atom* is one demand with its reachable states numbered: a small coordinate.
//! - A *part* is several atoms combined into one coordinate. An *orbit* is the move table of an
//!   atom or a part.
//! - A *table* is a pattern database, indexed by a class and two parts. Its *shape* is that index
//!   without the distances.
//! - A *plan* is the shapes for one goal and one frame. A *guide* is a plan with its distances.

mod atom;
mod frame;
mod guide;
mod homes;
mod orbit;
mod packing;
mod part;
mod plan;
mod table;
mod tables;

pub(super) use atom::Watched;
pub(super) use tables::General;
