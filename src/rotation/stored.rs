//! The serde form of a rotation.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rotation::Rotation;
use crate::stored::by_index;

/// The index, as a `u8`.
impl Serialize for Rotation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}

impl<'de> Deserialize<'de> for Rotation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        by_index(deserializer, &Self::ALL)
    }
}
