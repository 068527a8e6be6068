//! Whole numbers as the values of options.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// A value that is not a whole number in the range of its option.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from {min} to {max}")]
pub struct OutOfRange {
    pub(super) min: String,
    pub(super) max: String,
}

/// A value parser that names the range in every refusal. clap's own does not, for a number that is
/// too large for its type.
pub fn whole_number<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, OutOfRange> + Clone + Send + Sync
where
    T: FromStr + ToString + PartialOrd + Clone + Send + Sync,
{
    move |typed| {
        let number = typed.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| OutOfRange {
            min: range.start().to_string(),
            max: range.end().to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refusal_names_the_range() {
        let parse = whole_number(1..=10_u8);
        assert_eq!(["1", "+7", "10"].map(&parse), [Ok(1), Ok(7), Ok(10)]);
        for typed in ["", "0", "11", "-1", "256", "1.5", "two", "999999999999999999999"] {
            let refusal = parse(typed).unwrap_err().to_string();
            assert_eq!(refusal, "expected a whole number from 1 to 10");
        }
    }
}
