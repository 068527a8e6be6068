//! The game, and the people at it. Every change is shown to all the pages, and then saved.

pub mod audience;
pub mod looks;
mod memory;
pub mod people;
pub mod secret;
pub mod table;

use std::path::{self, PathBuf};
use std::time::Duration;

use termio::lang::Messages;
use termio::{exit, tr};

use super::denial::{Denial, Result};
use super::view::Frame;
use crate::storage::autosave::SavedSession;
use crate::system::PROGRAM;
use audience::Audience;
use looks::{Look, Wardrobe};
use memory::{KeptRoom, Memory};
use people::{Caller, People};
use race_app::session::{Command, Reply};
use secret::Secret;
use table::Table;

/// The host's page moves the computer players, at its own speed. The server does so after this
/// long if that page is closed, or seems to be asleep.
const WITHOUT_HOST: Duration = Duration::from_secs(6);
const WITH_HOST: Duration = Duration::from_secs(40);
/// The host's page holds back a guest's question until the guest's own shows it, but no longer.
const FOR_GUEST: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Room {
    pub people: People,
    pub audience: Audience,
    table: Option<Table>,
    wardrobe: Wardrobe,
    port: u16,
    /// Whether the terminal has been told that `web.toml` is out of use.
    has_warned: bool,
    /// The terminal's.
    messages: Messages,
}

impl Room {
    /// Takes over the pages and the game of the last server on this port, if there lately was one.
    pub fn open(
        port: u16,
        session: Option<SavedSession>,
        has_guests: bool,
        messages: Messages,
    ) -> anyhow::Result<Self> {
        let recalled = Memory::update(|memory| (memory.looks.clone(), memory.room(port).cloned()));
        let (wardrobe, kept) = recalled.unwrap_or_default();
        let (mut people, save) = match kept {
            Some(KeptRoom { people, save, .. }) => (people, save),
            None => (People::new()?, None),
        };
        if !has_guests {
            people.send_guests_away();
        }
        let audience = Audience::new();
        let mut room =
            Self { people, audience, table: None, wardrobe, port, has_warned: false, messages };
        let left_over =
            || SavedSession::resume(&save?, messages).ok().filter(|session| session.can_go_on());
        let was_restored = session.is_none();
        match session.or_else(left_over) {
            Some(session) => room.lay(Table::new(session, &room.wardrobe, was_restored)),
            None => room.remember(),
        }
        Ok(room)
    }

    /// Saves for the last time, and says how to go on with the game.
    pub fn close(&mut self) -> anyhow::Result<Option<String>> {
        // A game that nobody has touched may since have gone on in the terminal.
        let played = self.table.as_mut().filter(|table| !table.is_restored());
        let farewell = played.map(|table| table.session.leave(self.messages));
        self.remember();
        Ok(farewell.transpose()?.flatten())
    }

    pub fn table(&self) -> Result<&Table> {
        self.table.as_ref().ok_or(Denial::NotFound)
    }

    pub fn wardrobe(&self) -> &Wardrobe {
        &self.wardrobe
    }

    /// Puts another game on the table, with the looks that its players have chosen, in seat order.
    pub fn begin(&mut self, session: SavedSession, looks: &[Option<Look>]) {
        for (player, look) in session.game().players().iter().zip(looks) {
            look.inspect(|&look| self.wardrobe.keep(player.name(), look));
        }
        self.lay(Table::new(session, &self.wardrobe, false));
    }

    fn lay(&mut self, mut table: Table) {
        self.people.free(|name| !table.has_person(name));
        if let Some(earlier) = self.table.take() {
            table.session.follow(earlier.session);
        }
        table.autosave();
        self.table = Some(table);
        self.show();
        self.remember();
    }

    /// Carries out a command, if it is the caller's to give and the page was up to date.
    pub fn command(
        &mut self,
        caller: &Caller,
        revision: u64,
        command: Command,
        messages: Messages,
    ) -> Result<Reply> {
        self.catch_up();
        let table = self.table.as_mut().ok_or(Denial::NotFound)?;
        if revision != table.revision {
            return Err(Denial::Stale);
        }
        if is_a_players_move(&command) {
            self.people.may_act_for(caller, table.name_in_play())?
        } else {
            caller.must_be_host()?
        }
        let reply = table.execute(command, messages)?;
        if table.revision != revision {
            self.show_and_save();
        }
        Ok(reply)
    }

