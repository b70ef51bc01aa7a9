//! The serde forms of dice and rolls.

use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::die::roll::Roll;
use crate::die::rolls::Rolls;
use crate::die::side::Side;
use crate::die::state::Die;
use crate::stored::{
    Form, bounded_vec, either_form, escape_error, from_byte_list, from_word, is_buffer, is_csv,
    parse_text, stored_by_name,
};

stored_by_name!(Side);
stored_by_name!(Roll);

/// The six labels, as [`Die::as_array`] gives them. In human-readable formats a `Die<u8>`, the
/// one kind that can be read from text, is its layout instead.
impl<T: Serialize + 'static> Serialize for Die<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self as &dyn Any).downcast_ref::<Die>() {
            Some(die) if serializer.is_human_readable() => serializer.collect_str(die),
            _ => self.as_array().serialize(serializer),
        }
    }
}

/// Human-readable formats may hold either form, so stored dice outlive a change of label type.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Die<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            <[T; 6]>::deserialize(deserializer).map(Self::new)
        } else if is_csv::<D::Error>() && !is_buffer::<D>() {
            deserializer.deserialize_tuple(6, CsvRow(PhantomData))
        } else {
            deserializer.deserialize_any(LayoutOrLabels(PhantomData))
        }
    }
}

/// Reads a die from a format that says which of the two it holds.
struct LayoutOrLabels<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for LayoutOrLabels<T> {
    type Value = Die<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a layout or six labels")
    }

    fn visit_str<E: Error>(self, layout: &str) -> Result<Die<T>, E> {
        let die: Die = layout.parse().map_err(E::custom)?;
        from_byte_list(die.as_array()).map(Die::new)
    }

    /// MessagePack can be told to write any list of bytes as a byte string.
    fn visit_bytes<E: Error>(self, labels: &[u8]) -> Result<Die<T>, E> {
        from_byte_list(labels).map(Die::new)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, labels: A) -> Result<Die<T>, A::Error> {
        <[T; 6]>::deserialize(SeqAccessDeserializer::new(labels)).map(Die::new)
    }
}

/// Reads from a row of CSV: one field that is a layout, or else six that are labels.
struct CsvRow<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> CsvRow<T> {
    /// The next field, which is the one at `index`.
    fn field<F: Deserialize<'de>, A: SeqAccess<'de>>(
        &self,
        row: &mut A,
        index: usize,
    ) -> Result<F, A::Error> {
        row.next_element()?.ok_or_else(|| Error::invalid_length(index, self))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for CsvRow<T> {
    type Value = Die<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a layout or six labels")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut row: A) -> Result<Die<T>, A::Error> {
        let first: String = self.field(&mut row, 0)?;
        let top = match (first.parse::<Die>(), from_word::<T, A::Error>(&first)) {
            (Err(_), Ok(label)) => label,
            (Ok(die), _) => return from_byte_list(die.as_array()).map(Die::new),
            (Err(as_layout), Err(as_label)) => {
                let message = format_args!("as a layout: {as_layout}; as a label: {as_label}");
                return Err(escape_error(Error::custom(message)));
            }
        };
        let south = self.field(&mut row, 1)?;
        let east = self.field(&mut row, 2)?;
        let west = self.field(&mut row, 3)?;
        let north = self.field(&mut row, 4)?;
        let bottom = self.field(&mut row, 5)?;
        Ok(Die::new([top, south, east, west, north, bottom]))
    }
}

/// The text in human-readable formats. Otherwise a sequence of bytes that hold the rolls' indices
/// in two bits each, low bits first, and then a single 1 bit to mark the end.
impl Serialize for Rolls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            pack(self).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Rolls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const MOST_THAT_UNPACK: usize = isize::MAX as usize / 4;
        const NO_END_MARK: &str =
            "found packed rolls with no end mark, expected a 1 bit after the last";
        match Form::of(&deserializer) {
            Form::HumanReadable => parse_text(deserializer),
            Form::Compact => {
                let bytes = bounded_vec(deserializer, MOST_THAT_UNPACK)?;
                unpack(&bytes).ok_or_else(|| Error::custom(NO_END_MARK))
            }
            Form::Either => either_form(deserializer),
        }
    }
}

fn pack(rolls: &Rolls) -> Vec<u8> {
    let (fours, last_few) = rolls.as_slice().as_chunks();
    let mut last_byte = 1;
    for &roll in last_few.iter().rev() {
        last_byte = last_byte << 2 | roll as u8;
    }
    fours.iter().copied().map(Roll::pack).chain([last_byte]).collect()
}

/// Gives `None` if the last byte has no end mark.
fn unpack(bytes: &[u8]) -> Option<Rolls> {
    let (&last_byte, fours) = bytes.split_last()?;
    let end_mark = last_byte.checked_ilog2()?;
    if end_mark % 2 != 0 {
        return None;
    }
    let last_few = Roll::unpack(last_byte).into_iter().take(end_mark as usize / 2);
    Some(fours.iter().copied().flat_map(Roll::unpack).chain(last_few).collect())
}
