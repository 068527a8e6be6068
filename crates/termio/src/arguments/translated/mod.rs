//! Help and faulty arguments in other languages than English, which clap does not support itself.

mod error;
mod help;
#[cfg(test)]
mod tests;

use std::ffi::OsString;

use anyhow::bail;

use crate::lang::{Catalog, Lang, Messages};

/// As [`parse`](super::parse), in the language that `--lang` or else the system asks for.
pub fn parse_translated<Arguments: clap::Parser>(
    typed: &[OsString],
    catalog: &'static Catalog,
) -> anyhow::Result<Option<Arguments>> {
    let mut error = match super::try_parse(typed) {
        Ok(arguments) => return Ok(Some(arguments)),
        Err(error) => error,
    };
    let lang = language(typed);
    if lang != Lang::ENGLISH {
        let translator = Translator(catalog.messages(lang));
        // clap words its answer as it parses, so it has to parse again.
        let command = super::allow_negative_values(Arguments::command());
        let again = translator.command(command).try_get_matches_from(typed);
        error = again.err().unwrap_or(error);
        if error.use_stderr() {
            bail!(translator.error(&error));
        }
    }
    super::show(&error).map(|()| None)
}

/// The language that `--lang` or else the system asks for.
pub(crate) fn language(typed: &[OsString]) -> Lang {
    Lang::choose(asked_language(typed))
}

/// The value of `--lang`, from arguments that clap did not read to their end.
fn asked_language(typed: &[OsString]) -> Option<Lang> {
    let words = typed.iter().map(|word| word.to_str().unwrap_or_default());
    let words: Vec<_> = words.take_while(|&word| word != "--").collect();
    let values = words.iter().enumerate().filter_map(|(at, &word)| match word {
        "--lang" => words.get(at + 1).copied(),
        _ => word.strip_prefix("--lang="),
    });
    values.rev().find_map(Lang::from_code)
}

/// Why a game's value parser refuses a value. It holds every language, as a parser is not told
/// which one is wanted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Lang::ENGLISH))]
pub struct Reason(Vec<String>);

impl Reason {
    /// Words the reason from the game's own messages.
    pub fn new(catalog: &'static Catalog, word: impl Fn(Messages) -> String) -> Self {
        Self(Lang::ALL.iter().map(|&lang| word(catalog.messages(lang))).collect())
    }

    fn text(&self, lang: Lang) -> &str {
        &self.0[lang.index()]
    }
}

/// Words a program's command line from the `help.ftl` files of one language.
pub(crate) struct Translator(pub Messages);

impl Translator {
    fn text(&self, id: &str) -> String {
        self.format(id, &[])
    }

    fn format(&self, id: &str, arguments: &[(&'static str, &str)]) -> String {
        self.0.format(id, arguments.iter().map(|&(name, value)| (name, value.into())).collect())
    }
}
