//! The adapter that reads a value from either of its forms.

use alloc::string::ToString;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error, value},
};

use crate::{
    stored::{
        buffer::Buffer,
        readers::ANY_FORM_HINT,
        replay::{Form, Replay},
    },
    text::Escaped,
};

/// For `#[serde(with = "tumble::AnyForm")]`: reads a value from its text or from its compact form.
///
/// Most of this crate's types are text in human-readable formats and compact in the others.
/// Inside `#[serde(flatten)]`, `untagged` or `tag = "…"`, serde buffers a value and then calls
/// itself human-readable, so a type alone refuses the compact form that it wrote in CBOR or
/// MessagePack. It has to: if it took both forms, it would take values that belong to a later
/// variant of an untagged enum. Mark each such field with this adapter. It writes the same bytes
/// as the bare type, so what is already stored reads back.
///
/// The field may be any type of this crate, or hold them: an `Option`, a `Vec`, a map or a struct
/// of your own. Only another of those three wrappers hides what is inside it, and needs the
/// adapter on its own fields.
///
/// In a human-readable format the field is buffered, at 32 bytes an item, before it is checked.
/// So limit the size of input that you do not trust.
///
/// # Examples
///
/// ```
/// use serde::{Deserialize, Serialize};
/// use tumble::cube::{Algorithm, Cube};
///
/// #[derive(Debug, PartialEq, Serialize, Deserialize)]
/// #[serde(tag = "kind")]
/// enum Saved {
///     Attempt {
///         #[serde(with = "tumble::AnyForm")]
///         cube: Cube,
///         #[serde(with = "tumble::AnyForm")]
///         tries: Vec<Algorithm>,
///     },
/// }
///
/// let saved = Saved::Attempt { cube: Cube::SOLVED, tries: vec!["R U R'".parse()?] };
/// assert_eq!(rmp_serde::from_slice::<Saved>(&rmp_serde::to_vec(&saved)?)?, saved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AnyForm;

impl AnyForm {
    /// Writes `value` just as its own `Serialize` does.
    ///
    /// # Errors
    ///
    /// If the serializer fails.
    pub fn serialize<T, S>(value: &T, serializer: S) -> Result<S::Ok, S::Error>
    where
        T: Serialize + ?Sized,
        S: Serializer,
    {
        value.serialize(serializer)
    }

    /// Reads either form where the format calls itself human-readable, and otherwise the compact
    /// form, since such a format may not record what it holds.
    ///
    /// # Errors
    ///
    /// If the deserializer fails, or the data is neither form of a `T`. The message then gives
    /// the reason for each form.
    pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
    where
        T: DeserializeOwned,
        D: Deserializer<'de>,
    {
        if !deserializer.is_human_readable() {
            return T::deserialize(deserializer);
        }
        let buffer = Buffer::deserialize(deserializer)?;
        let read = |form| T::deserialize(Replay { buffer: &buffer, form });
        read(Form::HumanReadable).or_else(|as_text| {
            read(Form::Compact).map_err(|as_compact| neither_form(&as_text, &as_compact))
        })
    }
}

fn neither_form<E: Error>(as_text: &value::Error, as_compact: &value::Error) -> E {
    let [as_text, as_compact] =
        [as_text, as_compact].map(|error| error.to_string().replace(ANY_FORM_HINT, ""));
    if as_text == as_compact {
        return E::custom(Escaped(&as_text));
    }
    let (as_text, as_compact) = (Escaped(&as_text), Escaped(&as_compact));
    E::custom(format_args!(
        "as the human-readable form: {as_text}; as the compact form: {as_compact}"
    ))
}
