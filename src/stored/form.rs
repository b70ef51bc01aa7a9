//! Which of a type's two forms a deserializer may hold. The parent module gives the rule.
//!
//! serde has no way to ask whether a deserializer is a buffer, or what filled it. So a buffer is
//! known by the crate that its type comes from, and the format by the crate of its error type,
//! which a buffer keeps.

use core::any::type_name;
use core::mem::needs_drop;

use serde::de::{Deserialize, DeserializeOwned, Deserializer};

use crate::stored::value::Value;

/// The crates whose deserializers are buffers: serde itself, and those with a tree of values that
/// may have been filled from any format.
const BUFFER_CRATES: [&str; 5] = ["serde", "serde_core", "serde_value", "rmpv", "bson"];

/// A crate reads text if its name has one of these words, as `serde_json`, `sonic_rs` (JSON),
/// `serde_wasm_bindgen` (JavaScript values) and `serde_norway` (YAML) do.
const TEXT_CRATE_WORDS: &str =
    "json json5 jsonc hjson sonic bindgen yaml yml norway saphyr toml ron csv hcl config figment";

#[cfg(feature = "std")]
std::thread_local! {
    /// Whether a field that has `AnyForm` is being read. serde passes no state down.
    static IS_IN_ANY_FORM: core::cell::Cell<bool> = const { core::cell::Cell::new(false) };
}

/// Sets `IS_IN_ANY_FORM` until it is dropped.
#[cfg(feature = "std")]
pub(super) struct AnyFormGuard {
    was_set: bool,
}

#[cfg(feature = "std")]
impl AnyFormGuard {
    pub(super) fn new() -> Self {
        Self { was_set: IS_IN_ANY_FORM.replace(true) }
    }
}

#[cfg(feature = "std")]
impl Drop for AnyFormGuard {
    fn drop(&mut self) {
        IS_IN_ANY_FORM.set(self.was_set);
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
        if is_buffer::<D>() {
            return if is_text::<D::Error>() { Self::HumanReadable } else { Self::Either };
        }
        // A `Value` is asked for each form in turn. To answer "either" would start that again.
        if is_in_any_form() && !reads_value::<D>() { Self::Either } else { Self::HumanReadable }
    }
}

/// Reads one of this crate's types where its form is [`Form::Either`].
pub(crate) fn either_form<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: DeserializeOwned,
    D: Deserializer<'de>,
{
    let value = Value::deserialize(deserializer)?;
    if !is_buffer::<D>() {
        // This is text under `AnyForm`. As the key of a map, a compact `3` is written `"3"`.
        return value.into_word().read_either();
    }
    // erased-serde hides the format's name, so it may be JSON, whose numbers and lists must be left
    // for the later variants of an untagged enum.
    let is_format_hidden = crate_of::<D::Error>() == "erased_serde";
    if is_format_hidden && may_be_untagged::<D>() && value.could_be_json() {
        return value.read_human_readable();
    }
    value.read_either()
}

/// An untagged enum tries each variant on the same buffer, so its deserializer only borrows that
/// and has nothing to drop. The deserializers of `flatten` and `tag` own theirs.
const fn may_be_untagged<D>() -> bool {
    !needs_drop::<D>()
}

/// Whether the deserializer `D` reads data that some other format has already parsed.
pub(crate) fn is_buffer<D>() -> bool {
    BUFFER_CRATES.contains(&crate_of::<D>())
}

/// Whether this is the error type of CSV, which needs care: it does not record whether a field is
/// a whole value or the first item of a list.
pub(crate) fn is_csv<Error>() -> bool {
    crate_of::<Error>().starts_with("csv")
}

/// Whether this is the error type of a text format.
fn is_text<Error>() -> bool {
    let mut words = crate_of::<Error>().split('_');
    words.any(|word| TEXT_CRATE_WORDS.split(' ').any(|known| known == word))
}

/// Whether `D` is the deserializer over a [`Value`], the only one that this crate defines.
fn reads_value<D>() -> bool {
    crate_of::<D>() == crate_of::<Value>()
}

#[cfg(feature = "std")]
fn is_in_any_form() -> bool {
    IS_IN_ANY_FORM.get()
}

#[cfg(not(feature = "std"))]
const fn is_in_any_form() -> bool {
    false
}

/// The first part of a type's path.
///
/// Rust does not promise what `type_name` gives: `tests/wrappers.rs` fails if this stops working.
fn crate_of<T>() -> &'static str {
    let path = type_name::<T>().trim_start_matches('&');
    path.split_once(':').map_or(path, |(name, _)| name)
}
