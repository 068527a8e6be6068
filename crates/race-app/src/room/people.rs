//! The host, the guests, and which seat each guest has.

use serde::{Deserialize, Serialize};

use super::{Denial, Result, Secret};

/// Beyond so many, a new guest takes the place of the earliest who has no seat.
const MAX_GUESTS: usize = 300;

/// Whose token came with a request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Caller {
    Host,
    Guest(Secret),
}

impl Caller {
    pub fn must_be_host(&self) -> Result<()> {
        if *self == Self::Host { Ok(()) } else { Err(Denial::HostOnly) }
    }

    pub(super) fn guest(&self) -> Result<&Secret> {
        match self {
            Self::Host => Err(Denial::NotYourSeat),
            Self::Guest(token) => Ok(token),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct People {
    host: Secret,
    code: Secret,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guests: Vec<Guest>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Guest {
    pub token: Secret,
    /// The name of the player whose seat it is. Several guests may have the same.
    pub seat: Option<String>,
    /// A pupil's own name. A device that a team shares has none.
    pub name: Option<String>,
}

impl Guest {
    pub fn sits_at(&self, player: &str) -> bool {
        self.seat.as_deref() == Some(player)
    }
}

impl People {
    pub fn new(host_token: Secret, code: Secret) -> Self {
        Self { host: host_token, code, guests: Vec::new() }
    }

    pub fn host_token(&self) -> &Secret {
        &self.host
    }

    pub fn code(&self) -> &Secret {
        &self.code
    }

    pub fn identify(&self, token: &str) -> Result<Caller> {
        if self.host.is(token) {
            return Ok(Caller::Host);
        }
        let guest = self.guests.iter().find(|guest| guest.token.is(token));
        Ok(Caller::Guest(guest.ok_or(Denial::NoToken)?.token.clone()))
    }

    /// Lets a guest in with this token, if they have typed the code. Spaces and case do not matter.
    pub(super) fn admit(&mut self, typed: &str, token: Secret) -> Result<()> {
        if !self.code.is(&typed.replace([' ', '-'], "").to_uppercase()) {
            return Err(Denial::WrongCode);
        }
        if self.guests.len() >= MAX_GUESTS {
            let earliest = self.guests.iter().position(|guest| guest.seat.is_none());
            self.guests.remove(earliest.ok_or(Denial::DoorClosed)?);
        }
        self.guests.push(Guest { token, seat: None, name: None });
        Ok(())
    }

    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    pub(crate) fn guests(&self) -> &[Guest] {
        &self.guests
    }

    pub(super) fn dismiss(&mut self, token: &Secret) {
        self.guests.retain(|guest| guest.token != *token);
    }

    /// Withdraws every guest's token, and the code with which they could come back.
    pub fn dismiss_guests(&mut self, new_code: Secret) {
        self.guests.clear();
        self.code = new_code;
    }

    pub(crate) fn guest(&self, token: &Secret) -> Result<&Guest> {
        self.guests.iter().find(|guest| guest.token == *token).ok_or(Denial::NoToken)
    }

    pub(super) fn guest_mut(&mut self, token: &Secret) -> Result<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.token == *token).ok_or(Denial::NotFound)
    }

    /// A guest who has this player's seat.
    pub fn guest_in_seat(&self, name: &str) -> Option<&Secret> {
        let guest = self.guests.iter().find(|guest| guest.sits_at(name));
        guest.map(|guest| &guest.token)
    }

    /// The host may act for every seat, and a guest for their own.
    pub(super) fn may_act_for(&self, caller: &Caller, name: Option<&str>) -> Result<()> {
        match caller {
            Caller::Host => Ok(()),
            Caller::Guest(token)
                if name.is_some() && self.guest(token)?.seat.as_deref() == name =>
            {
                Ok(())
            }
            Caller::Guest(_) => Err(Denial::NotYourSeat),
        }
    }

    /// Gives a seat to a guest who has none.
    pub(super) fn sit(&mut self, caller: &Caller, name: String) -> Result<()> {
        let guest = self.guest_mut(caller.guest()?)?;
        if guest.seat.is_some() {
            return Err(Denial::NotYourSeat);
        }
        (guest.seat, guest.name) = (Some(name), None);
        Ok(())
    }

    pub(super) fn forget_names(&mut self) {
        for guest in &mut self.guests {
            guest.name = None;
        }
    }

    /// Frees the seats whose players' names pass the test. Their guests stay, and watch.
    pub fn free_seats(&mut self, test: impl Fn(&str) -> bool) {
        for guest in &mut self.guests {
            guest.seat.take_if(|name| test(name));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_guests_is_bounded_and_unseats_nobody() {
        let code = Secret::code([1; 6]);
        let token =
            |number: usize| Secret::token(std::array::from_fn(|bit| (number >> bit & 1) as u8));
        let mut people = People::new(token(0), code.clone());
        let (seated, watching) = (token(1), token(2));
        people.admit(&code.to_string(), seated.clone()).unwrap();
        people.sit(&Caller::Guest(seated.clone()), "Ola".to_owned()).unwrap();
        for number in 2..3 + MAX_GUESTS {
            people.admit(&code.to_string(), token(number)).unwrap();
        }
        assert_eq!(people.guests.len(), MAX_GUESTS);
        assert_eq!(people.guest_in_seat("Ola"), Some(&seated));
        assert_eq!(people.identify(&watching.to_string()), Err(Denial::NoToken));
    }
}
