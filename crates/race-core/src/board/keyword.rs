//! Values that a board file gives as one of a few words.

/// An enum whose variants have a word each. The macro `keywords` implements it.
pub trait Keyword: Copy + 'static {
    const ALL: &[Self];
    /// The word for each of [`ALL`](Self::ALL).
    const WORDS: &[&str];

    fn word(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|keyword| keyword.word() == word)
    }
}

/// Gives each variant of an enum its word. Leaving one out does not compile.
macro_rules! keywords {
    ($name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        impl $crate::board::keyword::Keyword for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }
    };
}
pub(crate) use keywords;
