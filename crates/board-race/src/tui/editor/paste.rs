//! What a pasted text does: one line is typed, and several lines in a deck become cards.

use termio::lang::Lang;
use termio::screen::Key;
use termio::tr;

use super::command::Command;
use super::forms;
use super::page::Page;
use super::question::AnswerKind;
use super::state::{Editor, Overlay};
use race_core::board::place::Place;
use race_import::{Delimiter, Error, Options, Reading};
use race_words as words;

impl Editor {
    pub fn paste(&mut self, text: &str) {
        let is_several_lines = text.trim().contains(['\n', '\r']);
        let list = match &self.overlay {
            None if !self.is_on_a_text() => self.open_cards(),
            Some(Overlay::Prompt(prompt)) if is_several_lines && prompt.is_empty() => {
                match &prompt.question.expects {
                    AnswerKind::Cards { list, .. } => Some(list.clone()),
                    _ => None,
                }
            }
            _ => None,
        };
        if let Some(list) = list {
            self.overlay = None;
            return self.paste_cards(list, text);
        }
        if self.overlay.is_none() && self.is_on_a_text() {
            self.press(Key::Enter);
        }
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            prompt.paste(text, self.messages);
        }
    }

    /// Lines with nothing to check are added at once.
    fn paste_cards(&mut self, list: Place, text: &str) {
        let m = self.messages;
        let commands = match readings(text, m.lang()) {
            Ok(all) if all.len() == 1 && is_certain(&all[0]) => forms::adding(&list, &all[0], m),
            Ok(all) => vec![Command::Open(Page::Import(list, all.into()))],
            Err(error) => {
                let refusal = words::import::refusal(&error, &tr!(m, "editor-pasted-text"), m);
                vec![Command::Open(Page::Message(tr!(m, "editor-not-imported"), refusal))]
            }
        };
        self.perform(commands);
    }
}

/// Whether every line became a card, with no guess about the right answers.
fn is_certain(reading: &Reading) -> bool {
    reading.left_out.is_empty() && reading.header_row.is_none() && reading.doubt.is_none()
}

/// Cells from a spreadsheet come with tabs. Any other separator may just be a part of a task.
fn readings(text: &str, lang: Lang) -> Result<Vec<Reading>, Error> {
    // Terminals send the line breaks of a pasted text as carriage returns.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let read = |delimiter| {
        let options =
            Options { delimiter, encoding: Some(encoding_rs::UTF_8), ..Options::default() };
        match race_import::read(text.as_bytes(), &options, lang) {
            Err(Error::Ambiguous(readings)) => Ok(readings),
            outcome => outcome.map(|reading| vec![reading]),
        }
    };
    if text.contains('\t') {
        return read(Some(Delimiter::Tab));
    }
    let mut all = read(None)?;
    let mut as_tasks = read(Some(Delimiter::None)).unwrap_or_default();
    as_tasks.retain(|tasks| all.iter().all(|reading| reading.entries != tasks.entries));
    all.extend(as_tasks);
    Ok(all)
}
