//! A solver's tables as bytes. `docs/formats.md` describes the format.

use alloc::vec::Vec;
use std::io::{
    Read, Write, {self},
};

use super::Solver;
use super::layout::Layout;
use super::rig::Rig;
use super::tables::Filters;
use crate::cube::solve::rules::SearchOptions;
use crate::cube::solve::saved::{self, Header, LoadError, Purpose, VERSION, require};

impl Solver {
    /// Writes the tables, as the same bytes on every platform. It needs no buffered writer.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn save(&self, mut writer: impl Write) -> io::Result<()> {
        save(self, &mut writer)
    }

    /// Reads the tables that [`save`](Self::save) wrote for these moves and this metric. Any
    /// allowance that can hold them will do. It reads no byte past their end. For a file of an earlier
    /// release it builds the tables afresh, within the allowance.
    ///
    /// A checksum guards against damage, but not against a forgery, so load only files that you
    /// trust.
    ///
    /// # Errors
    ///
    /// If the reader fails, or the data is short, damaged, a search's or for another rig. The error
    /// says which. Nothing large is allocated until the header has been checked.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{LoadError, Metric, SearchOptions, Solver};
    ///
    /// let rig = SearchOptions::new().with_metric(Metric::Axial).with_memory(1 << 20);
    /// let mut file = Vec::new();
    /// Solver::with_options(rig)?.save(&mut file)?;
    ///
    /// let solver = Solver::load(rig, &file[..])?;
    /// let refused = Solver::load(SearchOptions::new(), &file[..]);
    /// assert!(matches!(refused, Err(LoadError::OtherMetric { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn load(options: SearchOptions, mut reader: impl Read) -> Result<Self, LoadError> {
        load(options, &mut reader)
    }
}

fn save(solver: &Solver, writer: &mut dyn Write) -> io::Result<()> {
    let Solver { rig, tables, .. } = solver;
    let purpose = Purpose { metric: rig.metric, moves: rig.moves, target: Vec::new() };
    Header::write(&purpose, tables.layout().bytes(rig), writer)?;
    saved::write_layout(&tables.layout().numbers(), writer)?;
    saved::write_section(&[tables.bytes()], writer)?;
    writer.flush()
}

fn load(options: SearchOptions, reader: &mut dyn Read) -> Result<Solver, LoadError> {
    let purpose = Purpose { metric: options.metric, moves: options.moves(), target: Vec::new() };
    let header = Header::read(|_| purpose, reader)?;
    header.require_memory(options.memory)?;
    let rig = Rig::new(options.moves(), options.metric).map_err(|_| LoadError::Damaged)?;
    if header.version < VERSION {
        skip_earlier_tables(&header, reader)?;
        // Such a file may have been loaded with less than `LEAST_MEMORY`, so that is not required.
        return Ok(Solver::build(rig, options.memory)?);
    }

    let layout = Layout::within(&rig, header.memory as usize);
    let numbers = saved::read_layout(layout.numbers().len(), reader)?;
    require(
        numbers == layout.numbers() && header.memory == layout.bytes(&rig),
        LoadError::Damaged,
    )?;
    let mut filters = Filters::allocate(&rig, layout)?;
    saved::read_section(&mut [filters.bytes_mut()], reader)?;
    Ok(Solver::with_filters(rig, filters))
}

/// Before version 3, seven numbers came first. If all were 0 there were no tables. Otherwise the
/// tables took all of the header's memory but a fixed overhead.
fn skip_earlier_tables(header: &Header, reader: &mut dyn Read) -> Result<(), LoadError> {
    const OVERHEAD: u64 = 48 << 10;
    let has_tables = saved::read_checked_array(reader)? != [0; 7];
    saved::skip_checked(if has_tables { header.memory.saturating_sub(OVERHEAD) } else { 0 }, reader)
}
