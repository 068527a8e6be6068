//! The emoji that a field can have, in groups to look through.

use race_core::board::emoji::{self, Emoji, Group};
use race_draw::Icon;
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

use crate::editor::forms::icons::COMMON;

const FESTIVE: &str = "🎂🎈🎉🍰🍭🍦🦄🦖⚽🏆";

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IconGroup {
    name: String,
    /// Each emoji, with its English name.
    icons: Vec<[&'static str; 2]>,
}

impl IconGroup {
    /// The first group has the commonest of all the others.
    pub fn all(m: Messages) -> Vec<Self> {
        let common = FESTIVE.chars().chain(COMMON.chars());
        let common = common.filter_map(|icon| emoji::find(&icon.to_string()));
        let groups = [
            (Group::AnimalsAndNature, tr!(m, "edit-icons-nature")),
            (Group::FoodAndDrink, tr!(m, "edit-icons-food")),
            (Group::Activities, tr!(m, "edit-icons-play")),
            (Group::TravelAndPlaces, tr!(m, "edit-icons-places")),
            (Group::SmileysAndEmotion, tr!(m, "edit-icons-faces")),
            (Group::PeopleAndBody, tr!(m, "edit-icons-people")),
            (Group::Objects, tr!(m, "edit-icons-things")),
            (Group::Symbols, tr!(m, "edit-icons-signs")),
            (Group::Flags, tr!(m, "edit-icons-flags")),
        ];
        let others = groups.map(|(group, name)| Self::new(name, group.emojis()));
        [Self::new(tr!(m, "edit-icons-common"), common)].into_iter().chain(others).collect()
    }

    fn new(name: String, emoji: impl Iterator<Item = &'static Emoji>) -> Self {
        let drawn = emoji.filter(|emoji| Icon::of(emoji.as_str()).is_some());
        Self { name, icons: drawn.map(|emoji| [emoji.as_str(), emoji.name()]).collect() }
    }
}
