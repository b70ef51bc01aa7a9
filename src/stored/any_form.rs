//! The adapter that reads a value from either of its forms.

use alloc::string::ToString;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error, value},
};

use crate::{
    stored::{buffer::Buffer, form::is_plain_json, record::record, replay::Replay},
    text::{Escaped, is_unseen},
};

/// Ends what a human-readable form says it expected, since a compact form may be what it found.
pub(crate) const ANY_FORM_HINT: &str = " (to read the compact form too, \
    mark the field `#[serde(with = \"tumble::AnyForm\")]`)";

/// For `#[serde(with = "tumble::AnyForm")]`: reads a value from its text or from its compact form.
///
/// Most of this crate's types are text in human-readable formats and compact in the others. Inside
/// `#[serde(flatten)]`, `untagged` or `tag = "…"`, serde buffers a value and then calls itself
/// human-readable. From CBOR and MessagePack the types read back there all the same, so few
/// programs need this adapter. It is for three cases:
///
/// - A type that is stored as one bare number, such as a `Move` or a `Direction`, inside an
///   untagged enum, a flattened map, or a flattened struct that itself flattens a field. Alone it
///   leaves a number there to a later variant.
/// - Any other binary format that describes its own data.
/// - JSON or other text that was converted from a binary format.
///
/// It writes the same bytes as the bare type. The field may be any type of this crate, or hold
/// them: an `Option`, a `Vec`, a map or a struct of your own. As with every `with`, serde wants
/// `default` beside it if the field may be left out.
///
/// In a human-readable format the field is buffered, at 32 bytes an item, before it is checked.
///
/// # Examples
///
/// ```
/// use serde::{Deserialize, Serialize};
/// use tumble::cube::{Cube, Move};
///
/// #[derive(Debug, PartialEq, Serialize, Deserialize)]
/// #[serde(untagged)]
/// enum Message {
///     Scan(Cube),
///     Turned(#[serde(with = "tumble::AnyForm")] Move),
/// }
///
/// let sent = vec![Message::Scan(Cube::SOLVED), Message::Turned("R'".parse()?)];
/// assert_eq!(rmp_serde::from_slice::<Vec<Message>>(&rmp_serde::to_vec(&sent)?)?, sent);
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
            T::deserialize(deserializer).map_err(escape_error)
        } else if is_plain_json::<D>() {
            replay_either(&record::<T, D>(deserializer)?)
        } else {
            either_form(deserializer)
        }
    }
}

/// Reads the human-readable form, or failing that the compact one.
pub(crate) fn either_form<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: DeserializeOwned,
    D: Deserializer<'de>,
{
    replay_either(&Buffer::deserialize(deserializer)?)
}

fn replay_either<T: DeserializeOwned, E: Error>(buffer: &Buffer) -> Result<T, E> {
    let read = |is_human_readable| T::deserialize(Replay { buffer, is_human_readable });
    read(true)
        .or_else(|as_text| read(false).map_err(|as_compact| neither_form(&as_text, &as_compact)))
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

/// Makes an error safe for a terminal. serde quotes an unknown field or variant as it is.
pub(crate) fn escape_error<E: Error>(error: E) -> E {
    let message = error.to_string();
    if message.contains(is_unseen) { E::custom(Escaped(&message)) } else { error }
}
