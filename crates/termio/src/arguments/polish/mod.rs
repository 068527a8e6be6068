//! Help and faulty arguments in Polish, for which clap has no support of its own.

mod error;
mod help;
#[cfg(test)]
mod tests;

use std::ffi::OsString;

use anyhow::bail;
use clap::ValueEnum;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::lang::{Catalog, Lang, Messages};

/// What clap says itself, and the arguments that both games have.
const SHARED: &str = include_str!("../../../locales/arguments.pl.ftl");

/// As [`parse`](super::parse), in the language that `--lang` or else the system asks for.
///
/// `polish_help` is the text of the program's `help.pl.ftl`. It is read only for help or an error.
pub fn parse_translated<Arguments: clap::Parser>(
    typed: &[OsString],
    polish_help: &str,
) -> anyhow::Result<Option<Arguments>> {
    let mut error = match super::try_parse(typed) {
        Ok(arguments) => return Ok(Some(arguments)),
        Err(error) => error,
    };
    if language(typed) == Lang::Polish {
        let polish = Polish::new(polish_help);
        // clap words its answer as it parses, so it has to parse again.
        let command = super::allow_negative_values(Arguments::command());
        let again = polish.command(command).try_get_matches_from(typed);
        error = again.err().unwrap_or(error);
        if error.use_stderr() {
            bail!(polish.error(&error));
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
    let words = Vec::from_iter(words.take_while(|&word| word != "--"));
    let values = words.iter().enumerate().filter_map(|(at, &word)| match word {
        "--lang" => words.get(at + 1).copied(),
        _ => word.strip_prefix("--lang="),
    });
    values.rev().find_map(|value| Lang::from_str(value, true).ok())
}

/// Why a game's value parser refuses a value. It holds both languages, as a parser is not told
/// which one is wanted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{english}")]
pub struct Reason {
    english: String,
    polish: String,
}

impl Reason {
    /// Words the reason from the game's own messages.
    pub fn new(catalog: &'static Catalog, word: impl Fn(Messages) -> String) -> Self {
        let [english, polish] = Lang::ALL.map(|lang| word(catalog.messages(lang)));
        Self { english, polish }
    }
}

/// The Polish texts of one program's command line.
pub(crate) struct Polish(FluentBundle<FluentResource>);

impl Polish {
    pub(crate) fn new(help: &str) -> Self {
        let mut bundle = FluentBundle::new(Lang::Polish.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        // What a syntax error loses is missed by `testing::assert_arguments_translated`.
        let resource = FluentResource::try_new(format!("{SHARED}\n{help}"));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Self(bundle)
    }

    /// The text of `message` or `message.attribute`.
    pub(crate) fn text(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A text that is missing comes out as its id in braces, as Fluent has it for a reference.
    fn format(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        let pattern = match id.split_once('.') {
            None => self.0.get_message(id).and_then(|message| message.value()),
            Some((id, attribute)) => (self.0.get_message(id))
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
        };
        let Some(pattern) = pattern else { return format!("{{{id}}}") };
        let arguments = FluentArgs::from_iter(arguments.iter().copied());
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}
