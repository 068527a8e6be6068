//! The form's labels, values, explanations and problems as text.

use explorer::rules::{Assist, Name, NameError, OutOfRange};
use termio::lang::Messages;
use termio::tr;

use super::{Field, Form, Problem, Text};
use crate::keymap::KeymapError;
use crate::words;

impl Form {
    pub(super) fn value(&self, field: Field, messages: Messages) -> String {
        match field {
            Field::Game => match self.rank.chosen() {
                None => tr!(messages, "game-expedition"),
                Some(rank) => tr!(messages, "game-journey", rank = rank.get()),
            },
            Field::Text(text) => self.text(text),
            Field::World if self.is_daily.chosen() => {
                let (hero, context) = (self.text(Text::Hero).parse().ok(), &self.context);
                let streak = hero.map_or(0, |hero| context.history.streak(&hero, context.today));
                tr!(messages, "world-daily", streak = streak)
            }
            Field::World if self.text(Text::Seed).trim().is_empty() => tr!(messages, "world-fresh"),
            Field::World => tr!(messages, "world-seeded"),
            Field::Pace => match self.pace.chosen() {
                None => tr!(messages, "pace-turns"),
                Some(pace) => tr!(messages, "pace-live", millis = pace.get()),
            },
            Field::Assist => match self.assist.chosen() {
                Assist::MIN => tr!(messages, "assist-none"),
                assist => tr!(messages, "assist-times", by = assist.get()),
            },
            Field::Challenges => {
                let name = words::challenge(self.challenge.chosen(), messages);
                if self.challenges.contains(self.challenge.chosen()) {
                    tr!(messages, "plain-challenge-on", name = name)
                } else {
                    tr!(messages, "plain-challenge-off", name = name)
                }
            }
        }
    }

    /// Explains the field that has the focus.
    pub(super) fn explanation(&self, messages: Messages) -> String {
        match self.focus {
            Field::Game => match self.rank.chosen() {
                None => tr!(messages, "about-game"),
                Some(rank) => words::hardships(rank, messages)
                    .unwrap_or_else(|| tr!(messages, "about-journey")),
            },
            Field::Text(Text::Hero) => tr!(messages, "about-hero"),
            Field::Text(Text::Title) => tr!(messages, "about-title"),
            Field::Text(Text::Health) => tr!(messages, "about-health"),
            Field::Text(Text::X) => tr!(messages, "about-x"),
            Field::Text(Text::Y) => tr!(messages, "about-y"),
            Field::Text(Text::Seed) => tr!(messages, "about-seed"),
            Field::Text(Text::Keys) => tr!(messages, "about-keys"),
            Field::World => tr!(messages, "about-world"),
            Field::Pace => tr!(messages, "about-pace"),
            Field::Assist => tr!(messages, "about-assist"),
            Field::Challenges => words::challenge_summary(self.challenge.chosen(), messages),
        }
    }
}

impl Field {
    pub(super) fn label(self, messages: Messages) -> String {
        match self {
            Self::Text(Text::Hero) => tr!(messages, "hero"),
            Self::Text(Text::Title) => tr!(messages, "expedition"),
            Self::Text(Text::Health) => tr!(messages, "health"),
            Self::Text(Text::X) => tr!(messages, "field-x"),
            Self::Text(Text::Y) => tr!(messages, "field-y"),
            Self::Text(Text::Seed) => tr!(messages, "seed"),
            Self::Text(Text::Keys) => tr!(messages, "field-keys"),
            Self::Game => tr!(messages, "field-game"),
            Self::World => tr!(messages, "field-world"),
            Self::Pace => tr!(messages, "field-pace"),
            Self::Assist => tr!(messages, "field-assist"),
            Self::Challenges => tr!(messages, "field-challenges"),
        }
    }
}

impl Problem {
    pub(super) fn text(self, messages: Messages) -> String {
        match self {
            // A text field lets no control character in.
            Self::Name(NameError::Blank | NameError::Control) => tr!(messages, "problem-blank"),
            Self::Name(NameError::TooLong) => tr!(messages, "problem-long", most = Name::LONGEST),
            Self::Number(OutOfRange { min, max }) => {
                tr!(messages, "problem-number", min = min, max = max)
            }
            Self::Seed => tr!(messages, "problem-seed"),
            Self::Keys(KeymapError::NotFour | KeymapError::Repeated(_)) => {
                tr!(messages, "problem-keys")
            }
            Self::Keys(KeymapError::Reserved(_)) => tr!(messages, "problem-reserved"),
        }
    }
}
