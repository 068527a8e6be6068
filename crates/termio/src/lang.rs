//! Choosing a language, and turning a message's id into a whole sentence in it.
//!
//! A language is a folder of Fluent files, `locales/CODE`, in each crate that has sentences, and
//! an entry in [`Lang::ALL`].

use std::sync::OnceLock;
use std::{env, fmt};

use clap::builder::PossibleValue;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use rust_embed::Embed;

pub use fluent_bundle::FluentValue as Argument;

/// A language that the games speak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lang(&'static str);

impl Lang {
    /// The language of those whose own is not spoken.
    pub const ENGLISH: Self = Self("en");

    /// Every language.
    pub const ALL: &[Self] = &[Self::ENGLISH, Self("pl")];

    /// The language that was asked for, else the system's first that is spoken, else English.
    pub fn choose(asked: Option<Self>) -> Self {
        asked.unwrap_or_else(|| Self::first_spoken(&system_locales()))
    }

    /// The language with this code, in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|lang| lang.0.eq_ignore_ascii_case(code))
    }

    /// The code, such as `pl`.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        crate::tr!(CATALOG.messages(self), "language-name")
    }

    /// Its place in [`Self::ALL`].
    pub(crate) fn index(self) -> usize {
        Self::ALL.iter().position(|&lang| lang == self).unwrap_or_default()
    }

    fn first_spoken(locales: &[String]) -> Self {
        locales.iter().find_map(|locale| Self::of_locale(locale)).unwrap_or(Self::ENGLISH)
    }

    fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['-', '_', '.', '@']).next()? {
            "C" | "POSIX" => Some(Self::ENGLISH),
            code => Self::from_code(code),
        }
    }
}

impl clap::ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0))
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

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

/// The messages that every other catalog includes.
pub(crate) static CATALOG: Catalog = Catalog::new(|_| String::new());

/// The text of all the files in a language's folder.
pub fn embedded<Folder: Embed>(lang: Lang) -> String {
    let paths = Folder::iter().filter(|path| path.split('/').next() == Some(lang.code()));
    let files = paths.filter_map(|path| Folder::get(&path));
    files.map(|file| String::from_utf8_lossy(&file.data).into_owned() + "\n").collect()
}

/// A program's Fluent messages in every language. Each language is parsed when it is first used.
pub struct Catalog {
    source: fn(Lang) -> String,
    bundles: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()],
}

impl Catalog {
    /// `source` gives a language's Fluent text, and is usually [`embedded`].
    pub const fn new(source: fn(Lang) -> String) -> Self {
        Self { source, bundles: [const { OnceLock::new() }; Lang::ALL.len()] }
    }

    /// The id of every message.
    pub fn ids(&self) -> Vec<String> {
        let id = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        self.resource(Lang::ENGLISH).entries().filter_map(id).collect()
    }

    /// The messages in one language.
    pub fn messages(&'static self, lang: Lang) -> Messages {
        Messages { lang, catalog: self, isolates: false }
    }

    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang.index()].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(lang.0.parse().into_iter().collect());
            // Fluent would isolate every argument. `Messages::isolating` does so only where needed.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(self.resource(lang));
            bundle
        })
    }

    fn resource(&self, lang: Lang) -> FluentResource {
        let source = embedded::<Locales>(lang) + &(self.source)(lang);
        // A syntax error fails `testing::assert_translated`.
        FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable)
    }
}

/// The messages in one language, cheap to copy. Read them with [`tr!`](crate::tr).
#[derive(Clone, Copy)]
pub struct Messages {
    lang: Lang,
    catalog: &'static Catalog,
    isolates: bool,
}

impl Messages {
    /// Their language.
    pub fn lang(self) -> Lang {
        self.lang
    }

    /// The same messages for a page or a print, where an argument that runs from right to left is
    /// kept from disturbing its sentence. They are not for a terminal or for data.
    pub fn isolating(self) -> Self {
        Self { isolates: true, ..self }
    }

    /// A user's text, made ready to stand among other words.
    pub fn isolate(self, text: String) -> String {
        if self.isolates { crate::direction::isolate_if_needed(text) } else { text }
    }

    /// A number with so many decimal places, and the language's decimal mark.
    pub fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', &crate::tr!(self, "number-decimal-mark"))
    }

    /// The same, with the digits before the mark in groups of three.
    pub fn grouped(self, value: f64, places: usize) -> String {
        let mut text = self.decimal(value, places);
        let digits = text.chars().take_while(char::is_ascii_digit).count();
        let separator = crate::tr!(self, "number-group-separator", digits = digits);
        for from_end in (3..digits).step_by(3) {
            text.insert_str(digits - from_end, &separator);
        }
        text
    }

    /// The text of `message` or `message.attribute`. Where the id is a literal, use
    /// [`tr!`](crate::tr). A missing text comes out as its id in braces, as it does within Fluent.
    pub fn format(self, id: &str, arguments: Vec<(&'static str, Argument<'_>)>) -> String {
        let bundle = self.catalog.bundle(self.lang);
        let pattern = match id.split_once('.') {
            None => bundle.get_message(id).and_then(|message| message.value()),
            Some((id, attribute)) => bundle
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
        };
        let Some(pattern) = pattern else { return format!("{{{id}}}") };
        let isolate = |(name, value)| match value {
            Argument::String(text) => (name, self.isolate(text.into_owned()).into()),
            other => (name, other),
        };
        let arguments: FluentArgs<'_> = arguments.into_iter().map(isolate).collect();
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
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
            let mut settings = environment.split(' ').filter_map(|pair| pair.split_once('='));
            settings.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
        }))
    }

    #[test]
    fn a_locale_is_known_by_its_language() {
        for locale in ["pl", "pl-PL", "pl_PL.UTF-8", "pl@euro"] {
            assert_eq!(chosen(&format!("LANG={locale}")), Lang("pl"));
        }
        for locale in ["", "C", "de-DE", "plt-MG", "en-PL"] {
            assert_eq!(chosen(&format!("LANG={locale}")), Lang::ENGLISH);
        }
    }

    #[test]
    fn language_is_a_list_and_the_other_variables_override_each_other() {
        for (environment, lang) in [
            ("LANGUAGE=szl:pl LANG=pl_PL.UTF-8", Lang("pl")),
            ("LANGUAGE=de:pl:en LANG=en_GB", Lang("pl")),
            ("LANGUAGE=de:en:pl LANG=pl_PL", Lang::ENGLISH),
            ("LANGUAGE=C:pl", Lang::ENGLISH),
            ("LANGUAGE=szl LC_ALL= LANG=pl_PL", Lang("pl")),
            ("LC_ALL=de_DE LANG=pl_PL", Lang::ENGLISH),
            ("LC_MESSAGES=pl_PL LANG=en_GB", Lang("pl")),
        ] {
            assert_eq!(chosen(environment), lang, "{environment}");
        }
    }

    #[test]
    fn polish_has_three_plurals_and_a_decimal_comma() {
        static CATALOG: Catalog =
            Catalog::new(|_| "n = { $n ->\n [one] pole\n [few] pola\n *[many] pól\n }".into());
        let polish = CATALOG.messages(Lang("pl"));
        let forms = [1, 2, 5, 12, 22].map(|n| tr!(polish, "n", n = n));
        assert_eq!(forms, ["pole", "pola", "pól", "pól", "pola"]);
        assert_eq!(polish.decimal(39.225, 1), "39,2");
        assert_eq!([1234.0, 12345.0].map(|n| polish.grouped(n, 0)), ["1234", "12\u{a0}345"]);
    }
}
