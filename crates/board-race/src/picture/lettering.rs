//! Measuring, fitting and wrapping text, which SVG leaves to whoever writes it.

use termio::width;

/// A size and weight of the one typeface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    /// In millimetres.
    pub size: f64,
    pub bold: bool,
}

impl Font {
    /// Nearly every computer has one of these two. They are as wide as each other, and wider than
    /// whatever stands in for them, so text that is measured for them fits anywhere.
    pub const FAMILY: &str = "Verdana, 'DejaVu Sans', sans-serif";
    /// As a share of the size.
    pub const CAPITAL_HEIGHT: f64 = 0.73;

    pub fn plain(size: f64) -> Self {
        Self { size, bold: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { size, bold: true }
    }

    /// An estimate that errs on the wide side.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// Shrinks the font until the text fits in `room`. At `smallest`, cuts the text instead.
    pub fn fit(self, text: &str, room: f64, smallest: f64) -> (Self, String) {
        let size = self.size * room / self.width(text);
        if size >= smallest.min(self.size) {
            return (Self { size: size.min(self.size), ..self }, text.to_owned());
        }
        let font = Self { size: smallest.min(self.size), ..self };
        let mut left = room - font.advance('…');
        let kept = text.chars().take_while(|&letter| {
            left -= font.advance(letter);
            left >= 0.0
        });
        (font, format!("{}…", kept.collect::<String>().trim_end()))
    }

    fn advance(self, letter: char) -> f64 {
        let (plain, bold) = match letter {
            'i' | 'j' | 'l' | 'ł' | '\'' => (0.31, 0.38),
            ' ' | '.' | ',' | '·' => (0.35, 0.38),
            'f' | 'r' | 't' | 'I' | '!' | ':' | ';' | '-' | '(' | ')' => (0.42, 0.49),
            'c' | 'ć' | 's' | 'ś' | 'z' | 'ź' | 'ż' => (0.54, 0.6),
            'w' | 'M' => (0.86, 0.99),
            'm' | 'W' | '@' | '%' | '…' | '—' => (1.0, 1.12),
            'a'..='z' | '0'..='9' | 'ą' | 'ę' | 'ń' | 'ó' | '–' | '?' | '"' => (0.63, 0.71),
            'A'..='Z' => (0.74, 0.8),
            _ => match width::of(letter.encode_utf8(&mut [0; 4])) {
                0 => (0.0, 0.0),
                1 => (0.84, 0.9),
                _ => (1.2, 1.2),
            },
        };
        self.size * if self.bold { bold } else { plain }
    }
}

/// One line of a paragraph that begins in bold. Either part may be empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub bold: String,
    pub plain: String,
}

/// A bold `lead` and the `body` after it in lines no wider than `room`, broken between words
/// where they can be.
pub fn wrap(lead: &str, body: &str, size: f64, room: f64) -> Vec<Line> {
    let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = tidy(&format!("{lead} {body}"));
    let mut bold = tidy(lead).len();
    let mut rest = text.as_str();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, letter)| {
            used += Font { size, bold: at < bold }.advance(letter);
            used > room && at > 0 && letter != ' '
        });
        let end = overflow.map_or(rest.len(), |(at, _)| break_before(rest, at));
        let (strong, plain) = rest[..end].split_at(bold.min(end));
        lines.push(Line { bold: strong.to_owned(), plain: plain.to_owned() });
        let next = rest[end..].trim_start();
        bold = bold.saturating_sub(rest.len() - next.len());
        rest = next;
    }
    lines
}

/// Where to end a line that is full at `limit`.
///
/// If it can, it keeps a word with the number after it, and a one-letter word with the next.
fn break_before(text: &str, limit: usize) -> usize {
    let is_graceful = |&space: &usize| {
        let word = text[..space].rsplit(' ').next().unwrap_or_default();
        let number_follows = text[space + 1..].starts_with(|it: char| it.is_ascii_digit());
        !(word.ends_with(char::is_alphabetic) && (number_follows || word.chars().count() == 1))
    };
    let spaces = || text[..limit].rmatch_indices(' ').map(|(at, _)| at);
    spaces().take(3).find(is_graceful).or(spaces().next()).unwrap_or(limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(lead: &str, body: &str, room: f64) -> Vec<String> {
        let lines = wrap(lead, body, 1.0, room).into_iter();
        lines.map(|line| format!("[{}]{}", line.bold, line.plain)).collect()
    }

    #[test]
    fn the_lead_stays_bold_across_lines() {
        assert_eq!(wrapped("10, 20, 30", "ta  \ngąska", 5.0), ["[10, 20,]", "[30] ta", "[]gąska"]);
    }

    #[test]
    fn a_number_or_a_single_letter_is_not_left_alone() {
        assert_eq!(wrapped("", "Go to field 19.", 6.0), ["[]Go to", "[]field 19."]);
        assert_eq!(wrapped("", "Gra w gęś", 4.0), ["[]Gra", "[]w gęś"]);
    }

    #[test]
    fn text_without_spaces_is_broken_by_its_width() {
        assert_eq!(wrapped("", "太郎太郎太", 2.5), ["[]太郎", "[]太郎", "[]太"]);
        assert_eq!(wrapped("", "ab", 0.0), ["[]a", "[]b"]);
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let font = Font::plain(4.0);
        assert_eq!(font.fit("mm", 20.0, 2.0), (font, "mm".to_owned()));
        assert_eq!(font.fit("mm", 6.0, 2.0), (Font::plain(3.0), "mm".to_owned()));
        assert_eq!(font.fit("mmmm", 6.0, 2.0), (Font::plain(2.0), "mm…".to_owned()));
    }
}
