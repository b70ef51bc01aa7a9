//! The parts that the serde forms are built from.

mod any_form;
mod buffer;
mod readers;
mod replay;

pub use any_form::AnyForm;
pub(crate) use readers::{
    ANY_FORM_HINT, bounded_vec, by_index, by_name, escape_error, human_readable_list, parse_text,
    stored_by_name,
};
pub(crate) use replay::from_byte_list;
