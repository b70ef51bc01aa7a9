//! The adapter that reads a value from either of its forms.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::stored::form::{is_buffer, is_csv};
use crate::stored::readers::escape_error;
use crate::stored::value::Value;

/// For `#[serde(with = "tumble::AnyForm")]`: reads the compact form even from text.
///
/// Most of this crate's types are text in human-readable formats and compact in the others, and
/// they read back with no adapter. Alone they refuse a compact form in text, such as JSON that was
/// converted from CBOR. A marked field takes it, with the feature `std`.
///
/// It writes the same bytes as the bare type. The field may be any type of this crate, or hold
/// them: an `Option`, a `Vec`, a map or a struct of your own. As with every `with`, serde wants
/// `default` beside it if the field may be left out.
///
/// # Examples
///
/// ```
/// use tumble::cube::Move;
///
/// #[derive(serde::Deserialize)]
/// struct Log(#[serde(with = "tumble::AnyForm")] Vec<Move>);
///
/// let Log(moves) = serde_json::from_str(r#"["R", 3]"#)?;
/// assert_eq!(moves[0], moves[1]);
/// # Ok::<(), serde_json::Error>(())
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

    /// Reads either form, in any format that records which one it holds.
    ///
    /// # Errors
    ///
    /// If the deserializer fails, or the data is neither form of a `T`.
    pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
    where
        T: DeserializeOwned,
        D: Deserializer<'de>,
    {
        // A binary format holds only the compact form, and CSV does not record which it holds.
        if !deserializer.is_human_readable() || is_csv::<D::Error>() {
            return T::deserialize(deserializer).map_err(escape_error);
        }
        // The data has been through a buffer already, so one more copy loses nothing.
        if is_buffer::<D>() {
            return Value::deserialize(deserializer)?.read_either();
        }
        // A `Value` would lose what only `T` knows to ask for, such as a `u128` or RON's enums. So
        // `T` reads the text itself, and the guard tells this crate's types in it to take either form.
        #[cfg(feature = "std")]
        let _guard = super::form::AnyFormGuard::new();
        T::deserialize(deserializer).map_err(escape_error)
    }
}
