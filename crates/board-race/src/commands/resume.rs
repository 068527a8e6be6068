//! `board-race resume`

use std::path::{Path, PathBuf};

use termio::lang::Messages;
use termio::screen;

use crate::line::{self, Console};
use crate::storage::autosave::SavedSession;
use crate::tui;

/// Go on with a saved game
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  board-race resume\n  board-race resume sunday.toml --plain")]
pub struct Arguments {
    /// The save to go on with and to keep up to date [default: choose among the unfinished games]
    save: Option<PathBuf>,
    /// Play line by line, with no escape codes
    #[arg(long)]
    plain: bool,
}

impl Arguments {
    pub fn for_save(save: &Path) -> Self {
        Self { save: Some(save.to_owned()), plain: false }
    }
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let named = arguments.save.map(|path| SavedSession::resume(&path, messages)).transpose()?;
    if !arguments.plain && screen::can_draw() {
        return tui::full_screen(messages, |terminal| match named {
            Some(session) => tui::play::run(terminal, session, messages),
            None => tui::resume_game(terminal, tui::Parent::Shell, messages),
        });
    }
    let mut console = Console::new(messages);
    let session = if named.is_some() { named } else { line::choose_saved(&mut console)? };
    session.map_or(Ok(()), |session| line::play(session, &mut console))
}
