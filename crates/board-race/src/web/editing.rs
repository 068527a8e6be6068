//! The boards that are open in the editor. The file is the truth: it is read before every change,
//! and written after it. Only what can be undone is kept here.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use anyhow::{Context, bail};
use race_app::editor::browser::{Change, EditorReply, Looking, OpenBoard, Outcome};
use race_app::naming;
use race_core::board::picture::Image;
use serde::Deserialize;
use termio::lang::Messages;
use termio::tr;

use crate::storage::library::Entry;
use crate::storage::pictures;
use crate::system::{self, lock};

/// So many boards keep their history.
const MOST_OPEN: usize = 12;

/// Each with its id, the one that was used last first.
#[derive(Debug, Default)]
pub struct OpenBoards(Mutex<VecDeque<(String, Arc<Slot>)>>);

/// Whoever changes a board's file holds this lock. It is empty until an editor opens the board.
type Slot = Mutex<Option<OpenBoard>>;

#[derive(Debug, Deserialize)]
pub struct EditorRequest {
    changes: Vec<Change>,
    /// A page that has been closed looks at nothing.
    looking: Option<Looking>,
    /// The version that the page shows, unless it wants another part of the editor.
    shown: Option<String>,
}

impl OpenBoards {
    /// Each board has a lock of its own, since tuning one can take seconds.
    fn slot(&self, entry: &Entry) -> Arc<Slot> {
        let mut all = lock(&self.0);
        let known = all.iter().position(|(id, _)| *id == entry.id).and_then(|at| all.remove(at));
        let (id, slot) = known.unwrap_or_else(|| (entry.id.clone(), Arc::default()));
        all.push_front((id, Arc::clone(&slot)));
        // One that is in use stays, or its board could get a second lock.
        while all.len() > MOST_OPEN
            && let Some(oldest) = all.iter().rposition(|(_, slot)| Arc::strong_count(slot) == 1)
        {
            all.remove(oldest);
        }
        slot
    }

    /// Adds an image for a board. An archive is written anew, so no edit may come between.
    pub fn store(&self, entry: &Entry, image: Image, messages: Messages) -> anyhow::Result<()> {
        let (path, slot) = (entry.own_file(messages)?, self.slot(entry));
        let _edits = lock(&slot);
        pictures::store(path, &[image].into_iter().collect()).with_context(|| {
            tr!(messages, "pictures-not-stored", file = path.display().to_string())
        })
    }

    /// Changes the name in a board's file, with no edit between the reading and the writing.
    pub fn rename(&self, entry: &Entry, name: &str, messages: Messages) -> anyhow::Result<()> {
        let slot = self.slot(entry);
        let _edits = lock(&slot);
        let text = naming::reworded(entry.read(messages)?.text, name, messages);
        entry.write(&text.map_err(anyhow::Error::msg)?, messages)
    }

    pub fn serve(
        &self,
        entry: &Entry,
        EditorRequest { changes, looking, shown }: EditorRequest,
        messages: Messages,
    ) -> anyhow::Result<EditorReply> {
        let (path, slot) = (entry.own_file(messages)?.to_owned(), self.slot(entry));
        let mut open = lock(&slot);
        let text = entry.read(messages)?.text;
        let board = open.get_or_insert_with(|| {
            OpenBoard::new(text.clone(), move |reading| pictures::add_to(reading, &path))
        });
        if board.text() != text {
            board.reload(text);
        }

        let before = board.version();
        let (outcomes, trouble) = match save(board, changes, entry, messages) {
            Ok(outcomes) => (outcomes, None),
            Err(error) => (Vec::new(), Some(system::describe(&error, messages))),
        };
        let is_shown = outcomes.is_empty() && shown.as_ref() == Some(&before);
        let view = looking.filter(|_| !is_shown).map(|looking| board.view(&looking, messages));
        Ok(EditorReply { before, outcomes, trouble, view })
    }
}

/// Makes the changes and writes the file, or leaves both the board and the file as they were.
fn save(
    board: &mut OpenBoard,
    changes: Vec<Change>,
    entry: &Entry,
    messages: Messages,
) -> anyhow::Result<Vec<Outcome>> {
    if changes.is_empty() {
        return Ok(Vec::new());
    }
    let mut changed = board.clone();
    let outcomes = changed.apply(changes, messages);
    if changed.text() != board.text() {
        // Tuning takes long enough for another program to write in the meantime.
        if entry.read(messages)?.text != board.text() {
            bail!(tr!(messages, "page-edit-changed-elsewhere"));
        }
        entry.write(changed.text(), messages)?;
    }
    *board = changed;
    Ok(outcomes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::english;

    #[test]
    fn a_busy_board_holds_up_no_other_and_keeps_its_lock() {
        let (folder, boards) = (tempfile::tempdir().unwrap(), OpenBoards::default());
        let entry = |number: usize| {
            let path = folder.path().join(format!("{number}.toml"));
            std::fs::write(&path, "finish = 9").unwrap();
            Entry::of_file(&path)
        };
        let busy = boards.slot(&entry(0));
        let _tuning = lock(&busy);
        for number in 1..=MOST_OPEN {
            let request = EditorRequest { changes: Vec::new(), looking: None, shown: None };
            boards.serve(&entry(number), request, english()).unwrap();
        }
        assert!(boards.slot(&entry(0)).try_lock().is_err());
        assert_eq!(lock(&boards.0).len(), MOST_OPEN);
    }
}
