//! A class at a game in rounds: who is asked, whose answers are awaited, and when a question closes.
//!
//! The answers themselves are in the game's record, and so in its save.

use std::collections::HashSet;
use std::time::Duration;

use race_core::engine::answers::{Asked, Given};
use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::tr;

use super::{Caller, Denial, Guest, HoldsSession, Result, Room, Secret, Viewers};
use crate::naming::is_same_text;
use crate::session::{Command, RoundCommand};

/// What the teacher has switched on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassSettings {
    /// Whether the door is closed to newcomers.
    pub locked: bool,
    pub paused: bool,
    /// The time limit of a question.
    pub seconds: Option<u16>,
}

/// What the host does about the class. What changes the game itself is a [`Command`].
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClassCommand {
    Set(ClassSettings),
    Move {
        guest: Secret,
        seat: usize,
    },
    Rename {
        guest: Secret,
        name: String,
    },
    /// The pupil's answers stay in the results, unless it `erases` them.
    Remove {
        guest: Secret,
        erases: bool,
    },
    /// Judges everybody who has typed this answer to the closed question.
    Overrule {
        typed: String,
        is_right: bool,
    },
}

/// A seat, and the pupil's name unless the whole team answers as one.
pub type Respondent = (usize, Option<String>);

impl<S: HoldsSession> Room<S> {
    pub fn settings(&self) -> ClassSettings {
        self.settings
    }

    /// Whether the game in the room is played in rounds.
    pub fn has_class(&self) -> bool {
        self.game().is_ok_and(|game| game.game().board().has_rounds())
    }

    /// The guests who are in a team, each with its seat.
    pub(crate) fn members(&self) -> Vec<(&Guest, usize)> {
        let seats = self.game().map(|game| game.seats()).unwrap_or_default();
        let seat_of = |guest: &Guest| seats.iter().position(|seat| guest.sits_at(&seat.name));
        self.people.guests().iter().filter_map(|guest| Some((guest, seat_of(guest)?))).collect()
    }

    pub(crate) fn is_present(&self, guest: &Guest) -> bool {
        self.attendance.is_present(&guest.token)
    }

    /// The teams that have no device, and for which the teacher answers.
    pub(crate) fn teams_by_hand(&self) -> Vec<usize> {
        let seats = self.game().map(|game| game.seats()).unwrap_or_default();
        let is_by_hand = |&seat: &usize| {
            !seats[seat].is_computer && self.people.guest_in_seat(&seats[seat].name).is_none()
        };
        (0..seats.len()).filter(is_by_hand).collect()
    }

    /// Those of them that play. Where others have devices, a team with none is empty, unless the
    /// teacher has answered for it in the last round.
    fn teams_playing_by_hand(&self) -> Vec<usize> {
        let mut teams = self.teams_by_hand();
        if !teams.is_empty() && !self.members().is_empty() {
            let last = self.last_round().as_ref().map(teams_that_answered).unwrap_or_default();
            teams.retain(|seat| last.contains(seat));
        }
        teams
    }

