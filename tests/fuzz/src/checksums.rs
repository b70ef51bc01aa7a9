//! Mends the checksums of saved tables, so that damage gets past them.

/// The bytes before the header.
pub const MAGIC_LEN: usize = 8;

const HEADER_LEN: usize = 32;

/// The same bytes with the right checksum after the header, the target and each section.
#[must_use]
pub fn with_checksums(bytes: &[u8]) -> Vec<u8> {
    let mut sealed = bytes.to_vec();
    seal_all(&mut sealed);
    sealed
}

/// Stops where the bytes end.
fn seal_all(bytes: &mut [u8]) -> Option<()> {
    let target_len = length_at(bytes.get(MAGIC_LEN + HEADER_LEN - 8..)?)?;
    let mut rest = seal(&mut bytes[MAGIC_LEN..], HEADER_LEN)?;
    if target_len > 0 {
        rest = seal(rest, target_len)?;
    }
    for _ in 0..2 {
        let len = length_at(rest)?;
        rest = seal(&mut rest[8..], len)?;
    }
    Some(())
}

fn length_at(bytes: &[u8]) -> Option<usize> {
    u64::from_le_bytes(*bytes.first_chunk()?).try_into().ok()
}

/// Writes the checksum of the first `len` bytes after them, and returns what follows it.
fn seal(bytes: &mut [u8], len: usize) -> Option<&mut [u8]> {
    let (body, rest) = bytes.split_at_mut_checked(len)?;
    let (sum, rest) = rest.split_first_chunk_mut()?;
    *sum = crc32fast::hash(body).to_le_bytes();
    Some(rest)
}
