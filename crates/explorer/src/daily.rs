//! The world of the day. Its seed is the UTC date, as in 20261225.

use explorer::rules::Plan;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub fn today() -> Date {
    Timestamp::now().to_zoned_datetime(TimeZone::UTC).date()
}

pub fn seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The day whose world the plan is for, if it is a daily.
pub fn date(plan: &Plan) -> Option<Date> {
    let seed = plan.daily.then_some(plan.seed)?;
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
