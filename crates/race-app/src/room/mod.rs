//! A game that is played on several devices: who is at it, and what each of them may do.
//!
//! A [`Room`] only holds state and rules. Whoever owns one tells it how much time has passed, hands
//! it random bytes for its secrets, and shows each page a [`Frame`](crate::view::Frame) of it after
//! every change.

mod attendance;
mod class;
mod denial;
mod game;
mod looks;
mod people;
mod secret;
mod teams;
#[cfg(test)]
mod tests;

use std::time::Duration;

use termio::lang::Messages;
use termio::tr;

use crate::session::{Command, Refusal, Reply, RoundCommand, Session};
use attendance::Attendance;
pub use class::{ClassCommand, ClassSettings};
pub use denial::{Denial, Result};
pub use game::{Origin, RoomGame};
pub use looks::{Look, Looks, NamedLook, Paint, Token, pawn_pictures};
use people::Guest;
pub use people::{Caller, People};
pub use secret::Secret;

/// The host's page moves the computer players, at its own speed. The room takes over after this
/// long if that page is closed.
const WAIT_WITHOUT_HOST: Duration = Duration::from_secs(6);
/// It takes over after this long if that page is open, but seems to be asleep.
const WAIT_WITH_HOST: Duration = Duration::from_secs(40);
/// The host's page holds back a guest's question until the guest's page shows it, but no longer.
const WAIT_FOR_GUEST: Duration = Duration::from_secs(15);

/// A [`Session`] with whatever its owner keeps beside it, such as the file that it is saved to.
pub trait HoldsSession {
    fn session(&self) -> &Session;
    fn execute(&mut self, command: Command) -> std::result::Result<Reply, Refusal>;
}

/// Who has a page open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Nobody,
    GuestsOnly,
    WithHost,
}

/// Whose pages have to be told of a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Viewers {
    Host,
    Everybody,
}

#[derive(Debug)]
pub struct Room<S> {
    people: People,
    settings: ClassSettings,
    attendance: Attendance,
    /// The look that each name has had last.
    known_looks: Looks,
    game: Option<RoomGame<S>>,
    first_revision: u64,
}

impl<S: HoldsSession> Room<S> {
    /// The first revision should be random, so that a page that is left open from an earlier run
    /// names no revision of this one. JavaScript's numbers are exact only up to 2⁵³.
    pub fn new(people: People, known_looks: Looks, first_revision: u32) -> Self {
        Self {
            people,
            settings: ClassSettings::default(),
            attendance: Attendance::default(),
            known_looks,
            game: None,
            first_revision: first_revision.into(),
        }
    }

