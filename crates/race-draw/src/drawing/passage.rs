//! Paragraphs: wrapping them, and fitting them into a box. Their own line breaks and indentation
//! are kept.

use kurbo::{Point, Rect, Size};

use super::line::Shaped;
use super::{Color, Drawing, Font, Line};

/// From one line of a passage to the next, as a share of the size of its type.
const LEADING: f64 = 1.25;
/// Each size of type that is tried is this share of the one before.
const SHRINK: f64 = 0.93;
/// The width of a space, as a share of the size of the type.
const SPACE: f64 = 0.32;
/// Wrapped lines are indented by no more spaces than this, so that room is left for their words.
const MAX_INDENT: usize = 16;

/// Text that begins in bold. Either part may be empty. One with both parts is an item of a list.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Paragraph {
    pub bold: String,
    pub plain: String,
    /// A tag such as `ja`, if the author named the language.
    pub language: Option<String>,
}

impl Paragraph {
    pub fn new(bold: impl Into<String>, plain: impl Into<String>) -> Self {
        Self { bold: bold.into(), plain: plain.into(), language: None }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self::new(text, "")
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new("", text)
    }

    pub fn in_language(self, language: Option<&str>) -> Self {
        Self { language: language.map(str::to_owned), ..self }
    }

    /// Both parts, with a space between them. If either has several lines, the plain part begins
    /// on a new one, so that nothing shifts a line or is added to it.
    pub fn text(&self) -> String {
        self.joined(if self.bold.contains('\n') || self.plain.contains('\n') { "\n" } else { " " })
    }

    fn joined(&self, gap: &str) -> String {
        let gap = if self.is_item() { gap } else { "" };
        format!("{}{gap}{}", self.bold, self.plain)
    }

    fn is_item(&self) -> bool {
        !self.bold.is_empty() && !self.plain.is_empty()
    }

    /// Its lines, none wider than `room`, each with its distance from the left.
    pub fn wrap(&self, size: f64, room: f64) -> Vec<(f64, Line)> {
        let place = |typed: &mut TypedLine| {
            let is_mirrored = typed.shaped.is_right_to_left();
            let place = move |(indent, line): (f64, Line)| {
                (if is_mirrored { room - indent - line.width() } else { indent }, line)
            };
            typed.wrap(size, room).into_iter().map(place)
        };
        TypedLine::all(&self.text(), self, 0.0).iter_mut().flat_map(place).collect()
    }
}

/// A line as its author typed it, which may take several on paper. Indents are for type of size 1.
struct TypedLine {
    shaped: Shaped,
    indent: f64,
    /// How much further it is indented where it is wrapped.
    hang: f64,
}

impl TypedLine {
    /// The lines of a paragraph's text. All but the very first on paper are indented by `hang`.
    fn all(text: &str, paragraph: &Paragraph, hang: f64) -> Vec<Self> {
        let mut bold_length = paragraph.bold.len();
        let typed = |(index, line): (usize, &str)| {
            let shaped = Shaped::new(line.trim_end(), bold_length, paragraph.language.as_deref());
            bold_length = bold_length.saturating_sub(line.len() + 1);
            let spaces = line.len() - line.trim_start_matches(' ').len();
            let (indent, hang) = if index == 0 { (0.0, hang) } else { (hang, 0.0) };
            Self { shaped, indent, hang: hang + SPACE * spaces.min(MAX_INDENT) as f64 }
        };
        text.lines().enumerate().map(typed).collect()
    }

    fn count_lines(&mut self, size: f64, room: f64) -> usize {
        self.shaped.break_lines(room / size - self.indent, self.hang)
    }

