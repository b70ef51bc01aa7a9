//! Notation and sticker strings, in and out.

mod fault_messages;
mod notation;
mod read_stickers;
mod symbol;
mod write_stickers;

pub use read_stickers::ParseCubeError;
pub(crate) use symbol::{is_symbol, printable};