    pub fn set_settings(&mut self, settings: ClassSettings) {
        self.settings = settings;
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn people_mut(&mut self) -> &mut People {
        &mut self.people
    }

    pub fn known_looks(&self) -> &Looks {
        &self.known_looks
    }

    pub fn game(&self) -> Result<&RoomGame<S>> {
        self.game.as_ref().ok_or(Denial::NotFound)
    }

    pub fn game_mut(&mut self) -> Result<&mut RoomGame<S>> {
        self.game.as_mut().ok_or(Denial::NotFound)
    }

    /// Puts a game in the place of the last one, which it gives back. A guest keeps their seat if
    /// its player is in this game too. The players get the `wanted` looks where they can.
    pub fn begin(&mut self, session: S, wanted: &Looks, origin: Origin) -> Option<S> {
        let revision = self.game.as_ref().map_or(self.first_revision, |game| game.revision() + 1);
        let game = RoomGame::new(session, &[wanted, &self.known_looks], origin, revision);
        self.known_looks.learn(&game.named_looks(), origin == Origin::New);
        self.people.free_seats(|name| !game.has_person(name));
        let earlier = self.game.replace(game).map(RoomGame::into_session);
        self.settings = ClassSettings::default();
        if self.has_class() {
            // It fails only if every team is the computer's. The pupils then watch.
            let _ = self.deal_pupils();
        } else {
            self.people.forget_names();
        }
        earlier
    }

    /// Leaves the room without a game.
    pub fn end(&mut self) {
        self.first_revision =
            self.game.take().map_or(self.first_revision, |game| game.revision() + 1);
        self.settings = ClassSettings::default();
    }

    /// Carries out a command, if it is the caller's to give and their page was up to date.
    pub fn command(
        &mut self,
        caller: &Caller,
        revision: u64,
        command: Command,
        messages: Messages,
    ) -> Result<Reply> {
        let name_in_play = self.game_at(revision)?.name_in_play();
        if is_a_players_move(&command) && !self.has_class() {
            self.people.may_act_for(caller, name_in_play)?;
        } else {
            caller.must_be_host()?;
        }
        // Only the room knows who is there.
        if command == Command::Roll && self.lacks_marks() {
            return Err(Denial::Refused(tr!(messages, "page-judge-teams")));
        }
        let closes = matches!(command, Command::Round(RoundCommand::Close { .. }));
        let reply = self.execute(if closes { self.closing() } else { command }, messages)?;
        self.settings.paused &= reply == Reply::Noted && !closes;
        if matches!(reply, Reply::Played(_) | Reply::Reopened) && self.open_question().is_some() {
            self.expect_class();
        }
        Ok(reply)
    }

    fn execute(&mut self, command: Command, messages: Messages) -> Result<Reply> {
        let game = self.game_mut()?;
        let reply = game.execute(command);
        reply.map_err(|refusal| Denial::Refused(refusal.describe(game.game(), messages)))
    }

    /// Notes that the page of the guest in turn now shows what this revision asks.
    pub fn note_seen(&mut self, caller: &Caller, revision: u64) -> Result<()> {
        self.people.may_act_for(caller, self.game_at(revision)?.name_in_play())?;
        self.game_mut()?.is_animating = false;
        Ok(())
    }

    fn game_at(&self, revision: u64) -> Result<&RoomGame<S>> {
        Some(self.game()?).filter(|game| game.revision() == revision).ok_or(Denial::Stale)
    }

    /// Says who has to be told, if anything has changed.
    pub fn pass_time(&mut self, elapsed: Duration, audience: Audience) -> Option<Viewers> {
        let is_class_on = self.has_class() && audience != Audience::Nobody;
        let of_class = is_class_on.then(|| self.pass_class_time(elapsed)).flatten();
        of_class.max(self.stop_waiting(elapsed, audience).then_some(Viewers::Everybody))
    }

    /// Goes on without a page that has been waited for too long. Says whether it did.
    fn stop_waiting(&mut self, elapsed: Duration, audience: Audience) -> bool {
        let Some(game) = &mut self.game else { return false };
        game.idle_for += elapsed;
        if game.idle_for > WAIT_FOR_GUEST && game.awaits_guest(&self.people) {
            game.is_animating = false;
            return true;
        }
        let patience = match audience {
            Audience::Nobody => return false,
            // The host may be choosing another game.
            Audience::WithHost if game.is_restored() => return false,
            Audience::WithHost => WAIT_WITH_HOST,
            Audience::GuestsOnly => WAIT_WITHOUT_HOST,
        };
        game.idle_for > patience && game.execute(Command::ComputerStep).is_ok()
    }

    /// Lets a guest in with this token, if they have typed the code.
    pub fn admit(&mut self, typed: &str, token: Secret) -> Result<()> {
        self.must_be_open()?;
        self.people.admit(typed, token)
    }

    fn must_be_open(&self) -> Result<()> {
        if self.settings.locked { Err(Denial::DoorClosed) } else { Ok(()) }
    }

    /// Gives a guest the seat of the player with this name. In a class, a team shares one device
    /// at most, since a second could read and change its answer.
    pub fn sit(&mut self, caller: &Caller, name: String, messages: Messages) -> Result<()> {
        if !self.game()?.has_person(&name) {
            return Err(Denial::NotFound);
        }
        self.must_be_open()?;
        let is_shared = |guest: &Guest| guest.sits_at(&name) && guest.name.is_none();
        if self.has_class() && self.people.guests().iter().any(is_shared) {
            return Err(Denial::Refused(tr!(messages, "class-team-has-device")));
        }
        self.people.sit(caller, name)?;
        self.attendance.note_joined(caller.guest()?, self.game()?.revision());
        Ok(())
    }

    /// Frees the caller's own seat. A pupil cannot leave, or they could answer under a second name.
    pub fn leave(&mut self, caller: &Caller) -> Result<()> {
        if self.has_class() {
            return Err(Denial::HostOnly);
        }
        self.people.guest_mut(caller.guest()?)?.seat = None;
        Ok(())
    }

    pub fn change_look(&mut self, caller: &Caller, name: &str, look: Look) -> Result<()> {
        self.people.may_act_for(caller, Some(name).filter(|_| !self.has_class()))?;
        self.game_mut()?.change_look(name, look)?;
        self.known_looks.set(name, look);
        Ok(())
    }
}

/// Whether the player in turn may give the command. The others are for the host.
fn is_a_players_move(command: &Command) -> bool {
    use Command::*;
    match command {
        Roll | Throw(_) | Card(_) | Choose(_) | Advise | Pick(_) | Type(_) => true,
        Judge(_) | ComputerStep | PlayOn | Undo | Redo | SetDice(_) | Rematch => false,
        // An answer that is revealed is revealed to the whole room.
        Reveal | Round(_) | Finish => false,
    }
}
