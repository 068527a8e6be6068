//! The few words around the board: about the whole of it, and about the selected field.

use race_core::Field;
use race_core::board::schema::Key;
use race_draw::MAX_FIELDS;
use race_words as words;
use termio::tr;

use super::forms;
use super::review::Length;
use super::state::{Editor, Notice, Tone};

/// Past this many turns, the number means nothing to an author.
const ENDLESS_TURNS: f64 = 1e6;

pub struct FieldSummary {
    pub name: String,
    /// Its label, its effect and its other properties.
    pub does: String,
    pub story: String,
}

impl Editor {
    /// The board's size, its minutes and its turns, in the order of their importance.
    pub fn facts(&self) -> Vec<String> {
        let m = self.messages;
        let mut facts = vec![tr!(m, "editor-size", fields = self.document.finish())];
        match self.length {
            Length::Unknown => {}
            Length::Known { turns, minutes, players } if turns < ENDLESS_TURNS => {
                facts.extend(minutes.map(|minutes| {
                    tr!(m, "editor-minutes", players = players, minutes = minutes.round().max(1.0))
                }));
                facts.push(tr!(m, "editor-length", turns = m.decimal(turns, 1)));
            }
            Length::Known { .. } => facts.push(tr!(m, "editor-endless")),
            Length::TooComplex => facts.push(tr!(m, "editor-too-complex")),
        }
        facts
    }

    /// Whether the board has problems, and whether it can be printed.
    pub fn status(&self) -> Vec<Notice> {
        let (m, review) = (self.messages, &self.review);
        let errors = review.problems.iter().filter(|problem| problem.is_error()).count();
        let warnings = review.problems.len() - errors;
        let parts = [
            (review.revision == 0).then(|| (tr!(m, "editor-checking"), Tone::Faint)),
            (errors > 0).then(|| (tr!(m, "editor-errors", count = errors), Tone::Bad)),
            (warnings > 0).then(|| (tr!(m, "editor-warnings", count = warnings), Tone::Warning)),
            (review.board.is_some() && warnings == 0).then(|| (tr!(m, "editor-fine"), Tone::Good)),
            (self.document.finish() > MAX_FIELDS)
                .then(|| (tr!(m, "editor-unprintable", limit = MAX_FIELDS), Tone::Warning)),
        ];
        parts.into_iter().flatten().map(|(text, tone)| Notice { text, tone }).collect()
    }

    /// Describes the selected field.
    pub fn field_summary(&self) -> FieldSummary {
        let (m, number) = (self.messages, i64::from(self.cursor));
        let draft = self.document.field(number);
        let [label, story] =
            [Key::Label, Key::Text].map(|key| Some(forms::text(draft.text(key)?, m)));
        let properties = words::properties(&Field::from_draft(draft, &[]), m);
        let is_plain = properties.is_empty() && !self.document.is_end(number);
        let effect =
            forms::describe_effect(draft, m).or_else(|| is_plain.then(|| tr!(m, "effect-none")));
        FieldSummary {
            name: forms::field_name(number, &self.document, m),
            does: words::sentences([label, effect, Some(properties)]),
            story: story.unwrap_or_default(),
        }
    }
}
