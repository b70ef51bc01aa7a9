//! Finds the end of a file of version 1 or 2, whose sections do not start with their lengths.

use std::io::{ErrorKind, Read};

use crc32fast::Hasher;

use crate::cube::geometry::MoveSet;
use crate::cube::solve::rules::{Rules, SearchOptions};
use crate::cube::solve::saved::{Header, LoadError, checked, require};
use crate::cube::solve::search::pattern::General;
use crate::cube::stage::{Subgroup, Target};

/// The least allowance that gave the solved cube a table of its own in version 1.
const LEAST_OPTIMAL_MEMORY: u64 = 10_322_304;

/// In such a file, the header's memory figure is the size of the tables plus this many bytes.
const UNSAVED_BYTES: u64 = 980_221;

/// The header of version 1 has the allowance that the tables were built with.
pub(super) fn skip_version_one(
    header: &Header,
    target: &Target,
    moves: MoveSet,
    reader: &mut dyn Read,
) -> Result<(), LoadError> {
    let is_solved = matches!(target.goals(), &[goal] if Subgroup::meeting(goal).count() == 1);
    if is_solved && moves == MoveSet::FACE_TURNS && header.memory >= LEAST_OPTIMAL_MEMORY {
        return checked::skip(header.memory - UNSAVED_BYTES, reader);
    }
    skip_distances(header.memory, reader)
}

/// Its layout has at most `most_numbers`.
pub(super) fn skip_version_two(
    header: &Header,
    target: &Target,
    options: SearchOptions,
    most_numbers: usize,
    reader: &mut dyn Read,
) -> Result<(), LoadError> {
    let [kind, count] = checked::read_array(reader)?;
    require(kind <= 1 && count <= most_numbers as u64, LoadError::Damaged)?;
    let layout = checked::read_numbers(count as usize, reader)?;
    if kind == 1 {
        // From the second number on, every third is the count of a filter's 32-bit words.
        let words = layout.into_iter().skip(1).step_by(3).fold(0, u64::saturating_add);
        return checked::skip(words.saturating_mul(4), reader);
    }
    // Only planning pattern databases tells their sizes, and that takes their memory.
    header.require_memory(options.memory)?;
    let rules = Rules::in_space(options.moves(), options.metric);
    let general = General::allocate_as(&layout, target, &rules, options.memory)?;
    let len = general.ok_or(LoadError::Damaged)?.blocks().map(|block| block.len() as u64).sum();
    checked::skip(len, reader)
}

/// The header gives only an upper limit, `most`, on the number of distances. So the data is taken
/// to end at the first four bytes that equal the checksum of everything before them. `load`
/// promises not to read past the end, so this reads only the bytes that could complete such a
/// match.
fn skip_distances(most: u64, reader: &mut dyn Read) -> Result<(), LoadError> {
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
