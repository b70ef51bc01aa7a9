//! Fills a buffer from JSON, with the type that will read it as a [guide](super::guide).
//!
//! JSON gives an integer past 64 bits only to a reader that asks for one, and to any other a float.
//! So the type reads along for as long as it can, and the rest is buffered without it.

use alloc::vec::Vec;
use core::{fmt, iter};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::stored::{
    buffer::{Buffer, Scalar},
    guide::{Found, Input, OnFound, OnInput, Parts, Request},
};

/// The whole of the next value, whether or not it is a `T`.
pub(super) fn record<'de, T, D>(deserializer: D) -> Result<Buffer, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    Record(&mut |input| drop(T::deserialize(input))).deserialize(deserializer)
}

/// Buffers one value, as the guide asks for it.
struct Record<'a>(OnInput<'a>);

impl<'de> DeserializeSeed<'de> for Record<'_> {
    type Value = Buffer;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Buffer, D::Error> {
        let (mut unread, mut kept) = (Some(deserializer), Ok(Buffer::Unit));
        self.0(Input(&mut |request, on_found| {
            let Some(deserializer) = unread.take() else { return };
            kept = match request {
                Request::Any => deserializer.deserialize_any(Show(on_found)),
                Request::I128 => deserializer.deserialize_i128(Show(on_found)),
                Request::U128 => deserializer.deserialize_u128(Show(on_found)),
                Request::Option => deserializer.deserialize_option(Show(on_found)),
            };
        }));
        unread.map_or(kept, Buffer::deserialize)
    }
}

/// Buffers what it visits, and shows it to the guide.
struct Show<'a>(OnFound<'a>);

impl Show<'_> {
    fn leaf<E>(self, buffer: Buffer) -> Result<Buffer, E> {
        self.0(Found::Leaf(&buffer));
        Ok(buffer)
    }
}

macro_rules! visit_json_scalars {
    ($($variant:ident($type:ty) by $visit:ident,)*) => {$(
        fn $visit<E: Error>(self, value: $type) -> Result<Buffer, E> {
            self.leaf(Buffer::Scalar(Scalar::$variant(value)))
        }
    )*};
}

impl<'de> Visitor<'de> for Show<'_> {
    type Value = Buffer;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    visit_json_scalars! {
        Bool(bool) by visit_bool,
        F64(f64) by visit_f64,
        I64(i64) by visit_i64,
        I128(i128) by visit_i128,
        U64(u64) by visit_u64,
        U128(u128) by visit_u128,
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Buffer, E> {
        self.leaf(Buffer::String(text.into()))
    }

    fn visit_unit<E: Error>(self) -> Result<Buffer, E> {
        self.leaf(Buffer::Unit)
    }

    fn visit_none<E: Error>(self) -> Result<Buffer, E> {
        self.leaf(Buffer::None)
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Buffer, D::Error> {
        Record(&mut |input| self.0(Found::Some(input))).deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Buffer, A::Error> {
        let mut next = |on_input: OnInput<'_>| access.next_element_seed(Record(on_input));
        record_parts(&mut next, &mut |parts| self.0(Found::Sequence(parts))).map(Buffer::Sequence)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Buffer, A::Error> {
        let mut is_key = false;
        let mut next = |on_input: OnInput<'_>| {
            is_key = !is_key;
            if !is_key {
                return access.next_value_seed(Record(on_input)).map(Some);
            }
            let key = access.next_key()?.map(Buffer::Key);
            Ok(key.inspect(|key| on_input(Input(&mut |_, on_found| on_found(Found::Leaf(key))))))
        };
        let mut parts =
            record_parts(&mut next, &mut |parts| self.0(Found::Map(parts)))?.into_iter();
        Ok(Buffer::Map(iter::from_fn(|| parts.next().zip(parts.next())).collect()))
    }
}

/// Buffers all the parts that `next` gives: those that the guide asks for, and then the others.
fn record_parts<E>(
    next: &mut dyn FnMut(OnInput<'_>) -> Result<Option<Buffer>, E>,
    guide: &mut dyn FnMut(Parts<'_>),
) -> Result<Vec<Buffer>, E> {
    let (mut parts, mut end) = (Vec::new(), None);
    guide(Parts(&mut |on_input| {
        if end.is_none() {
            match next(on_input) {
                Ok(Some(part)) => parts.push(part),
                Ok(None) => end = Some(Ok(())),
                Err(error) => end = Some(Err(error)),
            }
        }
    }));
    if end.transpose()?.is_none() {
        while let Some(part) = next(&mut |_| ())? {
            parts.push(part);
        }
    }
    Ok(parts)
}
