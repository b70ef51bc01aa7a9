//! The parts that the serde forms are built from.

mod any_form;
mod buffer;
mod form;
mod guide;
mod readers;
mod record;
mod replay;

pub use any_form::AnyForm;
pub(crate) use any_form::{ANY_FORM_HINT, either_form, escape_error};
pub(crate) use form::{Compact, Form};
pub(crate) use readers::{
    bounded_vec, by_index, by_name_or_index, human_readable_list, parse_text, stored_by_name,
};
pub(crate) use replay::from_byte_list;
