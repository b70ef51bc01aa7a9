//! The serde forms of slots and symmetries.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cube::geometry::{Corner, Edge, Slot, Symmetry};
use crate::stored::{by_index, stored_by_name};

stored_by_name!(Corner);
stored_by_name!(Edge);
stored_by_name!(Slot);

/// The index, as a `u8`.
impl Serialize for Symmetry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.index() as u8)
    }
}

impl<'de> Deserialize<'de> for Symmetry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        by_index(deserializer, &Self::ALL)
    }
}
