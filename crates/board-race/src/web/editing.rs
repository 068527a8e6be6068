//! The boards that are open in the editor. The file is the truth: it is read before every change,
//! and written after it. Only what can be undone is kept here.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::bail;
use race_app::editor::browser::{Change, EditorReply, Looking, OpenBoard, Outcome};
use race_app::naming;
use race_core::board::picture::Album;
use serde::Deserialize;
use termio::lang::Messages;
use termio::tr;

use crate::storage::library::Entry;
use crate::storage::pictures;

/// So many boards keep their history.
const MOST_OPEN: usize = 12;

/// Each with its id, the one that was used last first.
#[derive(Debug, Default)]
pub struct OpenBoards(Mutex<VecDeque<(String, OpenBoard)>>);

#[derive(Debug, Deserialize)]
pub struct EditorRequest {
    changes: Vec<Change>,
    /// A page that has been closed looks at nothing.
    looking: Option<Looking>,
    /// The version that the page shows, unless it wants another part of the editor.
    shown: Option<String>,
}

impl OpenBoards {
    /// Adds images for the board at `path`. An archive is written anew, so no edit may come between.
    pub fn store(&self, path: &Path, images: &Album) -> io::Result<()> {
        let _edits = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pictures::store(path, images)
    }

    /// Changes the name in a board's file, with no edit between the reading and the writing.
    pub fn rename(&self, entry: &Entry, name: &str, messages: Messages) -> anyhow::Result<()> {
        let _edits = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let text = naming::reworded(entry.read(messages)?.text, name, messages);
        entry.write(&text.map_err(anyhow::Error::msg)?, messages)
    }

    pub fn serve(
        &self,
        entry: &Entry,
        EditorRequest { changes, looking, shown }: EditorRequest,
        messages: Messages,
    ) -> anyhow::Result<EditorReply> {
        let Some(path) = entry.file().map(Path::to_owned) else {
            bail!(tr!(messages, "library-built-in"));
        };
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let text = entry.read(messages)?.text;
        let known = all.iter().position(|(id, _)| *id == entry.id).and_then(|at| all.remove(at));
        all.truncate(MOST_OPEN - 1);
        let open = known.unwrap_or_else(|| {
            (
                entry.id.clone(),
                OpenBoard::new(text.clone(), move |reading| pictures::add_to(reading, &path)),
            )
        });
        let (_, board) = all.push_front_mut(open);
        if board.text() != text {
            board.reload(text);
        }

        let before = board.version();
        let (outcomes, trouble) = match save(board, changes, entry, messages) {
            Ok(outcomes) => (outcomes, None),
            Err(error) => (Vec::new(), Some(format!("{error:#}"))),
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
