//! `board-race show`

use std::path::PathBuf;

use ratatui::layout::Size;
use termio::lang::Messages;

use crate::cli::track::{Geometry, Tile, Track};
use crate::cli::{board_file, output, words};

/// Draw a board or a saved game, with a legend
#[derive(Debug, clap::Args)]
pub struct Arguments {
    file: PathBuf,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let board = board_file::load(&arguments.file, messages)?;
    let geometry = Geometry::of(&board, Size::new(output::COLUMNS, 32));
    let track = Track { geometry, tile: |field| Tile::of(&board, field, messages), follow: 0 };
    output::print(&track.lines(u16::MAX).join("\n"))?;
    output::print(&words::legend(&board, output::COLUMNS.into(), messages).join("\n"))
}
