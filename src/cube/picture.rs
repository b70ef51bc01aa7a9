//! Pictures, as plain text, in terminal colours and as SVG.

mod arrows;
mod net;
mod scheme;
mod svg;

pub use net::Net;
pub use scheme::{Scheme, SchemeError};
