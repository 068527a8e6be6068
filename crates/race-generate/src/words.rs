//! The words of new boards. A board's file carries them in every language.

use race_core::board::text::{Text, Wording};
use termio::lang::{self, Catalog, Lang};

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

static CATALOG: Catalog = Catalog::new(lang::embedded::<Locales>);

/// The message with this id.
pub(super) fn translated(id: &str) -> Text {
    in_every_language(|lang| CATALOG.messages(lang).format(id, Vec::new()))
}

pub(super) fn in_every_language(version: impl Fn(Lang) -> String) -> Text {
    Text(Wording::per_language(Lang::ALL.iter().map(|&lang| (lang.code(), version(lang)))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_name_label_and_story() {
        let mut ids = CATALOG.ids();
        ids.retain(|id| ["theme-", "field-", "deck-"].iter().any(|own| id.starts_with(own)));
        let fields = ids.iter().filter(|id| id.starts_with("field-"));
        ids.extend(fields.map(|id| format!("{id}.story")).collect::<Vec<_>>());
        for id in ids {
            let text = translated(&id);
            assert!(text.languages().all(|tag| !text.get(tag).contains('{')), "{text:?}");
        }
    }
}
