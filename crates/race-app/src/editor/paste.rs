//! Turns pasted lines into cards.

use race_core::board::place::Place;
use race_import::{Delimiter, Options, Reading};
use termio::lang::Messages;
use termio::tr;

use super::command::Command;
use super::forms;
use super::page::Page;
use super::state::Editor;
use crate::lesson::read_questions;

impl Editor {
    /// Adds the lines to a list of cards. If there is anything to check, they are shown first.
    pub fn paste_cards(&mut self, list: Place, text: &str) {
        let m = self.messages;
        let commands = match readings(text, m) {
            Ok(all) if all.len() == 1 && is_certain(&all[0]) => forms::adding(&list, &all[0], m),
            Ok(all) => vec![Command::Open(Page::Import(list, all.into()))],
            Err(refusal) => {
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
fn readings(text: &str, m: Messages) -> Result<Vec<Reading>, String> {
    // Terminals send the line breaks of a pasted text as carriage returns.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let read = |delimiter| {
        let options =
            Options { delimiter, encoding: Some(encoding_rs::UTF_8), ..Options::default() };
        read_questions(text.as_bytes(), &tr!(m, "editor-pasted-text"), &options, m)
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
