//! The parts that the serde forms are built from.

mod any_form;
mod buffer;
mod form;
mod readers;
mod replay;

pub use any_form::AnyForm;
pub(crate) use form::{Form, either_form, is_buffer, is_csv};
pub(crate) use readers::{
    bounded_vec, by_index, by_name_or_index, escape_error, parse_text, stored_by_name,
};
pub(crate) use replay::{from_byte_list, from_word};
