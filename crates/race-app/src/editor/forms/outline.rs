//! What the form of a table asks for, and in which order. Both editors follow it.

use race_core::board::draft::Draft;
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Role, Section};
use race_edit::Document;

use super::effect;

/// The keys that come right after the effect. The others follow in the order of the schema.
const FIRST: [Key; 5] = [Key::Label, Key::Text, Key::Icon, Key::Color, Key::Picture];

/// One thing to set in the table at a place.
pub enum Part {
    Effect(Place),
    Value(Place, Key),
}

/// The board's form takes in those of its rules.
pub fn parts(document: &Document, place: &Place) -> Vec<Part> {
    let (table, keys) = (document.table(place), place.section().map(Section::keys));
    let keys = keys.unwrap_or_default();
    let end_keys = match place.steps().last() {
        Some(&Step::Field(field)) => document.end_keys(field),
        _ => None,
    };
    // A key that cannot be used here is shown only so that it can be cleared.
    let only_asks = matches!(place.section(), Some(Section::Throw | Section::Option));
    let is_usable = |key: Key| match key {
        Key::Picture if only_asks => table.has(Key::Ask),
        _ => end_keys.is_none_or(|keys| keys.contains(&key)) && document.allows(key),
    };
    let is_shown = |key: &Key| is_usable(*key) || table.has(*key);
    let value = |key| Part::Value(place.clone(), key);

    let mut all = Vec::new();
    if keys.iter().any(|key| key.role().is_effect() && is_shown(key))
        || table.effect() != Draft::default()
    {
        all.push(Part::Effect(place.clone()));
        all.extend(effect::details(table, place).into_iter().map(value));
    }
    let is_plain = |key: &Key| matches!(key.role(), Role::Setting | Role::Decoration);
    let mut others: Vec<_> = keys.iter().copied().filter(is_plain).filter(is_shown).collect();
    others.sort_by_key(|key| FIRST.iter().position(|first| first == key).unwrap_or(usize::MAX));
    for key in others {
        match key {
            // The format is not the author's to choose, and fields are opened on the board.
            Key::Format | Key::Fields => {}
            Key::Rules => all.extend(parts(document, &place.key(key))),
            _ => all.push(value(key)),
        }
    }
    all
}

/// Whether few authors need a key, so that a form with room for it can fold it away.
pub fn is_rare(key: Key) -> bool {
    use Key::*;
    let of_boards = [About, Start, Columns];
    let of_rules = [Sides, Chain, AgainOnDouble, Streak, Opening, Throw, Rounds];
    let of_questions = [AnswerPosition, Typed, AlsoRight, AskLanguage, AnswerLanguage, Explanation];
    let of_fields = [Skip, Again, IfRight, IfWrong, Stop, Until, Color, Weight];
    [&of_boards[..], &of_rules, &of_questions, &of_fields].iter().any(|keys| keys.contains(&key))
}
