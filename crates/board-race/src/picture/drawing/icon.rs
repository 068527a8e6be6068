//! Emoji as pictures, so that no font is needed for them. The pictures are Twemoji's.

use twemoji_assets::svg::SvgTwemojiAsset;

/// Asks for a symbol to be shown as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The picture of one emoji.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon(&'static SvgTwemojiAsset);

impl Icon {
    /// The picture, if this is one emoji, typed with or without its selectors.
    pub fn of(emoji: &str) -> Option<Self> {
        let qualified = emojis::get(emoji)?.as_str();
        // Twemoji's names keep the selectors in some emoji, and drop them in others.
        let bare = || SvgTwemojiAsset::from_emoji(&qualified.replace(EMOJI_SELECTOR, ""));
        SvgTwemojiAsset::from_emoji(qualified).or_else(bare).map(Self)
    }

    /// A name for it in an SVG file.
    pub(super) fn id(self) -> String {
        let codes = self.0.emoji.chars().map(|code| format!("-{:x}", u32::from(code)));
        format!("icon{}", String::from_iter(codes))
    }

    /// An `<svg>` element that has a `viewBox` and no size.
    pub fn svg(self) -> &'static str {
        self.0.data.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_of_unicode_17_has_a_picture() {
        let tones = |emoji: &'static emojis::Emoji| emoji.skin_tones().into_iter().flatten();
        let all = emojis::iter().chain(emojis::iter().flat_map(tones));
        let all = all.filter(|emoji| emoji.unicode_version().major() <= 17);
        let lacking = Vec::from_iter(all.map(|it| it.as_str()).filter(|it| Icon::of(it).is_none()));
        assert_eq!(lacking, [""; 0]);
    }

    #[test]
    fn a_selector_makes_no_difference() {
        assert_eq!(Icon::of("❤"), Icon::of("❤\u{fe0f}"));
        assert_eq!(Icon::of("ab"), None);
    }
}
