//! The serde forms of permutations.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{ArrayPermutation, Permutation};
use crate::stored::{bounded_vec, human_readable_list};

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
        if !deserializer.is_human_readable() {
            return Self::unrank(u64::deserialize(deserializer)?).map_err(Error::custom);
        }
        let items = human_readable_list(deserializer, N)?;
        let items = items.as_slice().try_into().map_err(|_| {
            Error::custom(format_args!("found {} items, expected {N}", items.len()))
        })?;
        Self::new(items).map_err(Error::custom)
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
        Self::new(bounded_vec(deserializer, Self::MAX_LEN)?).map_err(Error::custom)
    }
}
