//! The page's own words: every message whose id begins with `page-`, and the names of things.

use std::collections::BTreeMap;

use serde::Serialize;
use termio::lang::{Lang, Messages};
use termio::tr;

use crate::web::room::looks::{Paint, Token};
use crate::words::CATALOG;

#[derive(Debug, Serialize)]
pub struct Vocabulary {
    language: &'static str,
    messages: BTreeMap<&'static str, String>,
    languages: Vec<Named<&'static str>>,
    tokens: Vec<Named<Token>>,
    colors: Vec<Named<Paint>>,
}

#[derive(Debug, Serialize)]
struct Named<Id> {
    id: Id,
    name: String,
}

impl Vocabulary {
    pub fn new(messages: Messages) -> Self {
        // These messages have at most one variable, which the page fills in.
        let message = |id| (id, messages.format(id, vec![("name", "{name}".into())]));
        let language = |lang: Lang| Named {
            id: lang.code(),
            name: tr!(CATALOG.messages(lang), "web-language"),
        };
        Self {
            language: messages.lang().code(),
            messages: CATALOG.ids().filter(|id| id.starts_with("page-")).map(message).collect(),
            languages: Lang::ALL.map(language).into(),
            tokens: Token::ALL.iter().map(|&id| Named { id, name: id.name(messages) }).collect(),
            colors: Paint::ALL.iter().map(|&id| Named { id, name: id.name(messages) }).collect(),
        }
    }
}
