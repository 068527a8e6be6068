//! Emoji as pictures, so that no font is needed for them. The pictures are Twemoji's.

use race_core::board::emoji;

/// The pictures, as the build script has packed them.
static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.bin"));
/// Each emoji, in order, with where its picture starts and ends.
static INDEX: &[(&str, usize, usize)] = include!(concat!(env!("OUT_DIR"), "/icons.rs"));

/// The picture of one emoji, by its place in the index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon(usize);

impl Icon {
    /// The picture, if this is one emoji, typed with or without its selectors.
    pub fn of(text: &str) -> Option<Self> {
        let emoji = emoji::find(text)?.as_str();
        INDEX.binary_search_by_key(&emoji, |&(emoji, ..)| emoji).ok().map(Self)
    }

    /// Its element's id in an SVG file.
    pub(super) fn id(self) -> String {
        format!("icon-{}", self.0)
    }

    /// An `<svg>` element that has a `viewBox` and no size.
    pub fn svg(self) -> String {
        let (_, start, end) = INDEX[self.0];
        let bytes = miniz_oxide::inflate::decompress_to_vec(&PACKED[start..end]);
        String::from_utf8_lossy(&bytes.expect("the build script deflated it")).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_of_unicode_17_has_a_picture() {
        for emoji in emoji::all().filter(|emoji| emoji.unicode_version().major() <= 17) {
            assert!(Icon::of(emoji.as_str()).is_some(), "{emoji}");
        }
    }

    #[test]
    fn a_picture_unpacks_to_svg() {
        for emoji in ["🐸", "👩🏽‍🚀"] {
            let text = Icon::of(emoji).unwrap().svg();
            assert!(roxmltree::Document::parse(&text).unwrap().root_element().has_tag_name("svg"));
        }
    }
}
