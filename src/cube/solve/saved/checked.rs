//! Bytes that are followed by their checksum, and whose length the reader must know.

use alloc::vec;
use alloc::vec::Vec;
use std::io::{
    Read, Write, {self},
};

use crc32fast::Hasher;

use super::error::LoadError;

/// Bytes are handled in pieces of this size, so that each is checksummed while it is in the cache.
const PIECE: usize = 1 << 18;

pub(super) fn write(blocks: Vec<&[u8]>, writer: &mut dyn Write) -> io::Result<()> {
    let mut sum = Hasher::new();
    for piece in blocks.into_iter().flat_map(|block| block.chunks(PIECE)) {
        sum.update(piece);
        writer.write_all(piece)?;
    }
    writer.write_all(&sum.finalize().to_le_bytes())
}

/// Fills the blocks.
pub(super) fn read(blocks: Vec<&mut [u8]>, reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut sum = Hasher::new();
    for piece in blocks.into_iter().flat_map(|block| block.chunks_mut(PIECE)) {
        reader.read_exact(piece)?;
        sum.update(piece);
    }
    check(sum, reader)
}

pub(crate) fn read_numbers(count: usize, reader: &mut dyn Read) -> Result<Vec<u64>, LoadError> {
    let mut bytes = vec![[0; 8]; count];
    read(vec![bytes.as_flattened_mut()], reader)?;
    Ok(bytes.into_iter().map(u64::from_le_bytes).collect())
}

pub(crate) fn read_array<const N: usize>(reader: &mut dyn Read) -> Result<[u64; N], LoadError> {
    let numbers = read_numbers(N, reader)?;
    Ok(core::array::from_fn(|at| numbers[at]))
}

/// Checks `len` bytes without keeping them.
pub(crate) fn skip(mut len: u64, reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut sum = Hasher::new();
    let mut buffer = [0; PIECE / 16];
    while len > 0 {
        let piece = &mut buffer[..len.min(PIECE as u64 / 16) as usize];
        reader.read_exact(piece)?;
        sum.update(piece);
        len -= piece.len() as u64;
    }
    check(sum, reader)
}

fn check(sum: Hasher, reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut stored = [0; 4];
    reader.read_exact(&mut stored)?;
    if sum.finalize().to_le_bytes() == stored { Ok(()) } else { Err(LoadError::Damaged) }
}
