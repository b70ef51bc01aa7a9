//! The sections after the header. Each is its length in bytes, those bytes, and their checksum. So a
//! later release can find the end of a file without knowing what its sections mean.

use alloc::vec;
use alloc::vec::Vec;
use std::io::{
    Read, Write, {self},
};

use super::checked;
use super::error::LoadError;

pub(crate) fn write(blocks: Vec<&[u8]>, writer: &mut dyn Write) -> io::Result<()> {
    let len: u64 = blocks.iter().map(|block| block.len() as u64).sum();
    writer.write_all(&len.to_le_bytes())?;
    checked::write(blocks, writer)
}

/// Fills the blocks from a section of just their length.
pub(crate) fn read(blocks: Vec<&mut [u8]>, reader: &mut dyn Read) -> Result<(), LoadError> {
    let len: u64 = blocks.iter().map(|block| block.len() as u64).sum();
    if read_len(reader)? != len {
        return Err(LoadError::Damaged);
    }
    checked::read(blocks, reader)
}

pub(crate) fn write_numbers(numbers: &[u64], writer: &mut dyn Write) -> io::Result<()> {
    let bytes: Vec<[u8; 8]> = numbers.iter().map(|number| number.to_le_bytes()).collect();
    write(vec![bytes.as_flattened()], writer)
}

/// Reads a section of at most so many numbers.
pub(crate) fn read_numbers(most: usize, reader: &mut dyn Read) -> Result<Vec<u64>, LoadError> {
    let len = read_len(reader)?;
    if len % 8 != 0 || len / 8 > most as u64 {
        return Err(LoadError::Damaged);
    }
    checked::read_numbers((len / 8) as usize, reader)
}

fn read_len(reader: &mut dyn Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    reader.read_exact(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}
