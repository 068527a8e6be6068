//! A cell's value as Excel shows it. Its files hold only the value and a number format.

use std::borrow::Cow;

use calamine::DataRef;
use ssfmt::{DateSystem, FormatOptions, Locale};
use termio::lang::Lang;

use super::conventions::Conventions;

/// Excel allows no longer format.
const LONGEST_FORMAT: usize = 255;
/// The digits that the General format shows of a fraction.
const GENERAL_DIGITS: usize = 10;

/// A number format: one of Excel's own by its id, or else a code such as `0.0%`.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Format<'a> {
    pub id: u32,
    pub code: Option<&'a str>,
}

/// What holds for all the cells of a workbook.
#[derive(Debug, Clone, Copy)]
pub(super) struct Display {
    pub lang: Lang,
    pub counts_from_1904: bool,
}

impl Display {
    pub fn text<'a>(self, value: &'a DataRef<'_>, format: Format<'_>) -> Cow<'a, str> {
        match value {
            DataRef::Empty => "".into(),
            DataRef::SharedString(text) => (*text).into(),
            DataRef::String(text) | DataRef::DurationIso(text) => text.into(),
            DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").into(),
            DataRef::Int(number) => self.number(*number as f64, format, false).into(),
            DataRef::Float(number) => self.number(*number, format, false).into(),
            DataRef::DateTime(date) => self.number(date.as_f64(), format, true).into(),
            DataRef::Bool(true) => Conventions::of(self.lang).yes.as_str().into(),
            DataRef::Bool(false) => Conventions::of(self.lang).no.as_str().into(),
            DataRef::Error(error) => error.to_string().into(),
        }
    }

    fn number(self, number: f64, format: Format<'_>, is_date: bool) -> String {
        let formatted = self.code(format).filter(|_| number.is_finite()).and_then(|code| {
            let date_system =
                if self.counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
            let options = FormatOptions { date_system, locale: self.locale(code, is_date) };
            if code.contains("General") && !code.contains(';') {
                // The library would write this number with a point in any language.
                let code = code.replace("General", &format!("\"{}\"", self.general(number)));
                return ssfmt::format(number.abs(), &code, &options).ok();
            }
            // Excel rounds 1.005 up, although the nearest binary number is a little less.
            let nudge = if is_date || number.fract() == 0.0 { 0.0 } else { 2.0 * f64::EPSILON };
            ssfmt::format(number * (1.0 + nudge), code, &options).ok()
        });
        // Formats pad with spaces to line their columns up.
        let tight = formatted.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
        tight.unwrap_or_else(|| self.general(number))
    }

    /// `None` for the General format.
    fn code(self, Format { id, code }: Format<'_>) -> Option<&str> {
        let conventions = Conventions::of(self.lang);
        let has = |marks: [&str; 2]| {
            code.is_some_and(|code| marks.iter().any(|mark| code.contains(mark)))
        };
        // These four follow the computer's settings.
        let code = match id {
            14 => &conventions.short_date,
            22 => &conventions.short_date_and_time,
            _ if has(["[$-F800]", "[$-x-sysdate]"]) => &conventions.long_date,
            _ if has(["[$-F400]", "[$-x-systime]"]) => &conventions.time,
            _ => code.or_else(|| ssfmt::format_code_from_id(id))?,
        };
        let is_general = code.eq_ignore_ascii_case("general") || code == "@";
        (!is_general && code.len() <= LONGEST_FORMAT).then_some(code)
    }

    fn general(self, number: f64) -> String {
        let rounded = format!("{number:.*e}", GENERAL_DIGITS - 1).parse().unwrap_or(number);
        let text = match number.abs() {
            0.0 => "0".to_owned(),
            1e9..1e15 => format!("{number:.0}"),
            1e-9..1e9 => format!("{rounded}"),
            _ => format!("{rounded:E}"),
        };
        text.replace('.', &Conventions::of(self.lang).locale.decimal_separator.to_string())
    }

    fn locale(self, code: &str, is_date: bool) -> Locale {
        let own = Conventions::of(self.lang);
        let names = Conventions::named_in(code).unwrap_or(own);
        // The dots of `dd.mm.yyyy` would be taken for decimal points.
        let digits = if is_date { &Locale::en_us() } else { &own.locale };
        let mut locale = Locale {
            decimal_separator: digits.decimal_separator,
            thousands_separator: digits.thousands_separator,
            ..names.locale.clone()
        };
        if code.contains(['d', 'D']) {
            locale.month_names_full = names.months_with_day;
        }
        locale
    }
}

/// The month and the day of a cell that may have been typed as a fraction.
pub(super) fn doubtful_date(value: &DataRef<'_>, shown: &str) -> Option<(u8, u8)> {
    let DataRef::DateTime(date) = value else { return None };
    let (year, month, day, ..) = date.is_datetime().then(|| date.to_ymd_hms_milli())?;
    without_year(year, month, day, shown)
}

/// A spreadsheet takes `1/2` for a day of the year in which it is typed, and shows it without that
/// year. The file may be older than this year, so any year of this century counts.
pub(super) fn without_year(year: u16, month: u8, day: u8, shown: &str) -> Option<(u8, u8)> {
    let parts = shown.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_day_and_month =
        parts.count() == 2 && !shown.contains(':') && !shown.contains(&year.to_string());
    (year >= 2000 && is_day_and_month).then_some((month, day))
}
