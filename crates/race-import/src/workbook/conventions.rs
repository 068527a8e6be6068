//! How spreadsheets write numbers, dates and truth values in each language.

use std::sync::LazyLock;

use ssfmt::Locale;
use termio::lang::{self, Catalog, Lang};
use termio::tr;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

static CATALOG: Catalog = Catalog::new(lang::embedded::<Locales>);
static ALL: LazyLock<Vec<Conventions>> =
    LazyLock::new(|| Lang::ALL.iter().copied().map(Conventions::read).collect());

/// One language's `spreadsheet.ftl`.
#[derive(Debug)]
pub(crate) struct Conventions {
    lang: Lang,
    marks: String,
    pub yes: String,
    pub no: String,
    pub short_date: String,
    pub short_date_and_time: String,
    pub long_date: String,
    pub time: String,
    /// The labels of the encodings that old text files have, the likeliest first.
    pub code_pages: String,
    pub locale: Locale,
    /// Some languages inflect a month that follows a day.
    pub months_with_day: [&'static str; 12],
}

impl Conventions {
    pub fn of(lang: Lang) -> &'static Self {
        ALL.iter().find(|conventions| conventions.lang == lang).unwrap_or(&ALL[0])
    }

    /// Those of the language that a number format names.
    pub fn named_in(format: &str) -> Option<&'static Self> {
        ALL.iter().find(|each| each.marks.split(' ').any(|mark| format.contains(mark)))
    }

    fn read(lang: Lang) -> Self {
        let m = CATALOG.messages(lang);
        let character = |text: String| text.chars().next().unwrap_or(' ');
        let short_date = tr!(m, "cell-short-date");
        Self {
            lang,
            marks: tr!(m, "cell-language-marks"),
            yes: tr!(m, "cell-true"),
            no: tr!(m, "cell-false"),
            short_date_and_time: format!("{short_date} hh:mm"),
            short_date,
            long_date: tr!(m, "cell-long-date"),
            time: tr!(m, "cell-time"),
            code_pages: tr!(m, "text-code-pages"),
            months_with_day: words(tr!(m, "cell-months-with-day")),
            locale: Locale {
                decimal_separator: character(tr!(m, "cell-decimal-mark")),
                thousands_separator: character(tr!(m, "cell-group-separator")),
                month_names_short: words(tr!(m, "cell-months-short")),
                month_names_full: words(tr!(m, "cell-months")),
                day_names_short: words(tr!(m, "cell-days-short")),
                day_names_full: words(tr!(m, "cell-days")),
                ..Locale::en_us()
            },
        }
    }
}

/// `ssfmt` wants names that live for ever, and each list is read once.
fn words<const COUNT: usize>(list: String) -> [&'static str; COUNT] {
    let mut words = list.leak().split(' ');
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[test]
    fn every_language_has_its_conventions() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        termio::testing::assert_translated(&root.join("locales"), &[root.join("src")]);
    }
}
