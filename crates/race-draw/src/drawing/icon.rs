//! Emoji as pictures, so that no font is needed for them. The pictures are Twemoji's.

use race_core::board::emoji::Emoji;

/// The pictures, as the build script has packed them.
static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.bin"));
/// Where each emoji's picture starts, and where the last ends.
static BOUNDS: &[u32] = include!(concat!(env!("OUT_DIR"), "/icons.rs"));

/// The picture of one emoji.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon(Emoji);

impl Icon {
    /// The picture, if this is one emoji, typed with or without its selectors.
    pub fn of(emoji: &str) -> Option<Self> {
        Emoji::of(emoji).map(Self).filter(|icon| !icon.packed().is_empty())
    }

    /// Its element's id in an SVG file.
    pub(super) fn id(self) -> String {
        format!("icon-{}", self.0.index)
    }

    /// An `<svg>` element that has a `viewBox` and no size.
    pub fn svg(self) -> String {
        let bytes = miniz_oxide::inflate::decompress_to_vec(self.packed());
        String::from_utf8_lossy(&bytes.expect("the build script deflated it")).into_owned()
    }

    fn packed(self) -> &'static [u8] {
        &PACKED[BOUNDS[self.0.index] as usize..BOUNDS[self.0.index + 1] as usize]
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
        let lacking: Vec<_> =
            all.map(|emoji| emoji.as_str()).filter(|emoji| Icon::of(emoji).is_none()).collect();
        assert_eq!(lacking, [""; 0]);
    }

    #[test]
    fn a_picture_unpacks_to_svg() {
        for emoji in ["🐸", "👩🏽‍🚀"] {
            let text = Icon::of(emoji).unwrap().svg();
            assert!(roxmltree::Document::parse(&text).unwrap().root_element().has_tag_name("svg"));
        }
    }
}
