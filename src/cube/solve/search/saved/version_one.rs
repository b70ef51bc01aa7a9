//! Checks the tables of a version 1 file, which are then built afresh.

use std::io::{ErrorKind, Read};

use crc32fast::Hasher;

use crate::cube::solve::saved::{LoadError, sections};

/// The least allowance that gave the solved cube a table of its own.
const LEAST_OPTIMAL_MEMORY: u64 = 10_322_304;

/// In such a file, the header's memory figure is the size of the tables plus this many bytes.
const UNSAVED_BYTES: u64 = 980_221;

/// `memory` is the allowance in the header.
pub(super) fn check_tables(
    suits_optimal: bool,
    memory: u64,
    reader: &mut dyn Read,
) -> Result<(), LoadError> {
    if suits_optimal && memory >= LEAST_OPTIMAL_MEMORY {
        return sections::skip(memory - UNSAVED_BYTES, reader);
    }
    check_distances(memory, reader)
}

/// The header gives only an upper limit, `most`, on the number of distances. So the data is taken
/// to end at the first four bytes that equal the checksum of everything before them. `load`
/// promises not to read past the end, so this reads only the bytes that could complete such a
/// match.
fn check_distances(most: u64, reader: &mut dyn Read) -> Result<(), LoadError> {
    let is_distance = |byte: u8| !(64..u8::MAX).contains(&byte);
    // The window holds the bytes that have been read and are not yet in the sum.
    let (mut sum, mut window, mut known) = (Hasher::new(), [0; 4], 0);
    let (mut has_matched, mut count) = (false, 0);
    loop {
        let expected = sum.clone().finalize().to_le_bytes();
        if window[..known] == expected[..known] {
            match reader.read_exact(&mut window[known..]) {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof && has_matched => {
                    return Ok(());
                }
                outcome => outcome?,
            }
            known = window.len();
            // In a gigabyte of distances, four may match the checksum by chance. So a match whose
            // bytes all look like distances is accepted only if the data ends there.
            has_matched = window == expected;
            if has_matched && window.iter().any(|byte| (16..u8::MAX).contains(byte)) {
                return Ok(());
            }
        }
        if !is_distance(window[0]) || count == most {
            return Err(LoadError::Damaged);
        }
        sum.update(&window[..1]);
        window.rotate_left(1);
        (known, count) = (known - 1, count + 1);
    }
}
