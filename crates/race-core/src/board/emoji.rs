//! Which texts are one emoji.

pub use emojis::{Emoji, Group};

/// Asks for a symbol to be shown as a picture. Keyboards and editors add it or drop it freely.
pub const SELECTOR: char = '\u{fe0f}';

/// Every emoji, in each of its skin tones.
pub fn all() -> impl Iterator<Item = &'static Emoji> {
    let other_tones = |emoji: &'static Emoji| emoji.skin_tones().into_iter().flatten().skip(1);
    emojis::iter().chain(emojis::iter().flat_map(other_tones))
}

/// The emoji that a text is, with or without its selectors.
pub fn find(text: &str) -> Option<&'static Emoji> {
    let found = emojis::get(text).or_else(|| emojis::get(text.strip_suffix(SELECTOR)?))?;
    // Without its selectors, a couple in two skin tones can be taken for one in other tones.
    let is_meant =
        |tone: &&Emoji| tone.as_str().replace(SELECTOR, "") == text.replace(SELECTOR, "");
    found.skin_tones().into_iter().flatten().find(is_meant).or(Some(found))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_found_with_or_without_its_selectors_and_nothing_else_is() {
        for emoji in all() {
            let (whole, bare) = (emoji.as_str(), emoji.as_str().replace(SELECTOR, ""));
            assert_eq!([whole, &bare, &format!("{whole}{SELECTOR}")].map(find), [Some(emoji); 3]);
        }
        for text in ["", "\u{fe0f}", "1", "ab", "🐸🐸", "🐸\t", "\u{fe0f}🐸", "🇵\u{fe0f}🇱"]
        {
            assert_eq!(find(text), None, "{text}");
        }
    }
}
