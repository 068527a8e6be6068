//! What a key or a row of a form can bring about.

use std::path::PathBuf;

use super::file::SaveTarget;
use super::page::Page;
use super::question::Question;
use crate::board::draft::ActionDraft;
use crate::board::place::{Key, Part};
use crate::edit::Edit;

#[derive(Debug, Clone)]
pub enum Command {
    Edit(Edit),
    Open(Page),
    /// Closes the page on top.
    Back,
    /// Closes every page, and puts the cursor on a field.
    GoTo(u16),
    Ask(Question),
    PickTarget(TargetPick),
    Request(Request),
}

/// What the editor cannot do by itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Save,
    SaveAs(PathBuf),
    /// Saves over whatever is there.
    Overwrite(SaveTarget),
    TryOut,
    Leave,
}

/// A jump whose target is to be picked on the board.
#[derive(Debug, Clone, Copy)]
pub struct TargetPick {
    /// A field, a card or an opening.
    pub part: Part,
    /// What a field or a card does besides. Its `goto` is where picking starts.
    pub action: ActionDraft,
}

impl TargetPick {
    pub fn origin(self) -> i64 {
        self.part.field().unwrap_or(0)
    }

    pub fn edit(self, target: u16) -> Edit {
        match self.part {
            Part::Opening(_) => Edit::Number(self.part.key(Key::Goto), target.into()),
            part => Edit::Action(part, ActionDraft { goto: Some(target.into()), ..self.action }),
        }
    }
}
