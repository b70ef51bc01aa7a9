//! A solver's tables as bytes. `docs/formats.md` describes the format.

use alloc::{boxed::Box, vec::Vec};
use core::array;
use std::io::{self, Read, Write};

use super::{
    Solver, Tables,
    by_runs::{MOST_ENTRIES, Runs},
    rig::{Layout, Rig},
};
use crate::cube::solve::{
    rules::SearchOptions,
    saved::{Header, LoadError, Purpose, VERSION, checked, require, sections},
};

/// The tables' depths: the greatest tail cost for each entry, and then the greatest middle cost.
type Costs = [u64; MOST_ENTRIES + 1];

/// Stands for the tables of `Solver::new`, which are quick to build and are not written.
const STANDARD: Costs = [0; _];

impl Solver {
    /// Writes the tables, as the same bytes on every platform. It needs no buffered writer. For a
    /// solver from [`new`](Self::new) it writes only a header, and loading builds the tables.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn save(&self, mut writer: impl Write) -> io::Result<()> {
        save(self, &mut writer)
    }

    /// Reads the tables that [`save`](Self::save) wrote for these moves and this metric. Any
    /// allowance that can hold them will do. It reads no byte past their end.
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
    let (costs, memory, blocks) = match &solver.tables {
        Tables::Standard(_) => (STANDARD, SearchOptions::new().memory as u64, [].into()),
        Tables::Rig(rig) => {
            let depths = rig.layout.depths;
            let costs =
                array::from_fn(|at| (*depths.tails.get(at).unwrap_or(&depths.middles)).into());
            (costs, rig.layout.bytes(), rig.blocks())
        }
    };
    let Runs { metric, moves, .. } = solver.runs;
    Header::write(&Purpose { metric, moves, target: Vec::new() }, memory, writer)?;
    sections::write_numbers(&costs, writer)?;
    sections::write(blocks, writer)?;
    writer.flush()
}

fn load(options: SearchOptions, reader: &mut dyn Read) -> Result<Solver, LoadError> {
    let purpose = Purpose { metric: options.metric, moves: options.moves(), target: Vec::new() };
    let header = Header::read(|_| purpose, reader)?;
    header.require_memory(options.memory)?;
    let is_current = header.version == VERSION;

    let runs = Runs::new(options.moves(), options.metric).map_err(|_| LoadError::Damaged)?;
    let costs = match is_current {
        true => sections::read_numbers(STANDARD.len(), reader)?,
        false => checked::read_numbers(STANDARD.len(), reader)?,
    };
    require(costs.len() == STANDARD.len(), LoadError::Damaged)?;
    if costs == STANDARD {
        if is_current { sections::read([].into(), reader) } else { checked::skip(0, reader) }?;
        return Ok(Solver::new());
    }
    let cost = |at: usize| u8::try_from(costs[at]).unwrap_or(u8::MAX);
    let layout = Layout::with_depths(&runs, array::from_fn(cost), cost(MOST_ENTRIES));
    let layout = layout.filter(|it| it.bytes() == header.memory).ok_or(LoadError::Damaged)?;
    let mut rig = Rig::allocate(layout)?;
    if !is_current {
        checked::skip(rig.blocks().iter().map(|block| block.len() as u64).sum(), reader)?;
        drop(rig);
        return Solver::with_options(options).map_err(|_| LoadError::Damaged);
    }
    sections::read(rig.blocks_mut(), reader)?;
    Ok(Solver { runs, tables: Tables::Rig(Box::new(rig)) })
}
