//! Tables as bytes. `docs/formats.md` describes the format.

use alloc::{vec, vec::Vec};
use std::io::{self, Read, Write};

use crc32fast::Hasher;

use super::{
    errors::BuildError,
    options::SearchOptions,
    tables::{Tables, optimal_layout},
};
use crate::cube::{
    stage::Target,
    state::{Cube, Metric},
};

const MAGIC: [u8; 8] = *b"tumble\0T";
const VERSION: u32 = 1;

/// The checksum takes each piece while it is still in the cache.
const PIECE: usize = 1 << 18;

/// Why [`Search::load`](crate::cube::Search::load) has no tables.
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
    #[error("found tables of format version {found}, expected version {VERSION}")]
    #[non_exhaustive]
    OtherVersion {
        /// The version in the header.
        found: u32,
    },
    /// The tables were made for another goal, or other free layers.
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
    /// The tables were made for an allowance of memory that picks other tables.
    #[error("the tables were made for another size; allow {bytes} bytes of memory to load them")]
    #[non_exhaustive]
    OtherMemory {
        /// An allowance that picks the saved tables.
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

/// What follows the magic bytes, as little-endian words.
#[derive(Clone, Copy)]
struct Header {
    version: u32,
    metric: u32,
    moves: u64,
    memory: u64,
    target_len: u64,
}

impl Header {
    const LEN: usize = 32;

    fn new(target: &Target, options: SearchOptions, description: &[u8]) -> Self {
        // Every allowance that picks one optimal table gives the same bytes.
        let layout = optimal_layout(target, options);
        Self {
            version: VERSION,
            metric: match options.metric {
                Metric::HalfTurn => 0,
                Metric::QuarterTurn => 1,
                Metric::SliceTurn => 2,
            },
            moves: options.moves.bits(),
            memory: layout.map_or(options.memory as u64, |layout| layout.least_memory()),
            target_len: description.len() as u64,
        }
    }

    fn to_bytes(self) -> Vec<u8> {
        let first = u64::from(self.metric) << 32 | u64::from(self.version);
        [first, self.moves, self.memory, self.target_len].map(u64::to_le_bytes).concat()
    }

    fn from_bytes(bytes: [u8; Self::LEN]) -> Self {
        let word = |at: usize| u64::from_le_bytes(bytes.as_chunks().0[at]);
        let (version, metric) = (word(0) as u32, (word(0) >> 32) as u32);
        Self { version, metric, moves: word(1), memory: word(2), target_len: word(3) }
    }
}

/// The number of goals, each goal's pattern, and what each ending does.
fn describe(target: &Target) -> Vec<u8> {
    let mut bytes = (target.goals().len() as u64).to_le_bytes().to_vec();
    for (pattern, needs_half_turns) in target.goals().iter().map(|goal| goal.identity()) {
        bytes.extend(pattern.into_iter().chain([u8::from(needs_half_turns)]));
    }
    for ending in target.endings() {
        bytes.extend(Cube::SOLVED.apply(ending).at_home().to_bytes());
    }
    bytes
}

pub(super) fn save(tables: &Tables, writer: &mut dyn Write) -> io::Result<()> {
    let description = describe(&tables.target);
    let header = Header::new(&tables.target, tables.options, &description).to_bytes();
    writer.write_all(&MAGIC)?;
    for section in [vec![&header[..]], vec![&description[..]], tables.blocks()] {
        let mut sum = Hasher::new();
        for piece in section.into_iter().flat_map(|block| block.chunks(PIECE)) {
            sum.update(piece);
            writer.write_all(piece)?;
        }
        writer.write_all(&sum.finalize().to_le_bytes())?;
    }
    writer.flush()
}

pub(super) fn load(
    target: Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<Tables, LoadError> {
    let mut magic = Vec::new();
    reader.take(MAGIC.len() as u64).read_to_end(&mut magic)?;
    if !MAGIC.starts_with(&magic) {
        return Err(LoadError::NotTables);
    }
    let mut header = [0; Header::LEN];
    read_section(vec![&mut header], reader)?;

    let description = describe(&target);
    let (found, expected) =
        (Header::from_bytes(header), Header::new(&target, options, &description));
    let require = |holds: bool, error: LoadError| if holds { Ok(()) } else { Err(error) };
    require(found.version == VERSION, LoadError::OtherVersion { found: found.version })?;
    require(found.metric == expected.metric, LoadError::OtherMetric)?;
    require(found.moves == expected.moves, LoadError::OtherMoves)?;
    require(found.target_len == expected.target_len, LoadError::OtherTarget)?;
    let mut described = vec![0; description.len()];
    read_section(vec![&mut described], reader)?;
    require(described == description, LoadError::OtherTarget)?;
    require(found.memory == expected.memory, LoadError::OtherMemory { bytes: found.memory })?;

    let mut tables = Tables::allocate(target, options)?;
    read_section(tables.blocks_mut(), reader)?;
    Ok(tables)
}

/// Fills the blocks, and checks the sum that follows them.
fn read_section(blocks: Vec<&mut [u8]>, reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut sum = Hasher::new();
    for piece in blocks.into_iter().flat_map(|block| block.chunks_mut(PIECE)) {
        reader.read_exact(piece)?;
        sum.update(piece);
    }
    let mut stored = [0; 4];
    reader.read_exact(&mut stored)?;
    if sum.finalize().to_le_bytes() == stored { Ok(()) } else { Err(LoadError::Damaged) }
}
