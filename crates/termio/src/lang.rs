//! Choosing a language, and turning a message's id into a whole sentence in it.
//!
//! ```
//! use termio::lang::{Catalog, Lang};
//!
//! static CATALOG: Catalog = Catalog::new("hello = Hello, { $name }!", "hello = Cześć, { $name }!");
//! let messages = CATALOG.messages(Lang::Polish);
//! assert_eq!(termio::tr!(messages, "hello", name = "Ola"), "Cześć, Ola!");
//! ```

use std::collections::HashMap;
use std::sync::OnceLock;
use std::{env, fmt};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};

pub use fluent_bundle::FluentValue as Argument;

/// A language that the games speak.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// English
    #[value(name = "en")]
    English,
    /// Polish
    #[value(name = "pl")]
    Polish,
}

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Polish];

    /// The language that was asked for, else the system's first that is spoken, else English.
    pub fn choose(asked: Option<Self>) -> Self {
        asked.unwrap_or_else(|| Self::first_spoken(&system_locales()))
    }

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Polish => "pl",
        }
    }

    fn first_spoken(locales: &[String]) -> Self {
        locales.iter().find_map(|locale| Self::of_locale(locale)).unwrap_or(Self::English)
    }

    fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['-', '_', '.', '@']).next()? {
            "C" | "POSIX" => Some(Self::English),
            code => Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code)),
        }
    }
}

/// The user's locales, the most wanted first.
fn system_locales() -> Vec<String> {
    if cfg!(any(windows, target_os = "macos")) {
        sys_locale::get_locales().collect()
    } else {
        // sys-locale would also list the variables that `LC_ALL` overrides.
        posix_locales(|name| env::var(name).ok())
    }
}

/// The list in `LANGUAGE`, as gettext reads it, and then the locale of messages.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    let list = variable("LANGUAGE").unwrap_or_default();
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    list.split(':').map(str::to_owned).chain(locale).collect()
}

/// A program's Fluent messages in every language.
///
/// Each is parsed when it is first used, since parsing all would take longer than a short command
/// does. So no message may refer to another.
pub struct Catalog {
    sources: [&'static str; 2],
    translations: [OnceLock<Translation>; 2],
}

struct Translation {
    /// Holds no messages, only the language's rules.
    bundle: FluentBundle<FluentResource>,
    /// By id: a message's lines, and those parsed.
    entries: HashMap<&'static str, (&'static str, OnceLock<FluentResource>)>,
}

impl Catalog {
    /// Takes the text of the two `.ftl` files.
    pub const fn new(english: &'static str, polish: &'static str) -> Self {
        Self { sources: [english, polish], translations: [OnceLock::new(), OnceLock::new()] }
    }

    /// The id of every message.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        entries(self.sources[0]).into_iter().map(|(id, _)| id)
    }

    /// The messages in one language.
    pub fn messages(&'static self, lang: Lang) -> Messages {
        let translation = self.translations[lang as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
            // Terminals draw the isolation marks as boxes.
            bundle.set_use_isolating(false);
            let entries = entries(self.sources[lang as usize]).into_iter();
            let entries = entries.map(|(id, lines)| (id, (lines, OnceLock::new()))).collect();
            Translation { bundle, entries }
        });
        Messages { lang, translation }
    }
}

/// The id of each message of a file, and its lines up to the next one.
fn entries(source: &str) -> Vec<(&str, &str)> {
    let line_starts = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1));
    // Comments, and the further lines of a message, do not begin with a letter.
    let starts = line_starts.filter(|&at| source[at..].starts_with(char::is_alphabetic));
    let bounds = Vec::from_iter(starts.chain([source.len()]));
    let entries = bounds.array_windows().map(|&[start, end]| &source[start..end]);
    entries.filter_map(|lines| Some((lines.split_once('=')?.0.trim_end(), lines))).collect()
}

impl Translation {
    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        let (lines, parsed) = self.entries.get(id)?;
        // A syntax error is caught by `testing::assert_translated`.
        let parse = || FluentResource::try_new((*lines).to_owned()).unwrap_or_else(|(it, _)| it);
        let Entry::Message(message) = parsed.get_or_init(parse).get_entry(0)? else { return None };
        message.value.as_ref()
    }
}

/// The messages in one language, cheap to copy. Read them with [`tr!`](crate::tr).
#[derive(Clone, Copy)]
pub struct Messages {
    lang: Lang,
    translation: &'static Translation,
}

impl Messages {
    /// Their language.
    pub fn lang(self) -> Lang {
        self.lang
    }

    /// A number with so many decimal places, and the language's decimal mark.
    pub fn decimal(self, value: f64, places: usize) -> String {
        let number = format!("{value:.places$}");
        match self.lang {
            Lang::English => number,
            Lang::Polish => number.replace('.', ","),
        }
    }

    /// What [`tr!`](crate::tr) calls.
    #[doc(hidden)]
    pub fn format(self, id: &str, arguments: Vec<(&'static str, Argument<'_>)>) -> String {
        let Some(pattern) = self.translation.pattern(id) else { return id.to_owned() };
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let sentence =
            self.translation.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        sentence.into_owned()
    }
}

impl fmt::Debug for Messages {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Messages").field(&self.lang).finish()
    }
}

/// A message as a `String`: `tr!(messages, "id", name = value, …)`.
///
/// The id is a literal, so that a test can find every message that the code asks for.
#[macro_export]
macro_rules! tr {
    ($messages:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($id, vec![$((stringify!($name), $crate::lang::Argument::from($value))),*])
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(environment: &str) -> Lang {
        Lang::first_spoken(&posix_locales(|name| {
            let mut settings = environment.split(' ').filter_map(|it| it.split_once('='));
            settings.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
        }))
    }

    #[test]
    fn a_locale_is_known_by_its_language() {
        for locale in ["pl", "pl-PL", "pl_PL.UTF-8", "pl@euro"] {
            assert_eq!(chosen(&format!("LANG={locale}")), Lang::Polish);
        }
        for locale in ["", "C", "de-DE", "plt-MG", "en-PL"] {
            assert_eq!(chosen(&format!("LANG={locale}")), Lang::English);
        }
    }

    #[test]
    fn language_is_a_list_and_the_other_variables_override_each_other() {
        for (environment, lang) in [
            ("LANGUAGE=szl:pl LANG=pl_PL.UTF-8", Lang::Polish),
            ("LANGUAGE=de:pl:en LANG=en_GB", Lang::Polish),
            ("LANGUAGE=de:en:pl LANG=pl_PL", Lang::English),
            ("LANGUAGE=C:pl", Lang::English),
            ("LANGUAGE=szl LC_ALL= LANG=pl_PL", Lang::Polish),
            ("LC_ALL=de_DE LANG=pl_PL", Lang::English),
            ("LC_MESSAGES=pl_PL LANG=en_GB", Lang::Polish),
        ] {
            assert_eq!(chosen(environment), lang, "{environment}");
        }
    }

    #[test]
    fn polish_has_three_plurals_and_a_decimal_comma() {
        static CATALOG: Catalog =
            Catalog::new("", "n = { $n ->\n [one] pole\n [few] pola\n *[many] pól\n }");
        let polish = CATALOG.messages(Lang::Polish);
        let forms = [1, 2, 5, 12, 22].map(|n| tr!(polish, "n", n = n));
        assert_eq!(forms, ["pole", "pola", "pól", "pól", "pola"]);
        assert_eq!(polish.decimal(39.225, 1), "39,2");
    }
}
