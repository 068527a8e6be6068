//! Characters that word processors and web pages put in, and backslashes that were not meant.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::validate::problem::SyntaxError;

const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

/// The character that is to blame for an error, if there is one on its line and not far back.
pub(super) fn to_blame(text: &str, at: usize) -> Option<(SyntaxError, Range<usize>)> {
    let from = text.ceil_char_boundary(at.saturating_sub(600));
    let until = text.ceil_char_boundary(at + 1);
    let line_start =
        text[from..text.floor_char_boundary(at)].rfind('\n').map(|offset| from + offset + 1);
    let start = line_start.or((from == 0).then_some(0))?;
    let line = &text[start..until];
    let found = |(at, found): (usize, char)| start + at..start + at + found.len_utf8();

    let mut before_quotes = line.char_indices().take_while(|(_, c)| !['"', '\'', '#'].contains(c));
    // A byte order mark belongs at the very start.
    let is_stray = |&(at, c): &(usize, char)| is_invisible(c) && (start + at, c) != (0, '\u{feff}');
    if let Some(invisible) = before_quotes.find(is_stray) {
        let error = match invisible.1 {
            '\u{a0}' => SyntaxError::HardSpace,
            other => SyntaxError::Invisible(other),
        };
        return Some((error, found(invisible)));
    }
    // Inside a text that is closed properly, a curly quote is as good as any letter.
    let straight = line.matches('"').count() - line.matches("\\\"").count();
    let mut curly = line.char_indices().filter(|(_, c)| CURLY_QUOTES.contains(c));
    let quote = match straight % 2 {
        0 => curly.find(|&(at, _)| line[..at].trim_end().ends_with('=')),
        _ => curly.next_back().filter(|_| line.ends_with(['\r', '\n']) || until == text.len()),
    }?;
    Some((SyntaxError::CurlyQuote(quote.1), found(quote)))
}

/// Spaces other than the plain one, and characters that take no room.
fn is_invisible(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii())
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// For each text in double quotes, its first escape that stands for a control character, as the
/// `\t` of `"C:\temp"` does. `\n` is left alone, since it is how a line break is written.
pub(crate) fn control_escapes(text: &str) -> Vec<Range<usize>> {
    if !text.contains('\\') {
        return Vec::new();
    }
    let first_in = |span: Range<usize>| {
        let mut bytes = span.clone().zip(text[span].bytes());
        loop {
            let (at, _) = bytes.find(|&(_, byte)| byte == b'\\')?;
            if b"beftr".contains(&bytes.next()?.1) {
                return Some(at..at + 2);
            }
        }
    };
    let is_basic = |kind| matches!(kind, TokenKind::BasicString | TokenKind::MlBasicString);
    let strings = Source::new(text).lex().filter(|token| is_basic(token.kind()));
    strings.filter_map(|token| first_in(token.span().start()..token.span().end())).collect()
}

/// The text with `True`, `FALSE` and their like in lower case, as TOML wants them.
pub(super) fn with_lower_case_booleans(text: &str) -> String {
    let mut mended = text.to_owned();
    for token in Source::new(text).lex().filter(|token| token.kind() == TokenKind::Atom) {
        let word = &mut mended[token.span().start()..token.span().end()];
        if ["true", "false"].iter().any(|boolean| word.eq_ignore_ascii_case(boolean)) {
            word.make_ascii_lowercase();
        }
    }
    mended
}
