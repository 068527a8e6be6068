//! The full-screen interface.

mod boards;
mod dialog;
mod editor;
pub mod menu;
mod pager;
mod picker;
pub mod play;
mod players;
mod print;
mod saved_games;
mod screen;
mod window;

#[cfg(test)]
mod tests;

use std::path::Path;

use race_app::setup::StartOptions;
use termio::lang::Messages;
use termio::tr;

use crate::storage::autosave::SavedSession;
use crate::storage::saves::SavedGames;
use crate::terminal::stdout;
use boards::{BoardList, Purpose};
use players::{FormAnswer, PlayersForm};
use saved_games::SavedGameList;
pub use screen::Parent;
use screen::Screen;
use window::Window;

/// What is left to say when a screen closes, such as where the game was saved.
pub type ExitMessage = Option<String>;

/// Runs screens on the terminal, and prints their last message once it is restored.
pub fn full_screen(
    messages: Messages,
    screens: impl FnOnce(&mut Window) -> anyhow::Result<ExitMessage>,
) -> anyhow::Result<()> {
    let exit_message = screens(&mut Window::open(messages)?)?;
    // A terminal that has closed is a normal way out, and not an error.
    let _ = exit_message.map(|exit_message| stdout::print(&exit_message));
    Ok(())
}

/// Asks for what the options leave open, and plays the game.
pub fn new_game(
    window: &mut Window,
    options: &StartOptions,
    parent: Parent,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let mut list = None;
    let mut form = PlayersForm::new(options, messages);
    loop {
        let board = options.board.clone().or_else(|| {
            let list = list.get_or_insert_with(|| BoardList::new(Purpose::Play, parent, messages));
            list.run(window)??.board
        });
        let Some(board) = board else { return Ok(None) };
        let answer = match (options.names.clone(), options.dice) {
            (Some(names), Some(dice)) => Some(FormAnswer::Start(
                options.seats(&names, messages).map_err(anyhow::Error::msg)?,
                dice,
            )),
            _ => form.for_board(&board).run(window),
        };
        match answer {
            Some(FormAnswer::Start(seats, dice)) => {
                let options = StartOptions { right: Some(form.right), ..options.clone() };
                let session = SavedSession::start(&options, board, &seats, dice)?;
                return play::run(window, session, messages);
            }
            Some(FormAnswer::Back) => {}
            None => return Ok(None),
        }
    }
}

/// Runs the editor, and says so if it had to leave unsaved work behind.
pub fn edit(window: &mut Window, path: &Path, messages: Messages) -> anyhow::Result<ExitMessage> {
    editor::run(window, path, messages)?;
    let file = path.display().to_string();
    Ok(editor::has_recovery_copy(path).then(|| tr!(messages, "editor-work-kept", file = file)))
}

/// Offers the unfinished games, and plays the chosen one.
pub fn resume_game(
    window: &mut Window,
    parent: Parent,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let chosen =
        SavedGameList::new(SavedGames::read(messages)?, parent, messages).run(window).flatten();
    chosen.map_or(Ok(None), |session| play::run(window, session, messages))
}
