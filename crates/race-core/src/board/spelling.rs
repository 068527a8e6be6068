//! How loosely the words of the board format may be spelt.

use super::schema::{Key, Section};

/// What people write for a key, and the key.
const SYNONYMS: [(&str, &str); 11] = [
    ("story", "text"),
    ("title", "name"),
    ("name", "label"),
    ("jump", "goto"),
    ("cards", "chance"),
    ("size", "finish"),
    ("question", "ask"),
    ("deck", "draw"),
    ("options", "choose"),
    ("description", "about"),
    ("emoji", "icon"),
];

/// Whether `written` is `word`, whatever its letter case, and with `_` or `-`.
pub fn spells(written: &str, word: &str) -> bool {
    let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    let written = written.trim();
    written.len() == word.len() && written.bytes().map(plain).eq(word.bytes().map(plain))
}

/// Whether `written` is this key, in any of its spellings.
pub fn spells_key(written: &str, key: Key) -> bool {
    spells(written, key.name()) || key.spec().alias.is_some_and(|alias| spells(written, alias))
}

/// The key of a section that `written` spells.
pub fn find_key(written: &str, section: Section) -> Option<Key> {
    // Every key of a board is looked up, so lengths are compared first.
    let written = written.trim();
    let may_fit = |key: &Key| key.name().len() == written.len() || key.spec().alias.is_some();
    section.keys().iter().copied().filter(may_fit).find(|&key| spells_key(written, key))
}

/// The word that `written` is most likely a typo for, if any is close.
pub fn nearest<'a>(written: &str, words: &[&'a str]) -> Option<&'a str> {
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
pub fn number(written: &str) -> Option<i64> {
    written.trim().parse().ok()
}
