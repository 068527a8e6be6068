//! The room as the server runs it: every change is shown to all the pages, and then saved.

mod guests;
mod opening;

use std::net::SocketAddr;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use race_app::room::{Caller, ClassSettings, HoldsSession, Looks, Origin, People, Room, Viewers};
use race_app::session::{Command, Refusal, Reply, Session};
use race_app::view::{Frame, Invitation};
use race_core::Game;
use termio::lang::Messages;
use termio::{exit, tr};

use super::broadcast::{Broadcast, Subscription};
use super::memory::Memory;
use super::rejection::{Rejection, Result};
use crate::storage::autosave::{SavedSession, Warning};
use crate::system::{self, PROGRAM};
pub use opening::is_alike;

impl HoldsSession for SavedSession {
    fn session(&self) -> &Session {
        self
    }

    fn execute(&mut self, command: Command) -> std::result::Result<Reply, Refusal> {
        SavedSession::execute(self, command)
    }
}

#[derive(Debug)]
pub struct LiveRoom {
    room: Room<SavedSession>,
    broadcast: Broadcast,
    port: u16,
    /// The addresses for other devices, while they may join. The invitation is to the first.
    shared: Vec<SocketAddr>,
    /// After a restart, the guests who get their seats back once other devices are let in again.
    waiting: Option<People>,
    invitation: Option<Invitation>,
    /// The file to restore after a restart. Until a rematch has one, it is the game's before it.
    save: Option<PathBuf>,
    /// The id of the board that the game was started from, which may have been edited since.
    board_id: Option<String>,
    /// What the host should know about the last save.
    warning: Option<Warning>,
    pending: Pending,
    /// Whether the terminal has been told that `web.toml` cannot be used.
    has_warned: bool,
    /// For what is printed in the terminal.
    messages: Messages,
}

/// What guests have changed since the last [`LiveRoom::flush`].
#[derive(Debug, Default)]
struct Pending {
    viewers: Option<Viewers>,
    has_answers: bool,
    has_guests: bool,
}

impl LiveRoom {
    /// Saves for the last time, and says how to go on with the game.
    pub fn close(&mut self) -> anyhow::Result<Option<String>> {
        let played = self.room.game_mut().ok().filter(|game| !game.is_restored());
        let farewell = played.map(|game| game.holder_mut().leave_for("web", self.messages));
        self.note_file();
        self.remember();
        Ok(farewell.transpose()?.flatten())
    }

    pub fn room(&self) -> &Room<SavedSession> {
        &self.room
    }

    pub fn game(&self) -> Result<&Game> {
        Ok(self.room.game()?.game())
    }

    /// The file of the game in the room, once it has one.
    pub fn file(&mut self) -> Option<PathBuf> {
        file_of(self.room.game_mut().ok()?.holder_mut())
    }

    pub fn subscribe(&mut self, caller: &Caller) -> Subscription {
        self.catch_up();
        self.broadcast.subscribe(*caller == Caller::Host)
    }

    /// Changes to another game. `picked` has the looks from the form, if the game is a new one.
    pub fn change_game(
        &mut self,
        session: SavedSession,
        picked: Option<Looks>,
        keeps_guests: bool,
    ) -> Result<()> {
        let is_same_game = self.save.is_some() && file_of(&session) == self.save;
        self.waiting.take_if(|_| !is_same_game);
        // Guests who have joined before the first game are waiting for this one.
        if !keeps_guests && !is_same_game && self.room.game().is_ok() {
            self.change_code()?;
        }
        let origin = if picked.is_some() { Origin::New } else { Origin::Resumed };
        self.begin(session, picked, origin);
        self.show_and_remember();
        Ok(())
    }

    /// Starts the game anew on its board, which may have been edited. The guests and the looks stay.
    pub fn start_again(&mut self, session: SavedSession, settings: ClassSettings) -> Result<()> {
        let (looks, board_id) = (self.room.game()?.named_looks(), self.board_id.clone());
        self.change_game(session, Some(looks), true)?;
        self.board_id = board_id;
        self.change(|room| {
            room.set_settings(settings);
            Ok(())
        })
    }

    pub fn board_id(&self) -> Option<String> {
        self.board_id.clone()
    }

    /// Notes which board of the library the game was started from.
    pub fn set_board_id(&mut self, id: Option<String>) {
        self.board_id = id;
        self.remember();
    }

    /// Leaves the room without a game, and without its guests.
    pub fn end_game(&mut self) -> Result<()> {
        self.room.end();
        (self.save, self.warning) = (None, None);
        self.dismiss_guests()
    }

    fn begin(&mut self, session: SavedSession, picked: Option<Looks>, origin: Origin) {
        self.save = file_of(&session);
        let looks = picked.or_else(|| saved_looks(self.save.as_deref()?)).unwrap_or_default();
        let has_same_board = self.game().is_ok_and(|game| game.board() == session.game().board());
        let kept = self.board_id.take().filter(|_| has_same_board);
        self.board_id = self.save.as_deref().and_then(saved_board).or(kept);
        let earlier = self.room.begin(session, &looks, origin);
        if let (Some(earlier), Ok(game)) = (earlier, self.room.game_mut()) {
            game.holder_mut().follow(earlier);
        }
        self.autosave();
    }

