//! Pupils' names, and dealing them into teams.

use termio::lang::Messages;
use termio::tr;

use super::{Caller, Denial, Guest, HoldsSession, Result, Room, Secret};
use crate::naming::{is_same_text, tidy};
use crate::session::{Command, RoundCommand};

/// A longer name would not fit in a team's list on the projector.
const MAX_NAME: usize = 20;

impl<S: HoldsSession> Room<S> {
    /// A name that nobody in this game has, for a pupil who would rather not give their own.
    pub fn offer_name(&self, random: u32, messages: Messages) -> String {
        let list = tr!(messages, "class-offered-names");
        let mut names: Vec<_> = list.split(',').map(str::trim).collect();
        let first = random as usize % names.len();
        names.rotate_left(first);
        let numbered = (2..).map(|number: usize| format!("{} {number}", names[0]));
        let recorded = self.recorded_pupils();
        let is_free = |name: &String| {
            !self.has_pupil(name, None) && !recorded.iter().any(|(old, _)| is_same_text(old, name))
        };
        names.iter().map(|&name| name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Deals a guest into the smallest team. One who has answered in this game before, perhaps in
    /// another lesson, goes back to their team and goes on with their results. One who gives an
    /// absent pupil's name takes that pupil's place, and the old device is dismissed.
    ///
    /// That could be a namesake. So until they say that they are back, they only get a greeting
    /// that asks them.
    pub fn enrol(
        &mut self,
        caller: &Caller,
        typed: &str,
        is_back: bool,
        messages: Messages,
    ) -> Result<Option<String>> {
        let token = caller.guest()?;
        if !self.has_class() || self.member(token).is_ok() {
            return Err(Denial::NotYourSeat);
        }
        self.must_be_open()?;
        let absent = self.absent_pupil(&tidy(typed));
        let old_device = absent.as_ref().map(|(guest, _)| guest.token.clone());
        let name = self.free_name(typed, old_device.as_ref().unwrap_or(token), messages)?;
        let earlier = absent.and_then(|(guest, seat)| Some((guest.name?, seat))).or_else(|| {
            self.recorded_pupils().into_iter().rfind(|(old, _)| is_same_text(old, &name))
        });
        if !is_back && let Some((name, seat)) = earlier {
            let team = self.game()?.seats().swap_remove(seat).name;
            return Ok(Some(tr!(messages, "class-welcome-back", name = name, team = team)));
        }
        let (name, seat) = earlier.unwrap_or((name, self.smallest_team()?));
        self.move_member(token, seat)?;
        self.people.guest_mut(token)?.name = Some(name);
        if let Some(old_device) = old_device {
            self.people.dismiss(&old_device);
        }
        self.attendance.note_joined(token, self.game()?.revision());
        Ok(None)
    }

    /// The pupil who has this name, with their seat, if they are absent.
    fn absent_pupil(&self, name: &str) -> Option<(Guest, usize)> {
        let has_name =
            |guest: &Guest| guest.name.as_ref().is_some_and(|own| is_same_text(own, name));
        let (guest, seat) = self.members().into_iter().find(|(guest, _)| has_name(guest))?;
        (!self.is_present(guest)).then(|| (guest.clone(), seat))
    }

    /// Finds a team for each pupil who has stayed from the game before, and whose team has not.
    pub(super) fn deal_pupils(&mut self) -> Result<()> {
        for guest in self.people.guests().to_vec() {
            if guest.name.is_some() && guest.seat.is_none() {
                self.move_member(&guest.token, self.smallest_team()?)?;
            }
        }
        Ok(())
    }

    fn smallest_team(&self) -> Result<usize> {
        let (seats, members) = (self.game()?.seats(), self.members());
        // A team that shares a device is complete, however many it has.
        let size = |&seat: &usize| {
            let team = members.iter().filter(|(_, at)| *at == seat);
            (team.clone().any(|(guest, _)| guest.name.is_none()), team.count())
        };
        let teams = (0..seats.len()).filter(|&seat| !seats[seat].is_computer);
        teams.min_by_key(size).ok_or(Denial::NotFound)
    }

    pub(super) fn move_member(&mut self, guest: &Secret, seat: usize) -> Result<()> {
        let team = self.game()?.seats().into_iter().nth(seat).filter(|team| !team.is_computer);
        self.people.guest_mut(guest)?.seat = Some(team.ok_or(Denial::NotFound)?.name);
        Ok(())
    }

    pub(super) fn rename(&mut self, guest: &Secret, typed: &str, messages: Messages) -> Result<()> {
        let pupil = self.member(guest)?.0.name.ok_or(Denial::NotFound)?;
        let to = self.free_name(typed, guest, messages)?;
        if to != pupil {
            let renaming = Command::Round(RoundCommand::Rename { pupil, to: to.clone() });
            self.execute(renaming, messages).map_err(|_| name_taken(messages))?;
        }
        self.people.guest_mut(guest)?.name = Some(to);
        Ok(())
    }

    pub(super) fn remove(&mut self, guest: &Secret, erases: bool, m: Messages) -> Result<()> {
        if let Some(pupil) = self.member(guest)?.0.name.filter(|_| erases) {
            self.execute(Command::Round(RoundCommand::Forget { pupil }), m)?;
        }
        self.people.dismiss(guest);
        Ok(())
    }

    /// What was typed, as a name that no other guest has.
    fn free_name(&self, typed: &str, guest: &Secret, messages: Messages) -> Result<String> {
        let name = tidy(typed);
        if !name.contains(char::is_alphanumeric) || name.chars().count() > MAX_NAME {
            return Err(Denial::Refused(tr!(messages, "class-name-length", limit = MAX_NAME)));
        }
        if self.has_pupil(&name, Some(guest)) { Err(name_taken(messages)) } else { Ok(name) }
    }

    fn has_pupil(&self, name: &str, except: Option<&Secret>) -> bool {
        let others = self.people.guests().iter().filter(|guest| Some(&guest.token) != except);
        others.filter_map(|guest| guest.name.as_ref()).any(|other| is_same_text(other, name))
    }

    /// The name and the seat of every answer in the game, the latest last.
    fn recorded_pupils(&self) -> Vec<(String, usize)> {
        let Ok(game) = self.game().map(|game| game.game()) else { return Vec::new() };
        let answers = game.asked().into_iter().chain(game.round()).flat_map(|asked| asked.answers);
        answers.filter_map(|answer| Some((answer.pupil?, answer.seat))).collect()
    }
}

fn name_taken(messages: Messages) -> Denial {
    Denial::Refused(tr!(messages, "class-name-taken"))
}
