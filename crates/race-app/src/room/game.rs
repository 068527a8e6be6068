//! The game in a room, with what pages need to follow it.

use std::time::Duration;

use race_core::{Game, Player, Waiting};

use super::{Denial, HoldsSession, Look, Looks, People, Result};
use crate::session::{Command, Refusal, Reply, RoundCommand, Session};
use crate::setup::{Seat, seats_of};

/// How a game came into the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    New,
    /// The host has asked to go on with it.
    Resumed,
    /// Nobody has asked for it. It is left from an earlier run of the program.
    Restored,
}

#[derive(Debug)]
pub struct RoomGame<S> {
    session: S,
    origin: Origin,
    first_revision: u64,
    revision: u64,
    last_reply: Option<Reply>,
    looks: Vec<Look>,
    /// Whether the page of the player in turn may still be showing the last move.
    pub(super) is_animating: bool,
    pub(super) idle_for: Duration,
    /// How much of its time limit the open question has used.
    pub(super) open_for: Duration,
    /// Whether the question has been opened again, and nobody has answered since.
    pub(super) is_reopened: bool,
}

impl<S: HoldsSession> RoomGame<S> {
    pub(super) fn new(session: S, wishes: &[&Looks], origin: Origin, revision: u64) -> Self {
        Self {
            looks: Looks::deal(wishes, &seats_of(session.session().game())),
            session,
            origin,
            first_revision: revision,
            revision,
            last_reply: None,
            is_animating: false,
            idle_for: Duration::ZERO,
            open_for: Duration::ZERO,
            is_reopened: false,
        }
    }

    pub fn session(&self) -> &Session {
        self.session.session()
    }

    /// The session with what is around it. After changing its game, call [`Self::note_change`].
    pub fn holder_mut(&mut self) -> &mut S {
        &mut self.session
    }

    pub(super) fn into_session(self) -> S {
        self.session
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    /// It grows by one with every change. A command names the revision that its page was showing.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn first_revision(&self) -> u64 {
        self.first_revision
    }

    /// What led to this revision, if a command in this room did.
    pub fn last_reply(&self) -> Option<&Reply> {
        self.last_reply.as_ref()
    }

    /// The pawns' looks, in seat order.
    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    pub fn named_looks(&self) -> Looks {
        self.game()
            .players()
            .into_iter()
            .map(Player::name)
            .zip(self.looks.iter().copied())
            .collect()
    }

    pub fn seats(&self) -> Vec<Seat> {
        seats_of(self.game())
    }

    /// Whether a person of this name plays, and not the computer.
    pub(super) fn has_person(&self, name: &str) -> bool {
        self.game().players().iter().any(|player| player.name() == name && !player.is_computer())
    }

    pub(super) fn name_in_play(&self) -> Option<&str> {
        Some(self.game().players()[self.game().seat_in_play()?].name())
    }

    /// Whether it is left from an earlier run, and nobody has played on in this room.
    pub fn is_restored(&self) -> bool {
        self.origin == Origin::Restored
    }

    /// Whether the game waits on a question or a choice that the guest in turn has yet to see.
    pub fn awaits_guest(&self, people: &People) -> bool {
        let is_asked =
            matches!(self.game().waiting_for(), Some(Waiting::Answer { .. } | Waiting::Choice(_)));
        let guest = self.name_in_play().and_then(|name| people.guest_in_seat(name));
        self.is_animating && is_asked && guest.is_some() && !self.game().board().has_rounds()
    }

    pub(super) fn execute(&mut self, command: Command) -> std::result::Result<Reply, Refusal> {
        let closes = matches!(command, Command::Round(RoundCommand::Close { .. }));
        let reply = self.session.execute(command)?;
        self.is_reopened = reply == Reply::Reopened;
        if self.is_restored() && !matches!(reply, Reply::Advice(_)) {
            self.origin = Origin::Resumed;
        }
        match reply {
            // One pupil's answer must not make the others' pages stale.
            Reply::Noted if !closes => return Ok(reply),
            Reply::Advice(_) => return Ok(reply),
            Reply::Revealed if self.last_reply == Some(Reply::Revealed) => return Ok(reply),
            // A rematch moves every player up a seat.
            Reply::Restarted { .. } => self.looks.rotate_left(1),
            _ => {}
        }
        self.note_change();
        self.is_animating = matches!(reply, Reply::Played(_));
        self.last_reply = Some(reply.clone());
        Ok(reply)
    }

    /// Begins a new revision, which the pages show with no animation.
    pub fn note_change(&mut self) {
        self.revision += 1;
        (self.last_reply, self.is_animating, self.idle_for) = (None, false, Duration::ZERO);
        self.open_for = Duration::ZERO;
    }

    pub(super) fn change_look(&mut self, name: &str, look: Look) -> Result<()> {
        let seat = self.game().players().iter().position(|player| player.name() == name);
        let seat = seat.ok_or(Denial::NotFound)?;
        let is_taken_by = |other: usize| other != seat && self.looks[other].clashes_with(look);
        if (0..self.looks.len()).any(is_taken_by) {
            return Err(Denial::LookTaken);
        }
        self.looks[seat] = look;
        Ok(())
    }
}
