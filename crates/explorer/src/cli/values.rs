//! Reading the values of options, with refusals in both languages.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, Command, ValueEnum};
use explorer::rules::{Challenge, Coordinate, Name, NameError, OutOfRange, Position};
use termio::arguments::Reason;
use termio::tr;

use crate::keymap::{Keymap, KeymapError};
use crate::words::CATALOG;

pub fn number<Number: FromStr<Err = OutOfRange>>(typed: &str) -> Result<Number, Reason> {
    typed.parse().map_err(|OutOfRange { min, max }| {
        Reason::new(&CATALOG, |m| tr!(m, "value-number", min = min, max = max))
    })
}

pub fn position(typed: &str) -> Result<Position, Reason> {
    let (x, y) = typed.split_once(',').ok_or_else(|| {
        let (min, max) = (Coordinate::MIN.get(), Coordinate::MAX.get());
        Reason::new(&CATALOG, |m| tr!(m, "value-position", min = min, max = max))
    })?;
    let coordinate = |axis: &str, typed: &str| {
        typed.parse::<Coordinate>().map_err(|OutOfRange { min, max }| {
            Reason::new(&CATALOG, |m| tr!(m, "value-coordinate", axis = axis, min = min, max = max))
        })
    };
    Ok((coordinate("x", x)?, coordinate("y", y)?).into())
}

pub fn name(typed: &str) -> Result<Name, Reason> {
    typed.parse().map_err(|error| {
        Reason::new(&CATALOG, |m| match error {
            NameError::Blank => tr!(m, "value-name-blank"),
            NameError::TooLong => tr!(m, "value-name-long", most = Name::LONGEST),
            NameError::Control => tr!(m, "value-name-control"),
        })
    })
}

pub fn keymap(typed: &str) -> Result<Keymap, Reason> {
    typed.parse().map_err(|error| {
        Reason::new(&CATALOG, |m| match error {
            KeymapError::NotFour => tr!(m, "value-keys-four"),
            KeymapError::Repeated(key) => tr!(m, "value-keys-twice", key = format!("{key:?}")),
            KeymapError::Reserved(key) => tr!(m, "value-keys-reserved", key = format!("{key:?}")),
        })
    })
}

/// Left to clap, the empty name after the comma of `fog,` would be reported as no value at all.
#[derive(Clone)]
pub struct ChallengeName;

impl TypedValueParser for ChallengeName {
    type Value = Challenge;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        typed: &OsStr,
    ) -> Result<Challenge, clap::Error> {
        if typed.is_empty() {
            let refuse = |_: &str| Err(Reason::new(&CATALOG, |m| tr!(m, "value-challenge-empty")));
            return refuse.parse_ref(command, argument, typed);
        }
        EnumValueParser::new().parse_ref(command, argument, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Challenge::ALL.iter().filter_map(ValueEnum::to_possible_value)))
    }
}
