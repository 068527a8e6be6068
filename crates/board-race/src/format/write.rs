//! Writes a board as a person would: one line a field, and only what differs from the defaults.

use std::fmt::Display;

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::FORMAT;
use super::spelling::Keyword;
use crate::board::Board;
use crate::board::field::{Action, Card, Effect, Field, Movement};
use crate::board::house_rules::HouseRules;
use crate::board::place::Key;
use crate::board::text::{Text, Wording};

impl Board {
    /// The board as a file, which [`from_toml`](Self::from_toml) reads back the same if it
    /// is within the size limit.
    pub fn to_toml(&self) -> String {
        let mut top = Pairs::default();
        top.add(Key::Format, FORMAT);
        top.add_text(Key::Name, self.name());
        top.add(Key::Finish, self.finish());
        top.add_some(Key::Columns, self.columns());

        let mut fields = Pairs::default();
        for (number, special) in self.fields() {
            fields.add(number, field(special));
        }
        let mut file = top.lines();
        for (heading, pairs) in [(Key::Rules, rules(self.rules())), (Key::Fields, fields)] {
            if !pairs.0.is_empty() {
                file += &format!("\n[{heading}]\n{}", pairs.lines());
            }
        }
        file
    }
}

/// `key = value`, several times.
#[derive(Default)]
struct Pairs(Vec<String>);

impl Pairs {
    fn add(&mut self, key: impl Display, value: impl Display) {
        self.0.push(format!("{key} = {value}"));
    }

    fn add_some(&mut self, key: Key, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(key, value);
        }
    }

    fn add_unusual<T: PartialEq + Display>(&mut self, key: Key, value: T, usual: T) {
        self.add_some(key, Some(value).filter(|value| *value != usual));
    }

    fn add_text(&mut self, key: Key, text: Option<&Text>) {
        let value = text.map(|Text(wording)| match wording {
            Wording::Shared(text) => quoted(text),
            Wording::PerLanguage { en, pl } => {
                let mut versions = Self::default();
                versions.add_some(Key::English, en.as_deref().map(quoted));
                versions.add_some(Key::Polish, pl.as_deref().map(quoted));
                versions.inline()
            }
        });
        self.add_some(key, value);
    }

    fn lines(&self) -> String {
        self.0.join("\n") + "\n"
    }

    fn inline(&self) -> String {
        if self.0.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", self.0.join(", ")) }
    }
}

fn quoted(text: &str) -> String {
    let string = TomlStringBuilder::new(text);
    let unescaped = string.as_basic_pretty().or_else(|| string.as_literal());
    unescaped.unwrap_or_else(|| string.as_basic()).to_toml_value()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

fn rules(rules: &HouseRules) -> Pairs {
    let usual = HouseRules::default();
    let openings = rules.openings().map(|(dice, goto)| {
        let mut opening = Pairs::default();
        opening.add(Key::Dice, list(dice.pips()));
        opening.add(Key::Goto, goto);
        opening.inline()
    });
    let mut pairs = Pairs::default();
    pairs.add_unusual(Key::Dice, rules.dice, usual.dice);
    pairs.add_unusual(Key::Sides, rules.sides, usual.sides);
    pairs.add_unusual(
        Key::Overshoot,
        quoted(rules.overshoot.word()),
        quoted(usual.overshoot.word()),
    );
    pairs.add_unusual(
        Key::Collision,
        quoted(rules.collision.word()),
        quoted(usual.collision.word()),
    );
    pairs.add_unusual(Key::Chain, rules.chain, usual.chain);
    pairs.add_unusual(Key::AgainOn, list(&rules.again_on).as_str(), "[]");
    pairs.add_unusual(Key::Opening, list(openings).as_str(), "[]");
    pairs
}

fn field(field: &Field) -> String {
    let mut pairs = Pairs::default();
    match field.effect() {
        None => {}
        Some(Effect::Act(act)) => pairs = action(*act),
        Some(Effect::Hold) => pairs.add(Key::Hold, true),
        Some(Effect::Chance(cards)) => pairs.add(Key::Chance, list(cards.iter().map(card))),
    }
    pairs.add_text(Key::Label, field.label());
    pairs.add_text(Key::Text, field.text());
    pairs.inline()
}

fn card(card: &Card) -> String {
    let mut pairs = action(card.action);
    pairs.add_unusual(Key::Weight, card.weight, 1);
    pairs.add_text(Key::Text, card.text());
    pairs.inline()
}

fn action(action: Action) -> Pairs {
    let mut pairs = Pairs::default();
    match action.movement {
        None => {}
        Some(Movement::Goto(field)) => pairs.add(Key::Goto, field),
        Some(Movement::Move(steps)) => pairs.add(Key::Move, steps),
        Some(Movement::Repeat) => pairs.add(Key::Repeat, true),
        Some(Movement::Swap(rival)) => pairs.add(Key::Swap, quoted(rival.word())),
    }
    pairs.add_unusual(Key::Skip, action.skip, 0);
    pairs.add_unusual(Key::Again, action.again, false);
    pairs
}
