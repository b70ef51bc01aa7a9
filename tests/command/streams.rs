//! Pipes that stay open, and pipes that close early.

use std::{
    io::{self, BufRead, BufReader, PipeWriter, Write},
    process::Stdio,
};

use crate::user::{Run, User};

/// On Unix it may stay open for a moment, if another test starts a process just then.
fn closed_pipe() -> PipeWriter {
    let mut writer = io::pipe().unwrap().1;
    while writer.write(b" ").is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    writer
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let cubes = [("R", "R\t1\tR'"), ("R U F", "R U F\t3\tF' U' R'")];
    let dice = [("N, 1T 2S 3E 4W 5N 6B", "5"), ("1T 2S 3E 4W 5N 6B E", "3")];
    let permutations = [("0", "0"), ("1 0", "1")];
    for (subcommand, exchanges) in
        [("solve", cubes), ("optimal", cubes), ("die", dice), ("permutation", permutations)]
    {
        let user = User::new();
        let mut child = user.command(subcommand, "").stdin(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (question, answer) in exchanges {
            writeln!(child.stdin.as_ref().unwrap(), "{question}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_output_ends_the_run_quietly() {
    for job in [
        "solve",
        "optimal|--no-cache",
        "scramble|1000000000",
        "cube|1",
        "gravity|1|up",
        "completions|bash",
    ] {
        let user = User::new();
        let run: Run = user.command(job, "R\nU").stdout(closed_pipe()).output().unwrap().into();
        assert_eq!((run.status, &*run.notes), (Some(0), ""), "{job}");
    }
}

#[test]
fn a_note_that_cannot_be_written_fails_the_run_and_loses_no_answer() {
    for input in ["Q\nR", "R"] {
        let user = User::new();
        let run: Run =
            user.command("optimal", input).stderr(closed_pipe()).output().unwrap().into();
        assert_eq!((run.status, &*run.answers), (Some(1), "R\t1\tR'\n"));
    }
}
