//! Pictures, as plain text, in terminal colours and as SVG.

mod net;
mod scheme;
mod svg;

pub use net::Net;
pub(crate) use net::{Cell, written};
pub use scheme::{Scheme, SchemeError};
