//! `web.toml` in the data folder: what only the page needs, kept apart from the saves.
//!
//! It lets a server that is started again go on with the same pages, seats and game.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};
use termio::store::{self, Lock};

use super::looks::Wardrobe;
use super::people::People;
use crate::system::data_dir;

const FORMAT: u32 = 1;
const FILE_MIB: u64 = 4;
/// A room that has not been used for so long is forgotten, and its tokens with it.
const KEPT_SECONDS: i64 = 12 * 60 * 60;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    format: u32,
    #[serde(default)]
    pub looks: Wardrobe,
    #[serde(default)]
    rooms: Vec<KeptRoom>,
}

/// The room of the server on one port.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRoom {
    pub port: u16,
    /// When it last changed, in seconds since 1970.
    pub used: i64,
    pub save: Option<PathBuf>,
    #[serde(flatten)]
    pub people: People,
}

pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

impl Memory {
    /// Reads the file, lets `change` at it, and writes it back. One that cannot be read is left as
    /// it is. The error names the file.
    pub fn update<T>(change: impl FnOnce(&mut Self) -> T) -> anyhow::Result<T> {
        let folder = data_dir()?;
        let path = folder.join("web.toml");
        let update = || {
            fs::create_dir_all(&folder)?;
            let _lock = Lock::wait(&folder.join("web.lock"))?;
            create_private(&path)?;
            let mut memory = Self::parse(&termio::text::read_file(&path, FILE_MIB)?)?;
            memory.forget_old_rooms(now());
            let outcome = change(&mut memory);
            store::write_atomically(&path, toml::to_string(&memory)?.as_bytes())?;
            anyhow::Ok(outcome)
        };
        update().with_context(|| path.display().to_string())
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        if text.is_empty() {
            return Ok(Self { format: FORMAT, ..Self::default() });
        }
        match toml::from_str::<Header>(text)?.format {
            FORMAT => Ok(toml::from_str(text)?),
            format => bail!("format = {format}"),
        }
    }

    fn forget_old_rooms(&mut self, now: i64) {
        self.rooms.retain(|room| now.saturating_sub(room.used) < KEPT_SECONDS);
    }

    pub fn room(&self, port: u16) -> Option<&KeptRoom> {
        self.rooms.iter().find(|room| room.port == port)
    }

    pub fn keep(&mut self, room: KeptRoom) {
        self.rooms.retain(|other| other.port != room.port);
        self.rooms.push(room);
    }
}

/// The file holds tokens, so only its owner may read it. Later writes keep its permissions.
fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race/web-format-1.toml");

    #[test]
    fn format_1_opens_whole_and_its_room_lasts_twelve_hours() {
        let text = fs::read_to_string(FORMAT_1).unwrap();
        let mut memory = Memory::parse(&text).unwrap();
        assert_eq!(toml::to_string(&memory).unwrap(), text);

        let KeptRoom { port, used, ref people, .. } = memory.rooms[0];
        assert!(people.holder("Jan").is_some());
        memory.forget_old_rooms(used + 11 * 3600);
        assert!(memory.room(port).is_some());
        memory.forget_old_rooms(used + 12 * 3600);
        assert!(memory.room(port).is_none());
    }
}
