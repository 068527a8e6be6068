mod fixes;
mod layout;
mod properties;
mod renumbering;

use super::{Document, Edit};
use crate::board::draft::ActionDraft;
use crate::board::place::Part;

/// The text after some edits. On the way it checks that they can be undone and redone exactly.
#[track_caller]
fn edited(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut document = Document::new(text.to_owned());
    for edit in edits {
        document.edit(edit).unwrap();
    }
    let result = document.text().to_owned();
    while document.undo().is_some() {}
    assert_eq!(document.text(), text);
    while document.redo().is_some() {}
    assert_eq!(document.text(), result);
    result
}

fn goto(field: i64, target: i64) -> Edit {
    Edit::Action(Part::Field(field), ActionDraft { goto: Some(target), ..ActionDraft::default() })
}

fn clear(field: i64) -> Edit {
    Edit::Clear(Part::Field(field).whole())
}
