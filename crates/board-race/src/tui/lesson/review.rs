//! Step 2: seeing what was read, and putting it right.

use race_app::lesson::{Correction, ReviewStep, Step};
use race_core::board::draft::Draft;
use race_import::{Doubt, Reading};
use race_words as words;
use race_words::import::doubt;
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
const LINES_PER_SUGGESTION: usize = 4;
const PREVIEW_ROWS: usize = 3;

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

    fn draw_doubt(&self, frame: &mut Frame<'_>, doubt: &Doubt) {
        let m = self.step.messages;
        let has_choice = !doubt.suggestions.is_empty();
        let mut keys = vec![("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-next"))];
        keys.retain(|_| has_choice);
        keys.extend(
            self.step.offers(Correction::NextSheet).then(|| ("Tab", tr!(m, "lesson-key-sheet"))),
        );
        keys.push(Parent::Menu.hint(m));
        let room = super::page(frame, Step::Review, &keys, m);
        let wrapped =
            |text: &str, style| widgets::wrapped(text, room.width.saturating_sub(2), style);

        let mut top = match &self.error {
            Some(error) => wrapped(error.lines().next().unwrap_or_default(), theme::BAD),
            None => wrapped(&doubt::cause(doubt, &self.step.attempt.name, m), theme::WARNING),
        };
        let preview = doubt::preview(&doubt.preview, PREVIEW_ROWS, room.width.into());
        top.extend(preview.into_iter().map(|line| Line::styled(line, theme::FAINT)));
        let which = doubt::request(doubt, m);
        let request: Vec<_> = which.into_iter().chain(doubt::advice(doubt, m)).collect();
        top.extend(wrapped(&request.join(" "), Style::new()));
        let list = draw_above(frame, room, top);
        let items = doubt.suggestions.iter().map(|suggestion| {
            let mut lines = wrapped(&doubt::sample(suggestion, m), theme::STRONG);
            lines.extend(wrapped(&doubt::method(suggestion, m), Style::new()));
            lines.truncate(LINES_PER_SUGGESTION);
            Text::from(lines)
        });
        self.picker.draw(frame, list, items);
    }

    fn draw_reading(&self, frame: &mut Frame<'_>, reading: &Reading) {
        let m = self.step.messages;
        let corrections = [
            (Correction::Header, "h", tr!(m, "lesson-key-header")),
            (Correction::Swap, "s", tr!(m, "lesson-key-swap")),
            (Correction::BothWays, "b", tr!(m, "lesson-key-both-ways")),
            (Correction::Answering, "a", tr!(m, "lesson-key-answering")),
            (Correction::NextSheet, "Tab", tr!(m, "lesson-key-sheet")),
        ];
        let offered =
            corrections.into_iter().filter(|&(correction, ..)| self.step.offers(correction));
        let offered: Vec<_> = offered.map(|(_, key, label)| (key, label)).collect();
        let keys =
            [("↑↓", tr!(m, "key-scroll")), ("Enter", tr!(m, "key-next")), Parent::Menu.hint(m)];
        let room = super::page(frame, Step::Review, &keys, m);
        let wrapped =
            |text: &str, style| widgets::wrapped(text, room.width.saturating_sub(2), style);

        let mut top = wrapped(
            &format!("{}: {}", self.step.attempt.name, words::import::count(reading, m)),
            theme::STRONG,
        );
        top.extend(match &self.error {
            Some(error) => wrapped(error.lines().next().unwrap_or_default(), theme::BAD),
            None => wrapped(&words::import::method(reading, m).join(" "), Style::new()),
        });
        top.extend((!offered.is_empty()).then(|| widgets::key_hints(&offered)));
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
        match &self.step.attempt.outcome {
            Ok(reading) => self.draw_reading(frame, reading),
            Err(doubt) => self.draw_doubt(frame, doubt),
        }
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        self.error = None;
        if key == Key::Esc && self.step.take_back() {
            (self.picker, self.pager) = Default::default();
            return None;
        }
        match (&self.step.attempt.outcome, key.lowercase()) {
            (_, key) if Parent::Menu.is_way_back(key) => return Some(None),
            (_, Key::Tab) => self.correct(Correction::NextSheet),
            (Ok(reading), Key::Enter) => return Some(Some(reading.cards())),
            (Ok(_), Key::Char('h')) => self.correct(Correction::Header),
            (Ok(_), Key::Char('s')) => self.correct(Correction::Swap),
            (Ok(_), Key::Char('b')) => self.correct(Correction::BothWays),
            (Ok(_), Key::Char('a')) => self.correct(Correction::Answering),
            (Ok(_), key) => _ = self.pager.press(key),
            (Err(doubt), _) if doubt.suggestions.is_empty() => {}
            (Err(_), Key::Enter) => {
                self.error = self.step.choose(self.picker.selected).err();
                (self.picker, self.pager) = Default::default();
            }
            (Err(doubt), key) => _ = self.picker.press(key, doubt.suggestions.len()),
        }
        None
    }
}
