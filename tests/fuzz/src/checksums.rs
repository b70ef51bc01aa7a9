//! Mends the checksums of saved tables, so that damage gets past them.

/// The bytes before the first section.
pub const MAGIC_LEN: usize = 8;

/// The same bytes with the right checksum after each section of these lengths.
pub fn with_checksums(bytes: &[u8], sections: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let (mut sealed, mut start) = (bytes.to_vec(), MAGIC_LEN);
    for len in sections {
        if let Some(section) = sealed.get_mut(start..start + len + 4) {
            let (body, sum) = section.split_at_mut(len);
            sum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
        }
        start += len + 4;
    }
    sealed
}
