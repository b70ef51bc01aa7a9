//! Text from the arguments, a file or standard input.

mod line;
mod list;
mod timer;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs_io::DecodeReaderBytes;

pub(crate) use self::line::{Line, Lines, Origin, advise_if_file, answer_each, gather, is_file};
pub(crate) use self::list::IsData;
use self::list::List;
use crate::{Failure, Outcome, output};

/// The name of standard input.
const DASH: &str = "-";

#[derive(Args)]
pub(crate) struct Input {
    /// Read this file, or standard input for `-`
    #[arg(short, long, value_name = "PATH")]
    file: Option<PathBuf>,
}

impl Input {
    /// The `words` as one entry, or else the entries of a list as they arrive. If there is none, the
    /// error says what was `expected`.
    pub(crate) fn lines(&self, words: &[String], expected: &str) -> Outcome<Lines> {
        self.lines_with_data(words, expected, |_| false)
    }

    /// [`lines`](Self::lines), for entries that may start as a comment or a number does.
    pub(crate) fn lines_with_data(
        &self,
        words: &[String],
        expected: &str,
        is_data: IsData,
    ) -> Outcome<Lines> {
        let Some(path) = self.path(words)? else {
            let text = list::entry_of_argument(&words.join(" "), is_data);
            let origin = if words.len() == 1 { Origin::Word } else { Origin::Words };
            let line = Line::new(text.ok_or_else(|| no_input(expected))?, origin);
            return Ok(Box::new(iter::once(Ok(line))));
        };
        let mut list = List::new(open(path, expected)?, is_data);
        let first = list.next().ok_or_else(|| no_input(expected))??;
        Ok(Box::new(iter::once(Ok(first)).chain(list)))
    }

    /// All of the file or of standard input, with LF for each line ending. Gives `None` if the `words`
    /// are the input.
    pub(crate) fn whole(&self, words: &[String], expected: &str) -> Outcome<Option<String>> {
        let Some(path) = self.path(words)? else { return Ok(None) };
        let text = io::read_to_string(open(path, expected)?)
            .map_err(|error| format!("cannot read the input as text: {error}"))?;
        list::refuse_zero_bytes(&text)?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if text.trim().is_empty() { Err(no_input(expected)) } else { Ok(Some(text)) }
    }

    /// What to read, or `None` if the `words` are the input.
    fn path(&self, words: &[String]) -> Outcome<Option<&Path>> {
        match (&self.file, words) {
            (Some(path), []) => Ok(Some(path)),
            (Some(_), [first, ..]) => Err(output::wrong_flags(format_args!(
                "found both --file and the input {}, expected one of them",
                output::quote(first)
            ))),
            (None, []) => Ok(Some(Path::new(DASH))),
            (None, [word]) if word == DASH => Ok(Some(Path::new(DASH))),
            (None, _) => Ok(None),
        }
    }
}

/// The text as UTF-8, if it is that or UTF-16.
fn open(path: &Path, expected: &str) -> Outcome<Box<dyn BufRead + Send>> {
    let cannot_read = |error| format!("cannot read {path:?}: {error}");
    let source: Box<dyn Read + Send> = if path == DASH {
        if io::stdin().is_terminal() {
            output::note(format!("Type {expected}. End the input to finish."));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(cannot_read)?)
    };
    let mut bytes = BufReader::with_capacity(1 << 16, AfterFlush(source));
    // The decoder waits for three bytes, and a first line of UTF-8 may have only two. So it gets
    // only what starts with UTF-16's byte-order mark.
    Ok(match bytes.fill_buf().map_err(cannot_read)? {
        [0xfe | 0xff, ..] => Box::new(BufReader::new(DecodeReaderBytes::new(bytes))),
        _ => Box::new(bytes),
    })
}

/// Sends the answers so far before each read, since the input's writer may be waiting for them.
struct AfterFlush(Box<dyn Read + Send>);

impl Read for AfterFlush {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let _ = output::flush();
        self.0.read(buffer)
    }
}

fn no_input(expected: &str) -> Failure {
    let advice = "Give it as an argument, with --file or on standard input";
    format!("found no input, expected {expected}\n{advice}").into()
}
