//! Asking before a screen's print replaces an earlier one, which may be for other paper.

use std::path::Path;

use ratatui::Frame;
use termio::lang::Messages;
use termio::screen::Input;
use termio::tr;

use super::dialog;
use super::screen::Screen;
use super::window::Window;
use crate::storage::pages::Output;

/// Whether to go on and print to `path`. It asks only if an earlier print is there.
pub fn confirm(window: &mut Window, path: &Path, messages: Messages) -> bool {
    let question = tr!(messages, "print-ask-replace", file = path.display().to_string());
    !Output::pdf(path).is_earlier_print()
        || Confirmation { question, messages }.run(window) == Some(true)
}

struct Confirmation {
    question: String,
    messages: Messages,
}

impl Screen for Confirmation {
    type Answer = bool;

    fn draw(&self, frame: &mut Frame<'_>) {
        dialog::draw_question(frame, &self.question, self.messages);
    }

    fn handle(&mut self, input: Input) -> Option<bool> {
        let Input::Key(key, _) = input else { return None };
        dialog::confirms(key)
    }
}
