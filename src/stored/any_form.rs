//! The adapter that reads a value from either of its forms.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::stored::buffer::Buffer;
use crate::stored::form::{is_buffer, is_csv};
use crate::stored::readers::escape_error;
use crate::stored::replay::read_either;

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
        if !deserializer.is_human_readable() || is_csv::<D::Error>() {
            return T::deserialize(deserializer).map_err(escape_error);
        }
        if is_buffer::<D>() {
            return read_either(&Buffer::deserialize(deserializer)?);
        }
        // A buffer would lose what only `T` knows to ask for, such as a `u128` or RON's enums.
        #[cfg(feature = "std")]
        let _mark = super::form::Mark::new();
        T::deserialize(deserializer).map_err(escape_error)
    }
}
