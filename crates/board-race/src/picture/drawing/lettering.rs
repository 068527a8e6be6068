//! Wrapping text, and fitting it into a box.

use kurbo::{Point, Rect, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::{Color, Drawing, Font};

/// From one line of a passage to the next, as a share of the size of its type.
const LEADING: f64 = 1.25;

/// Text that begins in bold. Either part may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    pub bold: String,
    pub plain: String,
}

impl Line {
    pub fn new(bold: impl Into<String>, plain: impl Into<String>) -> Self {
        Self { bold: bold.into(), plain: plain.into() }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self::new(text, "")
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new("", text)
    }

    pub fn width(&self, size: f64) -> f64 {
        self.parts(size).iter().map(|(font, text)| font.width(text)).sum()
    }

    pub(super) fn parts(&self, size: f64) -> [(Font, &str); 2] {
        [(Font::bold(size), &self.bold), (Font::plain(size), &self.plain)]
    }
}

/// Paragraphs in one size of type, each line centred. Those with both a bold and a plain part are
/// the items of a list, and line up on the left.
#[derive(Debug, Clone)]
pub struct Passage {
    /// Each with whether it belongs to the list.
    lines: Vec<(Line, bool)>,
    size: f64,
}

impl Passage {
    pub fn new(paragraphs: &[Line], size: f64, width: f64) -> Self {
        let lines = paragraphs.iter().flat_map(|paragraph| {
            let is_item = !paragraph.bold.is_empty() && !paragraph.plain.is_empty();
            wrap(paragraph, size, width).into_iter().map(move |line| (line, is_item))
        });
        Self { lines: lines.collect(), size }
    }

    /// The passage in large type, if some size lets it fit in `room` with no word broken.
    pub fn fit(paragraphs: &[Line], room: Size, smallest: f64, largest: f64) -> Option<Self> {
        let parts = paragraphs.iter().flat_map(|paragraph| paragraph.parts(1.0));
        let words = parts.flat_map(|(font, text)| text.split(' ').map(move |it| font.width(it)));
        let largest = largest.min(0.999 * room.width / words.fold(0.0, f64::max));
        let smaller = |size: &f64| (*size > smallest).then(|| (0.93 * size).max(smallest));
        let fitting = std::iter::successors(Some(largest).filter(|it| *it >= smallest), smaller)
            .map(|size| Self::new(paragraphs, size, room.width))
            .skip_while(|passage| passage.height() > room.height);
        // Type that is a little smaller is worth it if `6 · 9 = ?` then stays on one line.
        fitting.take(5).min_by_key(|passage| passage.lines.len() > 1)
    }

    pub fn height(&self) -> f64 {
        LEADING * self.size * self.lines.len() as f64
    }

    /// The room that each line takes, with the middle of the passage at `center`.
    pub fn areas(&self, center: Point) -> Vec<Rect> {
        let items = self.lines.iter().filter(|(_, is_item)| *is_item);
        let list = items.map(|(line, _)| line.width(self.size)).fold(0.0, f64::max);
        let area = |(index, (line, is_item)): (usize, &(Line, bool))| {
            let size = Size::new(line.width(self.size), LEADING * self.size);
            let left = center.x - if *is_item { list } else { size.width } / 2.0;
            let top = center.y - self.height() / 2.0 + size.height * index as f64;
            Rect::from_origin_size((left, top), size)
        };
        self.lines.iter().enumerate().map(area).collect()
    }

    pub fn draw(&self, center: Point, drawing: &mut Drawing) {
        for ((line, _), area) in self.lines.iter().zip(self.areas(center)) {
            drawing.write(line, area.center(), true, self.size, Color::INK);
        }
    }
}

/// A paragraph in lines no wider than `room`, broken between words where they can be.
pub fn wrap(paragraph: &Line, size: f64, room: f64) -> Vec<Line> {
    let Line { bold: lead, plain: body } = paragraph;
    let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = tidy(&format!("{lead} {body}"));
    let mut bold = tidy(lead).len();
    let mut rest = text.as_str();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let mut used = 0.0;
        let overflow = rest.grapheme_indices(true).find(|&(at, letter)| {
            used += Font { size, bold: at < bold }.advance(letter);
            used > room && at > 0 && letter != " "
        });
        let end = overflow.map_or(rest.len(), |(at, _)| break_before(rest, at));
        let (strong, plain) = rest[..end].split_at(bold.min(end));
        lines.push(Line::new(strong, plain));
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
        let lines = wrap(&Line::new(lead, body), 1.0, room).into_iter();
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
    fn a_passage_fits_whole_or_not_at_all() {
        let lines = |text: &str| {
            let passage = Passage::fit(&[Line::bold(text)], Size::new(20.0, 12.0), 2.0, 4.5);
            passage.map(|it| Vec::from_iter(it.lines.into_iter().map(|(line, _)| line.bold)))
        };
        assert_eq!(lines("6 · 9 = ?").unwrap(), ["6 · 9 = ?"]);
        assert_eq!(
            lines("Hop on one leg ten times.").unwrap().join(" "),
            "Hop on one leg ten times."
        );
        assert_eq!(lines("Konstantynopolitańczykowianeczka"), None);
        assert_eq!(lines(&"Hop! ".repeat(40)), None);
    }
}
