//! The host, the guests, and which seat each guest has.

use serde::{Deserialize, Serialize};

use super::{Denial, Result, Secret};

/// Beyond so many, a new guest takes the place of the earliest who has no seat.
const MAX_GUESTS: usize = 200;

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
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct People {
    host: Secret,
    code: Secret,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guests: Vec<Guest>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Guest {
    token: Secret,
    /// The name of the player whose seat it is.
    seat: Option<String>,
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
    pub fn admit(&mut self, typed: &str, token: Secret) -> Result<()> {
        if !self.code.is(&typed.replace([' ', '-'], "").to_uppercase()) {
            return Err(Denial::WrongCode);
        }
        if self.guests.len() >= MAX_GUESTS
            && let Some(earliest) = self.guests.iter().position(|guest| guest.seat.is_none())
        {
            self.guests.remove(earliest);
        }
        self.guests.push(Guest { token, seat: None });
        Ok(())
    }

    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    /// Withdraws every guest's token, and the code with which they could come back.
    pub fn dismiss_guests(&mut self, new_code: Secret) {
        self.guests.clear();
        self.code = new_code;
    }

    /// The name of the player whose seat this guest has. It is an error if there is no such guest.
    pub fn seat_of(&self, token: &Secret) -> Result<Option<&str>> {
        let guest = self.guests.iter().find(|guest| guest.token == *token);
        Ok(guest.ok_or(Denial::NoToken)?.seat.as_deref())
    }

    /// The guest who has this player's seat.
    pub fn guest_in_seat(&self, name: &str) -> Option<&Secret> {
        let guest = self.guests.iter().find(|guest| guest.seat.as_deref() == Some(name));
        guest.map(|guest| &guest.token)
    }

    /// The host may act for every seat, and a guest for their own.
    pub(super) fn may_act_for(&self, caller: &Caller, name: Option<&str>) -> Result<()> {
        match caller {
            Caller::Host => Ok(()),
            Caller::Guest(token) if name.is_some() && self.seat_of(token)? == name => Ok(()),
            Caller::Guest(_) => Err(Denial::NotYourSeat),
        }
    }

    /// Gives a free seat to a guest who has none.
    pub(super) fn sit(&mut self, caller: &Caller, name: String) -> Result<()> {
        if self.guest_in_seat(&name).is_some() {
            return Err(Denial::SeatTaken);
        }
        let guest = self.guest_mut(caller).filter(|guest| guest.seat.is_none());
        guest.ok_or(Denial::NotYourSeat)?.seat = Some(name);
        Ok(())
    }

    /// Frees the caller's own seat. They stay, and watch.
    pub fn leave(&mut self, caller: &Caller) -> Result<()> {
        self.guest_mut(caller).ok_or(Denial::NotYourSeat)?.seat = None;
        Ok(())
    }

    fn guest_mut(&mut self, caller: &Caller) -> Option<&mut Guest> {
        let Caller::Guest(token) = caller else { return None };
        self.guests.iter_mut().find(|guest| guest.token == *token)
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
