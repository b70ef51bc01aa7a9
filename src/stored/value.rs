//! Data of any shape, kept so that it can be read twice. serde's own type for that is private.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{
    MapAccessDeserializer, MapDeserializer, SeqAccessDeserializer, SeqDeserializer, StrDeserializer,
};
use serde::de::{
    Deserialize, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};

use crate::text::Escaped;

/// What a self-describing format held.
pub(super) enum Value {
    Bool(bool),
    /// Also a `u8`, a `u16`, or an `i32` that is not negative. JSON gives only 64-bit numbers.
    U32(u32),
    U64(u64),
    I64(i64),
    F64(f64),
    String(String),
    /// A string from a place that holds nothing but strings, such as a key of JSON or a field of
    /// CSV. It is parsed if a number or a `bool` is asked for.
    Word(String),
    Bytes(Vec<u8>),
    Null,
    Some(Box<Self>),
    Sequence(Vec<Self>),
    Map(Vec<(Self, Self)>),
}

impl Value {
    fn byte_list(bytes: &[u8]) -> Self {
        Self::Sequence(bytes.iter().map(|&byte| Self::U32(byte.into())).collect())
    }

    /// Lets a string be read as the number that it spells.
    pub(super) fn into_word(self) -> Self {
        if let Self::String(text) = self { Self::Word(text) } else { self }
    }

    /// False if a narrow number or a byte string, alone or in lists, shows that the format is binary.
    pub(super) fn could_be_json(&self) -> bool {
        match self {
            Self::U32(_) | Self::Bytes(_) => false,
            Self::Sequence(items) => items.iter().all(Self::could_be_json),
            _ => true,
        }
    }

    pub(super) fn read_human_readable<'de, T: Deserialize<'de>, E: Error>(&self) -> Result<T, E> {
        T::deserialize(ValueDeserializer {
            value: self,
            is_human_readable: true,
            error: PhantomData,
        })
    }

    fn read_compact<'de, T: Deserialize<'de>, E: Error>(&self) -> Result<T, E> {
        T::deserialize(ValueDeserializer {
            value: self,
            is_human_readable: false,
            error: PhantomData,
        })
    }

    /// Reads the human-readable form, or failing that the compact one.
    pub(super) fn read_either<'de, T: Deserialize<'de>, E: Error>(&self) -> Result<T, E> {
        let as_text: E = match self.read_human_readable() {
            Ok(read) => return Ok(read),
            Err(error) => error,
        };
        self.read_compact().map_err(|as_compact: E| {
            let message = format_args!("as text: {as_text}; in the compact form: {as_compact}");
            E::custom(Escaped(&message.to_string()))
        })
    }
}

/// Reads a value as a human-readable format would from a list of these numbers. So each may
/// become an `Option` or a newtype, which serde's own deserializer of a `u8` refuses.
pub(crate) fn from_byte_list<'de, T: Deserialize<'de>, E: Error>(bytes: &[u8]) -> Result<T, E> {
    Value::byte_list(bytes).read_human_readable()
}

/// Reads a value as CSV would from a field, where an empty one may be `None`.
pub(crate) fn from_word<'de, T: Deserialize<'de>, E: Error>(word: &str) -> Result<T, E> {
    if word.is_empty()
        && let Ok(none) = Value::Null.read_human_readable::<T, E>()
    {
        return Ok(none);
    }
    Value::Word(word.into()).read_human_readable()
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

/// Each line becomes a method of the visitor, which returns what stands after the arrow.
macro_rules! visit_scalars {
    ($($visit:ident($($argument:ident: $type:ty)?) => $value:expr,)*) => {$(
        fn $visit<E: Error>(self, $($argument: $type)?) -> Result<Value, E> {
            Ok($value)
        }
    )*};
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value in its human-readable or its compact form")
    }

    visit_scalars! {
        visit_bool(value: bool) => Value::Bool(value),
        visit_u8(value: u8) => Value::U32(value.into()),
        visit_u16(value: u16) => Value::U32(value.into()),
        visit_u32(value: u32) => Value::U32(value),
        visit_i32(value: i32) => value.try_into().map_or(Value::I64(value.into()), Value::U32),
        visit_u64(value: u64) => Value::U64(value),
        visit_i64(value: i64) => Value::I64(value),
        visit_f64(value: f64) => Value::F64(value),
        visit_str(text: &str) => Value::String(text.into()),
        visit_bytes(bytes: &[u8]) => Value::Bytes(bytes.into()),
        visit_unit() => Value::Null,
        visit_none() => Value::Null,
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Value, D::Error> {
        Deserialize::deserialize(inner).map(Value::Some)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Value, D::Error> {
        Value::deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, input: A) -> Result<Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(input)).map(Value::Sequence)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = input.next_entry()? {
            entries.push((Value::into_word(key), value));
        }
        Ok(Value::Map(entries))
    }
}

