//! The host, the guests, and which seat each guest has.

use serde::{Deserialize, Serialize};

use super::secret::Secret;
use crate::web::denial::{Denial, Result};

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
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { host: Secret::token()?, code: Secret::code()?, guests: Vec::new() })
    }

    pub fn host(&self) -> &Secret {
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

    pub(super) fn admit(&mut self) -> Result<Secret> {
        if self.guests.len() >= MAX_GUESTS
            && let Some(earliest) = self.guests.iter().position(|guest| guest.seat.is_none())
        {
            self.guests.remove(earliest);
        }
        let token = Secret::token()?;
        self.guests.push(Guest { token: token.clone(), seat: None });
        Ok(token)
    }

    pub(super) fn send_guests_away(&mut self) {
        self.guests.clear();
    }

    /// The guest who has this player's seat.
    pub fn holder(&self, name: &str) -> Option<&Secret> {
        let guest = self.guests.iter().find(|guest| guest.seat.as_deref() == Some(name));
        guest.map(|guest| &guest.token)
    }

    /// The host may act for every seat, and a guest for their own.
    pub(super) fn may_act_for(&self, caller: &Caller, name: Option<&str>) -> Result<()> {
        match caller {
            Caller::Host => Ok(()),
            Caller::Guest(token) if name.and_then(|it| self.holder(it)) == Some(token) => Ok(()),
            Caller::Guest(_) => Err(Denial::NotYourSeat),
        }
    }

    /// Gives a free seat to a guest who has none.
    pub(super) fn sit(&mut self, caller: &Caller, name: String) -> Result<()> {
        if self.holder(&name).is_some() {
            return Err(Denial::SeatTaken);
        }
        let is_caller = |guest: &&mut Guest| *caller == Caller::Guest(guest.token.clone());
        let guest = self.guests.iter_mut().find(is_caller).filter(|guest| guest.seat.is_none());
        guest.ok_or(Denial::NotYourSeat)?.seat = Some(name);
        Ok(())
    }

    /// Frees the seats whose players' names pass the test. Their guests stay, and watch.
    pub(super) fn free(&mut self, test: impl Fn(&str) -> bool) {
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
        let mut people = People::new().unwrap();
        let [seated, watching] = [(); 2].map(|()| people.admit().unwrap());
        people.sit(&Caller::Guest(seated.clone()), "Ola".to_owned()).unwrap();
        for _ in 0..MAX_GUESTS {
            people.admit().unwrap();
        }
        assert_eq!(people.guests.len(), MAX_GUESTS);
        assert_eq!(people.holder("Ola"), Some(&seated));
        assert_eq!(people.identify(&watching.to_string()), Err(Denial::NoToken));
    }
}
