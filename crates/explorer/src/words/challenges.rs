//! Challenges and their trophies.

use explorer::rules::{Challenge, Challenges, FOG_MEMORY, HUNTING_RANGE, WHISTLE_RANGE};
use termio::lang::Messages;
use termio::tr;

use crate::store::Trophies;

pub fn challenge(challenge: Challenge, messages: Messages) -> String {
    match challenge {
        Challenge::Hunters => tr!(messages, "challenge-hunters"),
        Challenge::Fog => tr!(messages, "challenge-fog"),
        Challenge::Famine => tr!(messages, "challenge-famine"),
        Challenge::Peace => tr!(messages, "challenge-peace"),
    }
}

/// Their names, or one name for all four.
pub fn challenges(challenges: Challenges, messages: Messages) -> String {
    if challenges == Challenges::ALL {
        return tr!(messages, "challenge-all");
    }
    challenges.iter().map(|chosen| challenge(chosen, messages)).collect::<Vec<_>>().join(", ")
}

/// What it changes, in two lines.
pub fn challenge_summary(challenge: Challenge, messages: Messages) -> String {
    match challenge {
        Challenge::Hunters => tr!(messages, "about-hunters"),
        Challenge::Fog => tr!(messages, "about-fog", turns = FOG_MEMORY),
        Challenge::Famine => tr!(messages, "about-famine"),
        Challenge::Peace => tr!(messages, "about-peace"),
    }
}

/// The summary, and whatever else there is to know. `whistle` is the key that lures.
pub fn challenge_rules(challenge: Challenge, whistle: &str, messages: Messages) -> String {
    let details = match challenge {
        Challenge::Hunters => tr!(messages, "help-hunters", range = HUNTING_RANGE),
        Challenge::Peace => tr!(messages, "help-peace", key = whistle, range = WHISTLE_RANGE),
        Challenge::Fog | Challenge::Famine => return challenge_summary(challenge, messages),
    };
    format!("{} {details}", challenge_summary(challenge, messages))
}

/// The trophy shelf, with a full star for each that is won.
pub fn trophies(Trophies(trophies): Trophies, messages: Messages) -> String {
    let trophy = |(needed, is_won)| {
        format!("{} {}", if is_won { '★' } else { '☆' }, challenges(needed, messages))
    };
    format!("{}  {}", tr!(messages, "trophies"), trophies.map(trophy).join("  "))
}

/// The same without symbols, to be read aloud, if any is won.
pub fn trophies_won(Trophies(trophies): Trophies, messages: Messages) -> Option<String> {
    let won = trophies.into_iter().filter(|&(_, is_won)| is_won);
    let names: Vec<_> = won.map(|(needed, _)| challenges(needed, messages)).collect();
    (!names.is_empty()).then(|| tr!(messages, "trophies-won", names = names.join(", ")))
}
