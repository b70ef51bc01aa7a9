//! The flags that `solve`, `optimal` and `algorithms` share.

use bytesize::ByteSize;
use clap::{Args, value_parser};
use tumble::cube::{BuildError, Metric, MoveSet, SearchOptions};

use crate::output::wrong_flags;
use crate::{Failure, Outcome, threads};

#[derive(Args, Clone, Copy)]
pub(crate) struct Tuning {
    /// How to count a solution: htm, qtm, stm, atm or aqtm
    #[arg(long, default_value = "htm")]
    metric: Metric,
    /// The moves to use, such as "R U F L D" [default: all face turns, and slices in stm]
    #[arg(long)]
    moves: Option<MoveSet>,
    /// The most memory for tables, such as 64MiB or 1.8GiB
    #[arg(long, value_name = "SIZE", value_parser = read_size)]
    memory: Option<usize>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "COUNT", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Tuning {
    pub(crate) fn metric(self) -> Metric {
        self.metric
    }

    pub(crate) fn moves(self) -> Option<MoveSet> {
        self.moves
    }

    pub(crate) fn memory(self) -> Option<usize> {
        self.memory
    }

    pub(crate) fn options(self) -> SearchOptions {
        let mut options = SearchOptions::new().with_metric(self.metric);
        if let Some(moves) = self.moves {
            options = options.with_moves(moves);
        }
        if let Some(bytes) = self.memory {
            options = options.with_memory(bytes);
        }
        options
    }

    pub(crate) fn start_threads(self) -> Outcome<()> {
        threads::start(self.threads)
    }
}

/// Blames the flags if they allow too little memory.
pub(crate) fn failure_to_build(error: BuildError) -> Failure {
    match error {
        BuildError::TooLittleMemory { .. } => wrong_flags(format_args!("in --memory, {error}")),
        _ => error.into(),
    }
}

fn read_size(text: &str) -> Result<usize, &'static str> {
    let size: ByteSize = text.parse().map_err(|_| "expected a size, such as 64MiB or 1.8GiB")?;
    Ok(size.as_u64().try_into().unwrap_or(usize::MAX))
}
