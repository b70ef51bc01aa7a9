//! The files in which `optimal` keeps its tables.

use std::{fs, path::PathBuf};

use crate::user::{Run, User};

const JOB: &str = "optimal|R U";

/// The notes of a run that must solve the cube.
#[track_caller]
fn notes_of(run: Run) -> String {
    assert_eq!((run.status, &*run.answers), (Some(0), "R U\t2\tU' R'\n"), "{run:?}");
    run.notes
}

/// A user who has run the job once, and the path and the bytes of its tables.
fn after_one_run() -> (User, PathBuf, Vec<u8>) {
    let user = User::new();
    let notes = notes_of(user.run(JOB, ""));
    let [path] = user.cached_files().try_into().unwrap();
    assert!(notes.starts_with("Saved ") && notes.contains(&format!("{path:?}")), "{notes}");
    let bytes = fs::read(&path).unwrap();
    (user, path, bytes)
}

#[test]
fn tables_are_saved_once_and_each_kind_has_its_own_file() {
    let (user, path, bytes) = after_one_run();
    assert_eq!(notes_of(user.run(JOB, "")), "");
    for flags in ["--metric|qtm", "--memory|600KiB", "--moves|R U"] {
        assert!(notes_of(user.run(&format!("{JOB}|{flags}"), "")).starts_with("Saved "));
    }
    assert_eq!(user.cached_files().len(), 4);
    assert!(fs::read(&path).unwrap() == bytes);
    // The ninth byte is the format's version.
    assert!(path.to_str().unwrap().ends_with(&format!(".v{}.tables", bytes[8])));
}

#[test]
fn damaged_tables_are_written_again() {
    let (user, path, bytes) = after_one_run();
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    let zeros = vec![0; bytes.len()];
    let lost_start = [&zeros[..4096], &bytes[4096..]].concat();
    let bad_magic = [b"x", &bytes[1..]].concat();
    let noise = [0xa5; 999];
    let cut = &bytes[..bytes.len() - 1];
    for damaged in [&[][..], cut, &flipped, &zeros, &lost_start, &bad_magic, &noise] {
        fs::write(&path, damaged).unwrap();
        assert!(notes_of(user.run(JOB, "")).contains("built again"));
        assert!(fs::read(&path).unwrap() == bytes && user.cached_files().len() == 1);
    }
}

#[test]
fn a_file_that_is_valid_or_foreign_is_left_alone() {
    let (user, path, bytes) = after_one_run();
    let other_user = User::new();
    notes_of(other_user.run(&format!("{JOB}|--metric|qtm"), ""));
    let other_metric = fs::read(&other_user.cached_files()[0]).unwrap();

    // The header is 32 bytes after the magic 8, and then their checksum.
    let mut later = bytes;
    later[8] += 1;
    let checksum = crc32fast::hash(&later[8..40]);
    later[40..44].copy_from_slice(&checksum.to_le_bytes());

    for (content, cause) in
        [(b"R U R'".to_vec(), "other data"), (other_metric, "another metric"), (later, "version")]
    {
        fs::write(&path, &content).unwrap();
        let notes = notes_of(user.run(JOB, ""));
        assert!(notes.contains("left as it is") && notes.contains(cause), "{notes}");
        assert!(fs::read(&path).unwrap() == content && user.cached_files().len() == 1);
    }
}

#[test]
fn runs_at_once_leave_one_whole_file() {
    let (user, path, bytes) = after_one_run();
    for spoil in [|path| fs::remove_file(path), |path| fs::write(path, "")] {
        spoil(&path).unwrap();
        let children = [(); 4].map(|()| user.command(JOB, "").spawn().unwrap());
        for child in children {
            notes_of(child.wait_with_output().unwrap().into());
        }
        assert!(fs::read(&path).unwrap() == bytes && user.cached_files().len() == 1);
    }
}

#[test]
fn the_cache_may_be_moved_unusable_or_turned_off() {
    let user = User::new();
    assert_eq!(notes_of(user.run(&format!("{JOB}|--no-cache"), "")), "");
    notes_of(user.run(&format!("{JOB}|--cache|elsewhere"), ""));
    assert!(user.0.path().join("elsewhere").is_dir() && !user.cache().exists());

    fs::write(user.cache(), "a file").unwrap();
    assert!(notes_of(user.run(JOB, "")).starts_with("warning: "));
    assert_eq!(fs::read(user.cache()).unwrap(), b"a file");
}

#[test]
#[cfg(target_os = "linux")]
fn the_usual_cache_is_in_the_home_folder() {
    let user = User::new();
    let mut command = user.command(JOB, "");
    command.env_remove("TUMBLE_CACHE").env_remove("XDG_CACHE_HOME").env("HOME", user.0.path());
    notes_of(command.output().unwrap().into());
    assert_eq!(fs::read_dir(user.0.path().join(".cache/tumble")).unwrap().count(), 1);
    for folder in [".cache", ".cache/tumble"] {
        let permissions = fs::metadata(user.0.path().join(folder)).unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o700);
    }
}

#[test]
fn each_goal_has_its_own_file() {
    let user = User::new();
    for goal in ["eo", "cross"] {
        assert!(user.run(&format!("optimal|F|--goal|{goal}"), "").notes.starts_with("Saved "));
    }
    assert_eq!(user.cached_files().len(), 2);
}

#[test]
#[cfg(unix)]
fn a_link_in_the_cache_is_never_written_through() {
    let (user, path, bytes) = after_one_run();
    let other = user.0.path().join("other");
    fs::write(&other, &bytes[..100]).unwrap();
    fs::remove_file(&path).unwrap();
    std::os::unix::fs::symlink(&other, &path).unwrap();
    assert!(notes_of(user.run(JOB, "")).contains("built again"));
    assert!(fs::read(&other).unwrap() == bytes[..100] && fs::read(&path).unwrap() == bytes);
}

#[test]
fn a_killed_run_leaves_nothing_for_good_and_a_living_one_keeps_its_file() {
    let (user, path, _) = after_one_run();
    let [killed, living] =
        ["a", "b"].map(|end| user.cache().join(format!(".unfinished-tumble-tables-{end}")));
    fs::write(&killed, "half").unwrap();
    fs::write(&living, "half").unwrap();
    let held = fs::File::open(&living).unwrap();
    held.lock().unwrap();
    fs::remove_file(&path).unwrap();
    notes_of(user.run(JOB, ""));
    assert!(path.exists() && living.exists() && !killed.exists());
}

#[test]
#[cfg(unix)]
fn a_limit_on_file_size_costs_only_the_cache() {
    let user = User::new();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -f 8; exec "$0" optimal R U"#]).arg(crate::user::program());
    let run = shell.env("TUMBLE_CACHE", user.cache()).output().unwrap().into();
    assert!(notes_of(run).starts_with("warning: cannot save"));
    assert_eq!(user.cached_files().len(), 0);
}
