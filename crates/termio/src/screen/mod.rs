//! Full-screen programs: the guarded [`Terminal`], its input, and the pieces of a common look.

mod key;
mod modes;
mod reader;
mod repeat;
#[cfg(unix)]
mod signals;
mod terminal;
mod text_field;
pub mod theme;
pub mod widgets;

pub use key::Key;
pub use repeat::{DOUBLE_PRESS, RepeatGuard};
pub use terminal::{Input, Terminal, can_draw, is_terminal};
pub use text_field::TextField;
