mod decks;
mod fixes;
mod layout;
mod properties;
mod renumbering;

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::Key;

use super::{Document, Edit, Fragment};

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
    Edit::SetEffect(Place::of_field(field), Draft::default().with(Key::Goto, target))
}

fn clear(field: i64) -> Edit {
    Edit::Clear(Place::of_field(field))
}

fn add_card(field: i64) -> Edit {
    Edit::Push(Place::of_field(field).key(Key::Chance), vec![Fragment::default()])
}

fn add_opening(dice: &[i64], goto: i64) -> Edit {
    let opening = Draft::default().with(Key::OpeningDice, Value::list(dice.to_vec()));
    Edit::Push(
        Place::of_rule(Key::Opening),
        vec![Fragment::of(&opening.with(Key::OpeningGoto, goto))],
    )
}
