//! `board-race print`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context;
use termio::lang::Messages;
use termio::{exit, tr};

use crate::check::limits;
use crate::cli::board_file::BoardFile;
use crate::cli::print::{self, Replace};
use crate::cli::{PROGRAM, output};

const EXAMPLES: &str = "\
Examples:
  board-race print goose                      Write goose.svg
  board-race print my-board.toml -o class.svg --lang pl
  board-race print goose | rsvg-convert -f pdf > goose.pdf

A long legend, and cards to cut out, go to FILE-2.svg and so on.";

/// Draw a board of up to 200 fields on an A4 page, to print and play on
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A board file, or the name of a built-in board
    board: PathBuf,
    /// The file to write [default: NAME.svg, or redirected output if one page is enough]
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let file = BoardFile::find(&arguments.board, limits::FILE_MIB, messages)?;
    let board = file.board(messages)?;
    let pages = print::pages(&board, messages).context(file.path.display().to_string())?;
    if let Some(path) = arguments.output {
        let written = print::write(&pages, &path, Replace::AnySvg, messages)?;
        // After `-o /dev/stdout`, a report would spoil the picture.
        return if path.is_file() { output::print(&report(&written, messages)) } else { Ok(()) };
    }

    let is_piped = !io::stdout().is_terminal();
    if is_piped && let [page] = &pages[..] {
        return output::print(page.trim_end());
    }
    let path = Path::new(file.path.file_stem().unwrap_or_default()).with_added_extension("svg");
    let report = report(&print::write(&pages, &path, Replace::OwnPage, messages)?, messages);
    if is_piped {
        // Whatever reads the pipe expects a picture, so the news goes to the person instead.
        exit::warn(PROGRAM, format_args!("{}\n{report}", tr!(messages, "print-not-piped")));
        return Ok(());
    }
    output::print(&report)
}

fn report(written: &[PathBuf], messages: Messages) -> String {
    let files: Vec<String> = written.iter().map(|path| path.display().to_string()).collect();
    tr!(messages, "print-written", pages = files.len(), files = files.join(", "))
}
