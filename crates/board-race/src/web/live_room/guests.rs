//! Letting guests in, sending them away, and taking what they send.

use std::net::SocketAddr;

use race_app::room::{Caller, ClassSettings, Denial, Secret, Viewers};
use race_app::view::Invitation;
use race_core::engine::answers::Given;
use termio::lang::Messages;
use termio::tr;

use super::{LiveRoom, random};
use crate::terminal::stdout;
use crate::web::rejection::Result;

impl LiveRoom {
    /// How other devices get in, if they may.
    pub fn directions(&self) -> Option<String> {
        let Invitation { address, code, .. } = self.invitation.clone()?;
        let host = format!("{address}/#{}", self.room.people().host_token());
        Some(tr!(self.messages, "web-lan", address = address, code = code.to_string(), host = host))
    }

    pub fn note_seen(&mut self, caller: &Caller, revision: u64) -> Result<()> {
        self.room.note_seen(caller, revision)?;
        self.show();
        Ok(())
    }

    /// Takes a pupil's answer. It is neither saved nor shown until the next [`Self::flush`].
    pub fn answer(
        &mut self,
        caller: &Caller,
        revision: u64,
        given: Given,
        messages: Messages,
    ) -> Result<()> {
        self.catch_up();
        let viewers = self.room.answer(caller, revision, given, messages)?;
        self.pending.viewers = self.pending.viewers.max(Some(viewers));
        self.pending.has_answers = true;
        Ok(())
    }

    pub fn note_present(&mut self, caller: &Caller, revision: u64) -> Result<()> {
        if self.room.note_present(caller, revision)? {
            self.pending.viewers = self.pending.viewers.max(Some(Viewers::Host));
        }
        Ok(())
    }

    /// Deals a pupil into a team, pending the next flush. Only the host's page is told, as a whole
    /// class arrives at once.
    pub fn enrol(
        &mut self,
        caller: &Caller,
        name: &str,
        is_back: bool,
        messages: Messages,
    ) -> Result<Option<String>> {
        let greeting = self.room.enrol(caller, name, is_back, messages)?;
        self.note_arrival();
        Ok(greeting)
    }

    fn note_arrival(&mut self) {
        self.pending.viewers = self.pending.viewers.max(Some(Viewers::Host));
        self.pending.has_guests = true;
    }

    /// Trades the code for a guest's token, pending the next flush.
    pub fn admit(&mut self, code: &str) -> Result<Secret> {
        self.shared.first().ok_or(Denial::WrongCode)?;
        let token = Secret::token(random()?);
        self.room.admit(code, token.clone())?;
        self.note_arrival();
        Ok(token)
    }

    /// Invites other devices to the first of these addresses.
    pub fn share(&mut self, addresses: Vec<SocketAddr>) {
        self.shared = addresses;
        if let Some(people) = self.waiting.take() {
            *self.room.people_mut() = people;
        }
        self.make_invitation();
        self.print_directions();
        self.show_and_remember();
    }

    pub fn stop_sharing(&mut self) -> Result<()> {
        self.shared.clear();
        self.dismiss_guests()
    }

    pub fn dismiss_guests(&mut self) -> Result<()> {
        self.change_code()?;
        self.room.set_settings(ClassSettings { locked: false, ..self.room.settings() });
        self.show_and_remember();
        Ok(())
    }

    pub(super) fn change_code(&mut self) -> Result<()> {
        self.room.people_mut().dismiss_guests(Secret::code(random()?));
        self.waiting = None;
        self.make_invitation();
        self.print_directions();
        Ok(())
    }

    fn print_directions(&self) {
        if let Some(directions) = self.directions() {
            // Whoever read the address may have closed the pipe since, and the game goes on.
            drop(stdout::print(&directions));
        }
    }

    pub(super) fn make_invitation(&mut self) {
        let code = self.room.people().code();
        self.invitation = Invitation::new(&self.shared, code);
    }
}