    /// Notes that the page of the guest in turn has played out this revision.
    pub fn arrive(&mut self, caller: &Caller, revision: u64) -> Result<()> {
        let table = self.table()?;
        if revision != table.revision {
            return Err(Denial::Stale);
        }
        self.people.may_act_for(caller, table.name_in_play())?;
        self.stop_awaiting();
        Ok(())
    }

    fn stop_awaiting(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|it| it.awaits_guest(&self.people)) {
            table.is_under_way = false;
            self.show();
        }
    }

    /// Goes on without a page that the game has waited for too long.
    pub fn tick(&mut self) {
        self.catch_up();
        if self.table.as_ref().is_some_and(|table| table.idle_for() > FOR_GUEST) {
            self.stop_awaiting();
        }
        self.move_forgotten_computer();
    }

    /// Shows the moves that another copy of the program has made in this game.
    fn catch_up(&mut self) {
        if let Some(table) = &mut self.table
            && table.session.catch_up()
        {
            (table.revision, table.reply) = (table.revision + 1, None);
            self.show();
        }
    }

    fn move_forgotten_computer(&mut self) {
        let patience = if self.audience.has_host() { WITH_HOST } else { WITHOUT_HOST };
        if let Some(table) = &mut self.table
            && !self.audience.is_empty()
            // The host may be choosing another game.
            && !(table.is_restored() && self.audience.has_host())
            && table.idle_for() > patience
            && table.execute(Command::ComputerStep, self.messages).is_ok()
        {
            self.show_and_save();
        }
    }

    pub fn admit_guest(&mut self) -> Result<Secret> {
        self.people.admit().inspect(|_| self.remember())
    }

    pub fn sit(&mut self, caller: &Caller, name: String) -> Result<()> {
        self.table()?.has_person(&name).then_some(()).ok_or(Denial::NotFound)?;
        self.people.sit(caller, name)?;
        self.show_and_remember();
        Ok(())
    }

    pub fn free(&mut self, name: &str) -> Result<()> {
        self.table()?.seat_of(name)?;
        self.people.free(|seat| seat == name);
        self.show_and_remember();
        Ok(())
    }

    pub fn restyle(&mut self, caller: &Caller, name: &str, look: Look) -> Result<()> {
        self.people.may_act_for(caller, Some(name))?;
        let table = self.table.as_mut().ok_or(Denial::NotFound)?;
        let seat = table.seat_of(name)?;
        if (0..table.looks.len()).any(|it| it != seat && table.looks[it].clashes_with(look)) {
            return Err(Denial::LookTaken);
        }
        table.looks[seat] = look;
        self.show_and_remember();
        Ok(())
    }

    fn show(&mut self) {
        self.audience.show(Frame::new(self.table.as_ref(), &self.people));
    }

    fn show_and_remember(&mut self) {
        self.show();
        self.remember();
    }

    /// The pages come first, so that none waits for the disk.
    fn show_and_save(&mut self) {
        self.show();
        let file = self.save_file();
        if self.table.as_mut().is_some_and(Table::autosave) {
            self.show();
        }
        if self.save_file() != file {
            self.remember();
        }
    }

    fn save_file(&self) -> Option<PathBuf> {
        path::absolute(self.table.as_ref()?.session.file()?).ok()
    }

    /// Writes all that is not the game's own to `web.toml`. Play goes on if that fails.
    fn remember(&mut self) {
        // TOML holds only Unicode.
        let save = self.save_file().filter(|path| path.to_str().is_some());
        let kept =
            KeptRoom { port: self.port, used: memory::now(), save, people: self.people.clone() };
        let outfits: Vec<_> = self
            .table
            .iter()
            .flat_map(|table| table.seats().into_iter().zip(table.looks.clone()))
            .collect();
        let dress = |wardrobe: &mut Wardrobe| {
            outfits.iter().for_each(|(seat, look)| wardrobe.keep(&seat.name, *look));
        };
        dress(&mut self.wardrobe);
        let written = Memory::update(|memory| {
            dress(&mut memory.looks);
            memory.keep(kept);
        });
        if let Err(error) = written
            && !std::mem::replace(&mut self.has_warned, true)
        {
            exit::warn(PROGRAM, tr!(self.messages, "web-no-memory", cause = format!("{error:#}")));
        }
    }
}

/// Whether the player in turn may give it. The rest is for the host.
fn is_a_players_move(command: &Command) -> bool {
    use Command::*;
    match command {
        Roll | Throw(_) | Card(_) | Choose(_) | Advise | Pick(_) | Reveal => true,
        Judge(_) | ComputerStep | PlayOn | Undo | Redo | SetDice(_) | Rematch => false,
    }
}
