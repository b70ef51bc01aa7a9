//! What all saved tables share: the header, the sections and the errors. `docs/formats.md`
//! describes the format.
//!
//! A file has a [`Header`], a section of numbers that fix the tables' sizes (the *layout*), and a
//! section of tables. The header is the same in every version. A section is its length in bytes,
//! those bytes, and their checksum. So a later release can find the end of a file without knowing
//! what its sections mean.

use alloc::vec;
use alloc::vec::Vec;
use std::io::{self, Read, Write};

use crc32fast::Hasher;

use crate::cube::geometry::MoveSet;
use crate::cube::solve::build::BuildError;
use crate::cube::state::Metric;

const MAGIC: [u8; 8] = *b"tumble\0T";

/// The format version that is written.
pub(super) const VERSION: u32 = 3;

/// Bytes are handled in chunks of this size, so that each is checksummed while it is in the cache.
const CHUNK_BYTES: usize = 1 << 18;

/// Why [`Search::load`](crate::cube::Search::load) or [`Solver::load`](crate::cube::Solver::load)
/// has no tables.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The reader failed.
    #[error("the tables cannot be read: {0}")]
    Io(io::Error),
    /// The data does not start as saved tables do.
    #[error("found other data, expected saved tables")]
    NotTables,
    /// A later release wrote the tables.
    #[error("found tables of format version {found}, expected at most version {VERSION}")]
    #[non_exhaustive]
    OtherVersion {
        /// The version in the header.
        found: u32,
    },
    /// A search was given a solver's tables, or a solver a search's.
    #[error("the tables are a search's and not a solver's, or the reverse")]
    #[non_exhaustive]
    OtherKind,
    /// The tables were made for another goal or other free layers.
    #[error("the tables were made for another goal")]
    #[non_exhaustive]
    OtherTarget,
    /// The tables were made for other moves.
    #[error("the tables were made for other moves")]
    #[non_exhaustive]
    OtherMoves,
    /// The tables were made for another metric.
    #[error("the tables were made for another metric")]
    #[non_exhaustive]
    OtherMetric,
    /// The tables need more memory than the options allow.
    #[error("the tables need more memory; allow {bytes} bytes to load them")]
    #[non_exhaustive]
    OtherMemory {
        /// The least allowance that loads them.
        bytes: u64,
    },
    /// The data ends before the tables do.
    #[error("the tables are cut short")]
    Truncated,
    /// A checksum is wrong.
    #[error("the tables are damaged: their checksum is wrong")]
    Damaged,
    /// There is no memory to read the tables into.
    #[error(transparent)]
    Build(#[from] BuildError),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Truncated } else { Self::Io(error) }
    }
}

pub(super) fn require(holds: bool, error: LoadError) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(error) }
}

/// What some tables are for.
pub(super) struct Purpose {
    pub(super) metric: Metric,
    pub(super) moves: MoveSet,
    /// A search's goals and free layers, which are never empty. It is empty for a solver.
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
        let metric_and_version = number_of(*metric) << 32 | u64::from(VERSION);
        let numbers = [metric_and_version, moves.bits(), memory, target.len() as u64];
        writer.write_all(&MAGIC)?;
        write_checked(&[numbers.map(u64::to_le_bytes).as_flattened()], writer)?;
        if target.is_empty() { Ok(()) } else { write_checked(&[target], writer) }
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
        let [metric_and_version, saved_moves, memory, target_len] = read_checked_array(reader)?;
        let version = metric_and_version as u32;
        require((1..=VERSION).contains(&version), LoadError::OtherVersion { found: version })?;

        let Purpose { metric, moves, target } = expected(version);
        require((target_len == 0) == target.is_empty(), LoadError::OtherKind)?;
        require(metric_and_version >> 32 == number_of(metric), LoadError::OtherMetric)?;
        require(saved_moves == moves.bits(), LoadError::OtherMoves)?;
        require(target_len == target.len() as u64, LoadError::OtherTarget)?;
        if !target.is_empty() {
            let mut saved_target = vec![0; target.len()];
            read_checked(&mut [&mut saved_target], reader)?;
            require(saved_target == target, LoadError::OtherTarget)?;
        }
        Ok(Self { version, memory })
    }

    pub(super) fn require_memory(&self, allowed: usize) -> Result<(), LoadError> {
        require(self.memory <= allowed as u64, LoadError::OtherMemory { bytes: self.memory })
    }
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

