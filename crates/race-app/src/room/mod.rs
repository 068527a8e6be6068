//! A game that is played on several devices: who is at it, and what each of them may do.
//!
//! A [`Room`] only holds state and rules. Whoever owns one tells it how much time has passed, hands
//! it random bytes for its secrets, and shows each page a [`Frame`](crate::view::Frame) of it after
//! every change.

mod denial;
mod game;
mod looks;
mod people;
mod secret;

use std::time::Duration;

use termio::lang::Messages;

use crate::session::{Command, Refusal, Reply, Session};
pub use denial::{Denial, Result};
pub use game::{Origin, RoomGame};
pub use looks::{Look, Looks, NamedLook, Paint, Token};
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

#[derive(Debug)]
pub struct Room<S> {
    people: People,
    /// The look that each name has had last.
    known_looks: Looks,
    game: Option<RoomGame<S>>,
    first_revision: u64,
}

impl<S: HoldsSession> Room<S> {
    /// The first revision should be random, so that a page that is left open from an earlier run
    /// names no revision of this one. JavaScript's numbers are exact only up to 2⁵³.
    pub fn new(people: People, known_looks: Looks, first_revision: u32) -> Self {
        Self { people, known_looks, game: None, first_revision: first_revision.into() }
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
        self.game.replace(game).map(RoomGame::into_session)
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
        if is_a_players_move(&command) {
            self.people.may_act_for(caller, name_in_play)?;
        } else {
            caller.must_be_host()?;
        }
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

    /// Goes on without a page that has been waited for too long. Says whether anything changed.
    pub fn pass_time(&mut self, elapsed: Duration, audience: Audience) -> bool {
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

    /// Gives a guest the seat of the player with this name.
    pub fn sit(&mut self, caller: &Caller, name: String) -> Result<()> {
        if !self.game()?.has_person(&name) {
            return Err(Denial::NotFound);
        }
        self.people.sit(caller, name)
    }

    pub fn change_look(&mut self, caller: &Caller, name: &str, look: Look) -> Result<()> {
        self.people.may_act_for(caller, Some(name))?;
        self.game_mut()?.change_look(name, look)?;
        self.known_looks.set(name, look);
        Ok(())
    }
}

/// Whether the player in turn may give the command. The others are for the host.
fn is_a_players_move(command: &Command) -> bool {
    use Command::*;
    match command {
        Roll | Throw(_) | Card(_) | Choose(_) | Advise | Pick(_) | Type(_) | Reveal => true,
        Judge(_)
        | ComputerStep
        | PlayOn
        | Undo
        | Redo
        | SetDice(_)
        | AnswerAs { .. }
        | Round(_)
        | Finish
        | Rematch => false,
    }
}
