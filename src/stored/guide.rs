//! The deserializer through which a type says what it expects next, while a buffer is filled.
//!
//! The format is behind callbacks, so that a type's reader is compiled for it only once. What the
//! type makes of the data is thrown away, and so are its errors.

use serde::de::{
    DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor,
    value::{Error, MapAccessDeserializer},
};

use crate::stored::{buffer::Buffer, replay::Replay};

/// What to ask the format for.
#[derive(Clone, Copy)]
pub(super) enum Request {
    Any,
    I128,
    U128,
    Option,
}

/// What the format gave.
pub(super) enum Found<'a> {
    Leaf(&'a Buffer),
    Some(Input<'a>),
    Sequence(Parts<'a>),
    /// Keys and values in turn.
    Map(Parts<'a>),
}

pub(super) type OnFound<'a> = &'a mut dyn FnMut(Found<'_>);
pub(super) type OnInput<'a> = &'a mut dyn FnMut(Input<'_>);

/// Reads one value, and calls back unless the format fails.
pub(super) struct Input<'a>(pub(super) &'a mut dyn FnMut(Request, OnFound<'_>));

/// Calls back with the next part, if there is one.
pub(super) struct Parts<'a>(pub(super) &'a mut dyn FnMut(OnInput<'_>));

fn lost() -> Error {
    Error::custom("the data is not what the type expects")
}

const fn replay(buffer: &Buffer) -> Replay<'_> {
    Replay { buffer, is_human_readable: true }
}

impl Input<'_> {
    fn read<T>(
        self,
        request: Request,
        read: impl FnOnce(Found<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (mut read, mut value) = (Some(read), None);
        self.0(request, &mut |found| value = read.take().map(|read| read(found)));
        value.ok_or_else(lost)?
    }

    fn visit<'de, V: Visitor<'de>>(self, request: Request, visitor: V) -> Result<V::Value, Error> {
        self.read(request, |found| match found {
            Found::Leaf(buffer) => replay(buffer).deserialize_any(visitor),
            Found::Some(input) => visitor.visit_some(input),
            Found::Sequence(parts) => visitor.visit_seq(parts),
            Found::Map(parts) => visitor.visit_map(parts),
        })
    }
}

impl<'de> Deserializer<'de> for Input<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit(Request::Any, visitor)
    }

    fn deserialize_i128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit(Request::I128, visitor)
    }

    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit(Request::U128, visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit(Request::Option, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.read(Request::Any, |found| match found {
            Found::Leaf(buffer) => replay(buffer).deserialize_enum(name, variants, visitor),
            Found::Map(parts) => visitor.visit_enum(MapAccessDeserializer::new(parts)),
            _ => Err(lost()),
        })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl Parts<'_> {
    fn read<T>(
        &mut self,
        read: impl FnOnce(Input<'_>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let (mut read, mut value) = (Some(read), None);
        self.0(&mut |input| value = read.take().map(|read| read(input)));
        value.transpose()
    }
}

impl<'de> SeqAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.read(|input| seed.deserialize(input))
    }
}

impl<'de> MapAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.read(|input| {
            input.read(Request::Any, |found| match found {
                Found::Leaf(key) => seed.deserialize(replay(key)),
                _ => Err(lost()),
            })
        })
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.next_element_seed(seed)?.ok_or_else(lost)
    }
}
