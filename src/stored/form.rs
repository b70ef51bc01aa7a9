//! Which of a type's two forms a deserializer may hold.
//!
//! Inside `flatten`, `untagged` or `tag`, serde reads a value into a buffer, and that buffer calls
//! itself human-readable whatever the format. The data cannot tell either: CBOR's `[3]` and JSON's
//! are buffered alike, and in JSON it may belong to a later variant of an untagged enum. The one
//! trace of the format is its error type, which the buffer keeps, so this file goes by the name of
//! that type's crate. A format that it does not know is taken at its word.
//!
//! serde's buffers are private and may be renamed, so no form depends on their names. Rust does not
//! promise what `type_name` gives either: `tests/wrappers.rs` fails if it stops naming the crate.

use core::{any::type_name, mem::needs_drop};

use serde::Deserializer;

/// What a type's compact form looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Compact {
    /// One bare number.
    Number,
    /// A sequence or a tuple.
    List,
}

/// The form to read.
pub(crate) enum Form {
    HumanReadable,
    Compact,
    Either,
}

impl Form {
    /// The form that `D` holds of a type with this compact form.
    pub(crate) fn of<'de, D: Deserializer<'de>>(deserializer: &D, compact: Compact) -> Self {
        if !deserializer.is_human_readable() {
            Self::Compact
        } else if is_buffered_binary(deserializer)
            && (compact == Compact::List || is_read_once::<D>())
        {
            Self::Either
        } else {
            Self::HumanReadable
        }
    }
}

/// Whether it holds CBOR or MessagePack and yet calls itself human-readable, as a buffer does.
pub(super) fn is_buffered_binary<'de, D: Deserializer<'de>>(deserializer: &D) -> bool {
    deserializer.is_human_readable() && is_binary(crate_of(type_name::<D::Error>()))
}

/// Whether `D` reads JSON with no buffer between. Only the reading of 128-bit integers depends on
/// it, and a wrong answer makes that an error.
pub(super) fn is_plain_json<'de, D: Deserializer<'de>>() -> bool {
    crate_of(type_name::<D>()) != "serde" && crate_of(type_name::<D::Error>()).contains("json")
}

/// Whether `D` owns its buffer. An untagged enum only lends it, to one variant after another, so a
/// number there may be a later variant's.
const fn is_read_once<D>() -> bool {
    needs_drop::<D>()
}

fn is_binary(crate_name: &str) -> bool {
    crate_name.starts_with("rmp")
        || ["cbor", "ciborium", "msgpack", "messagepack"]
            .iter()
            .any(|word| crate_name.contains(word))
}

fn crate_of(type_name: &str) -> &str {
    type_name.split_once(':').map_or(type_name, |(name, _)| name)
}
