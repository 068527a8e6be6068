//! The full-screen interface.

mod boards;
mod dialog;
pub mod editor;
pub mod menu;
mod pager;
mod picker;
pub mod play;
mod players;
mod screen;
mod shelf;

#[cfg(test)]
mod tests;

use std::path::Path;

use ratatui::layout::Size;
use termio::lang::Messages;
use termio::screen::Terminal;
use termio::tr;

use crate::storage::saves::Shelf;
use crate::table::setup::Setup;
use crate::terminal::stdout;
use boards::{BoardList, Purpose};
use players::{PlayersForm, Verdict};
pub use screen::Parent;
use screen::Screen;
use shelf::ShelfList;

/// The smallest window in which every screen can be used.
const MINIMUM: Size = Size::new(60, 20);

/// What is left to say when a screen closes, such as where the game was saved.
pub type Farewell = Option<String>;

/// Takes over the terminal.
fn open(messages: Messages) -> anyhow::Result<Terminal> {
    let notice = tr!(messages, "too-small", columns = MINIMUM.width, rows = MINIMUM.height);
    Ok(Terminal::open(MINIMUM, notice)?)
}

/// Runs screens on the terminal, and prints their farewell once it is restored.
pub fn full_screen(
    messages: Messages,
    screens: impl FnOnce(&mut Terminal) -> anyhow::Result<Farewell>,
) -> anyhow::Result<()> {
    let farewell = screens(&mut open(messages)?)?;
    // A terminal that has closed is a normal way out, and not an error.
    let _ = farewell.map(|farewell| stdout::print(&farewell));
    Ok(())
}

/// Asks for what the setup lacks, and plays the game.
pub fn new_game(
    terminal: &mut Terminal,
    setup: &Setup,
    parent: Parent,
    messages: Messages,
) -> anyhow::Result<Farewell> {
    let mut list = None;
    let mut form = PlayersForm::new(setup, messages);
    loop {
        let board = setup.board.clone().or_else(|| {
            let list = list.get_or_insert_with(|| BoardList::new(Purpose::Play, parent, messages));
            list.run(terminal)??.board
        });
        let Some(board) = board else { return Ok(None) };
        let verdict = match (setup.names.clone(), setup.dice) {
            (Some(names), Some(dice)) => Some(Verdict::Start(names, dice)),
            _ => form.for_board(&board).run(terminal),
        };
        match verdict {
            Some(Verdict::Start(names, dice)) => {
                return Ok(play::run(terminal, setup.start(board, names, dice)?, messages));
            }
            Some(Verdict::Back) => {}
            None => return Ok(None),
        }
    }
}

/// Runs the editor, and says so if it had to leave unsaved work behind.
pub fn edit(terminal: &mut Terminal, path: &Path, messages: Messages) -> anyhow::Result<Farewell> {
    editor::run(terminal, path, messages)?;
    let file = path.display().to_string();
    Ok(editor::has_recovery_copy(path).then(|| tr!(messages, "editor-work-kept", file = file)))
}

/// Offers the unfinished games, and plays the chosen one.
pub fn resume_game(
    terminal: &mut Terminal,
    parent: Parent,
    messages: Messages,
) -> anyhow::Result<Farewell> {
    let chosen = ShelfList::new(Shelf::read(messages)?, parent, messages).run(terminal).flatten();
    Ok(chosen.and_then(|session| play::run(terminal, session, messages)))
}