/// It keeps the error type of the format that the value came from, by which that format is known.
struct ValueDeserializer<'a, E> {
    value: &'a Value,
    is_human_readable: bool,
    error: PhantomData<E>,
}

impl<'a, E: Error> ValueDeserializer<'a, E> {
    /// A deserializer like this one, for a part of its value.
    const fn nested(&self, value: &'a Value) -> Self {
        Self { value, ..*self }
    }

    fn entries<'de>(
        self,
        entries: &'a [(Value, Value)],
    ) -> MapDeserializer<'de, impl Iterator<Item = (Self, Self)>, E> {
        MapDeserializer::new(
            entries.iter().map(move |(key, value)| (self.nested(key), self.nested(value))),
        )
    }
}

impl<E: Error> IntoDeserializer<'_, E> for ValueDeserializer<'_, E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Each line becomes a method of the deserializer that also parses a [`Value::Word`]. With `or`, it
/// converts a byte string too, which is how MessagePack writes a 128-bit integer.
macro_rules! deserialize_scalars {
    ($($method:ident => $visit:ident $(or $from_bytes:path)?,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
            match self.value {
                Value::Word(word) => visitor.$visit(word.parse().map_err(E::custom)?),
                $(Value::Bytes(bytes) => {
                    visitor.$visit($from_bytes(bytes[..].try_into().map_err(E::custom)?))
                })?
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de, E: Error> Deserializer<'de> for ValueDeserializer<'_, E> {
    type Error = E;

    fn is_human_readable(&self) -> bool {
        self.is_human_readable
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.value {
            &Value::Bool(value) => visitor.visit_bool(value),
            &Value::U32(value) => visitor.visit_u32(value),
            &Value::U64(value) => visitor.visit_u64(value),
            &Value::I64(value) => visitor.visit_i64(value),
            &Value::F64(value) => visitor.visit_f64(value),
            Value::String(text) | Value::Word(text) => visitor.visit_str(text),
            Value::Bytes(bytes) => visitor.visit_bytes(bytes),
            Value::Null => visitor.visit_unit(),
            Value::Some(inner) => visitor.visit_some(self.nested(inner)),
            Value::Sequence(items) => {
                let items = items.iter().map(|item| self.nested(item));
                SeqDeserializer::new(items).deserialize_any(visitor)
            }
            Value::Map(entries) => self.entries(entries).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.value {
            Value::Null => visitor.visit_none(),
            Value::Some(inner) => visitor.visit_some(self.nested(inner)),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, E> {
        match self.value {
            // MessagePack writes a struct as the list of its fields.
            Value::Sequence(fields) if fields.is_empty() => visitor.visit_unit(),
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
        match self.value {
            // MessagePack can be told to write any list of bytes as a byte string.
            Value::Bytes(bytes) => self.nested(&Value::byte_list(bytes)).deserialize_any(visitor),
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
        match self.value {
            Value::String(name) | Value::Word(name) => {
                visitor.visit_enum(StrDeserializer::new(name))
            }
            Value::Map(entries) if entries.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.entries(entries)))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    deserialize_scalars! {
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
