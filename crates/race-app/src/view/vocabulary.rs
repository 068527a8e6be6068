//! The page's own words: every message whose id begins with `page-`, and the names of things.

use std::collections::BTreeMap;

use race_core::board::keyword::Keyword;
use race_core::board::look::Theme;
use race_words::{CATALOG, theme_icon, theme_name};
use serde::Serialize;
use termio::lang::{Lang, Messages};

use crate::room::{Paint, Token};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Vocabulary {
    language: &'static str,
    messages: BTreeMap<String, String>,
    languages: Vec<Named<&'static str>>,
    tokens: Vec<Named<Token>>,
    colors: Vec<Named<Paint>>,
    /// Each with its icon.
    themes: Vec<(Named<&'static str>, &'static str)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Named<Id> {
    id: Id,
    name: String,
}

impl Vocabulary {
    pub fn new(messages: Messages) -> Self {
        // These messages have at most one variable, which the page fills in.
        let message = |id: String| {
            let text = messages.format(&id, vec![("name", "{name}".into())]);
            (id, text)
        };
        let language = |lang: Lang| Named { id: lang.code(), name: lang.name() };
        let theme = |&theme: &Theme| {
            (Named { id: theme.word(), name: theme_name(theme, messages) }, theme_icon(theme))
        };
        Self {
            themes: Theme::ALL.iter().map(theme).collect(),
            language: messages.lang().code(),
            messages: CATALOG
                .ids()
                .into_iter()
                .filter(|id| id.starts_with("page-"))
                .map(message)
                .collect(),
            languages: Lang::ALL.iter().copied().map(language).collect(),
            tokens: Token::ALL.iter().map(|&id| Named { id, name: id.name(messages) }).collect(),
            colors: Paint::ALL.iter().map(|&id| Named { id, name: id.name(messages) }).collect(),
        }
    }
}
