//! Notation, timed logs, sticker strings and Reid strings, in and out.

mod notation;
mod reid;
mod stickers;
mod timed;

pub use notation::{LimitedAlgorithm, Notation};
pub use stickers::ParseCubeError;
pub(crate) use stickers::{is_symbol, printable};
