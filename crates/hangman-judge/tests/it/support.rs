//! Running the program and finding its fixtures.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hangman-judge");

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().expect("no signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// The report of a run that must have found a difference.
    #[track_caller]
    pub fn failed(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (1, ""));
        self.stdout
    }

    /// The output of a run that must have gone well.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(arguments).write_stdin(input.as_ref()).output().unwrap().into()
}

#[track_caller]
pub fn solve(input: impl AsRef<[u8]>) -> String {
    run(&[], input).clean()
}

pub fn check(input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Run {
    check_with(&[], input, output)
}

pub fn check_with(options: &[&str], input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moje wyjście.txt");
    fs::write(&path, output).unwrap();
    run(&[&["--check", path.to_str().unwrap()], options].concat(), input)
}

/// Feeds `start` and then `filler` without end, so the program has to stop reading by itself.
pub fn run_endless(arguments: &[&str], start: &str, filler: &str) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let block = filler.repeat(4096);
    let mut feed = || -> io::Result<()> {
        stdin.write_all(start.as_bytes())?;
        (0..10_000).try_for_each(|_| stdin.write_all(block.as_bytes()))
    };
    assert!(feed().is_err(), "the program kept reading");
    child.wait_with_output().unwrap().into()
}

pub fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/hangman-judge").join(name)
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(fixture_path(name)).unwrap()
}

/// The text in UTF-16, without a byte order mark unless it starts with one.
pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
