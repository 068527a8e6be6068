//! `board-race`, with no command.

use anyhow::bail;
use termio::lang::Messages;
use termio::{screen, tr};

use crate::cli::ui;

pub fn run(messages: Messages) -> anyhow::Result<()> {
    if !screen::is_terminal() {
        bail!(tr!(messages, "menu-needs-terminal"));
    }
    ui::full_screen(messages, |terminal| Ok(ui::menu::run(terminal, messages)))
}
