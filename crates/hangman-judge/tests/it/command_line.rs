//! Arguments, and outputs that cannot be written.

use std::fs::File;
use std::io;
use std::process::{Command, Stdio};

use crate::support::{PROGRAM, Run, assert_has, fixture, fixture_path, run};

#[test]
fn help_has_examples_and_version_has_the_version() {
    assert_has(&run(&["--help"], "").clean(), "Examples:\n  hangman-judge input.txt");
    let version = concat!("hangman-judge ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], "").clean(), version);
}

#[test]
fn arguments_that_make_no_sense_are_refused() {
    let cases: &[(&[&str], &str)] = &[
        (&["--seed", "1"], "--generate"),
        (&["--largest"], "--generate"),
        (&["--generate", "--games", "3001"], "from 1 to 3000"),
        (&["--generate", "--check", "mine.txt"], "cannot be used with"),
        (&["--generate", "input.txt"], "cannot be used with"),
        (&["--generate", "--rounds", "5"], "cannot be used with"),
        (&["--generate", "--ignore-spaces"], "cannot be used with"),
        (&["--check", "mine.txt", "--seed", "1"], "cannot be used with"),
        (&["--check", "-"], "the input must be a file"),
        (&["--check", "-", "-"], "the input must be a file"),
        (&["--ignore-spaces"], "--check"),
        (&["--keep", "x.in"], "--run"),
        (&["--run"], "--run -- ./my-solution"),
        (&["--run", "./mine"], "--run -- ./my-solution"),
        (&["--run", "python3", "mine.py"], "--run -- ./my-solution"),
        (&["--run", "input.txt", "--", "./mine"], "cannot read input.txt"),
        (&["--run", "input.txt", "--seed", "2", "--", "./mine"], "cannot be used with files"),
        (&["--run", "--largest", "--", "./mine"], "cannot be used with"),
        (&["--run", "--rounds", "0", "--", "./mine"], "--rounds"),
        (&["--run", "--timeout", "0", "--", "./mine"], "from 0.001 to 3600"),
        (&["--run", "--timeout", "NaN", "--", "./mine"], "from 0.001 to 3600"),
        (&["--run", "--keep", "-", "--", "./mine"], "the name of a file"),
        (&["one.txt", "two.txt"], "one input file"),
        (&["no-such-file.txt"], "cannot read no-such-file.txt"),
    ];
    for (arguments, message) in cases.iter().copied() {
        let run = run(arguments, "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert_has(&run.stderr, message);
    }
}

#[test]
fn a_number_that_is_too_large_or_negative_gets_the_range() {
    for (mode, option, range) in [
        ("--generate", "--games", "from 1 to 3000"),
        ("--generate", "--seed", "from 0 to 18446744073709551615"),
        ("--run", "--rounds", "from 1 to 4294967295"),
        ("--run", "--memory", "from 1 to 1048576"),
        ("--run", "--timeout", "from 0.001 to 3600"),
    ] {
        for number in [&"9".repeat(21), "-1", "-0.5"] {
            let run = run(&[mode, option, number], "");
            assert_eq!(run.status, 2);
            assert_has(&run.stderr, range);
        }
    }
}

#[test]
fn the_input_may_be_a_file_which_messages_then_name() {
    let path = fixture_path("sample.in");
    assert_eq!(run(&[path.to_str().unwrap()], "").clean(), fixture("sample.out"));
    assert_eq!(run(&["-"], fixture("sample.in")).clean(), fixture("sample.out"));

    let not_an_input = run(&[fixture_path("sample.out").to_str().unwrap()], "");
    assert_eq!(not_an_input.status, 2);
    assert_has(&not_an_input.stderr, "sample.out, line 1: this is a transcript, not an input");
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
fn a_closed_pipe_does_not_turn_a_failed_check_into_success() {
    let mut command = Command::new(PROGRAM);
    command.arg("--check").args(["edges.out", "sample.in"].map(fixture_path));
    assert_eq!(Run::from(command.stdout(io::pipe().unwrap().1).output().unwrap()).failed(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for run in every_mode(|| File::options().write(true).open("/dev/full").unwrap().into()) {
        assert_eq!(run.status, 2);
        assert_has(&run.stderr, "cannot write the output: No space left");
    }
}
