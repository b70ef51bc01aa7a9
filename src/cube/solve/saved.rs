//! What all saved tables share: the header, the sections and the errors. `docs/formats.md`
//! describes the format.
//!
//! A file has a [`Header`], a section of numbers that fix the tables' sizes (the *layout*), and a
//! section of tables. The header is the same in every version.

pub(super) mod checked;
mod error;
pub(super) mod sections;

use alloc::vec;
use alloc::vec::Vec;
use std::io::{
    Read, Write, {self},
};

pub use error::LoadError;
pub(super) use error::VERSION;

use crate::cube::geometry::MoveSet;
use crate::cube::state::Metric;

const MAGIC: [u8; 8] = *b"tumble\0T";

/// What some tables are for.
pub(super) struct Purpose {
    pub(super) metric: Metric,
    pub(super) moves: MoveSet,
    /// A search's goals and free layers. It is empty for a solver, and for no search.
    pub(super) target: Vec<u8>,
}

pub(super) struct Header {
    pub(super) version: u32,
    /// The least allowance that loads the tables.
    pub(super) memory: u64,
}

impl Header {
    pub(super) fn write(purpose: &Purpose, memory: u64, writer: &mut dyn Write) -> io::Result<()> {
        let Purpose { metric, moves, target } = purpose;
        let first = number_of(*metric) << 32 | u64::from(VERSION);
        let numbers = [first, moves.bits(), memory, target.len() as u64].map(u64::to_le_bytes);
        writer.write_all(&MAGIC)?;
        checked::write(vec![numbers.as_flattened()], writer)?;
        if target.is_empty() { Ok(()) } else { checked::write(vec![target], writer) }
    }

    /// Reads a header of any known version, and checks it against the purpose that `expected` gives
    /// for that version.
    pub(super) fn read(
        expected: impl FnOnce(u32) -> Purpose,
        reader: &mut dyn Read,
    ) -> Result<Self, LoadError> {
        let mut magic = Vec::new();
        reader.take(MAGIC.len() as u64).read_to_end(&mut magic)?;
        require(MAGIC.starts_with(&magic), LoadError::NotTables)?;
        let [first, saved_moves, memory, target_len] = checked::read_array(reader)?;
        let version = first as u32;
        require((1..=VERSION).contains(&version), LoadError::OtherVersion { found: version })?;

        let Purpose { metric, moves, target } = expected(version);
        require((target_len == 0) == target.is_empty(), LoadError::OtherKind)?;
        require(first >> 32 == number_of(metric), LoadError::OtherMetric)?;
        require(saved_moves == moves.bits(), LoadError::OtherMoves)?;
        require(target_len == target.len() as u64, LoadError::OtherTarget)?;
        if !target.is_empty() {
            let mut saved_target = vec![0; target.len()];
            checked::read(vec![&mut saved_target], reader)?;
            require(saved_target == target, LoadError::OtherTarget)?;
        }
        Ok(Self { version, memory })
    }

    pub(super) fn require_memory(&self, allowed: usize) -> Result<(), LoadError> {
        require(self.memory <= allowed as u64, LoadError::OtherMemory { bytes: self.memory })
    }
}

pub(super) fn require(holds: bool, error: LoadError) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(error) }
}

const fn number_of(metric: Metric) -> u64 {
    match metric {
        Metric::HalfTurn => 0,
        Metric::QuarterTurn => 1,
        Metric::SliceTurn => 2,
        Metric::Axial => 3,
        Metric::AxialQuarterTurn => 4,
    }
}
