//! The serde form of a [`KPattern`], which in JSON is that of cubing.js.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cube::open::KPattern;
use crate::stored::{Form, either_form, escape_error};

#[derive(Serialize, Deserialize)]
#[serde(rename = "KPattern", rename_all = "UPPERCASE")]
struct Orbits {
    edges: Orbit<[u8; 12]>,
    corners: Orbit<[u8; 8]>,
    centers: Centers,
}

/// An `orientationMod` here would make it a mask, which is no cube. So no other field is taken.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Orbit<T> {
    #[serde(alias = "permutation")]
    pieces: T,
    #[serde(alias = "orientationDelta")]
    orientation: T,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Centers {
    #[serde(alias = "permutation")]
    pieces: [u8; 6],
    #[serde(default)]
    orientation: [u8; 6],
    /// A 1 says that the centre has no direction.
    #[serde(default)]
    orientation_mod: [u8; 6],
}

/// The struct that cubing.js calls `KPatternData`, in every format.
impl Serialize for KPattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let edges = Orbit { pieces: self.edges, orientation: self.flips };
        let corners = Orbit { pieces: self.corners, orientation: self.twists };
        let centers =
            Centers { pieces: self.centres, orientation: [0; 6], orientation_mod: [1; 6] };
        Orbits { edges, corners, centers }.serialize(serializer)
    }
}

/// Checks only the shape. [`to_held`](KPattern::to_held) checks the cube.
impl<'de> Deserialize<'de> for KPattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // MessagePack may have written the arrays as byte strings, which serde's buffer refuses.
        if let Form::Either = Form::of(&deserializer) {
            return either_form(deserializer);
        }
        let Orbits { edges, corners, centers } =
            Orbits::deserialize(deserializer).map_err(escape_error)?;
        Ok(Self {
            edges: edges.pieces,
            flips: edges.orientation,
            corners: corners.pieces,
            twists: corners.orientation,
            centres: centers.pieces,
        })
    }
}
