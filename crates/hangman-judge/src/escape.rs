//! Escaping text for messages, so that whitespace is visible and control characters are harmless.

use unicode_width::UnicodeWidthChar;

const SPACE_MARK: char = '·';
const QUOTED_CHARS: usize = 50;

/// The start of a text in backquotes, for a message.
pub fn quoted(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(QUOTED_CHARS).map(symbol).collect();
    let more = if chars.next().is_some() { "…" } else { "" };
    format!("`{start}{more}`")
}

/// One symbol for each character, spaces included, and for each byte that is not UTF-8.
pub fn symbols(bytes: &[u8]) -> Vec<String> {
    let mut symbols = Vec::new();
    for chunk in bytes.utf8_chunks() {
        symbols.extend(chunk.valid().chars().map(|c| match c {
            ' ' => SPACE_MARK.into(),
            c => symbol(c),
        }));
        symbols.extend(chunk.invalid().iter().map(|byte| format!("<0x{byte:02X}>")));
    }
    symbols
}

fn symbol(c: char) -> String {
    let is_invisible = termio::text::is_control(c) || c.is_whitespace() || c.width() == Some(0);
    match c {
        ' ' => " ".into(),
        '\t' => "<TAB>".into(),
        '\r' => "<CR>".into(),
        '\n' => "<LF>".into(),
        _ if is_invisible || c == SPACE_MARK => format!("<U+{:04X}>", u32::from(c)),
        _ => c.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_characters_are_escaped() {
        assert_eq!(symbols(b"a \t\xb9\r\n").concat(), "a·<TAB><0xB9><CR><LF>");
        assert_eq!(quoted("ą \x1b\u{a0}\u{feff}·"), "`ą <U+001B><U+00A0><U+FEFF><U+00B7>`");
    }

    #[test]
    fn a_long_quotation_is_cut() {
        assert_eq!(quoted(&"ż".repeat(50)), format!("`{}`", "ż".repeat(50)));
        assert_eq!(quoted(&"ż".repeat(51)), format!("`{}…`", "ż".repeat(50)));
    }
}
