//! Numbers that cannot leave their range, whether typed, loaded or computed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A whole number from `MIN` to `MAX`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i32")]
pub struct Bounded<const MIN: i32, const MAX: i32>(i32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from {min} to {max}")]
pub struct OutOfRange {
    pub min: i32,
    pub max: i32,
}

impl<const MIN: i32, const MAX: i32> Bounded<MIN, MAX> {
    pub const MIN: Self = Self(MIN);
    pub const MAX: Self = Self(MAX);
    const OUT_OF_RANGE: OutOfRange = OutOfRange { min: MIN, max: MAX };

    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub fn get(self) -> i32 {
        self.0
    }

    /// Adds as much of `amount` as the range has room for, and returns that much.
    pub fn change(&mut self, amount: i32) -> i32 {
        let before = self.0;
        *self = Self::clamped(before.saturating_add(amount));
        self.0 - before
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<i32> for Bounded<MIN, MAX> {
    type Error = OutOfRange;

    fn try_from(value: i32) -> Result<Self, OutOfRange> {
        (MIN..=MAX).contains(&value).then_some(Self(value)).ok_or(Self::OUT_OF_RANGE)
    }
}

impl<const MIN: i32, const MAX: i32> FromStr for Bounded<MIN, MAX> {
    type Err = OutOfRange;

    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        // A number copied from a document often has a typeset minus.
        let number: Result<i32, _> = text.trim().replace('−', "-").parse();
        number.map_err(|_| Self::OUT_OF_RANGE)?.try_into()
    }
}

impl<const MIN: i32, const MAX: i32> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Small = Bounded<-5, 5>;

    #[test]
    fn text_must_be_a_whole_number_in_range() {
        for (text, value) in [("-5", -5), (" +5 ", 5), ("−2", -2)] {
            assert_eq!(text.parse().map(Small::get), Ok(value));
        }
        for text in ["", "6", "-6", "1.5", "two", "99999999999999999999"] {
            assert_eq!(text.parse::<Small>(), Err(OutOfRange { min: -5, max: 5 }), "{text}");
        }
    }

    #[test]
    fn a_change_stops_at_the_ends() {
        let mut number = Small::clamped(3);
        assert_eq!(number.change(i32::MAX), 2);
        assert_eq!(number.change(-100), -10);
    }
}
