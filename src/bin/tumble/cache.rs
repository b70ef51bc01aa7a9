//! Keeps a search's tables in a file between runs.
//!
//! Tables are written to a temporary file, which is then renamed. So another run sees a whole file
//! or none, and nothing is ever written through a link.

use std::env;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use tumble::cube::{BuildError, Goal, LoadError, Search, SearchOptions};

use crate::output;

/// The start of the name of a file that is still being written.
const UNFINISHED: &str = ".unfinished-tumble-tables-";

/// The folder that `TUMBLE_CACHE` names, or else `tumble` in the user's cache folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let named = env::var_os("TUMBLE_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    named.or_else(|| Some(choose_native_strategy().ok()?.cache_dir().join("tumble")))
}

pub(crate) fn build(goal: Goal, options: SearchOptions) -> Result<Search, BuildError> {
    let bar = output::progress_bar("Building tables {wide_bar} {percent}% {elapsed}");
    Search::new_with_progress(goal, options, |progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
        ControlFlow::Continue(())
    })
}

/// Trouble with the file gets a warning, because the tables can always be built.
pub(crate) fn load_or_build(
    path: &Path,
    goal: Goal,
    options: SearchOptions,
) -> Result<Search, BuildError> {
    match open(path).map_err(LoadError::Io).and_then(|file| Search::load(goal, options, file)) {
        Ok(search) => return Ok(search),
        Err(LoadError::Build(error)) => return Err(error),
        Err(LoadError::Io(error)) if error.kind() == ErrorKind::NotFound => {}
        Err(error) if is_damage(&error, path) => {
            output::note(format!("warning: {path:?}: {error}; the tables are built again"));
        }
        Err(error) => {
            output::note(format!("warning: {path:?} is not used, and is left as it is: {error}"));
            return build(goal, options);
        }
    }
    let search = build(goal, options)?;
    output::note(match save(&search, path) {
        Ok(size) => format!("Saved {size} of tables as {path:?}"),
        Err(error) => format!("warning: cannot save the tables as {path:?}: {error}"),
    });
    Ok(search)
}

/// Refuses a pipe, which would wait for a writer.
fn open(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    File::open(path)
}

/// A crash can leave zeros or noise even where the header should be. Text was put there on purpose.
fn is_damage(error: &LoadError, path: &Path) -> bool {
    match error {
        LoadError::Truncated | LoadError::Damaged => true,
        LoadError::NotTables => starts_as_text(path).is_ok_and(|is_text| !is_text),
        _ => false,
    }
}

fn starts_as_text(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut start)?;
    // The last character may have been cut in two.
    let is_utf8 = str::from_utf8(&start).err().is_none_or(|error| error.error_len().is_none());
    Ok(is_utf8 && !start.contains(&0))
}

fn save(search: &Search, path: &Path) -> io::Result<ByteSize> {
    let folder = path.parent().expect("the path was joined to a folder");
    let mut folders = DirBuilder::new();
    // The XDG Base Directory Specification asks for this mode.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(folder)?;
    remove_abandoned(folder);

    let file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| File::create_new(path))?;
    // Some network file systems have no locks. There nothing counts as abandoned.
    let _ = file.as_file().lock();
    search.save(file.as_file())?;
    Ok(ByteSize(file.persist(path)?.metadata()?.len()))
}

/// Removes what killed runs have left half written. A living run locks its file before it writes.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && entry.metadata().is_ok_and(|found| found.is_file() && found.len() > 0)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
