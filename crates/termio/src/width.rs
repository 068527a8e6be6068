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
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    textwrap::wrap(text, columns.max(1)).into_iter().map(String::from).collect()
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
    }
}