/// Writes the blocks, one after another, as one section.
pub(super) fn write_section(blocks: &[&[u8]], writer: &mut dyn Write) -> io::Result<()> {
    let len: u64 = blocks.iter().map(|block| block.len() as u64).sum();
    writer.write_all(&len.to_le_bytes())?;
    write_checked(blocks, writer)
}

/// Fills the blocks from a section of just their length.
pub(super) fn read_section(
    blocks: &mut [&mut [u8]],
    reader: &mut dyn Read,
) -> Result<(), LoadError> {
    let len: u64 = blocks.iter().map(|block| block.len() as u64).sum();
    require(read_section_len(reader)? == len, LoadError::Damaged)?;
    read_checked(blocks, reader)
}

pub(super) fn write_layout(numbers: &[u64], writer: &mut dyn Write) -> io::Result<()> {
    let bytes: Vec<[u8; 8]> = numbers.iter().map(|number| number.to_le_bytes()).collect();
    write_section(&[bytes.as_flattened()], writer)
}

/// Reads a section of at most so many numbers.
pub(super) fn read_layout(most: usize, reader: &mut dyn Read) -> Result<Vec<u64>, LoadError> {
    let len = read_section_len(reader)?;
    require(len % 8 == 0 && len / 8 <= most as u64, LoadError::Damaged)?;
    read_checked_numbers((len / 8) as usize, reader)
}

fn read_section_len(reader: &mut dyn Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    reader.read_exact(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

/// Writes the blocks and then their checksum.
fn write_checked(blocks: &[&[u8]], writer: &mut dyn Write) -> io::Result<()> {
    let mut sum = Hasher::new();
    for block in blocks {
        for chunk in block.chunks(CHUNK_BYTES) {
            sum.update(chunk);
            writer.write_all(chunk)?;
        }
    }
    writer.write_all(&sum.finalize().to_le_bytes())
}

/// Fills the blocks, and checks the checksum that follows them.
fn read_checked(blocks: &mut [&mut [u8]], reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut sum = Hasher::new();
    for block in blocks {
        for chunk in block.chunks_mut(CHUNK_BYTES) {
            reader.read_exact(chunk)?;
            sum.update(chunk);
        }
    }
    read_checksum(sum, reader)
}

pub(super) fn read_checked_numbers(
    count: usize,
    reader: &mut dyn Read,
) -> Result<Vec<u64>, LoadError> {
    let mut bytes = vec![[0; 8]; count];
    read_checked(&mut [bytes.as_flattened_mut()], reader)?;
    Ok(bytes.into_iter().map(u64::from_le_bytes).collect())
}

pub(super) fn read_checked_array<const N: usize>(
    reader: &mut dyn Read,
) -> Result<[u64; N], LoadError> {
    let numbers = read_checked_numbers(N, reader)?;
    Ok(core::array::from_fn(|at| numbers[at]))
}

/// Checks `len` bytes against the checksum that follows them, without keeping them.
pub(super) fn skip_checked(mut len: u64, reader: &mut dyn Read) -> Result<(), LoadError> {
    const BUFFER_BYTES: usize = 1 << 14;
    let mut sum = Hasher::new();
    let mut buffer = [0; BUFFER_BYTES];
    while len > 0 {
        let chunk = &mut buffer[..len.min(BUFFER_BYTES as u64) as usize];
        reader.read_exact(chunk)?;
        sum.update(chunk);
        len -= chunk.len() as u64;
    }
    read_checksum(sum, reader)
}

fn read_checksum(expected: Hasher, reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut stored = [0; 4];
    reader.read_exact(&mut stored)?;
    require(stored == expected.finalize().to_le_bytes(), LoadError::Damaged)
}
