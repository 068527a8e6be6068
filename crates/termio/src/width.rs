//! Measuring and fitting text by the columns it takes on a screen.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// The columns that the text takes.
pub fn of(text: &str) -> usize {
    text.width()
}

/// The text, cut to `columns` with an ellipsis if it is wider.
pub fn truncate(text: &str, columns: usize) -> String {
    match columns {
        _ if of(text) <= columns => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", text.unicode_truncate(columns - 1).0),
    }
}

/// The text, cut or filled with spaces to exactly `columns`.
pub fn fit(text: &str, columns: usize) -> String {
    let text = truncate(text, columns);
    let padding = " ".repeat(columns.saturating_sub(of(&text)));
    text + &padding
}

/// The text broken into lines of at most `columns`, between words where it can be.
/// The parts of an indented line all keep its indentation, up to half of the width.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let wrap_line = |line: &str| {
        let words = line.trim_start_matches(' ');
        let indent = " ".repeat((line.len() - words.len()).min(columns / 2));
        let options = textwrap::Options::new(columns.max(1));
        let parts =
            textwrap::wrap(words, options.initial_indent(&indent).subsequent_indent(&indent));
        parts.into_iter().map(String::from).collect::<Vec<_>>()
    };
    text.split('\n').flat_map(wrap_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_display_widths() {
        assert_eq!([of("Łucja"), of("太郎"), of("🐸")], [5, 4, 2]);
        assert_eq!(fit("太郎", 6), "太郎  ");
        assert_eq!(fit("太郎太郎", 4), "太… ");
        assert_eq!(truncate("Łucja", 0), "");
        assert_eq!(wrap("żółta łódź 太郎太郎", 10), ["żółta łódź", "太郎太郎"]);
        assert_eq!(wrap("if x:\n\n  one two three", 10), ["if x:", "", "  one two", "  three"]);
    }
}
