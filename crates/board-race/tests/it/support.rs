//! A folder of its own for each test, and the program set up to run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;
#[cfg(unix)]
use termio::testing::{Launch, Pty};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_board-race");

/// A path from the root of the workspace.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The arguments of a command line in which none has a space.
pub fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The program's current folder and its data folder.
pub struct Home(TempDir);

/// What a run of the program did.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A home with one file in it.
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, content);
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The program, in English unless the arguments say otherwise.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.path()).args(arguments);
        command.env("XDG_DATA_HOME", self.path()).env("APPDATA", self.path());
        if !arguments.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    /// Starts the program in a pseudo-terminal, and waits until it shows some text.
    #[cfg(unix)]
    #[track_caller]
    pub fn start(&self, arguments: &[&str], shown: &str) -> Pty {
        let pty = Launch::new(PROGRAM, self.path()).args(arguments).spawn();
        pty.wait_for(shown);
        pty
    }

    /// Runs the program with this input.
    pub fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let Output { status, stdout, stderr } = command.write_stdin(input).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: status.code().unwrap(), stdout, stderr }
    }

    /// The output of a run that must succeed, and gets no input.
    #[track_caller]
    pub fn output(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments, "");
        assert_eq!(run.status, 0, "{}", run.stderr);
        run.stdout
    }

    /// Runs a command that must be refused, with a message that names the cause.
    #[track_caller]
    pub fn assert_refuses(&self, arguments: &[&str], cause: &str) {
        let run = self.run(arguments, "");
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.output(arguments)).unwrap()
    }
}
