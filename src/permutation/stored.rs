//! The serde forms of permutations, combinations and arrangements.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::permutation::any_length::Permutation;
use crate::permutation::arrangement::Arrangement;
use crate::permutation::array::ArrayPermutation;
use crate::permutation::combination::Combination;
use crate::permutation::error::Items;
use crate::stored::{Form, bounded_vec, either_form, escape_error};

/// The list of items in human-readable formats, and the rank as a `u64` otherwise.
impl<const N: usize> Serialize for ArrayPermutation<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_seq(self.to_array())
        } else {
            serializer.serialize_u64(self.rank())
        }
    }
}

impl<'de, const N: usize> Deserialize<'de> for ArrayPermutation<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::of(&deserializer) {
            Form::HumanReadable => {
                let items = bounded_vec(deserializer, N)?;
                let Ok(items) = items.as_slice().try_into() else {
                    let found = Items(items.len());
                    return Err(Error::custom(format_args!("found {found}, expected {N}")));
                };
                Self::new(items).map_err(Error::custom)
            }
            Form::Compact => {
                let rank = u64::deserialize(deserializer)?;
                Self::unrank(rank).map_err(Error::custom)
            }
            Form::Either => either_form(deserializer),
        }
    }
}

/// The list of items. A rank would be shorter, but far slower to read.
impl Serialize for Permutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Permutation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = bounded_vec(deserializer, Self::MAX_LEN)?;
        Self::new(items).map_err(Error::custom)
    }
}

/// The list of items, in every format.
impl<T: Serialize> Serialize for Arrangement<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Arrangement<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bounded_vec(deserializer, Self::MAX_LEN).map(Self::new_unchecked)
    }
}

/// Borrows its members for writing, and owns them for reading.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Combination", deny_unknown_fields)]
struct StoredCombination<Members> {
    pool: u32,
    members: Members,
}

/// A list of members that is refused as soon as it passes the limit.
struct BoundedMembers(Vec<u32>);

impl<'de> Deserialize<'de> for BoundedMembers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bounded_vec(deserializer, Permutation::MAX_RANKED_LEN).map(Self)
    }
}

/// A struct of `pool` and `members`, in every format.
impl Serialize for Combination {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredCombination { pool: self.pool() as u32, members: self.as_slice() };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Combination {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredCombination { pool, members: BoundedMembers(members) } =
            StoredCombination::deserialize(deserializer).map_err(escape_error)?;
        Self::new(pool as usize, members).map_err(Error::custom)
    }
}
