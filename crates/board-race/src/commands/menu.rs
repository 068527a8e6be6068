//! `board-race`, with no command.

use anyhow::bail;
use termio::lang::Messages;
use termio::screen;
use termio::tr;

use super::{play, web};
use crate::tui;

pub fn run(messages: Messages) -> anyhow::Result<()> {
    if !screen::is_terminal() {
        bail!(tr!(messages, "menu-needs-terminal"));
    }
    if !screen::can_draw() {
        return play::run(play::Arguments::default(), messages);
    }
    let mut browser = None;
    tui::full_screen(messages, |terminal| tui::menu::run(terminal, &mut browser, messages))?;
    browser.map_or(Ok(()), |screen| web::run(screen.into(), messages))
}
