//! Files that could not be used, shown until the player goes on or quits.

use ratatui::Frame;
use termio::lang::Messages;
use termio::tr;

use super::display::Screen;
use super::hints::{self, Hint};
use super::style;
use crate::keymap::{Keymap, Shortcut};
use crate::store::StoreError;
use crate::words;

pub struct ErrorDialog<'a> {
    pub errors: &'a [StoreError],
    pub keymap: Keymap,
}

impl ErrorDialog<'_> {
    fn texts(&self, messages: Messages) -> Vec<String> {
        let mut texts: Vec<_> =
            self.errors.iter().map(|error| words::error(error, messages)).collect();
        texts.dedup();
        if self.errors.iter().any(StoreError::is_about_settings) {
            texts.push(tr!(messages, "keys-not-remembered"));
        }
        texts
    }

    fn hints(&self, messages: Messages) -> [Hint; 2] {
        [
            ("Enter".into(), tr!(messages, "key-continue")),
            (self.keymap.label(Shortcut::QUIT), tr!(messages, "key-quit")),
        ]
    }
}

impl Screen for ErrorDialog<'_> {
    fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let text = self.texts(messages).join("\n\n");
        style::notice(frame, &tr!(messages, "trouble"), &text, &self.hints(messages));
    }

    fn describe(&self, messages: Messages) -> Vec<String> {
        [self.texts(messages), vec![hints::sentence(&self.hints(messages))]].concat()
    }
}
