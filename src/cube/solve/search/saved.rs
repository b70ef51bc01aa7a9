//! A search's tables as bytes. `docs/formats.md` describes the format.

mod earlier;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow;
use std::io::{
    Read, Write, {self},
};

use super::optimal::{Layout, Optimal};
use super::pattern::General;
use super::tables::{Kind, Tables, optimal_rules};
use crate::cube::geometry::MoveSet;
use crate::cube::solve::rules::{Rules, SearchOptions};
use crate::cube::solve::saved::{Header, LoadError, Purpose, VERSION, require, sections};
use crate::cube::stage::Target;
use crate::cube::state::Cube;

/// The numbers that name the kinds of table.
const GENERAL: u64 = 0;
const OPTIMAL: u64 = 1;

/// No layout has more numbers for each goal: a plan for each of 24 grips, with 4 tables of 23 atoms.
const MOST_NUMBERS_PER_GOAL: usize = 24 * (1 + 4 * (2 + 23));

/// The number of goals, each goal's pattern, and what each adjustment does.
fn describe(target: &Target) -> Vec<u8> {
    let mut bytes = (target.goals().len() as u64).to_le_bytes().to_vec();
    for (pattern, needs_half_turns) in target.goals().iter().map(|goal| goal.identity()) {
        bytes.extend(pattern.into_iter().chain([u8::from(needs_half_turns)]));
    }
    for adjustment in target.adjustments() {
        bytes.extend(Cube::SOLVED.apply(adjustment).at_home().to_bytes());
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
    let purpose = Purpose {
        metric: tables.options.metric,
        moves: tables.rules.moves(),
        target: describe(&tables.target),
    };
    Header::write(&purpose, memory as u64, writer)?;
    sections::write_numbers(&[&[kind], &layout[..]].concat(), writer)?;
    sections::write(blocks, writer)?;
    writer.flush()
}

pub(super) fn load(
    target: Target,
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<Tables, LoadError> {
    // In version 1 the default moves were the face turns even in the slice-turn metric.
    let first_moves = options.given_moves.unwrap_or(MoveSet::FACE_TURNS);
    let purpose = |version| Purpose {
        metric: options.metric,
        moves: if version == 1 { first_moves } else { options.moves() },
        target: describe(&target),
    };
    let header = Header::read(purpose, reader)?;
    let most_numbers = 1 + MOST_NUMBERS_PER_GOAL * target.goals().len();
    if header.version < VERSION {
        match header.version {
            1 => earlier::skip_version_one(&header, &target, first_moves, reader)?,
            _ => earlier::skip_version_two(&header, &target, options, most_numbers, reader)?,
        }
        let mut tables = Tables::allocate(target, options)?;
        tables.fill(&mut |_| ControlFlow::Continue(()))?;
        return Ok(tables);
    }
    header.require_memory(options.memory)?;
    let numbers = sections::read_numbers(most_numbers, reader)?;
    let mut tables = allocate(target, options, &numbers)?;
    let blocks = match &mut tables.kind {
        Kind::General(general) => general.blocks_mut().collect(),
        Kind::Optimal(optimal) => optimal.blocks_mut().collect(),
    };
    sections::read(blocks, reader)?;
    Ok(tables)
}

/// Empty tables of the kind and layout that the numbers give.
fn allocate(target: Target, options: SearchOptions, numbers: &[u64]) -> Result<Tables, LoadError> {
    let (&kind, layout) = numbers.split_first().ok_or(LoadError::Damaged)?;
    let (moves, SearchOptions { metric, memory, .. }) = (options.moves(), options);
    if kind == OPTIMAL
        && let Some(rules) = optimal_rules(&target, options)
    {
        let layout = Layout::described_by(layout).filter(|layout| layout.bytes() <= memory);
        let optimal = Optimal::allocate(&layout.ok_or(LoadError::Damaged)?, &rules)?;
        return Ok(Tables::new(target, options, rules, Kind::Optimal(Box::new(optimal))));
    }
    require(kind == GENERAL, LoadError::Damaged)?;
    let rules = Rules::in_space(moves, metric);
    let general = General::allocate_as(layout, &target, &rules, memory)?;
    Ok(Tables::new(target, options, rules, Kind::General(general.ok_or(LoadError::Damaged)?)))
}
