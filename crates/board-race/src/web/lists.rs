//! The lists of questions that the host gave last. They are kept in memory only.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Mutex;

use race_import::List;
use serde::Serialize;
use termio::lang::Messages;
use termio::text::printable;

use crate::storage::question_file;
use crate::system::lock;

/// One for each of a few tabs. A list may be large.
const MOST_LISTS: usize = 4;

#[derive(Debug, Default)]
pub struct Lists(Mutex<VecDeque<HeldList>>);

#[derive(Debug, Clone, Serialize)]
pub struct HeldList {
    /// It follows from the content, so a page can tell whether its choices were made for this list.
    pub id: String,
    /// That of its file.
    pub name: String,
    topic: Option<String>,
    #[serde(skip)]
    pub list: List,
}

impl HeldList {
    pub fn new(name: &str, bytes: Vec<u8>, messages: Messages) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self {
            id: format!("{:016x}", hasher.finish()),
            name: printable(name),
            topic: question_file::topic(Path::new(name)),
            list: List::new(bytes, messages.lang()),
        }
    }
}

impl Lists {
    /// The oldest list makes room for it.
    pub fn add(&self, new: HeldList) {
        let mut lists = lock(&self.0);
        lists.retain(|held| held.id != new.id);
        lists.push_front(new);
        lists.truncate(MOST_LISTS);
    }

    /// Gives the list's id.
    pub fn add_file(&self, path: &Path, messages: Messages) -> anyhow::Result<String> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let held = HeldList::new(&name, question_file::bytes(path, messages)?, messages);
        let id = held.id.clone();
        self.add(held);
        Ok(id)
    }

    pub fn find(&self, id: &str) -> Option<HeldList> {
        lock(&self.0).iter().find(|held| held.id == id).cloned()
    }
}
