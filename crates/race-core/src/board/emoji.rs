//! Which texts are one emoji, and what each is called.

/// From the build script: a line for each emoji, with its English names after tabs. The lines are
/// in the order of the emoji without their selectors.
static LINES: &str = include_str!(concat!(env!("OUT_DIR"), "/emoji.txt"));
static LINE_STARTS: &[u32] = include!(concat!(env!("OUT_DIR"), "/emoji.rs"));

/// Asks for a symbol to be shown as a picture. Keyboards and editors add it or drop it freely.
const SELECTOR: char = '\u{fe0f}';

/// One of Unicode's emoji.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Emoji {
    /// Its place among all of them.
    pub index: usize,
}

impl Emoji {
    /// Every emoji, in the order of their indexes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LINE_STARTS.len()).map(|index| Self { index })
    }

    /// The emoji that a text is, with or without its selectors.
    pub fn of(text: &str) -> Option<Self> {
        let order = |&start: &u32| bare(first_column(start)).cmp(bare(text));
        let emoji = Self { index: LINE_STARTS.binary_search_by(order).ok()? };
        // A selector may stand only where the emoji has one, or at the end.
        let mut whole = emoji.as_str().chars().chain([SELECTOR]);
        text.chars().all(|typed| whole.any(|part| part == typed)).then_some(emoji)
    }

    /// The emoji with this name, as Unicode or a chat program has it: `red heart` or `heart`.
    pub fn named(name: &str) -> Option<Self> {
        let with_name_in = |columns: usize| {
            let mut names = LINES.lines().map(|line| line.split('\t').skip(1).take(columns));
            names.position(|mut names| names.any(|known| known.eq_ignore_ascii_case(name)))
        };
        with_name_in(1).or_else(|| with_name_in(usize::MAX)).map(|index| Self { index })
    }

    /// Its English names, starting with Unicode's.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let line = LINES[LINE_STARTS[self.index] as usize..].lines().next();
        line.unwrap_or_default().split('\t').skip(1)
    }

    /// With all its selectors.
    pub fn as_str(self) -> &'static str {
        first_column(LINE_STARTS[self.index])
    }
}

fn first_column(line_start: u32) -> &'static str {
    LINES[line_start as usize..].split('\t').next().unwrap_or_default()
}

fn bare(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| character != SELECTOR)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_is_found_by_itself_and_nothing_else_is() {
        for emoji in emojis::iter().map(emojis::Emoji::as_str).chain(["👩🏽‍🚀"]) {
            assert_eq!(Emoji::of(emoji).map(Emoji::as_str), Some(emoji));
        }
        for text in ["", "\u{fe0f}", "1", "ab", "🐸🐸", "🐸\t", "\u{fe0f}🐸", "🇵\u{fe0f}🇱"]
        {
            assert_eq!(Emoji::of(text), None, "{text}");
        }
    }

    #[test]
    fn a_selector_makes_no_difference() {
        assert_eq!(Emoji::of("❤").map(Emoji::as_str), Some("❤\u{fe0f}"));
        assert_eq!(Emoji::of("🐸\u{fe0f}").map(Emoji::as_str), Some("🐸"));
    }

    #[test]
    fn unicodes_name_comes_before_a_chat_programs() {
        let named = |name| Emoji::named(name).map(Emoji::as_str);
        let found = ["Frog", "cat", "cat2", "flag: poland", "toad"].map(named);
        assert_eq!(found, [Some("🐸"), Some("🐈"), Some("🐈"), Some("🇵🇱"), None]);
    }
}
