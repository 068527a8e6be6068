//! Numbers, bars and tables as plain text.

use termio::lang::Messages;
use termio::width;

use crate::terminal::stdout::COLUMNS;

/// A number with so many decimal places, and its thousands set apart.
pub fn number(value: f64, places: usize, messages: Messages) -> String {
    if value.is_infinite() {
        return "∞".to_owned();
    }
    if value >= 1e15 {
        let power = value.log10().floor();
        return format!("{}×10^{power}", messages.decimal(value / 10f64.powf(power), 1));
    }
    messages.grouped(value, places)
}

pub fn count(value: u64, messages: Messages) -> String {
    number(value as f64, 0, messages)
}

/// A share as a percentage, which is 0 or 100 only if the share is nothing or all.
pub fn percent(share: f64, places: usize, messages: Messages) -> String {
    let least = 0.1f64.powi(places as i32);
    match share * 100.0 {
        tiny if tiny > 0.0 && tiny < least / 2.0 => {
            format!("<{}%", messages.decimal(least, places))
        }
        most if most > 100.0 - least / 2.0 && most < 100.0 - 1e-9 => {
            format!(">{}%", messages.decimal(100.0 - least, places))
        }
        percentage => format!("{}%", messages.decimal(percentage, places)),
    }
}

/// A bar that fills a share of so many cells, to an eighth of one.
pub fn bar(share: f64, cells: usize) -> String {
    const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * cells as f64 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + TIPS[eighths % 8]
}

/// The text wrapped to the width of the output, with every line indented.
pub fn paragraph(indent: &str, text: &str) -> String {
    let lines = width::wrap(text, usize::from(COLUMNS) - indent.len());
    lines.iter().map(|line| format!("{indent}{line}")).collect::<Vec<_>>().join("\n")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// The rows with their cells in columns. A column that is empty takes no room.
pub fn table<const N: usize>(indent: &str, rows: &[[String; N]], aligns: [Align; N]) -> String {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| width::of(&row[column])).max().unwrap_or_default()
    });
    let line = |row: &[String; N]| {
        let cells = (0..N).filter(|&column| widths[column] > 0).map(|column| {
            let (cell, filling) = (&row[column], widths[column] - width::of(&row[column]));
            match aligns[column] {
                Align::Left => format!("{cell}{}", " ".repeat(filling)),
                Align::Right => format!("{}{cell}", " ".repeat(filling)),
            }
        });
        format!("{indent}{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::english;
    use race_words::CATALOG;
    use termio::lang::Lang;

    #[test]
    fn numbers_are_written_as_each_language_does() {
        let written = |value, places| {
            [Lang::ENGLISH, termio::testing::polish()]
                .map(|lang| number(value, places, CATALOG.messages(lang)))
        };
        assert_eq!(written(999.96, 1), ["1,000.0", "1000,0"]);
        assert_eq!(written(1_234_567.0, 0), ["1,234,567", "1\u{a0}234\u{a0}567"]);
        assert_eq!(written(2.3e18, 1), ["2.3×10^18", "2,3×10^18"]);
    }

    #[test]
    fn a_tiny_chance_is_not_shown_as_none() {
        let shown = |share| percent(share, 1, english());
        assert_eq!([0.0, 1e-9, 0.508].map(shown), ["0.0%", "<0.1%", "50.8%"]);
        assert_eq!([0.99999, 1.0].map(shown), [">99.9%", "100.0%"]);
    }
}
