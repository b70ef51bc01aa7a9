//! Keeps a search's tables in a file between runs.
//!
//! A file is written in place, under the system's lock, so there is no temporary file to leave
//! behind. If the writing is interrupted, the next run finds the tables cut short and writes them
//! again. A file that holds anything but damaged tables is never written to.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Seek},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use bytesize::ByteSize;
use tumble::cube::{BuildError, Goal, LoadError, Search, SearchOptions};

use crate::output;

/// The end of each file's name. It has the version of the format that `Search::save` writes, so that
/// releases with different formats can share a folder.
pub(crate) const EXTENSION: &str = "v3.tables";

/// The folder that `TUMBLE_CACHE` names, or else `tumble` in the user's cache folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let named = |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
    let caches = if cfg!(windows) {
        named("LOCALAPPDATA")
    } else {
        let in_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
        let chosen = named("XDG_CACHE_HOME").filter(|path| path.is_absolute());
        chosen.or_else(|| Some(env::home_dir()?.join(in_home)))
    };
    named("TUMBLE_CACHE").or_else(|| Some(caches?.join("tumble")))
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
    let load = |file: &File| Search::load(goal, options, file);
    let is_damage = |error: &_| matches!(error, LoadError::Truncated | LoadError::Damaged);

    let mut loaded = open_to_read(path).map_err(LoadError::Io).and_then(|file| load(&file));
    if loaded.as_ref().is_err_and(is_damage)
        && let Ok(file) = open_to_repair(path)
    {
        // Another run may have repaired the file while this one waited for the lock.
        loaded = load(&file);
        if let Some(damage) = loaded.as_ref().err().filter(|error| is_damage(error)) {
            output::note(format!("warning: {path:?}: {damage}, so they are built again"));
            let search = build(goal, options)?;
            tell(path, write(&file, &search));
            return Ok(search);
        }
    }
    match loaded {
        Ok(search) => Ok(search),
        Err(LoadError::Build(error)) => Err(error),
        Err(LoadError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            let search = build(goal, options)?;
            tell(path, create(path, &search));
            Ok(search)
        }
        Err(error) => {
            output::note(format!("warning: {path:?} is not used, and is left as it is: {error}"));
            build(goal, options)
        }
    }
}

fn open_to_read(path: &Path) -> io::Result<File> {
    require_plain_file(&fs::metadata(path)?)?;
    let file = File::open(path)?;
    // Some network file systems have no locks. There the checksums still catch a half-written file.
    let _ = file.lock_shared();
    Ok(file)
}

/// Refuses a symbolic link, which this program never makes.
fn open_to_repair(path: &Path) -> io::Result<File> {
    require_plain_file(&fs::symlink_metadata(path)?)?;
    let file = File::options().read(true).write(true).open(path)?;
    let _ = file.lock();
    Ok(file)
}

fn require_plain_file(metadata: &fs::Metadata) -> io::Result<()> {
    if metadata.is_file() { Ok(()) } else { Err(io::Error::other("it is not a plain file")) }
}

/// Gives false if another run has saved the tables first.
fn create(path: &Path, search: &Search) -> io::Result<bool> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        created => created?,
    };
    let _ = file.lock();
    if file.metadata()?.len() > 0 { Ok(false) } else { write(&file, search) }
}

fn write(mut file: &File, search: &Search) -> io::Result<bool> {
    file.set_len(0)?;
    file.rewind()?;
    // Part of a table is of no use, and may have filled the disk.
    search.save(file).map(|()| true).or_else(|error| file.set_len(0).and(Err(error)))
}

fn tell(path: &Path, is_saved: io::Result<bool>) {
    let size = ByteSize(fs::metadata(path).map_or(0, |file| file.len()));
    match is_saved {
        Ok(true) => output::note(format!("Saved {size} of tables as {path:?}")),
        Ok(false) => {}
        Err(error) => output::note(format!("warning: cannot save the tables as {path:?}: {error}")),
    }
}
