//! Running a command once, within limits of time, memory and output.
//!
//! Standard input and output are unnamed temporary files, as on a contest's judge. Unlike a pipe,
//! a file never blocks, whatever the command leaves unread or keeps open.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, anyhow, ensure};

use super::excerpt::Capture;
use super::interrupt;
use super::process_tree::ProcessTree;
use super::usage::Usage;

const POLL_INTERVAL: Duration = Duration::from_micros(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Success,
    Crash(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// A finished run. None of its processes is left.
pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    /// Positioned at its start.
    pub stdout: File,
    pub stderr: Capture,
}

pub fn run(mut command: Command, input: &str, limits: Limits) -> anyhow::Result<Run> {
    let mut stdout = temporary_file("")?;
    let (stderr, stderr_pipe) = Capture::start().context("cannot make a pipe")?;
    command.stdin(temporary_file(input)?).stdout(stdout.try_clone()?).stderr(stderr_pipe);

    let mut tree = ProcessTree::spawn(&mut command)
        .map_err(|error| start_error(command.get_program(), &error))?;
    let exit = loop {
        let status = tree.poll().context("cannot wait for the solution")?;
        ensure!(interrupt::received().is_none(), "it was interrupted");
        if tree.usage.peak_memory > limits.memory_bytes {
            break Exit::MemoryLimit;
        } else if stdout.metadata()?.len() > limits.output_bytes {
            break Exit::OutputLimit;
        } else if let Some(status) = status {
            break if status.success() { Exit::Success } else { Exit::Crash(status) };
        } else if tree.usage.time() > limits.time {
            break Exit::TimeLimit;
        }
        thread::sleep(POLL_INTERVAL);
    };
    let usage = tree.usage;
    drop(tree);

    stdout.rewind()?;
    Ok(Run { exit, usage, stdout, stderr })
}

fn temporary_file(content: &str) -> anyhow::Result<File> {
    let create = || -> io::Result<File> {
        let mut file = tempfile::tempfile()?;
        file.write_all(content.as_bytes())?;
        file.rewind()?;
        Ok(file)
    };
    create()
        .with_context(|| format!("cannot write a temporary file in {}", env::temp_dir().display()))
}

fn start_error(program: &OsStr, error: &io::Error) -> anyhow::Error {
    let (path, name) = (Path::new(program), program.display().to_string());
    let is_bare_name = path.file_name() == Some(program);
    let hint = match (error.kind(), path.is_file()) {
        (ErrorKind::NotFound, true) if is_bare_name => {
            format!(
                "\nFor a program in this folder, write ./{name}\n\
                 For source code, name its interpreter: -- python3 solution.py"
            )
        }
        (ErrorKind::NotFound, false) if name.contains(' ') => {
            "\nNo shell is used: give the program and its arguments as separate words.".into()
        }
        (ErrorKind::NotFound, true) if cfg!(unix) => {
            "\nThe file is there, so its interpreter is not: check its #! line, also for CRLF."
                .into()
        }
        (ErrorKind::PermissionDenied, true) if cfg!(unix) => {
            let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
            format!(
                "\nIf it is a program, make it executable: chmod +x {word}\n\
                 If it is source code, compile it, or name its interpreter: -- python3 solution.py"
            )
        }
        (_, true) => "\nCompile it first, or name its interpreter: -- python3 solution.py".into(),
        (_, false) => String::new(),
    };
    anyhow!("cannot start {name}: {error}{hint}")
}
