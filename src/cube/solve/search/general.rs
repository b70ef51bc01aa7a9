//! The tables and the search for any goal and any moves. `docs/search.md` explains the method.

mod atom;
mod frame;
mod homes;
mod orbit;
mod part;
mod plan;
mod space;
mod table;

pub(super) use space::General;
