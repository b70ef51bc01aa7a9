//! The parts that the serde forms are built from.
//!
//! Most types have two forms: a *human-readable* one, such as `"R"` for a move, and a *compact*
//! one, such as `3`. A type's `Deserialize` asks [`Form::of`] which to read.
//!
//! Usually the deserializer's `is_human_readable` settles that. But inside `flatten`, `untagged` or
//! `tag`, serde first reads the data into a *buffer*, and hands the type a deserializer over that,
//! which calls itself human-readable whatever the format was. So:
//!
//! | The deserializer | Form |
//! |---|---|
//! | Is not human-readable | Compact |
//! | Is a buffer that was filled from a text format | Human-readable |
//! | Is any other buffer | Either |
//! | Is no buffer, and reads a field that has [`AnyForm`] | Either |
//! | Any other | Human-readable |
//!
//! The second row is why JSON's `3` is no move: it may belong to a later variant of an untagged
//! enum. For "either", [`either_form`] copies the data into a `Value`, and calls the type's
//! `Deserialize` on it again: as human-readable and, if that fails, as compact. A `Value` is never
//! asked for "either", so those calls go no deeper.

mod any_form;
mod form;
mod readers;
mod value;

pub use any_form::AnyForm;
pub(crate) use form::{Form, either_form, is_buffer, is_csv};
pub(crate) use readers::{
    bounded_vec, by_index, by_name_or_index, escape_error, parse_text, stored_by_name,
};
pub(crate) use value::{from_byte_list, from_word};
