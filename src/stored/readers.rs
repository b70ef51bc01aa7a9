//! Readers that the types' serde forms share.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error, SeqAccess, Visitor};

use crate::stored::form::{Form, either_form, is_buffer};
use crate::stored::value::from_byte_list;
use crate::text::{Escaped, is_unseen, quote};

/// Makes an error safe for a terminal. serde quotes an unknown field or variant as it is.
pub(crate) fn escape_error<E: Error>(error: E) -> E {
    let message = error.to_string();
    if message.contains(is_unseen) { E::custom(Escaped(&message)) } else { error }
}

/// Reads a string and parses it.
pub(crate) fn parse_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    struct TextVisitor<T>(PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for TextVisitor<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(TextVisitor(PhantomData))
}

/// Reads a sequence of at most `limit` items. A length that the input only claims is refused if
/// it is past the limit, and is never allocated.
pub(crate) fn bounded_vec<'de, D, T>(deserializer: D, limit: usize) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let visitor = BoundedVisitor { limit, item: PhantomData };
    // A buffer may hold the list as a byte string, which it would not hand over as a sequence.
    if deserializer.is_human_readable() && is_buffer::<D>() {
        deserializer.deserialize_any(visitor)
    } else {
        deserializer.deserialize_seq(visitor)
    }
}

struct BoundedVisitor<T> {
    limit: usize,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for BoundedVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a sequence of at most {} items", self.limit)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Vec<T>, A::Error> {
        if let Some(claimed) = input.size_hint()
            && claimed > self.limit
        {
            return Err(Error::invalid_length(claimed, &self));
        }
        let mut items = Vec::new();
        while let Some(item) = input.next_element()? {
            if items.len() == self.limit {
                return Err(Error::invalid_length(self.limit + 1, &self));
            }
            items.push(item);
        }
        Ok(items)
    }

    /// MessagePack can be told to write any list of bytes as a byte string.
    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Vec<T>, E> {
        if bytes.len() > self.limit {
            return Err(E::invalid_length(bytes.len(), &self));
        }
        from_byte_list(bytes)
    }
}

/// Reads one byte and gives that entry of `all`.
pub(crate) fn by_index<'de, D, T>(deserializer: D, all: &[T]) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Copy,
{
    let index = u8::deserialize(deserializer)?;
    all.get(usize::from(index)).copied().ok_or_else(|| {
        Error::custom(format_args!("found index {index}, expected one below {}", all.len()))
    })
}

/// Reads an entry of `all` from its name or its index, whichever the format holds.
pub(crate) fn by_name_or_index<'de, D, T>(deserializer: D, all: &[T]) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Copy + fmt::Display + DeserializeOwned,
{
    match Form::of(&deserializer) {
        Form::HumanReadable => by_name(&String::deserialize(deserializer)?, all),
        Form::Compact => by_index(deserializer, all),
        Form::Either => either_form(deserializer),
    }
}

fn by_name<T: Copy + fmt::Display, E: Error>(name: &str, all: &[T]) -> Result<T, E> {
    if let Some(&entry) = all.iter().find(|entry| entry.to_string() == name) {
        return Ok(entry);
    }
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    Err(E::custom(format_args!("found {}, expected one of {}", quote(name), names.join(" "))))
}

/// Stores a small type with `ALL`, `index` and `Display`: as its name in human-readable formats,
/// and as its index in one byte otherwise.
macro_rules! stored_by_name {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_str(self)
                } else {
                    serializer.serialize_u8(self.index() as u8)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::stored::by_name_or_index(deserializer, &Self::ALL)
            }
        }
    };
}

pub(crate) use stored_by_name;
