//! `board-race`, with no command.

use anyhow::bail;
use termio::lang::Messages;
use termio::{screen, tr};

use crate::tui;

pub fn run(messages: Messages) -> anyhow::Result<()> {
    if !screen::is_terminal() {
        bail!(tr!(messages, "menu-needs-terminal"));
    }
    tui::full_screen(messages, |terminal| Ok(tui::menu::run(terminal, messages)))
}
