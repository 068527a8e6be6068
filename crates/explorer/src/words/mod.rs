//! The game's data as sentences, in the player's language.

mod challenges;
mod events;
mod journey;
mod places;

use explorer::rules::{
    Assist, Challenge, Challenges, Direction, Event, Expedition, Hazard, Outcome, Plan, Score, Sky,
    Tally,
};
use termio::lang::{Catalog, Lang, Messages};
use termio::tr;

use crate::daily;
use crate::keymap::Keymap;
use crate::store::{ErrorKind, StoreError};
pub use challenges::{
    challenge, challenge_rules, challenge_summary, challenges, trophies, trophies_won,
};
pub use events::{event, failure, success};
pub use journey::{
    attack, carried, discovery, foe, foe_rule, hardships, land, land_character, relic, relic_rule,
    relics, reward, whereabouts,
};
pub use places::{cell, directions, kind_of_cell, offset};

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// Every sentence, in every language.
pub static CATALOG: Catalog = Catalog::new(termio::lang::embedded::<Locales>);

pub fn messages(lang: Lang) -> Messages {
    CATALOG.messages(lang)
}

/// What tells an expedition from others of the same name.
pub fn seed_and_marks(plan: &Plan, messages: Messages) -> String {
    let seed = tr!(messages, "seed-number", seed = plan.seed.to_string());
    match marks(plan, messages) {
        marks if marks.is_empty() => seed,
        marks => format!("{seed} · {marks}"),
    }
}

/// The outcome and its cause, as a sentence.
pub fn headline(outcome: Outcome, expedition: &Expedition, messages: Messages) -> String {
    let last_event = expedition.journal().last().map(|entry| entry.event);
    let was_caught = matches!(last_event, Some(Event::Ambushed { .. } | Event::HitAndRun { .. }));
    match outcome {
        Outcome::Won if expedition.plan().is_journey() => tr!(messages, "headline-journey-won"),
        Outcome::Won => tr!(messages, "headline-won"),
        Outcome::Died(Hazard::Obstacle) => tr!(messages, "headline-obstacle"),
        Outcome::Died(Hazard::Fight) if was_caught => tr!(messages, "headline-caught"),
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

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn score(score: Score, messages: Messages) -> String {
    messages.decimal(score.points(), 1)
}

/// How an expedition differs from a standard one, as in "fog, daily"; empty if it does not.
pub fn marks(plan: &Plan, messages: Messages) -> String {
    let marks = [
        plan.rank.map(|rank| tr!(messages, "mark-rank", rank = rank.get())),
        (plan.challenges != Challenges::NONE).then(|| challenges(plan.challenges, messages)),
        plan.daily.then(|| tr!(messages, "mark-daily")),
        (plan.assist != Assist::MIN).then(|| tr!(messages, "mark-assist", by = plan.assist.get())),
        plan.live.map(|_| tr!(messages, "mark-live")),
        plan.retried.then(|| tr!(messages, "mark-retried")),
        plan.mapped.then(|| tr!(messages, "mark-mapped")),
    ];
    marks.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A daily's result, to send to a friend. It says nothing of the world, not even its par.
pub fn share_line(plan: &Plan, tally: Tally, streak: usize, messages: Messages) -> Option<String> {
    let (date, Tally { treasures, steps, .. }) = (daily::date(plan)?.to_string(), tally);
    let line = tr!(
        messages,
        "share-line",
        date = date,
        treasures = treasures,
        goal = plan.goal(),
        steps = steps,
        streak = streak
    );
    Some(match marks(&Plan { daily: false, ..plan.clone() }, messages) {
        marks if marks.is_empty() => line,
        marks => format!("{line} ({marks})"),
    })
}

pub fn movement_keys(keymap: Keymap, messages: Messages) -> String {
    let [up, right, down, left] =
        Direction::ALL.map(|direction| keymap.letter(direction).to_string());
    tr!(messages, "movement-keys", up = up, left = left, down = down, right = right)
}

pub fn weather(expedition: &Expedition, messages: Messages) -> String {
    match expedition.weather().map(|weather| (weather.sky, weather.turns_left.get())) {
        None if expedition.has(Challenge::Fog) => challenge(Challenge::Fog, messages),
        None => tr!(messages, "weather-usual"),
        Some((Sky::Fog, turns)) => tr!(messages, "weather-fog", turns = turns),
        Some((Sky::Clear, turns)) => tr!(messages, "weather-clear", turns = turns),
    }
}

pub fn error(error: &StoreError, messages: Messages) -> String {
    let path = error.path.display().to_string();
    match &error.kind {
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

pub fn not_recorded(why: &StoreError, messages: Messages) -> String {
    format!("{} {}", tr!(messages, "not-recorded"), error(why, messages))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_in_both_languages() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        termio::testing::assert_translated(&root.join("locales"), &[root.join("src")]);
    }

    #[test]
    fn polish_counts_turns_in_three_forms() {
        let left = |turns| tr!(messages(termio::testing::polish()), "weather-fog", turns = turns);
        let forms = ["1 tura", "2 tury", "5 tur", "12 tur", "22 tury"];
        assert_eq!([1, 2, 5, 12, 22].map(left), forms.map(|form| format!("Mgła, {form}")));
    }
}
