//! `board-race pack`

use std::path::PathBuf;

use race_core::board::limits;
use race_image::archive::{ENDING, pack};
use termio::lang::Messages;
use termio::tr;

use super::output::write_file;
use crate::storage::board_file::BoardFile;
use crate::terminal::stdout;

/// Put a board and its pictures into one file, to send to somebody
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  board-race pack animals.toml\n  board-race play animals.boardrace"
)]
pub struct Arguments {
    /// A .toml or .boardrace file, or the name of a built-in board or of one of your own
    #[arg(value_name = "BOARD")]
    board: PathBuf,
    /// The file to write [default: the board's name with .boardrace]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(Arguments { board, output, force }: Arguments, m: Messages) -> anyhow::Result<()> {
    let file = BoardFile::find(&board, limits::FILE_MIB, m)?;
    let count = file.board(m)?.images.images().len();
    let usual = || PathBuf::from(file.path.file_name().unwrap_or_default()).with_extension(ENDING);
    let path = output.unwrap_or_else(usual);
    let (text, images) = file.portable();
    write_file(&path, &pack(text.as_bytes(), &images)?, force, m)?;
    stdout::print(&tr!(m, "pack-done", file = path.display().to_string(), count = count))
}
