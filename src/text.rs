//! Positions in errors, and the rules that every text reader shares.

mod characters;
mod error;
mod marks;
mod output;
mod source;

pub(crate) use characters::{is_control_or_format, is_unseen};
pub use error::{ParseError, ParseErrorKind};
pub(crate) use output::{Escaped, pad, quote};
pub(crate) use source::{Source, is_name_or_initial};
