//! Arguments, and outputs that cannot be written.

use std::fs::File;
use std::io;
use std::process::{Command, Stdio};

use crate::support::{PROGRAM, Run, assert_has, fixture_path, run};

#[test]
fn help_has_examples_and_version_has_the_version() {
    assert_has(&run(&["--help"], "").clean(), "Examples:\n  hangman-judge < input.txt");
    let version = concat!("hangman-judge ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], "").clean(), version);
}

#[test]
fn arguments_that_make_no_sense_are_refused() {
    let cases: [(&[&str], &str); 6] = [
        (&["--seed", "1"], "--generate"),
        (&["--largest"], "--generate"),
        (&["--generate", "--games", "3001"], "1..=3000"),
        (&["--generate", "--check", "mine.txt"], "cannot be used with"),
        (&["--check", "mine.txt", "--seed", "1"], "cannot be used with"),
        (&["input.txt"], "Usage: hangman-judge < INPUT"),
    ];
    for (arguments, message) in cases {
        let run = run(arguments, "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert_has(&run.stderr, message);
    }
}

/// Runs each of the program's modes with its output sent to `stdout()`.
fn every_mode(stdout: fn() -> Stdio) -> [Run; 4] {
    let right = fixture_path("sample.out");
    let modes: [&[&str]; 4] =
        [&[], &["--generate"], &["--check", right.to_str().unwrap()], &["--help"]];
    modes.map(|arguments| {
        let input = File::open(fixture_path("sample.in")).unwrap();
        Command::new(PROGRAM).args(arguments).stdin(input).stdout(stdout()).output().unwrap().into()
    })
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for run in every_mode(|| io::pipe().unwrap().1.into()) {
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for run in every_mode(|| File::options().write(true).open("/dev/full").unwrap().into()) {
        assert_eq!(run.status, 2);
        assert_has(&run.stderr, "cannot write the output: No space left");
    }
}
