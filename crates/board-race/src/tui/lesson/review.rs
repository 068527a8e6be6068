//! Step 2: seeing what was read, and putting it right.

use race_app::lesson::{Correction, ReviewStep, Step};
use race_core::board::draft::Draft;
use race_import::Reading;
use race_words as words;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;
use termio::screen::{Input, Key, theme, widgets};
use termio::tr;

use crate::tui::pager::Pager;
use crate::tui::picker::Picker;
use crate::tui::screen::{Parent, Screen};

/// The lines that one way to read the file may take, so that several are in sight.
const LINES_PER_READING: usize = 6;

pub(super) struct Review {
    step: ReviewStep,
    picker: Picker,
    pager: Pager,
    /// Why the last key changed nothing.
    error: Option<String>,
}

impl Review {
    pub fn new(step: ReviewStep) -> Self {
        Self { step, picker: Picker::default(), pager: Pager::default(), error: None }
    }

    fn correct(&mut self, correction: Correction) {
        self.error = self.step.correct(correction).err();
        (self.picker, self.pager) = Default::default();
    }

    fn draw_choice(&self, frame: &mut Frame<'_>) {
        let m = self.step.messages;
        let keys =
            [("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-next")), Parent::Menu.hint(m)];
        let room = super::page(frame, Step::Review, &keys, m);
        let heading =
            tr!(m, "import-ambiguous", file = &*self.step.name, count = self.step.readings().len());
        let heading = format!("{heading} {}", tr!(m, "lesson-which"));
        let mut top = widgets::wrapped(&heading, room.width, theme::WARNING);
        let doubt = words::import::shared_doubt(self.step.readings(), m);
        top.extend(
            doubt.iter().flat_map(|doubt| widgets::wrapped(doubt, room.width, Style::new())),
        );
        let list = draw_above(frame, room, top);
        let width = list.width.saturating_sub(2);
        let examples = race_import::telling_entries(self.step.readings());
        let items = self.step.readings().iter().zip(examples).map(|(reading, example)| {
            let mut lines =
                widgets::wrapped(&words::import::entry(example, m), width, theme::STRONG);
            lines.extend(widgets::wrapped(
                &words::import::layout(&reading.layout, m),
                width,
                Style::new(),
            ));
            lines.truncate(LINES_PER_READING);
            Text::from(lines)
        });
        self.picker.draw(frame, list, items);
    }

    fn draw_reading(&self, frame: &mut Frame<'_>, reading: &Reading) {
        let m = self.step.messages;
        let mut keys = vec![("↑↓", tr!(m, "key-scroll")), ("h", tr!(m, "lesson-key-header"))];
        keys.extend(self.step.offers(Correction::Swap).then(|| ("s", tr!(m, "lesson-key-swap"))));
        keys.extend(
            self.step.offers(Correction::NextSheet).then(|| ("Tab", tr!(m, "lesson-key-sheet"))),
        );
        keys.extend([("Enter", tr!(m, "key-next")), Parent::Menu.hint(m)]);
        let room = super::page(frame, Step::Review, &keys, m);
        let wrapped =
            |text: &str, style| widgets::wrapped(text, room.width.saturating_sub(2), style);

        let mut top = wrapped(
            &format!("{}: {}", self.step.name, words::import::count(reading, m)),
            theme::STRONG,
        );
        top.extend(match &self.error {
            Some(error) => wrapped(error.lines().next().unwrap_or_default(), theme::BAD),
            None => wrapped(&words::import::method_lines(reading, m).join(" "), Style::new()),
        });
        let doubt = words::import::doubt(reading, m);
        top.extend(doubt.iter().flat_map(|doubt| wrapped(doubt, theme::WARNING)));
        let list = draw_above(frame, room, top);
        let left_out = words::import::left_out(&reading.left_out, m);
        let mut lines: Vec<_> =
            left_out.iter().flat_map(|row| wrapped(row.trim(), theme::WARNING)).collect();
        lines.extend((!lines.is_empty()).then(Line::default));
        for entry in &reading.entries {
            let text = words::import::entry(entry, m);
            let mut number = format!("{:>4}  ", entry.row);
            for mut line in widgets::wrapped(&text, room.width.saturating_sub(8), Style::new()) {
                let margin = std::mem::replace(&mut number, " ".repeat(6));
                line.spans.insert(0, Span::styled(margin, theme::FAINT));
                lines.push(line);
            }
        }
        self.pager.draw(frame, list, lines);
    }
}

/// Draws lines at the top of an area, and gives the room under them.
fn draw_above(frame: &mut Frame<'_>, area: Rect, lines: Vec<Line<'_>>) -> Rect {
    let heights = [Constraint::Length(widgets::cells(lines.len())), Constraint::Fill(1)];
    let [top, rest] = area.layout(&Layout::vertical(heights).spacing(1));
    frame.render_widget(Paragraph::new(lines), top);
    rest
}

impl Screen for Review {
    /// The cards, or `None` for going back.
    type Answer = Option<Vec<Draft>>;

    fn draw(&self, frame: &mut Frame<'_>) {
        match self.step.reading() {
            Some(reading) => self.draw_reading(frame, reading),
            None => self.draw_choice(frame),
        }
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        self.error = None;
        let count = self.step.readings().len();
        match (self.step.reading(), key.lowercase()) {
            (Some(_), Key::Esc) if count > 1 => self.step.choose(None),
            (_, key) if Parent::Menu.is_way_back(key) => return Some(None),
            (Some(reading), Key::Enter) => return Some(Some(reading.cards())),
            (Some(_), Key::Char('h')) => self.correct(Correction::Header),
            (Some(_), Key::Char('s')) => self.correct(Correction::Swap),
            (Some(_), Key::Tab) => self.correct(Correction::NextSheet),
            (Some(_), key) => _ = self.pager.press(key),
            (None, Key::Enter) => self.step.choose(Some(self.picker.selected)),
            (None, key) => _ = self.picker.press(key, count),
        }
        None
    }
}
