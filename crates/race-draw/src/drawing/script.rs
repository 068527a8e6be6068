//! What choosing a font needs to know about scripts.

/// Chinese, Japanese and Korean share the letters of Han, but each draws some of them differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Han {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl Han {
    /// The forms for a language's tag, such as `ja` or `zh-TW`.
    pub(crate) fn of_language(tag: &str) -> Option<Self> {
        let has = |wanted: &str| tag.split('-').any(|part| part == wanted);
        let is_traditional = !has("Hans") && ["Hant", "TW", "HK", "MO", "yue"].into_iter().any(has);
        match tag.split('-').next()? {
            "ja" => Some(Self::Japanese),
            "ko" => Some(Self::Korean),
            "zh" | "cmn" | "yue" if is_traditional => Some(Self::Traditional),
            "zh" | "cmn" | "yue" => Some(Self::Simplified),
            _ => None,
        }
    }

    /// Only Japanese has kana, and only Korean has Hangul.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        text.chars().find_map(|letter| match letter {
            'ぁ'..='ゖ' | 'ァ'..='ヺ' => Some(Self::Japanese),
            '가'..='힣' => Some(Self::Korean),
            _ => None,
        })
    }

    /// The tag from which a browser picks these forms.
    pub(super) fn language(self) -> &'static str {
        match self {
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }
}

pub(super) fn is_arabic(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}' | '\u{870}'..='\u{8ff}')
}

/// Whether a character only steers its neighbours, as joiners and selectors do, and needs no glyph.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180b}'..='\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
