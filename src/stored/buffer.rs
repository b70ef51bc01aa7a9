//! Data of any shape, kept so that it can be read twice. serde's own buffer is private.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// What a self-describing format held.
pub(super) enum Buffer {
    Bool(bool),
    /// A number that came with a width of 32 bits or fewer, as none from JSON does.
    Narrow(u32),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    String(String),
    /// A string that may spell a number, as a key of JSON or a field of CSV does.
    Word(String),
    Bytes(Vec<u8>),
    Null,
    Some(Box<Self>),
    Sequence(Vec<Self>),
    Map(Vec<(Self, Self)>),
}

impl Buffer {
    pub(super) fn into_word(self) -> Self {
        if let Self::String(text) = self { Self::Word(text) } else { self }
    }

    pub(super) fn could_be_json(&self) -> bool {
        match self {
            Self::Narrow(_) | Self::Bytes(_) => false,
            Self::Sequence(items) => items.iter().all(Self::could_be_json),
            _ => true,
        }
    }
}

impl<'de> Deserialize<'de> for Buffer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyShape)
    }
}

struct AnyShape;

macro_rules! visits {
    ($($visit:ident($($value:ident: $type:ty)?) => $buffer:expr,)*) => {$(
        fn $visit<E: Error>(self, $($value: $type)?) -> Result<Buffer, E> {
            Ok($buffer)
        }
    )*};
}

impl<'de> Visitor<'de> for AnyShape {
    type Value = Buffer;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value in its human-readable or its compact form")
    }

    visits! {
        visit_bool(value: bool) => Buffer::Bool(value),
        visit_u8(value: u8) => Buffer::Narrow(value.into()),
        visit_u16(value: u16) => Buffer::Narrow(value.into()),
        visit_u32(value: u32) => Buffer::Narrow(value),
        visit_i32(value: i32) => value.try_into().map_or(Buffer::Signed(value.into()), Buffer::Narrow),
        visit_u64(value: u64) => Buffer::Unsigned(value),
        visit_i64(value: i64) => Buffer::Signed(value),
        visit_f64(value: f64) => Buffer::Float(value),
        visit_str(text: &str) => Buffer::String(text.into()),
        visit_bytes(bytes: &[u8]) => Buffer::Bytes(bytes.into()),
        visit_unit() => Buffer::Null,
        visit_none() => Buffer::Null,
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Buffer, D::Error> {
        Deserialize::deserialize(inner).map(Buffer::Some)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Buffer, D::Error> {
        Buffer::deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, input: A) -> Result<Buffer, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(input)).map(Buffer::Sequence)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Buffer, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = input.next_entry()? {
            entries.push((Buffer::into_word(key), value));
        }
        Ok(Buffer::Map(entries))
    }
}
