//! Turns pasted lines, or a file of questions, into cards.

use std::rc::Rc;

use race_core::board::place::Place;
use race_import::Options;
use termio::tr;

use super::attempt::Attempt;
use super::command::Command;
use super::forms;
use super::page::Page;
use super::state::Editor;

impl Editor {
    /// Adds the lines to a list of cards. If there is anything to check, they are shown first.
    pub fn paste_cards(&mut self, cards: Place, text: &str) {
        let m = self.messages;
        match Attempt::pasted(text, m) {
            Ok(Attempt { outcome: Ok(reading), .. })
                if reading.left_out.is_empty() && reading.header_row.is_none() =>
            {
                self.perform(forms::adding(&cards, &reading, m));
            }
            attempt => self.show_import(cards, attempt),
        }
    }

    /// Shows what a list of questions has for a list of cards, or why it has nothing.
    pub fn show_import(&mut self, cards: Place, attempt: Result<Attempt, String>) {
        self.open(match attempt {
            Ok(attempt) => Page::Import(cards, Rc::new(attempt)),
            Err(refusal) => Page::Message(tr!(self.messages, "editor-not-imported"), refusal),
        });
    }

    /// Puts what other options make of the list in the place of the open page.
    pub(super) fn import_again(&mut self, cards: Place, last: &Attempt, options: Options) {
        let attempt = Attempt::new(last.name.clone(), last.list.clone(), options, self.messages);
        if attempt.is_ok() {
            self.perform(vec![Command::Back]);
        }
        self.show_import(cards, attempt);
    }
}
