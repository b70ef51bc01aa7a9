//! Reading a value out of a buffer.

use alloc::string::ToString;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer, Visitor};

use crate::stored::buffer::Buffer;
use crate::text::Escaped;

/// Reads the human-readable form, or failing that the compact one.
pub(super) fn read_either<'de, T: Deserialize<'de>, E: Error>(buffer: &Buffer) -> Result<T, E> {
    let replay = Replay::<E>::human_readable(buffer);
    let as_text = match T::deserialize(replay.of(buffer)) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    T::deserialize(Replay { is_human_readable: false, ..replay }).map_err(|as_compact| {
        let message = format_args!("as text: {as_text}; in the compact form: {as_compact}");
        E::custom(Escaped(&message.to_string()))
    })
}

/// Reads a value as a human-readable format would from a list of these numbers. So each may
/// become an `Option` or a newtype, which serde's own deserializer of a `u8` refuses.
pub(crate) fn from_byte_list<'de, T: Deserialize<'de>, E: Error>(bytes: &[u8]) -> Result<T, E> {
    T::deserialize(Replay::human_readable(&byte_list(bytes)))
}

/// Reads a value as CSV would from a field, where an empty one may be `None`.
pub(crate) fn from_word<'de, T: Deserialize<'de>, E: Error>(word: &str) -> Result<T, E> {
    if word.is_empty()
        && let Ok(none) = T::deserialize(Replay::<E>::human_readable(&Buffer::Null))
    {
        return Ok(none);
    }
    T::deserialize(Replay::human_readable(&Buffer::Word(word.into())))
}

fn byte_list(bytes: &[u8]) -> Buffer {
    Buffer::Sequence(bytes.iter().map(|&byte| Buffer::Narrow(byte.into())).collect())
}

/// A deserializer over a buffer. It keeps the format's error type, by which the format is known.
pub(super) struct Replay<'a, E> {
    buffer: &'a Buffer,
    is_human_readable: bool,
    error: PhantomData<E>,
}

impl<'a, E: Error> Replay<'a, E> {
    pub(super) const fn human_readable(buffer: &'a Buffer) -> Self {
        Self { buffer, is_human_readable: true, error: PhantomData }
    }

    const fn of(&self, buffer: &'a Buffer) -> Self {
        Self { buffer, ..*self }
    }

    fn entries<'de>(
        self,
        entries: &'a [(Buffer, Buffer)],
    ) -> MapDeserializer<'de, impl Iterator<Item = (Self, Self)>, E> {
        MapDeserializer::new(entries.iter().map(move |(key, value)| (self.of(key), self.of(value))))
    }
}

impl<E: Error> IntoDeserializer<'_, E> for Replay<'_, E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Methods that take a word for what it spells. MessagePack writes the widest integers as bytes.
macro_rules! scalars {
    ($($method:ident => $visit:ident $(or $from_bytes:path)?,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
            match self.buffer {
                Buffer::Word(word) => visitor.$visit(word.parse().map_err(E::custom)?),
                $(Buffer::Bytes(bytes) => {
                    visitor.$visit($from_bytes(bytes[..].try_into().map_err(E::custom)?))
                })?
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de, E: Error> Deserializer<'de> for Replay<'_, E> {
    type Error = E;

    fn is_human_readable(&self) -> bool {
        self.is_human_readable
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.buffer {
            &Buffer::Bool(value) => visitor.visit_bool(value),
            &Buffer::Narrow(value) => visitor.visit_u32(value),
            &Buffer::Unsigned(value) => visitor.visit_u64(value),
            &Buffer::Signed(value) => visitor.visit_i64(value),
            &Buffer::Float(value) => visitor.visit_f64(value),
            Buffer::String(text) | Buffer::Word(text) => visitor.visit_str(text),
            Buffer::Bytes(bytes) => visitor.visit_bytes(bytes),
            Buffer::Null => visitor.visit_unit(),
            Buffer::Some(inner) => visitor.visit_some(self.of(inner)),
            Buffer::Sequence(items) => SeqDeserializer::new(items.iter().map(|item| self.of(item)))
                .deserialize_any(visitor),
            Buffer::Map(entries) => self.entries(entries).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.buffer {
            Buffer::Null => visitor.visit_none(),
            Buffer::Some(inner) => visitor.visit_some(self.of(inner)),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, E> {
        match self.buffer {
            // MessagePack writes a struct as the list of its fields.
            Buffer::Sequence(fields) if fields.is_empty() => visitor.visit_unit(),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, E> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.buffer {
            // MessagePack can be told to write any list of bytes as a byte string.
            Buffer::Bytes(bytes) => self.of(&byte_list(bytes)).deserialize_any(visitor),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, E> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, E> {
        match self.buffer {
            Buffer::String(name) | Buffer::Word(name) => {
                visitor.visit_enum(StrDeserializer::new(name))
            }
            Buffer::Map(entries) if entries.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.entries(entries)))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    scalars! {
        deserialize_bool => visit_bool,
        deserialize_f32 => visit_f32,
        deserialize_f64 => visit_f64,
        deserialize_i8 => visit_i8,
        deserialize_i16 => visit_i16,
        deserialize_i32 => visit_i32,
        deserialize_i64 => visit_i64,
        deserialize_i128 => visit_i128 or i128::from_be_bytes,
        deserialize_u8 => visit_u8,
        deserialize_u16 => visit_u16,
        deserialize_u32 => visit_u32,
        deserialize_u64 => visit_u64,
        deserialize_u128 => visit_u128 or u128::from_be_bytes,
    }

    serde::forward_to_deserialize_any! {
        char str string bytes byte_buf unit tuple_struct map struct identifier ignored_any
    }
}
