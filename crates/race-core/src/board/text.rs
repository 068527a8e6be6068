//! Words that a board's author wrote.

use std::collections::BTreeMap;

use language_tags::LanguageTag;

/// A name, a label or a story: one string for everybody, or one for each language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text(#[doc(hidden)] pub Wording);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wording {
    Shared(String),
    /// The versions by their [`language_tag`]s. There is at least one.
    PerLanguage(BTreeMap<String, String>),
}

impl Text {
    /// The text for a language tag such as `"pl"` or `"pt-BR"`. If the author wrote none in that
    /// language, it is the English one, or else any.
    ///
    /// It is just as the author wrote it, control characters included.
    ///
    /// ```
    /// # use race_core::Board;
    /// let board = Board::from_toml("finish = 9\nname = { en = 'Goose', pt-BR = 'Ganso' }")?;
    /// let name = board.name().expect("the board has a name");
    /// assert_eq!([name.get("pt"), name.get("pl")], ["Ganso", "Goose"]);
    /// # Ok::<(), race_core::BoardError>(())
    /// ```
    pub fn get(&self, language: &str) -> &str {
        let versions = match &self.0 {
            Wording::Shared(text) => return text,
            Wording::PerLanguage(versions) => versions,
        };
        let in_any_dialect = |language: &str| {
            let mut all = versions.iter();
            all.find(|(tag, _)| primary(tag) == primary(language)).map(|(_, text)| text)
        };
        let found = versions.get(language).or_else(|| in_any_dialect(language));
        let found = found.or_else(|| in_any_dialect("en")).or_else(|| versions.values().next());
        found.map_or("", String::as_str)
    }

    /// The tags of the languages that it is given in. A shared text has none.
    #[doc(hidden)]
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        let versions = match &self.0 {
            Wording::Shared(_) => None,
            Wording::PerLanguage(versions) => Some(versions),
        };
        versions.into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    /// The text in each language that it is given in, or else its one version.
    #[doc(hidden)]
    pub fn versions(&self) -> impl Iterator<Item = &str> {
        self.languages().chain(["en"]).map(|language| self.get(language))
    }

    /// The characters in its longest version.
    pub(crate) fn length(&self) -> usize {
        self.versions().map(|version| version.chars().count()).max().unwrap_or_default()
    }
}

impl Wording {
    /// From pairs of a language's tag and the text in that language.
    pub fn per_language(
        versions: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        Self::PerLanguage(
            versions.into_iter().map(|(tag, text)| (tag.into(), text.into())).collect(),
        )
    }
}

/// The usual spelling of a registered language tag: `PT_br` gives `pt-BR`, and `polish` nothing.
pub fn language_tag(written: &str) -> Option<String> {
    let tag = LanguageTag::parse(&written.trim().replace('_', "-")).ok()?;
    tag.is_valid().then(|| tag.into_string())
}

/// `pt`, of `pt-BR`.
fn primary(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}
