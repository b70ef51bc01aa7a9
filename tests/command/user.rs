//! Runs the command in a folder of its own, with an empty cache.

use std::{
    env, fs,
    io::{Seek, Write},
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use tempfile::TempDir;

pub(crate) struct User(pub(crate) TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) answers: String,
    pub(crate) notes: String,
}

/// `TUMBLE_UNDER_TEST` names an installed copy to test in place of the one just built.
pub(crate) fn program() -> PathBuf {
    env::var_os("TUMBLE_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_tumble").into()).into()
}

impl User {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn cache(&self) -> PathBuf {
        self.0.path().join("cache")
    }

    pub(crate) fn cached_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.cache()).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    /// The arguments are separated by `|`.
    pub(crate) fn command(&self, arguments: &str, input: impl AsRef<[u8]>) -> Command {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        let mut command = Command::new(program());
        command.args(arguments.split('|')).current_dir(&self.0).env("TUMBLE_CACHE", self.cache());
        command.stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        self.command(arguments, input).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [answers, notes] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), answers, notes }
    }
}

/// The output of a run that must succeed.
#[track_caller]
pub(crate) fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = User::new().run(arguments, input);
    assert_eq!(run.status, Some(0), "{arguments}: {run:?}");
    run.answers
}

/// Checks that the input is refused, with status 1 and no answer.
#[track_caller]
pub(crate) fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    assert_fails(User::new().run(arguments, input), 1, cause);
}

/// Checks that the flags are refused, with status 2 and no answer.
#[track_caller]
pub(crate) fn assert_wrong_flags(arguments: &str, cause: &str) {
    assert_fails(User::new().run(arguments, ""), 2, cause);
}

#[track_caller]
pub(crate) fn assert_fails(run: Run, status: i32, cause: &str) {
    let has_failed = run.status == Some(status) && run.answers.is_empty();
    assert!(has_failed && run.notes.contains(cause), "expected {cause:?}: {run:?}");
}

/// The objects that a run with `--json` writes.
#[track_caller]
pub(crate) fn objects(arguments: &str, input: impl AsRef<[u8]>) -> Vec<serde_json::Value> {
    let output = answers(&format!("{arguments}|--json"), input);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