    pub fn command(
        &mut self,
        caller: &Caller,
        revision: u64,
        command: Command,
        messages: Messages,
    ) -> Result<Reply> {
        self.catch_up();
        let settings = self.room.settings();
        let reply = self.room.command(caller, revision, command, messages)?;
        if self.room.settings() != settings {
            self.remember();
        }
        if reply == Reply::Noted || self.room.game()?.revision() != revision {
            // The pages come first, so that none waits for the disk.
            self.show();
            self.autosave();
        }
        Ok(reply)
    }

    /// Saves and shows what guests have changed, with one write for however many they were.
    pub fn flush(&mut self) {
        if let Some(viewers) = self.pending.viewers {
            self.show_to(viewers);
        }
    }

    /// Fails for as long as the game in the room cannot be saved.
    pub fn must_be_saved(&mut self) -> Result<()> {
        let has_failed = self.room.game_mut()?.holder_mut().has_failed_save();
        if has_failed { Err(Rejection::Unsaved) } else { Ok(()) }
    }

    /// Makes a change to the guests, their seats or their looks.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Room<SavedSession>) -> race_app::room::Result<T>,
    ) -> Result<T> {
        let outcome = change(&mut self.room)?;
        // A pupil's new name is in the game's record too.
        self.autosave();
        self.show_and_remember();
        Ok(outcome)
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.catch_up();
        let viewers = self.room.pass_time(elapsed, self.broadcast.audience());
        if let Some(viewers) = viewers.max(self.pending.viewers) {
            self.show_to(viewers);
        }
        if viewers.is_some() || self.warning.as_ref().is_some_and(Warning::is_failure) {
            self.autosave();
        }
    }

    /// Takes over the moves that another copy of the program has made in this game.
    fn catch_up(&mut self) {
        if let Ok(game) = self.room.game_mut()
            && game.holder_mut().catch_up()
        {
            game.note_change();
            self.show();
        }
    }

    fn autosave(&mut self) {
        // A class has to find its game again after a restart, even before the first question.
        let needs_file =
            self.file().is_none() && self.room.has_class() && self.room.people().has_guests();
        let save = if needs_file { SavedSession::save_on_request } else { SavedSession::save };
        let warning = self.room.game_mut().ok().and_then(|game| save(game.holder_mut()));
        let kind = |warning: &Option<Warning>| warning.as_ref().map(Warning::is_failure);
        let is_news = kind(&warning) != kind(&self.warning);
        self.warning = warning;
        if is_news {
            self.show();
        }
        if self.note_file() {
            self.remember();
        }
    }

    /// Says whether the game has moved to another file.
    fn note_file(&mut self) -> bool {
        let moved = self.file().filter(|file| Some(file) != self.save.as_ref());
        moved.map(|file| self.save = Some(file)).is_some()
    }

    fn show(&mut self) {
        self.show_to(Viewers::Everybody);
    }

    /// What is pending is saved first, so that no page shows an answer that a crash could lose.
    fn show_to(&mut self, viewers: Viewers) {
        let pending = std::mem::take(&mut self.pending);
        if pending.has_answers || pending.has_guests {
            self.autosave();
        }
        if pending.has_guests {
            self.remember();
        }
        let viewers = pending.viewers.map_or(viewers, |pending| pending.max(viewers));
        let warning = |messages| self.warning.as_ref().map(|warning| warning.describe(messages));
        self.broadcast.send(Frame::new(&self.room, self.invitation.clone(), warning), viewers);
    }

    fn show_and_remember(&mut self) {
        self.show();
        self.remember();
    }

    /// Writes all that is not the game's own to `web.toml`. Play goes on if that fails.
    fn remember(&mut self) {
        let own_file = self.file();
        let written = Memory::update(|memory| {
            memory.keep(
                self.port,
                &self.room,
                self.waiting.as_ref().unwrap_or(self.room.people()).clone(),
                self.save.clone(),
                own_file.is_some(),
                self.board_id.clone(),
            );
        });
        if let Err(error) = written
            && !std::mem::replace(&mut self.has_warned, true)
        {
            exit::warn(
                PROGRAM,
                tr!(
                    self.messages,
                    "web-no-memory",
                    cause = system::describe(&error, self.messages)
                ),
            );
        }
    }
}

fn file_of(session: &SavedSession) -> Option<PathBuf> {
    path::absolute(session.file()?).ok()
}

fn saved_board(save: &Path) -> Option<String> {
    Memory::update(|memory| memory.board_of(save)).ok()?
}

fn saved_looks(save: &Path) -> Option<Looks> {
    Memory::update(|memory| memory.looks_in(save).cloned()).ok()?
}

fn random<const N: usize>() -> std::result::Result<[u8; N], getrandom::Error> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map(|()| bytes)
}