    fn last_round(&self) -> Option<Asked<'_>> {
        self.game().ok()?.game().last_round()
    }

    /// The members who took part in the last round, or all of them before the first.
    fn recent_members(&self) -> Vec<(&Guest, usize)> {
        let mut members = self.members();
        if let Some(last) = self.last_round() {
            members.retain(|(guest, seat)| {
                let pupil = guest.name.as_ref().filter(|_| !last.is_aloud());
                last.answers.iter().any(|answer| {
                    answer.pupil.as_ref() == pupil && (pupil.is_some() || answer.seat == *seat)
                })
            });
        }
        members
    }

    /// Phones lock while the teacher explains, so a question gives their owners time to wake them.
    pub(super) fn expect_class(&mut self) {
        let recent = self.recent_members().into_iter().map(|(guest, _)| guest.token.clone());
        for guest in recent.collect::<Vec<_>>() {
            self.attendance.expect(guest);
        }
    }

    /// Whether the teacher has yet to judge a team that is there, and has answered aloud.
    pub(crate) fn lacks_marks(&self) -> bool {
        let round = self.game().ok().and_then(|game| game.game().round());
        let Some(round) = round.filter(|round| round.is_closed && round.options.is_empty()) else {
            return false;
        };
        let mut teams = self.teams_playing_by_hand();
        if round.is_aloud() {
            // Nobody needs a phone to speak, so a locked one does not show that its owner has left.
            let present = self.members().into_iter().filter(|(guest, _)| self.is_present(guest));
            teams.extend(present.chain(self.recent_members()).map(|(_, seat)| seat));
        }
        teams.iter().any(|&seat| round.scores[seat].of == 0)
    }

    pub(super) fn open_question(&self) -> Option<Asked<'_>> {
        self.game().ok()?.game().round().filter(|round| !round.is_closed)
    }

    /// Those who are there, and have not answered the open question.
    pub(crate) fn awaited(&self) -> Vec<Respondent> {
        self.without_answer(|guest| self.is_present(guest))
    }

    fn without_answer(&self, counts: impl Fn(&Guest) -> bool) -> Vec<Respondent> {
        let Some(round) = self.open_question().filter(|round| !round.is_aloud()) else {
            return Vec::new();
        };
        let (members, mut teams) = (self.members(), self.teams_playing_by_hand());
        // The teacher types for nobody, and judges these teams once the answer is shown.
        if round.options.is_empty() {
            teams.clear();
        }
        // A pupil's answer stays theirs when they are moved to another team.
        let names: HashSet<_> = round.given().map(|answer| &answer.pupil).collect();
        let whole_teams = teams_that_answered(&round);
        let guests = members.into_iter().filter(|(guest, _)| counts(guest));
        let all = guests.map(|(guest, seat)| (seat, &guest.name));
        let has_answered = |&(seat, name): &(usize, &Option<String>)| {
            if name.is_some() { names.contains(name) } else { whole_teams.contains(&seat) }
        };
        let mut silent: Vec<Respondent> = all
            .chain(teams.into_iter().map(|seat| (seat, &None)))
            .filter(|respondent| !has_answered(respondent))
            .map(|(seat, name)| (seat, name.clone()))
            .collect();
        silent.sort();
        silent.dedup();
        silent
    }

    /// Closes the open question. Whoever has had the chance to answer, and has not, is wrong.
    pub(super) fn closing(&self) -> Command {
        let revision = self.game().map_or(0, |game| game.revision());
        let silent =
            self.without_answer(|guest| self.attendance.has_had_chance(&guest.token, revision));
        Command::Round(RoundCommand::Close { silent })
    }

    /// What is left of the open question's time limit.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let limit = Duration::from_secs(self.settings.seconds?.into());
        self.open_question().and(Some(limit.saturating_sub(self.game().ok()?.open_for)))
    }

    /// Closes the question if all have answered, or its time is up. Says whether it did.
    pub(super) fn close_if_due(&mut self) -> bool {
        let (Ok(game), Some(round)) = (self.game(), self.open_question()) else { return false };
        // With no devices, the teacher needs time to tap, and to put a wrong tap right.
        let has_devices = self.members().iter().any(|(guest, _)| self.is_present(guest));
        let limit = self.settings.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        let is_due = limit.is_some_and(|limit| game.open_for > limit)
            || (!game.is_reopened && round.given().next().is_some() && self.awaited().is_empty());
        if !is_due || !has_devices || self.settings.paused {
            return false;
        }
        let closing = self.closing();
        self.game_mut().is_ok_and(|game| game.execute(closing).is_ok())
    }

    /// Takes a guest's answer to the question that their page showed at this revision.
    pub fn answer(
        &mut self,
        caller: &Caller,
        revision: u64,
        given: Given,
        messages: Messages,
    ) -> Result<Viewers> {
        let (guest, seat) = self.member(caller.guest()?).or(Err(Denial::NotYourSeat))?;
        self.game_at(revision)?;
        if self.settings.paused {
            return Err(Denial::Refused(tr!(messages, "class-paused")));
        }
        // Only the teacher can say that there is no answer.
        if given == Given::Nothing {
            return Err(Denial::Refused(tr!(messages, "class-no-answer-given")));
        }
        let answer = RoundCommand::Answer { seat, pupil: guest.name, given };
        self.execute(Command::Round(answer), messages)?;
        self.attendance.note_heard(&guest.token, revision);
        Ok(if self.close_if_due() { Viewers::Everybody } else { Viewers::Host })
    }

    /// Notes that a guest's page is showing this revision. Says whether they had been absent.
    pub fn note_present(&mut self, caller: &Caller, revision: u64) -> Result<bool> {
        let guest = caller.guest()?;
        let was_absent = !self.attendance.is_present(guest);
        self.attendance.note_heard(guest, revision);
        Ok(was_absent)
    }

    pub(super) fn member(&self, token: &Secret) -> Result<(Guest, usize)> {
        let member = self.members().into_iter().find(|(guest, _)| guest.token == *token);
        member.map(|(guest, seat)| (guest.clone(), seat)).ok_or(Denial::NotFound)
    }

    pub fn manage_class(&mut self, command: ClassCommand, messages: Messages) -> Result<()> {
        match command {
            ClassCommand::Set(settings) => {
                if settings.seconds != self.settings.seconds {
                    self.game_mut()?.open_for = Duration::ZERO;
                }
                self.settings = settings;
            }
            ClassCommand::Move { guest, seat } => self.move_member(&guest, seat)?,
            ClassCommand::Rename { guest, name } => self.rename(&guest, &name, messages)?,
            ClassCommand::Remove { guest, erases } => self.remove(&guest, erases, messages)?,
            ClassCommand::Overrule { typed, is_right } => {
                let round = self.game()?.game().round().ok_or(Denial::Stale)?;
                let is_alike = |given: &Given| matches!(given, Given::Typed(text) if is_same_text(text, &typed));
                for answer in round.answers.into_iter().filter(|answer| is_alike(&answer.given)) {
                    let (seat, pupil) = (answer.seat, answer.pupil);
                    let mark = RoundCommand::Mark { seat, pupil, is_right };
                    self.execute(Command::Round(mark), messages)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn pass_class_time(&mut self, elapsed: Duration) -> Option<Viewers> {
        let seated = self.people.guests().iter().filter(|guest| guest.seat.is_some());
        let has_lost_one = self.attendance.pass_time(elapsed, seated.map(|guest| &guest.token));
        let is_counting = !self.settings.paused && self.time_left().is_some();
        if is_counting {
            self.game_mut().ok()?.open_for += elapsed;
        }
        if self.close_if_due() {
            return Some(Viewers::Everybody);
        }
        (has_lost_one || is_counting).then_some(Viewers::Host)
    }
}

/// The seats that have answered as whole teams.
fn teams_that_answered(asked: &Asked<'_>) -> HashSet<usize> {
    asked.given().filter(|answer| answer.pupil.is_none()).map(|answer| answer.seat).collect()
}
