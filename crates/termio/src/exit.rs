//! How a program ends: status 0 is success, 1 is a failed check, and 2 is an error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::text;
#[cfg(feature = "language")]
use crate::{arguments::translated::language, lang::CATALOG, tr, window};

/// The result of a run that met no error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The job is done.
    Done,
    /// A check found a fault in what it was given.
    CheckFailed,
}

/// Turns the result of a run into its exit code, and reports an error on stderr.
///
/// A closed pipe is no error: the reader has all it wanted.
pub fn finish(program: &str, result: anyhow::Result<Status>) -> ExitCode {
    match result {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::CheckFailed) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(program, format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// As [`finish`], but a window that would close with the game stays open for an error to be read.
#[cfg(feature = "language")]
pub fn finish_game(program: &str, result: anyhow::Result<Status>) -> ExitCode {
    let code = finish(program, result);
    if code != ExitCode::SUCCESS {
        let lang = language(&std::env::args_os().collect::<Vec<_>>());
        window::keep_open(|| tr!(CATALOG.messages(lang), "press-enter"));
    }
    code
}

/// Writes a message to stderr, with its lines kept and other control characters made harmless.
pub fn warn(program: &str, message: impl Display) {
    let message = text::printable_lines(&message.to_string());
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{program}: {message}");
}

/// Whether the error is that the reader of the output has gone.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    // What a Windows pipe gives once its other end is disconnected. Rust has no kind for it.
    const PIPE_NOT_CONNECTED: i32 = 233;
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| {
        cause.kind() == io::ErrorKind::BrokenPipe
            || (cfg!(windows) && cause.raw_os_error() == Some(PIPE_NOT_CONNECTED))
    })
}
