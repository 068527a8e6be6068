//! The words of the board format, and how loosely they may be spelt.

use crate::board::field::Rival;
use crate::board::house_rules::{Collision, Overshoot};
use crate::board::place::Key;

/// A value that a board file gives as one of a few words.
pub(crate) trait Keyword: Copy + 'static {
    const ALL: &[Self];

    fn word(self) -> &'static str;
}

impl Keyword for Overshoot {
    const ALL: &[Self] = &[Self::Win, Self::Stay, Self::Bounce];

    fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Stay => "stay",
            Self::Bounce => "bounce",
        }
    }
}

impl Keyword for Collision {
    const ALL: &[Self] = &[Self::Share, Self::Swap, Self::Block, Self::SendHome];

    fn word(self) -> &'static str {
        match self {
            Self::Share => "share",
            Self::Swap => "swap",
            Self::Block => "block",
            Self::SendHome => "send-home",
        }
    }
}

impl Keyword for Rival {
    const ALL: &[Self] = &[Self::Leader, Self::Last];

    fn word(self) -> &'static str {
        match self {
            Self::Leader => "leader",
            Self::Last => "last",
        }
    }
}

/// The keys that each part of a board takes.
pub(crate) mod keys {
    use super::Key::{self, *};

    pub const TOP: &[Key] = &[Format, Name, Finish, Columns, Rules, Fields];
    pub const RULES: &[Key] = &[Dice, Sides, Overshoot, Collision, Chain, AgainOn, Opening];
    pub const OPENING: &[Key] = &[Dice, Goto];
    pub const FIELD: &[Key] = &[Goto, Move, Repeat, Swap, Skip, Again, Hold, Chance, Label, Text];
    pub const CARD: &[Key] = &[Goto, Move, Repeat, Swap, Skip, Again, Weight, Text];
    pub const LANGUAGES: &[Key] = &[English, Polish];
}

/// What people write for a key, and the key.
const SYNONYMS: [(&str, &str); 6] = [
    ("story", "text"),
    ("title", "name"),
    ("name", "label"),
    ("jump", "goto"),
    ("cards", "chance"),
    ("size", "finish"),
];

/// Whether `written` is `word`, whatever its letter case, and with `_` or `-`.
pub(crate) fn spells(written: &str, word: &str) -> bool {
    let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    written.trim().bytes().map(plain).eq(word.bytes().map(plain))
}

/// The one of `keys` that `written` spells.
pub(crate) fn find_key(written: &str, keys: &[Key]) -> Option<Key> {
    keys.iter().copied().find(|key| spells(written, key.name()))
}

/// The word that `written` is most likely a slip for, if any is close.
pub(crate) fn nearest(written: &str, words: &[&'static str]) -> Option<&'static str> {
    const CLOSE_ENOUGH: f64 = 0.75;
    let written: String = written.chars().take(40).flat_map(char::to_lowercase).collect();
    let synonym = SYNONYMS.iter().find(|(other, word)| *other == written && words.contains(word));
    if let Some(&(_, word)) = synonym {
        return Some(word);
    }
    let likeness = |word: &str| {
        let typo = strsim::normalized_damerau_levenshtein(&written, word);
        strsim::jaro_winkler(&written, word).max(typo)
    };
    let best = words.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) >= CLOSE_ENOUGH).then_some(best)
}

/// The whole number that `written` is, whether a field's key or a number in quotes.
pub(crate) fn number(written: &str) -> Option<i64> {
    written.trim().parse().ok()
}
