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

    /// Where its plain part begins, if it is an item of a list.
    fn indent(&self, size: f64) -> Option<f64> {
        let is_item = !self.bold.is_empty() && !self.plain.trim().is_empty();
        is_item.then(|| Self::new(&self.bold, " ").width(size))
    }

    /// The width that it needs in type of size 1, for no word to be broken.
    fn narrowest(&self) -> f64 {
        let parts = self.parts(1.0).into_iter();
        let words = parts.flat_map(|(font, text)| text.split(' ').map(move |it| font.width(it)));
        self.indent(1.0).unwrap_or(0.0) + words.fold(0.0, f64::max)
    }
}

/// Paragraphs in one size of type, each line centred. Those with both a bold and a plain part are
/// the items of a list, and line up on the left, with a hanging indent.
#[derive(Debug, Clone)]
pub struct Passage {
    /// Each with its indent, if it belongs to the list.
    lines: Vec<(Line, Option<f64>)>,
    size: f64,
}

impl Passage {
    pub fn new(paragraphs: &[Line], size: f64, width: f64) -> Self {
        let lines = paragraphs.iter().flat_map(|paragraph| match paragraph.indent(size) {
            Some(indent) => hang(paragraph, indent, size, width),
            None => wrap(paragraph, size, width).into_iter().map(|line| (line, None)).collect(),
        });
        Self { lines: lines.collect(), size }
    }

    /// The passage in large type, if some size lets it fit in `room` with no word broken.
    pub fn fit(paragraphs: &[Line], room: Size, smallest: f64, largest: f64) -> Option<Self> {
        let narrowest = paragraphs.iter().map(Line::narrowest).fold(0.0, f64::max);
        let largest = largest.min(0.999 * room.width / narrowest);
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
        let ends = self.lines.iter().filter_map(|(line, at)| Some((*at)? + line.width(self.size)));
        let list = ends.fold(0.0, f64::max);
        let area = |(index, (line, indent)): (usize, &(Line, Option<f64>))| {
            let size = Size::new(line.width(self.size), LEADING * self.size);
            let left = center.x + indent.map_or(-size.width / 2.0, |indent| indent - list / 2.0);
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

/// The lines of a list's item, each with its indent.
fn hang(item: &Line, indent: f64, size: f64, room: f64) -> Vec<(Line, Option<f64>)> {
    let lines = wrap(&Line::plain(&item.plain), size, room - indent).into_iter().enumerate();
    let placed = lines.map(|(index, line)| match index {
        0 => (Line::new(&item.bold, format!(" {}", line.plain)), Some(0.0)),
        _ => (line, Some(indent)),
    });
    placed.collect()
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
    fn a_wrapped_item_goes_on_under_its_own_first_word() {
        let items = [Line::new("a)", "green leaves turn yellow"), Line::new("b)", "no")];
        let areas = Passage::new(&items, 1.0, 9.0).areas(Point::ZERO);
        let [first, second, next] = areas[..] else { panic!("{areas:?}") };
        let first_word = first.x1 - Line::plain("green leaves").width(1.0);
        assert!((second.x0 - first_word).abs() < 1e-9);
        assert_eq!(first.x0, next.x0);
        assert!(first.union(second).width() <= 9.0);
    }

    #[test]
    fn a_passage_fits_whole_or_not_at_all() {
        let lines = |text: &str| {
            let passage = Passage::fit(&[Line::bold(text)], Size::new(20.0, 12.0), 2.0, 4.5);
            passage.map(|it| it.lines.into_iter().map(|(line, _)| line.bold).collect::<Vec<_>>())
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
