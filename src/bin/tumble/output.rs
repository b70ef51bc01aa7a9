//! Answers go to standard output, and everything else to standard error. Both decide the exit status.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;
use tumble::cube::Net;

use crate::{Failure, Outcome};

/// Set by a failure that the run goes on after.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The choice between text and JSON.
#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    /// Write each answer as a JSON object on a line of its own
    #[arg(long)]
    json: bool,
}

impl Format {
    /// An answer, in the form that was chosen.
    pub(crate) fn choose(self, text: impl Display, object: impl FnOnce() -> Value) -> String {
        if self.json { object().to_string() } else { text.to_string() }
    }

    pub(crate) fn is_json(self) -> bool {
        self.json
    }
}

/// An error in flags that each look right alone. It ends the run with status 2, as clap's errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongFlags(String);

pub(crate) fn wrong_flags(message: impl Display) -> Failure {
    Box::new(WrongFlags(message.to_string()))
}

/// Writes an answer and a line ending at once.
pub(crate) fn print(answer: impl Display) -> Outcome<()> {
    print_soon(answer)?;
    Ok(flush()?)
}

/// Like [`print()`], for answers that take less time than a write. They wait for the next [`flush`],
/// which comes before a note, before a wait for input, and at the end.
pub(crate) fn print_soon(answer: impl Display) -> Outcome<()> {
    Ok(writeln!(answers(), "{answer}")?)
}

/// If it fails, the answers stay in the buffer. So the error comes again, at the latest in [`finish`].
pub(crate) fn flush() -> io::Result<()> {
    answers().flush()
}

fn answers() -> MutexGuard<'static, BufWriter<Stdout>> {
    static ANSWERS: LazyLock<Mutex<BufWriter<Stdout>>> =
        LazyLock::new(|| Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())));
    ANSWERS.lock().expect("writing does not panic")
}

/// Tells the user something. If that is impossible, the run goes on and ends with a failing status.
pub(crate) fn note(message: impl Display) {
    let _ = flush();
    // Standard error has no buffer, so a message in pieces would be many writes.
    if io::stderr().write_all(format!("{message}\n").as_bytes()).is_err() {
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
}

/// Reports an error. The run may go on, and ends with a failing status.
pub(crate) fn report(error: impl Display) {
    HAS_FAILED.store(true, Ordering::Relaxed);
    note(format_args!("error: {error}"));
}

/// The exit status. It is no error for the reader of the answers to leave early, as `head` does.
pub(crate) fn finish(outcome: Outcome<()>) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    if let Err(error) = outcome.and_then(|()| Ok(flush()?))
        && !error.downcast_ref().is_some_and(is_closed_pipe)
    {
        report(&error);
        if error.is::<WrongFlags>() {
            return ExitCode::from(2);
        }
    }
    if HAS_FAILED.load(Ordering::Relaxed) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Makes a write past the system's limit on file size an error. By default it kills the process.
pub(crate) fn survive_size_limit() -> Outcome<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    Ok(())
}

/// A line on standard error that shows only on a terminal, and is erased when it is dropped.
pub(crate) fn progress_bar(template: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// In colour on a terminal whose user has not set `NO_COLOR`, and otherwise in letters.
pub(crate) fn picture(net: &Net) -> String {
    static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
        io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    });
    if *HAS_COLOUR { net.to_ansi() } else { net.to_string() }
}

/// The user's text for a message: in quotes, cut short, and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
