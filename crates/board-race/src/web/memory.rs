//! `web.toml` in the data folder: what only the page needs, kept apart from the saves.
//!
//! It lets a server that is started again go on with the same pages, seats and game.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use race_app::room::{ClassSettings, Looks, People, Room};
use serde::{Deserialize, Serialize};
use termio::store::{self, Lock};

use crate::storage::autosave::SavedSession;
use crate::system::data_dir;

/// Format 1 had no `games`.
const FORMAT: u32 = 2;
/// The looks of so many games are kept.
const MAX_GAMES: usize = 200;
const FILE_MIB: u64 = 4;
/// A room that has not been used for so long is forgotten, and its tokens with it.
const KEPT_SECONDS: i64 = 12 * 60 * 60;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    format: u32,
    #[serde(default)]
    pub looks: Looks,
    #[serde(default)]
    rooms: Vec<KeptRoom>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<KeptGame>,
}

/// The pawns of one saved game, which stay the same whatever its players pick in later games.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct KeptGame {
    save: PathBuf,
    /// The id of the board that it was started from.
    board: Option<String>,
    looks: Looks,
}

/// The room of the server on one port.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRoom {
    port: u16,
    /// When it last changed, in seconds since 1970.
    used: i64,
    pub save: Option<PathBuf>,
    pub class: Option<ClassSettings>,
    #[serde(flatten)]
    pub people: People,
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

impl Memory {
    /// Reads the file, applies `change`, and writes it back. A file that cannot be read is left as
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
            1..=FORMAT => Ok(Self { format: FORMAT, ..toml::from_str(text)? }),
            format => bail!("format = {format}"),
        }
    }

    fn forget_old_rooms(&mut self, now: i64) {
        self.rooms.retain(|room| now.saturating_sub(room.used) < KEPT_SECONDS);
    }

    pub fn room(&self, port: u16) -> Option<&KeptRoom> {
        self.rooms.iter().find(|room| room.port == port)
    }

    pub fn looks_in(&self, save: &Path) -> Option<&Looks> {
        self.games.iter().find(|game| game.save == save).map(|game| &game.looks)
    }

    pub fn board_of(&self, save: &Path) -> Option<String> {
        self.games.iter().find(|game| game.save == save)?.board.clone()
    }

    /// The ids of the boards that saved games were started from.
    pub fn boards(&self) -> Vec<String> {
        self.games.iter().filter_map(|game| game.board.clone()).collect()
    }

    /// Notes a room as it is now. What servers on other ports have noted stays.
    /// Until a rematch `has_file`, `save` is the game before it, whose looks must not change.
    pub fn keep(
        &mut self,
        port: u16,
        room: &Room<SavedSession>,
        people: People,
        save: Option<PathBuf>,
        has_file: bool,
        board: Option<String>,
    ) {
        // TOML holds only Unicode.
        let save = save.filter(|path| path.to_str().is_some());
        if let Ok(game) = room.game() {
            for seat in game.seats() {
                if let Some(look) = room.known_looks().get(&seat.name) {
                    self.looks.set(&seat.name, look);
                }
            }
            if let Some(save) = save.clone().filter(|_| has_file) {
                self.games.retain(|other| other.save != save);
                self.games.push(KeptGame { save, board, looks: game.named_looks() });
                self.games.drain(..self.games.len().saturating_sub(MAX_GAMES));
            }
        }
        self.rooms.retain(|other| other.port != port);
        let class = room.has_class().then(|| room.settings());
        self.rooms.push(KeptRoom { port, used: now(), save, class, people });
    }

    /// Forgets a game that has been deleted, with the names of its pupils.
    pub fn forget(save: &Path) -> anyhow::Result<()> {
        Self::update(|memory| {
            memory.rooms.retain(|room| room.save.as_deref() != Some(save));
            memory.games.retain(|game| game.save != save);
        })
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

    fn fixture(name: &str) -> String {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race");
        fs::read_to_string(format!("{folder}/web-format-{name}.toml")).unwrap()
    }

    #[test]
    fn a_class_keeps_its_pupils_its_settings_and_its_board() {
        let text = fixture("2-class");
        let memory = Memory::parse(&text).unwrap();
        assert_eq!(toml::to_string(&memory).unwrap(), text);
        let settings = ClassSettings { locked: true, paused: true, seconds: Some(30) };
        assert_eq!(memory.rooms[0].class, Some(settings));
    }

    #[test]
    fn every_format_opens_whole_and_a_room_lasts_twelve_hours() {
        for format in 1..=FORMAT {
            let text = fixture(&format.to_string());
            let mut memory = Memory::parse(&text).unwrap();
            let upgraded =
                text.replace(&format!("format = {format}"), &format!("format = {FORMAT}"));
            assert_eq!(toml::to_string(&memory).unwrap(), upgraded);

            let KeptRoom { port, used, ref people, .. } = memory.rooms[0];
            assert!(people.guest_in_seat("Jan").is_some());
            memory.forget_old_rooms(used + 11 * 3600);
            assert!(memory.room(port).is_some());
            memory.forget_old_rooms(used + 12 * 3600);
            assert!(memory.room(port).is_none());
        }
    }
}
