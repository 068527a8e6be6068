//! The full-screen interface.

pub mod editor;
mod pager;
mod picker;
pub mod play;

use ratatui::layout::Size;
use termio::lang::Messages;
use termio::screen::Terminal;
use termio::tr;

/// The smallest window in which every screen can be used.
const MINIMUM: Size = Size::new(60, 20);

/// Takes over the terminal.
pub fn open(messages: Messages) -> anyhow::Result<Terminal> {
    let notice = tr!(messages, "too-small", columns = MINIMUM.width, rows = MINIMUM.height);
    Ok(Terminal::open(MINIMUM, notice)?)
}
