//! The serde forms of the cube's types.

mod kpattern;
mod stage;

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cube::geometry::{Face, Move, Turn};
use crate::cube::state::{Algorithm, Cube, HeldCube, TimedLog};
use crate::cube::text::{LimitedAlgorithm, Notation};
use crate::stored::{Form, bounded_vec, either_form, parse_text, stored_by_name};
use crate::{ParseError, Rotation};

stored_by_name!(Face);
stored_by_name!(Turn);
stored_by_name!(Move);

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
            Form::Compact => <(Cube, Rotation)>::deserialize(deserializer)
                .map(|(cube, grip)| Self::new(cube, grip)),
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

/// An algorithm whose text may be one of very many in a document.
struct OneOfMany(Algorithm);

impl FromStr for OneOfMany {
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
            Form::HumanReadable => parse_text(deserializer).map(|OneOfMany(moves)| moves),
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
