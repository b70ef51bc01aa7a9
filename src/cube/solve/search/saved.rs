//! A search's tables as bytes. `docs/formats.md` describes the format.

mod version_one;

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::ControlFlow;
use std::io::{self, Read, Write};

use super::tables::{Kind, Tables, suits_optimal};
use crate::cube::{
    geometry::MoveSet,
    solve::{
        general::General,
        optimal::{Layout, Optimal},
        rules::{Rules, SearchOptions},
        saved::{Header, LoadError, VERSION, number_of, require, sections},
    },
    stage::Target,
    state::Cube,
};

/// The numbers that name the kinds of table.
const GENERAL: u64 = 0;
const OPTIMAL: u64 = 1;

/// No layout has more numbers for each goal: a plan for each of 24 grips, with 4 tables of 23 atoms.
const MOST_NUMBERS_PER_GOAL: u64 = 24 * (1 + 4 * (2 + 23));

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
    let (kind, layout, memory, blocks) = match &tables.kind {
        Kind::General(general) => {
            (GENERAL, general.describe(), general.least_allowance(), general.blocks().collect())
        }
        Kind::Optimal(optimal) => {
            (OPTIMAL, optimal.layout().describe(), tables.memory(), optimal.blocks().collect())
        }
    };
    let description = describe(&tables.target);
    let header = Header {
        version: VERSION,
        metric: number_of(tables.options.metric),
        moves: tables.rules.moves.bits(),
        memory: memory as u64,
        target_len: description.len() as u64,
    };
    header.write(writer)?;
    sections::write(vec![&description], writer)?;
    sections::write_numbers(&[kind, layout.len() as u64], writer)?;
    sections::write_numbers(&layout, writer)?;
    sections::write(blocks, writer)?;
    writer.flush()
}

pub(super) fn load(
    target: Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<Tables, LoadError> {
    let (header, description) = (Header::read(reader)?, describe(&target));
    let Header { version, memory, .. } = header;
    // In version 1 the default moves were the face turns in every metric, even the slice-turn
    // metric.
    let then = options.with_moves(options.given_moves.unwrap_or(MoveSet::FACE_TURNS));
    let moves = if version == 1 { then.moves() } else { options.moves() };
    require((1..=VERSION).contains(&version), LoadError::OtherVersion { found: version })?;
    require(header.target_len != 0, LoadError::OtherKind)?;
    require(header.metric == number_of(options.metric), LoadError::OtherMetric)?;
    require(header.moves == moves.bits(), LoadError::OtherMoves)?;
    require(header.target_len == description.len() as u64, LoadError::OtherTarget)?;
    let mut described = vec![0; description.len()];
    sections::read(vec![&mut described], reader)?;
    require(described == description, LoadError::OtherTarget)?;

    if version == 1 {
        let was_optimal = moves == MoveSet::FACE_TURNS && suits_optimal(&target, then);
        version_one::check_tables(was_optimal, memory, reader)?;
        let mut tables = Tables::allocate(target, options)?;
        tables.fill(&mut |_| ControlFlow::Continue(()))?;
        return Ok(tables);
    }
    require(memory <= options.memory as u64, LoadError::OtherMemory { bytes: memory })?;
    let mut tables = allocate(target, options, reader)?;
    let blocks = match &mut tables.kind {
        Kind::General(general) => general.blocks_mut().collect(),
        Kind::Optimal(optimal) => optimal.blocks_mut().collect(),
    };
    sections::read(blocks, reader)?;
    Ok(tables)
}

/// Reads a layout, and allocates empty tables with that layout.
fn allocate(
    target: Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<Tables, LoadError> {
    let numbers = sections::read_numbers(2, reader)?;
    let (kind, count) = (numbers[0], numbers[1]);
    require(count <= MOST_NUMBERS_PER_GOAL * target.goals().len() as u64, LoadError::Damaged)?;
    let layout = sections::read_numbers(count as usize, reader)?;

    let (moves, SearchOptions { metric, memory, .. }) = (options.moves(), options);
    if kind == OPTIMAL && suits_optimal(&target, options) {
        let rules = Rules::with_fixed_centres(moves, metric);
        let layout = Layout::described_by(&layout).filter(|layout| layout.bytes() <= memory);
        let optimal = Optimal::allocate(&layout.ok_or(LoadError::Damaged)?, &rules)?;
        return Ok(Tables::new(target, options, rules, Kind::Optimal(Box::new(optimal))));
    }
    require(kind == GENERAL, LoadError::Damaged)?;
    let rules = Rules::in_space(moves, metric);
    let general = General::allocate_as(&layout, &target, &rules, memory)?;
    Ok(Tables::new(target, options, rules, Kind::General(general.ok_or(LoadError::Damaged)?)))
}
