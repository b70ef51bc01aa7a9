//! Which of a type's two forms a deserializer may hold.
//!
//! Inside `flatten`, `untagged` or `tag`, serde reads a value into a buffer, which calls itself
//! human-readable whatever the format. So a buffer may hold either form, unless it came from text:
//! JSON's `3` is no `Move`, and may belong to a later variant of an untagged enum. The one trace
//! of the format is its error type, so text is known by the name of that type's crate.

use core::any::type_name;
use core::mem::needs_drop;

use serde::de::{Deserialize, DeserializeOwned, Deserializer};

use crate::stored::buffer::Buffer;
use crate::stored::replay::{Replay, read_either};

/// The crates whose deserializers replay a value from some other format.
const BUFFERS: [&str; 5] = ["serde", "serde_core", "serde_value", "rmpv", "bson"];

/// Words in the names of the crates that read text.
const TEXT_FORMATS: &str =
    "json json5 jsonc hjson sonic bindgen yaml yml norway saphyr toml ron csv hcl config figment";

#[cfg(feature = "std")]
std::thread_local! {
    /// Whether a field that is marked with `AnyForm` is being read. serde passes no state down.
    static IS_MARKED: core::cell::Cell<bool> = const { core::cell::Cell::new(false) };
}

/// Sets `IS_MARKED` until it is dropped.
#[cfg(feature = "std")]
pub(super) struct Mark {
    was_marked: bool,
}

#[cfg(feature = "std")]
impl Mark {
    pub(super) fn new() -> Self {
        Self { was_marked: IS_MARKED.replace(true) }
    }
}

#[cfg(feature = "std")]
impl Drop for Mark {
    fn drop(&mut self) {
        IS_MARKED.set(self.was_marked);
    }
}

/// The form to read.
pub(crate) enum Form {
    HumanReadable,
    Compact,
    Either,
}

impl Form {
    pub(crate) fn of<'de, D: Deserializer<'de>>(deserializer: &D) -> Self {
        if !deserializer.is_human_readable() {
            return Self::Compact;
        }
        let is_either = if is_buffer::<D>() { !is_text::<D::Error>() } else { is_marked::<D>() };
        if is_either { Self::Either } else { Self::HumanReadable }
    }
}

/// Reads one of this crate's types where its form is [`Form::Either`].
pub(crate) fn either_form<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: DeserializeOwned,
    D: Deserializer<'de>,
{
    let buffer = Buffer::deserialize(deserializer)?;
    if !is_buffer::<D>() {
        return read_either(&buffer.into_word());
    }
    // erased-serde hides the format's name, so it may be JSON. That matters only in an untagged
    // enum, which lends its buffer to each variant, where `flatten` and `tag` hand theirs over.
    let may_be_untagged = !needs_drop::<D>();
    if crate_of::<D::Error>() == "erased_serde" && may_be_untagged && buffer.could_be_json() {
        return T::deserialize(Replay::human_readable(&buffer));
    }
    read_either(&buffer)
}

pub(crate) fn is_buffer<D>() -> bool {
    BUFFERS.contains(&crate_of::<D>())
}

/// CSV does not record whether a field is a whole value or the first item of a list.
pub(crate) fn is_csv<Error>() -> bool {
    crate_of::<Error>().starts_with("csv")
}

fn is_text<Error>() -> bool {
    crate_of::<Error>().split('_').any(|word| TEXT_FORMATS.split(' ').any(|text| text == word))
}

/// Whether `D` is inside a marked field. A [`Replay`] does not count: it tries each form itself.
fn is_marked<D>() -> bool {
    #[cfg(feature = "std")]
    let is_set = IS_MARKED.get();
    #[cfg(not(feature = "std"))]
    let is_set = false;
    is_set && crate_of::<D>() != crate_of::<Buffer>()
}

/// Rust does not promise what `type_name` gives: `tests/wrappers.rs` fails if this stops working.
fn crate_of<T>() -> &'static str {
    let path = type_name::<T>().trim_start_matches('&');
    path.split_once(':').map_or(path, |(name, _)| name)
}
