//! `board-race`, with no command.

use anyhow::bail;
use termio::lang::Messages;
use termio::screen::{self, Terminal};
use termio::tr;

use super::{play, web};
use crate::tui::menu::BrowserGame;
use crate::tui::{self, ExitMessage};

pub fn run(messages: Messages) -> anyhow::Result<()> {
    if !screen::is_terminal() {
        bail!(tr!(messages, "menu-needs-terminal"));
    }
    if !screen::can_draw() {
        return play::run(play::Arguments::default(), messages);
    }
    screens_then_browser(messages, |terminal, browser| tui::menu::run(terminal, browser, messages))
}

/// Shows some screens, and then goes on in the browser if they ask for it.
pub fn screens_then_browser(
    messages: Messages,
    screens: impl FnOnce(&mut Terminal, &mut Option<BrowserGame>) -> anyhow::Result<ExitMessage>,
) -> anyhow::Result<()> {
    let mut browser = None;
    tui::full_screen(messages, |terminal| screens(terminal, &mut browser))?;
    browser.map_or(Ok(()), |game| web::run(game.into(), messages))
}
