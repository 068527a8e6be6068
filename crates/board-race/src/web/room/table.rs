//! The game in a room, with what pages need to follow it.

use std::time::{Duration, Instant};

use termio::lang::Messages;

use super::looks::{Look, Wardrobe};
use super::people::People;
use crate::storage::autosave::{SavedSession, Warning};
use crate::web::denial::{Denial, Result};
use race_app::session::{Command, Reply};
use race_app::setup::Seat;
use race_core::{Game, Player, Waiting};

#[derive(Debug)]
pub struct Table {
    pub session: SavedSession,
    /// Grows by one with every change.
    pub revision: u64,
    /// It is random, so that a page left from another game or run names no revision of this one.
    pub first_revision: u64,
    /// What led to this revision, unless it is the first.
    pub reply: Option<Reply>,
    /// In seat order.
    pub looks: Vec<Look>,
    pub warning: Option<Warning>,
    /// Whether the last move may still be playing out on the page of the player in turn.
    pub(super) is_under_way: bool,
    was_restored: bool,
    changed_at: Instant,
}

impl Table {
    /// A game `was_restored` if nobody asked for it, and it is only left from an earlier run.
    pub(super) fn new(session: SavedSession, wardrobe: &Wardrobe, was_restored: bool) -> Self {
        // JavaScript's numbers are exact up to 2⁵³.
        let revision = termio::random::fresh_seed() >> 16;
        let mut table = Self {
            session,
            revision,
            first_revision: revision,
            reply: None,
            looks: Vec::new(),
            warning: None,
            is_under_way: false,
            was_restored,
            changed_at: Instant::now(),
        };
        table.looks = wardrobe.deal(&table.seats());
        table
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn seats(&self) -> Vec<Seat> {
        let seat = |it: Player<'_>| Seat { name: it.name().into(), is_computer: it.is_computer() };
        self.game().players().into_iter().map(seat).collect()
    }

    pub(super) fn seat_of(&self, name: &str) -> Result<usize> {
        self.game().players().iter().position(|it| it.name() == name).ok_or(Denial::NotFound)
    }

    /// Whether a person of this name plays.
    pub(super) fn has_person(&self, name: &str) -> bool {
        self.game().players().iter().any(|it| it.name() == name && !it.is_computer())
    }

    pub(super) fn name_in_play(&self) -> Option<&str> {
        Some(self.game().players()[self.game().seat_in_play()?].name())
    }

    pub fn is_restored(&self) -> bool {
        self.was_restored && self.reply.is_none()
    }

    /// Whether the game waits on a question or a choice that the guest in turn has yet to see.
    pub fn awaits_guest(&self, people: &People) -> bool {
        let is_asked =
            matches!(self.game().waiting_for(), Some(Waiting::Answer { .. } | Waiting::Choice(_)));
        let guest = self.name_in_play().and_then(|name| people.holder(name));
        self.is_under_way && is_asked && guest.is_some()
    }

    pub(super) fn idle_for(&self) -> Duration {
        self.changed_at.elapsed()
    }

    pub(super) fn execute(&mut self, command: Command, messages: Messages) -> Result<Reply> {
        let reply = (self.session.execute(command))
            .map_err(|refusal| Denial::Refused(refusal.describe(self.game(), messages)))?;
        match reply {
            Reply::Advice(_) => return Ok(reply),
            Reply::Revealed if self.reply == Some(Reply::Revealed) => return Ok(reply),
            Reply::Restarted { .. } => self.looks.rotate_left(1),
            _ => {}
        }
        self.revision += 1;
        self.is_under_way = matches!(reply, Reply::Played(_));
        (self.reply, self.changed_at) = (Some(reply.clone()), Instant::now());
        Ok(reply)
    }

    /// Saves, and says whether the warning to show is now another.
    pub(super) fn autosave(&mut self) -> bool {
        let warning = self.session.save();
        let is_news = warning.is_some() != self.warning.is_some();
        self.warning = warning;
        is_news
    }
}
