//! `board-race print`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context;
use termio::lang::Messages;
use termio::{exit, tr};

use crate::board::limits;
use crate::picture;
use crate::storage::board_file::BoardFile;
use crate::storage::pages::{self, FirstPage};
use crate::system::PROGRAM;
use crate::terminal::stdout;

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
    /// The file to write, or - for standard output [default: NAME.svg, or redirected output]
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let file = BoardFile::find(&arguments.board, limits::FILE_MIB, messages)?;
    let board = file.board(messages)?;
    let pages = picture::pages(&board, messages).context(file.path.display().to_string())?;
    let default = Path::new(file.path.file_stem().unwrap_or_default()).with_added_extension("svg");
    let (path, first) = match arguments.output {
        Some(path) if path != Path::new("-") => (path, FirstPage::ReplacesAny),
        None if io::stdout().is_terminal() => (default, FirstPage::ReplacesOwn),
        _ => (default, FirstPage::LeftOut),
    };
    let written = pages::write(&pages, &path, first, messages)?;
    let files: Vec<String> = written.iter().map(|path| path.display().to_string()).collect();
    let (count, files) = (files.len(), files.join(", "));
    match first {
        FirstPage::LeftOut => {
            if count > 0 {
                // Whatever reads the pipe expects a picture, so this goes to the person instead.
                exit::warn(PROGRAM, tr!(messages, "print-not-piped", files = files));
            }
            stdout::print(pages[0].trim_end())
        }
        // After `-o /dev/stdout`, a report would spoil the picture.
        _ if !path.is_file() => Ok(()),
        _ => stdout::print(&tr!(messages, "print-written", pages = count, files = files)),
    }
}
