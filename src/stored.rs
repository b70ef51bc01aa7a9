//! The parts that the serde forms are built from.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// Reads a string and parses it.
pub(crate) fn parse_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    struct Text<T>(PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(PhantomData))
}

/// Reads a sequence of at most `limit` items. A length that the input only claims is refused if
/// it is past the limit, and is never allocated.
pub(crate) fn bounded_vec<'de, D, T>(deserializer: D, limit: usize) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    struct Bounded<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a sequence of at most {} items", self.0)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Vec<T>, A::Error> {
            if let Some(claimed) = input.size_hint().filter(|&claimed| claimed > self.0) {
                return Err(Error::invalid_length(claimed, &self));
            }
            let mut items = Vec::new();
            while let Some(item) = input.next_element()? {
                if items.len() == self.0 {
                    return Err(Error::invalid_length(self.0 + 1, &self));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    deserializer.deserialize_seq(Bounded(limit, PhantomData))
}

/// Reads one byte and gives that entry of `all`.
pub(crate) fn by_index<'de, D, T>(deserializer: D, all: &[T]) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Copy,
{
    let index = u8::deserialize(deserializer)?;
    all.get(usize::from(index)).copied().ok_or_else(|| {
        Error::custom(format_args!("found index {index}, expected one below {}", all.len()))
    })
}

/// Reads a string and gives the entry of `all` that is displayed so.
pub(crate) fn by_name<'de, D, T>(deserializer: D, all: &[T]) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Copy + fmt::Display,
{
    use alloc::string::{String, ToString};

    let name = String::deserialize(deserializer)?;
    all.iter().copied().find(|entry| entry.to_string() == name).ok_or_else(|| {
        let names: Vec<String> = all.iter().map(T::to_string).collect();
        let found = crate::text::quote(&name);
        Error::custom(format_args!("found {found}, expected one of {}", names.join(" ")))
    })
}

/// Stores a small type with `ALL`, `index` and `Display`: as its name in human-readable formats,
/// and as its index in one byte otherwise.
macro_rules! stored_by_name {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_str(self)
                } else {
                    serializer.serialize_u8(self.index() as u8)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    $crate::stored::by_name(deserializer, &Self::ALL)
                } else {
                    $crate::stored::by_index(deserializer, &Self::ALL)
                }
            }
        }
    };
}

pub(crate) use stored_by_name;
