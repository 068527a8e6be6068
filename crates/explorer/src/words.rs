//! The game's data as sentences, in the player's language.

use explorer::rules::{Assist, Event, Hazard, Outcome, Plan, Round, Score, Sky, Test};
use termio::lang::{Catalog, Lang, Messages};
use termio::tr;

use crate::store::{ErrorKind, StoreError};

static CATALOG: Catalog =
    Catalog::new(include_str!("../locales/en.ftl"), include_str!("../locales/pl.ftl"));

pub fn messages(lang: Lang) -> Messages {
    CATALOG.messages(lang)
}

pub fn event(event: Event, messages: Messages) -> String {
    match event {
        Event::HitObstacle { damage } => tr!(messages, "hit-obstacle", damage = damage),
        Event::Ate { gain } => tr!(messages, "ate", gain = gain),
        Event::FoundTreasure { count } => tr!(messages, "found-treasure", count = count),
        Event::Starved { damage } => tr!(messages, "starved", damage = damage),
        Event::MetEnemy => tr!(messages, "met-enemy"),
        Event::DefeatedEnemy => tr!(messages, "defeated-enemy"),
        Event::MetVoid => tr!(messages, "met-void"),
        Event::InTime { test, millis } => format!("{} ({millis} ms)", success(test, messages)),
        Event::TooSlow { test, damage } => failure(test, damage, messages),
        Event::WeatherBegan { sky: Sky::Fog, turns } => tr!(messages, "fog-began", turns = turns),
        Event::WeatherBegan { sky: Sky::Clear, turns } => {
            tr!(messages, "clear-began", turns = turns)
        }
        Event::WeatherEnded { sky: Sky::Fog } => tr!(messages, "fog-ended"),
        Event::WeatherEnded { sky: Sky::Clear } => tr!(messages, "clear-ended"),
        Event::Toughened { gain } => tr!(messages, "toughened", gain = gain),
    }
}

pub fn success(test: Test, messages: Messages) -> String {
    match test {
        Test::Fight(Round::First) => tr!(messages, "won-first"),
        Test::Fight(Round::Second) => tr!(messages, "won-second"),
        Test::Fight(Round::Third) => tr!(messages, "won-third"),
        Test::Void => tr!(messages, "won-void"),
    }
}

pub fn failure(test: Test, damage: i32, messages: Messages) -> String {
    match test {
        Test::Fight(Round::First) => tr!(messages, "lost-first", damage = damage),
        Test::Fight(Round::Second) => tr!(messages, "lost-second", damage = damage),
        Test::Fight(Round::Third) => tr!(messages, "lost-third", damage = damage),
        Test::Void => tr!(messages, "lost-void", damage = damage),
    }
}

/// The outcome and its cause, as a sentence.
pub fn headline(outcome: Outcome, messages: Messages) -> String {
    match outcome {
        Outcome::Won => tr!(messages, "headline-won"),
        Outcome::Died(Hazard::Obstacle) => tr!(messages, "headline-obstacle"),
        Outcome::Died(Hazard::Fight) => tr!(messages, "headline-fight"),
        Outcome::Died(Hazard::Hunger) => tr!(messages, "headline-hunger"),
        Outcome::Died(Hazard::Void) => tr!(messages, "headline-void"),
    }
}

/// The same in a word or two.
pub fn ending(outcome: Outcome, messages: Messages) -> String {
    match outcome {
        Outcome::Won => tr!(messages, "ending-won"),
        Outcome::Died(Hazard::Obstacle) => tr!(messages, "ending-obstacle"),
        Outcome::Died(Hazard::Fight) => tr!(messages, "ending-fight"),
        Outcome::Died(Hazard::Hunger) => tr!(messages, "ending-hunger"),
        Outcome::Died(Hazard::Void) => tr!(messages, "ending-void"),
    }
}

pub fn score(score: Score, messages: Messages) -> String {
    messages.decimal(score.points(), 1)
}

/// Whatever sets an expedition apart from a plain one; empty if nothing does.
pub fn marks(plan: &Plan, messages: Messages) -> String {
    let marks = [
        plan.daily.then(|| tr!(messages, "mark-daily")),
        (plan.assist != Assist::MIN).then(|| tr!(messages, "mark-assist", by = plan.assist.get())),
        plan.live.map(|_| tr!(messages, "mark-live")),
        plan.retried.then(|| tr!(messages, "mark-retried")),
    ];
    marks.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn error(error: &StoreError, messages: Messages) -> String {
    let path = error.path.display().to_string();
    match &error.cause {
        ErrorKind::Unreadable(why) => {
            tr!(messages, "unreadable", path = path, why = why.to_string())
        }
        ErrorKind::Unwritable(why) => {
            tr!(messages, "unwritable", path = path, why = why.to_string())
        }
        ErrorKind::Damaged(why) => {
            // The reader quotes what it found, which can be most of the file.
            tr!(messages, "damaged", path = path, why = termio::width::truncate(why, 200))
        }
        ErrorKind::Newer { format } => {
            tr!(messages, "newer", path = path, format = format.to_string())
        }
        ErrorKind::InUse => tr!(messages, "taken"),
    }
}

pub fn not_saved(why: &StoreError, messages: Messages) -> String {
    format!("{} {}", tr!(messages, "not-saved"), error(why, messages))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_in_both_languages() {
        termio::testing::assert_translated(env!("CARGO_MANIFEST_DIR"));
    }

    #[test]
    fn polish_counts_turns_in_three_forms() {
        let left = |turns| tr!(messages(Lang::Polish), "weather-fog", turns = turns);
        let forms = ["1 tura", "2 tury", "5 tur", "12 tur", "22 tury"];
        assert_eq!([1, 2, 5, 12, 22].map(left), forms.map(|form| format!("mgła, {form}")));
    }
}
