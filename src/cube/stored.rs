//! The serde forms of the cube's types.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cube::geometry::{Corner, Edge, Face, Move, Slot, Symmetry, Turn};
use crate::cube::open::KPattern;
use crate::cube::state::{Algorithm, Cube, HeldCube, TimedLog};
use crate::cube::text::{LimitedAlgorithm, Notation};
use crate::stored::{
    Form, bounded_vec, by_index, either_form, escape_error, parse_text, stored_by_name,
};
use crate::{ParseError, Rotation};

stored_by_name!(Face);
stored_by_name!(Turn);
stored_by_name!(Move);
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

/// The sticker string in human-readable formats, and [`to_bytes`](Cube::to_bytes) otherwise.
impl Serialize for Cube {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            self.to_bytes().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Cube {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::of(&deserializer) {
            Form::HumanReadable => parse_text(deserializer),
            Form::Compact => {
                Self::from_bytes(Deserialize::deserialize(deserializer)?).map_err(Error::custom)
            }
            Form::Either => either_form(deserializer),
        }
    }
}

/// The sticker string as held in human-readable formats, and otherwise the cube at home and the
/// grip.
impl Serialize for HeldCube {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            (self.at_home(), self.grip()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for HeldCube {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::of(&deserializer) {
            Form::HumanReadable => parse_text(deserializer),
            Form::Compact => {
                let (cube, grip) = <(Cube, Rotation)>::deserialize(deserializer)?;
                Ok(Self::new(cube, grip))
            }
            Form::Either => either_form(deserializer),
        }
    }
}

/// Notation in human-readable formats, and otherwise a sequence of moves, one byte each.
impl Serialize for Algorithm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.collect_seq(self)
        }
    }
}

/// An algorithm that is read with a limit in proportion to its text, since a document may hold
/// very many.
struct ProportionalAlgorithm(Algorithm);

impl FromStr for ProportionalAlgorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::in_proportion_to(text).parse(text).map(Self)
    }
}

/// Beside the default limit, a text comes to at most 400 moves for each of its bytes, so that a
/// whole document stays in proportion to its size. [`LimitedAlgorithm`] sets another limit.
impl<'de> Deserialize<'de> for Algorithm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::of(&deserializer) {
            Form::HumanReadable => {
                parse_text(deserializer).map(|ProportionalAlgorithm(moves)| moves)
            }
            Form::Compact => Vec::deserialize(deserializer).map(Self),
            Form::Either => either_form(deserializer),
        }
    }
}

/// As an [`Algorithm`].
impl<const MAX_MOVES: usize> Serialize for LimitedAlgorithm<MAX_MOVES> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, const MAX_MOVES: usize> Deserialize<'de> for LimitedAlgorithm<MAX_MOVES> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::of(&deserializer) {
            Form::HumanReadable => parse_text(deserializer),
            Form::Compact => bounded_vec(deserializer, MAX_MOVES).map(Algorithm).map(Self),
            Form::Either => either_form(deserializer),
        }
    }
}

/// The text, in every format.
impl Serialize for TimedLog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TimedLog {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // CBOR lends out only short strings.
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// A [`KPattern`] as cubing.js writes it. An orbit is the pieces of one kind.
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
