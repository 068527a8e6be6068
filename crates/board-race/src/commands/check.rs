//! `board-race check`

use std::path::{Path, PathBuf};

use anyhow::bail;
use termio::exit::{self, Status};
use termio::lang::Messages;
use termio::tr;

use crate::storage::board_file::BoardFile;
use crate::terminal::stdout;
use race_core::board::limits;

/// List the problems of boards; the status is 1 if any is an error
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  board-race check my-board.toml\n  board-race check boards/*.toml"
)]
pub struct Arguments {
    /// Files (.toml or .boardrace), or names of built-in boards or of your own
    #[arg(required = true, value_name = "BOARD")]
    boards: Vec<PathBuf>,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<Status> {
    let mut status = Status::Done;
    let mut unreadable = Vec::new();
    for named in &arguments.boards {
        match read(named, messages) {
            Ok(file) if report(&file, messages)? > 0 => status = Status::CheckFailed,
            Ok(_) => {}
            Err(error) => unreadable.push(error.to_string()),
        }
    }
    if !unreadable.is_empty() {
        bail!(unreadable.join("\n"));
    }
    Ok(status)
}

fn read(named: &Path, messages: Messages) -> anyhow::Result<BoardFile> {
    let file = BoardFile::find(named, limits::FILE_MIB, messages)?;
    file.refuse_a_save(messages)?;
    Ok(file)
}

/// Prints a board's problems, and gives the number of errors.
fn report(file: &BoardFile, messages: Messages) -> anyhow::Result<usize> {
    let name = file.path.display().to_string();
    let problems = file.reading().validate().problems;
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let printed = stdout::print(&if problems.is_empty() {
        tr!(messages, "check-clean", file = name)
    } else {
        let warnings = problems.len() - errors;
        let summary =
            tr!(messages, "check-summary", file = name, errors = errors, warnings = warnings);
        format!("{}\n\n{summary}", file.report(&problems, messages))
    });
    match printed {
        // The status still has to speak for every board.
        Err(error) if !exit::is_closed_pipe(&error) => Err(error),
        _ => Ok(errors),
    }
}
