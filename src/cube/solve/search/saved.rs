//! A search's tables as bytes. `docs/formats.md` describes the format.
//!
//! The sections of versions 1 and 2 do not start with their lengths, so each of those versions has
//! a function that finds the end of its files.

use alloc::vec::Vec;
use core::ops::ControlFlow;
use std::io::{self, ErrorKind, Read, Write};

use crc32fast::Hasher;

use super::pattern::PatternDatabases;
use super::tables::{SearchTables, is_solved_cube};
use crate::cube::geometry::MoveSet;
use crate::cube::solve::rules::{Rules, SearchOptions};
use crate::cube::solve::saved::{self, Header, LoadError, Purpose, require};
use crate::cube::stage::Target;
use crate::cube::state::Cube;

/// No layout has more numbers for each goal: a plan for each of 24 grips, with 4 tables of 23 atoms.
const MOST_NUMBERS_PER_GOAL: usize = 24 * (1 + 4 * (2 + 23));

pub(super) fn save(tables: &SearchTables, writer: &mut dyn Write) -> io::Result<()> {
    let purpose = Purpose {
        metric: tables.options().metric,
        moves: tables.rules().moves(),
        target: describe(tables.target()),
    };
    Header::write(&purpose, tables.least_allowance() as u64, writer)?;
    saved::write_layout(&tables.describe(), writer)?;
    saved::write_section(&tables.blocks(), writer)?;
    writer.flush()
}

pub(super) fn load(
    target: Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<SearchTables, LoadError> {
    let header = Header::read(|version| purpose_in(version, &target, options), reader)?;
    match header.version {
        1 => skip_version_one(&header, &target, options, reader)?,
        2 => skip_version_two(&header, &target, options, reader)?,
        _ => return read_tables(&header, target, options, reader),
    }
    Ok(SearchTables::build(target, options, &mut |_| ControlFlow::Continue(()))?)
}

fn read_tables(
    header: &Header,
    target: Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<SearchTables, LoadError> {
    header.require_memory(options.memory)?;
    let layout = saved::read_layout(most_layout_numbers(&target), reader)?;
    let mut tables =
        SearchTables::allocate_as(&layout, target, options)?.ok_or(LoadError::Damaged)?;
    saved::read_section(&mut tables.blocks_mut(), reader)?;
    Ok(tables)
}

fn purpose_in(version: u32, target: &Target, options: SearchOptions) -> Purpose {
    let moves = if version == 1 { moves_in_version_one(options) } else { options.moves() };
    Purpose { metric: options.metric, moves, target: describe(target) }
}

/// The number of goals, each goal's pattern, and what each adjustment does.
fn describe(target: &Target) -> Vec<u8> {
    let mut bytes = (target.goals().len() as u64).to_le_bytes().to_vec();
    for goal in target.goals() {
        let (pattern, needs_half_turns) = goal.identity();
        bytes.extend_from_slice(&pattern);
        bytes.push(u8::from(needs_half_turns));
    }
    for adjustment in target.adjustments() {
        bytes.extend_from_slice(&Cube::SOLVED.apply(adjustment).at_home().to_bytes());
    }
    bytes
}

fn most_layout_numbers(target: &Target) -> usize {
    1 + MOST_NUMBERS_PER_GOAL * target.goals().len()
}

/// The default moves were the face turns even in the slice-turn metric.
fn moves_in_version_one(options: SearchOptions) -> MoveSet {
    options.given_moves.unwrap_or(MoveSet::FACE_TURNS)
}

/// The header of version 1 has the allowance that the tables were built with.
fn skip_version_one(
    header: &Header,
    target: &Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<(), LoadError> {
    /// The least allowance that gave the solved cube a table of its own.
    const LEAST_OPTIMAL_MEMORY: u64 = 10_322_304;
    /// In such a file, the header's memory is the size of the tables plus this many bytes.
    const UNSAVED_BYTES: u64 = 980_221;

    if is_solved_cube(target)
        && moves_in_version_one(options) == MoveSet::FACE_TURNS
        && header.memory >= LEAST_OPTIMAL_MEMORY
    {
        return saved::skip_checked(header.memory - UNSAVED_BYTES, reader);
    }
    skip_distances(header.memory, reader)
}

/// The header of version 1 gives only an upper limit, `most`, on the number of distances. So the
/// data is taken to end at the first four bytes that equal the checksum of everything before them.
/// `load` promises not to read past the end, so this reads only the bytes that could complete such
/// a match.
fn skip_distances(most: u64, reader: &mut dyn Read) -> Result<(), LoadError> {
    let mut sum = Hasher::new();
    let mut summed = 0;
    // The first `known` bytes of the window have been read, and are not yet in the sum.
    let mut window = [0; 4];
    let mut known = 0;
    let mut has_matched = false;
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
        let can_be_distance = window[0] < 64 || window[0] == u8::MAX;
        require(can_be_distance && summed < most, LoadError::Damaged)?;
        sum.update(&window[..1]);
        summed += 1;
        window.rotate_left(1);
        known -= 1;
    }
}

fn skip_version_two(
    header: &Header,
    target: &Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<(), LoadError> {
    let [kind, count] = saved::read_checked_array(reader)?;
    require(kind <= 1 && count <= most_layout_numbers(target) as u64, LoadError::Damaged)?;
    let layout = saved::read_checked_numbers(count as usize, reader)?;
    let has_filters = kind == 1;
    if has_filters {
        // From the second number on, every third is the count of a filter's 32-bit words.
        let words = layout.into_iter().skip(1).step_by(3).fold(0, u64::saturating_add);
        return saved::skip_checked(words.saturating_mul(4), reader);
    }
    // Only planning pattern databases tells their sizes, and that takes their memory.
    header.require_memory(options.memory)?;
    let rules = Rules::in_space(options.moves(), options.metric);
    let databases = PatternDatabases::allocate_as(&layout, target, &rules, options.memory)?;
    let len = databases.ok_or(LoadError::Damaged)?.entries();
    saved::skip_checked(len as u64, reader)
}
