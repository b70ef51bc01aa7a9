//! A solver's tables as bytes. `docs/formats.md` describes the format.

use alloc::vec::Vec;
use std::io::{self, Read, Write};

use super::filters::PhaseFilters;
use super::rig::Rig;
use super::sizes::FilterSizes;
use crate::cube::solve::rules::SearchOptions;
use crate::cube::solve::saved::{self, Header, LoadError, Purpose, VERSION, require};

pub(super) fn save(rig: &Rig, filters: &PhaseFilters, writer: &mut dyn Write) -> io::Result<()> {
    let purpose = Purpose { metric: rig.metric(), moves: rig.moves(), target: Vec::new() };
    Header::write(&purpose, filters.sizes().bytes(rig), writer)?;
    saved::write_layout(&filters.sizes().numbers(), writer)?;
    saved::write_section(&[filters.bytes()], writer)?;
    writer.flush()
}

pub(super) fn load(
    options: SearchOptions,
    reader: &mut dyn Read,
) -> Result<(Rig, PhaseFilters), LoadError> {
    let purpose = Purpose { metric: options.metric, moves: options.moves(), target: Vec::new() };
    let header = Header::read(|_| purpose, reader)?;
    header.require_memory(options.memory)?;
    let rig = Rig::new(options.moves(), options.metric).map_err(|_| LoadError::Damaged)?;
    if header.version < VERSION {
        skip_earlier_tables(&header, reader)?;
        // Such a file may have been loaded with less than `LEAST_MEMORY`, so that is not required.
        let filters = PhaseFilters::build(&rig, options.memory)?;
        return Ok((rig, filters));
    }

    let sizes = FilterSizes::within(&rig, header.memory as usize);
    let numbers = saved::read_layout(sizes.numbers().len(), reader)?;
    require(numbers == sizes.numbers() && header.memory == sizes.bytes(&rig), LoadError::Damaged)?;
    let mut filters = PhaseFilters::allocate(&rig, sizes)?;
    saved::read_section(&mut [filters.bytes_mut()], reader)?;
    Ok((rig, filters))
}

/// Before version 3, seven numbers came first. If all were 0 there were no tables. Otherwise the
/// tables took all of the header's memory but a fixed overhead.
fn skip_earlier_tables(header: &Header, reader: &mut dyn Read) -> Result<(), LoadError> {
    const OVERHEAD: u64 = 48 << 10;
    let has_tables = saved::read_checked_array(reader)? != [0; 7];
    saved::skip_checked(if has_tables { header.memory.saturating_sub(OVERHEAD) } else { 0 }, reader)
}