    fn wrap(&mut self, size: f64, room: f64) -> Vec<(f64, Line)> {
        self.count_lines(size, room);
        let indents = [self.indent].into_iter().chain(std::iter::repeat(self.indent + self.hang));
        indents.map(|indent| size * indent).zip(self.shaped.lines(size)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alignment {
    /// Each line is centred.
    Center,
    /// The lines start under one another, as those of a poem or a program must.
    Start,
    /// The same, together with the items next to it.
    List,
}

/// Paragraphs whose size of type has yet to be chosen.
pub struct Draft(Vec<(Alignment, Vec<TypedLine>)>);

impl Draft {
    pub fn new(paragraphs: &[Paragraph]) -> Self {
        let shape = |paragraph: &Paragraph| {
            let text = paragraph.joined(" ");
            let (alignment, hang) = if paragraph.is_item() {
                (Alignment::List, Font::bold(1.0).line(&paragraph.bold).width() + SPACE)
            } else if text.contains('\n') {
                (Alignment::Start, 0.0)
            } else {
                (Alignment::Center, 0.0)
            };
            (alignment, TypedLine::all(&text, paragraph, hang))
        };
        Self(paragraphs.iter().map(shape).collect())
    }

    pub fn height(&mut self, size: f64, width: f64) -> f64 {
        LEADING * size * self.count_lines(size, width) as f64
    }

    /// The passage in type of this size.
    pub fn set(&mut self, size: f64, width: f64) -> Passage {
        let mut lines = Vec::new();
        for group in self.0.chunk_by_mut(|a, b| [a.0, b.0] == [Alignment::List; 2]) {
            let is_centered = group[0].0 == Alignment::Center;
            let is_mirrored = group[0].1.first().is_some_and(|line| line.shaped.is_right_to_left());
            let typed = group.iter_mut().flat_map(|(_, typed)| typed);
            let wrapped: Vec<_> = typed.flat_map(|line| line.wrap(size, width)).collect();
            let ends = wrapped.iter().map(|(indent, line)| indent + line.width());
            let left = -ends.fold(0.0, f64::max) / 2.0;
            lines.extend(wrapped.into_iter().map(|(indent, line)| {
                let start = if is_mirrored { -left - indent - line.width() } else { left + indent };
                ((!is_centered).then_some(start), line)
            }));
        }
        Passage { lines, size }
    }

    /// The passage in large type, if some size lets it fit in `room` with no word broken.
    pub fn fit(&mut self, room: Size, smallest: f64, largest: f64) -> Option<Passage> {
        let widths = self.typed().map(|line| line.indent + line.hang + line.shaped.narrowest());
        let largest = largest.min(0.999 * room.width / widths.fold(0.0, f64::max));
        let smaller = |size: &f64| (*size > smallest).then(|| (SHRINK * size).max(smallest));
        let mut sizes = std::iter::successors((largest >= smallest).then_some(largest), smaller);
        let fitting = sizes.find(|&size| self.height(size, room.width) <= room.height)?;

        // Slightly smaller type is worth it if `6 · 9 = ?`, or each line of a poem, is not wrapped.
        let typed = self.typed().count();
        let is_worth_it = typed == 1 || self.0.iter().any(|(_, lines)| lines.len() > 1);
        let mut candidates = [fitting].into_iter().chain(sizes.take(4)).filter(|_| is_worth_it);
        let unwrapped = candidates.find(|&size| self.count_lines(size, room.width) == typed);
        Some(self.set(unwrapped.unwrap_or(fitting), room.width))
    }

    /// The passage in type of `size`, or as much smaller as it takes to fit. Words may be broken.
    pub fn squeeze(&mut self, room: Size, mut size: f64) -> Passage {
        while self.height(size, room.width) > room.height.max(1.0) {
            size *= SHRINK;
        }
        self.set(size, room.width)
    }

    fn count_lines(&mut self, size: f64, width: f64) -> usize {
        self.typed().map(|line| line.count_lines(size, width)).sum()
    }

    fn typed(&mut self) -> impl Iterator<Item = &mut TypedLine> {
        self.0.iter_mut().flat_map(|(_, lines)| lines)
    }
}

/// Lines in one size of type, to be drawn round a centre.
#[derive(Debug, Clone)]
pub struct Passage {
    /// Each with how far right of the centre it starts, unless it is centred.
    lines: Vec<(Option<f64>, Line)>,
    size: f64,
}

impl From<Line> for Passage {
    fn from(line: Line) -> Self {
        Self { size: line.size, lines: vec![(None, line)] }
    }
}

impl Passage {
    pub fn height(&self) -> f64 {
        LEADING * self.size * self.lines.len() as f64
    }

    /// The room that each line takes, with the middle of the passage at `center`.
    pub fn areas(&self, center: Point) -> Vec<Rect> {
        let area = |(index, (start, line)): (usize, &(Option<f64>, Line))| {
            let size = Size::new(line.width(), LEADING * self.size);
            let left = center.x + start.unwrap_or(-size.width / 2.0);
            let top = center.y - self.height() / 2.0 + size.height * index as f64;
            Rect::from_origin_size((left, top), size)
        };
        self.lines.iter().enumerate().map(area).collect()
    }

    pub fn draw(&self, center: Point, drawing: &mut Drawing) {
        for ((start, line), area) in self.lines.iter().zip(self.areas(center)) {
            match start {
                Some(_) => drawing.line(line, Point::new(area.x0, area.center().y), Color::INK),
                None => drawing.caption(line, area.center(), Color::INK),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(bold: &str, plain: &str, room: f64) -> Vec<String> {
        let lines = Paragraph::new(bold, plain).wrap(1.0, room);
        lines.iter().map(|(_, line)| line.to_string()).collect()
    }

    #[test]
    fn the_lead_stays_bold_across_lines() {
        assert_eq!(wrapped("10, 20, 30", "ta gąska", 5.0), ["[10, 20,]", "[30] ta", "gąska"]);
    }

    #[test]
    fn a_number_or_a_single_letter_is_not_left_alone() {
        assert_eq!(wrapped("", "Go to field 19.", 6.0), ["Go to", "field 19."]);
        assert_eq!(wrapped("", "Gra w gęś", 4.0), ["Gra", "w gęś"]);
        assert_eq!(wrapped("", "a b c d", 2.5), ["a b", "c d"]);
    }

    #[test]
    fn text_without_spaces_is_broken_by_its_width() {
        assert_eq!(wrapped("", "太郎太郎太", 2.5), ["太郎", "太郎", "太"]);
        assert_eq!(wrapped("", "ab", 0.0), ["a", "b"]);
    }

    #[test]
    fn line_breaks_and_indentation_are_kept() {
        let lines = wrapped("Code:", "if x:\n    y\n\nz", 20.0);
        assert_eq!(lines, ["[Code:]", "if x:", "    y", "", "z"]);
    }

    #[test]
    fn the_lines_of_a_paragraph_start_under_one_another() {
        let passage = Draft::new(&[Paragraph::bold("for x in y:\n  z")]).set(1.0, 20.0);
        let [first, second] = passage.areas(Point::ZERO)[..] else { panic!("{passage:?}") };
        assert_eq!(first.x0, second.x0);
    }

    #[test]
    fn hebrew_is_aligned_on_the_right() {
        let paragraph = Paragraph::plain(termio::direction::isolate("אבגד הוז\n12"));
        for (left, line) in paragraph.wrap(1.0, 20.0) {
            assert!((left + line.width() - 20.0).abs() < 0.01);
        }
        let areas = Draft::new(&[paragraph]).set(1.0, 20.0).areas(Point::ZERO);
        assert!((areas[0].x1 - areas[1].x1).abs() < 0.01);
    }

    #[test]
    fn an_arabic_letter_stays_with_its_vowel_at_a_line_break() {
        assert_eq!(wrapped("", "مِنْ مِنْ", 2.0), ["مِنْ", "مِنْ"]);
    }

    #[test]
    fn thai_breaks_between_words_and_japanese_keeps_its_full_stop() {
        assert_eq!(wrapped("", "ภาษาไทยภาษาไทย", 5.5), ["ภาษาไทย", "ภาษาไทย"]);
        assert_eq!(wrapped("", "ねこだ。", 3.7), ["ねこ", "だ。"]);
    }

    #[test]
    fn an_item_goes_on_under_its_own_first_word() {
        for text in ["green leaves turn yellow", "green leaves\nturn yellow"] {
            let items = [Paragraph::new("a)", text), Paragraph::new("b)", "no")];
            let areas = Draft::new(&items).set(1.0, 9.0).areas(Point::ZERO);
            let [first, second, next] = areas[..] else { panic!("{areas:?}") };
            let first_word = first.x1 - Font::plain(1.0).line("green leaves").width();
            assert!((second.x0 - first_word).abs() < 0.01);
            assert_eq!(first.x0, next.x0);
            assert!(first.union(second).width() <= 9.0);
        }
    }

    #[test]
    fn a_passage_fits_whole_or_not_at_all() {
        let lines = |text: &str| -> Option<Vec<String>> {
            let passage =
                Draft::new(&[Paragraph::plain(text)]).fit(Size::new(20.0, 12.0), 2.0, 4.5);
            Some(passage?.lines.iter().map(|(_, line)| line.to_string()).collect())
        };
        assert_eq!(lines("6 · 9 = ?").unwrap(), ["6 · 9 = ?"]);
        let task = "Hop on one leg ten times.";
        assert_eq!(lines(task).unwrap().join(" "), task);
        assert_eq!(lines("Konstantynopolitańczykowianeczka"), None);
        assert_eq!(lines(&"Hop! ".repeat(40)), None);
    }
}
