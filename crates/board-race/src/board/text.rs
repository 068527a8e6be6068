//! Words that a board's author wrote.

/// The codes of the languages that a text can be given in.
pub(crate) const LANGUAGES: [&str; 2] = ["en", "pl"];

/// A name, a label or a story: one string for everybody, or one for each language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text(pub(crate) Wording);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Wording {
    Shared(String),
    /// At least one of the two is there.
    PerLanguage {
        en: Option<String>,
        pl: Option<String>,
    },
}

impl Text {
    /// The text for a language code such as `"pl"`, else in English, else as there is.
    ///
    /// It is just as the author wrote it, control characters included.
    pub fn get(&self, language: &str) -> &str {
        match &self.0 {
            Wording::Shared(text) => text,
            Wording::PerLanguage { pl: Some(pl), .. } if language == "pl" => pl,
            Wording::PerLanguage { en, pl } => en.as_deref().or(pl.as_deref()).unwrap_or_default(),
        }
    }

    /// The characters in its longest version.
    pub(crate) fn length(&self) -> usize {
        self.get("en").chars().count().max(self.get("pl").chars().count())
    }
}
