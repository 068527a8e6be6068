//! Step 2: seeing what was read, and putting it right.

use std::path::PathBuf;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::text::printable;
use termio::tr;

use crate::storage::question_file;
use crate::tui::pager::Pager;
use crate::tui::picker::Picker;
use crate::tui::screen::{Parent, Screen};
use race_core::board::draft::Draft;
use race_import::{Answers, Options, Origin, Reading};
use race_words as words;

/// The lines that one way to read the file may take, so that several are in sight.
const LINES_A_READING: usize = 6;

pub(super) struct Review {
    path: PathBuf,
    options: Options,
    /// Never empty. With several, one has to be chosen first.
    readings: Vec<Reading>,
    picker: Picker,
    chosen: Option<usize>,
    /// The workbook's sheets, the one that was tried last first.
    sheets: Vec<String>,
    pager: Pager,
    /// Why the last key changed nothing.
    error: Option<String>,
    messages: Messages,
}

impl Review {
    pub fn new(path: PathBuf, readings: Vec<Reading>, messages: Messages) -> Self {
        let sheets = match &readings[0].origin {
            Origin::Sheet { name, others } => [name].into_iter().chain(others).cloned().collect(),
            Origin::Text { .. } => Vec::new(),
        };
        Self {
            path,
            options: Options::default(),
            chosen: (readings.len() == 1).then_some(0),
            readings,
            picker: Picker::default(),
            sheets,
            pager: Pager::default(),
            error: None,
            messages,
        }
    }

    fn read_again(&mut self, options: Options) {
        match question_file::read(&self.path, &options, self.messages) {
            Ok(readings) => {
                self.chosen = (readings.len() == 1).then_some(0);
                (self.options, self.readings) = (options, readings);
                (self.picker, self.pager) = Default::default();
            }
            Err(error) => self.error = Some(format!("{error:#}")),
        }
    }

    /// The options that a key would read the file with, if it is one for that.
    fn options_for(&mut self, key: Key, reading: usize) -> Option<Options> {
        let (reading, now) = (&self.readings[reading], self.options.clone());
        match key.lowercase() {
            Key::Char('h') => {
                Some(Options { has_header: Some(reading.header_row.is_none()), ..now })
            }
            Key::Char('s') => Some(Options { roles: Some(swapped(reading)?.roles()), ..now }),
            Key::Tab if self.sheets.len() > 1 => {
                self.sheets.rotate_left(1);
                Some(Options { sheet: self.sheets.first().cloned(), ..Options::default() })
            }
            _ => None,
        }
    }

    fn draw_choice(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys =
            [("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-next")), Parent::Menu.hint(m)];
        let room = super::page(frame, (2, tr!(m, "lesson-review")), &keys, m);
        let heading = tr!(m, "import-ambiguous", file = self.name(), count = self.readings.len());
        let heading = format!("{heading} {}", tr!(m, "lesson-which"));
        let mut top = widgets::wrapped(&heading, room.width, theme::WARNING);
        let doubt = words::import::shared_doubt(&self.readings, m);
        top.extend(doubt.iter().flat_map(|it| widgets::wrapped(it, room.width, Style::new())));
        let list = draw_above(frame, room, top);
        let width = list.width.saturating_sub(2);
        let examples = race_import::telling_entries(&self.readings);
        let items = self.readings.iter().zip(examples).map(|(reading, example)| {
            let mut lines =
                widgets::wrapped(&words::import::entry(example, m), width, theme::STRONG);
            lines.extend(widgets::wrapped(
                &words::import::layout(&reading.layout, m),
                width,
                Style::new(),
            ));
            lines.truncate(LINES_A_READING);
            Text::from(lines)
        });
        self.picker.draw(frame, list, items);
    }

    fn draw_reading(&self, frame: &mut Frame<'_>, reading: &Reading) {
        let m = self.messages;
        let mut keys = vec![("↑↓", tr!(m, "key-scroll")), ("h", tr!(m, "lesson-key-header"))];
        keys.extend(swapped(reading).map(|_| ("s", tr!(m, "lesson-key-swap"))));
        keys.extend((self.sheets.len() > 1).then(|| ("Tab", tr!(m, "lesson-key-sheet"))));
        keys.extend([("Enter", tr!(m, "key-next")), Parent::Menu.hint(m)]);
        let room = super::page(frame, (2, tr!(m, "lesson-review")), &keys, m);
        let wrapped =
            |text: &str, style| widgets::wrapped(text, room.width.saturating_sub(2), style);

        let mut top = wrapped(
            &format!("{}: {}", self.name(), words::import::count(reading, m)),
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
            left_out.iter().flat_map(|it| wrapped(it.trim(), theme::WARNING)).collect();
        lines.extend((!lines.is_empty()).then(Line::default));
        for entry in &reading.entries {
            let text = words::import::entry(entry, m);
            let mut number = format!("{:>4}  ", entry.row);
            for mut line in widgets::wrapped(&text, room.width.saturating_sub(8), Style::new()) {
                let margin = std::mem::replace(&mut number, " ".repeat(6));
                line.spans.insert(0, ratatui::text::Span::styled(margin, theme::FAINT));
                lines.push(line);
            }
        }
        self.pager.draw(frame, list, lines);
    }

    fn name(&self) -> String {
        printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }
}

/// The layout of a word list that asks the other way round.
fn swapped(Reading { layout, .. }: &Reading) -> Option<race_import::Layout> {
    let Answers::Given { answer, wrong } = &layout.answers else { return None };
    let answers = Answers::Given { answer: layout.question, wrong: Vec::new() };
    wrong.is_empty().then_some(race_import::Layout { question: *answer, answers })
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
        match self.chosen {
            Some(index) => self.draw_reading(frame, &self.readings[index]),
            None => self.draw_choice(frame),
        }
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        self.error = None;
        match (self.chosen, key) {
            (Some(_), Key::Esc) if self.readings.len() > 1 => self.chosen = None,
            (_, key) if Parent::Menu.is_way_back(key) => return Some(None),
            (Some(index), Key::Enter) => return Some(Some(self.readings[index].cards())),
            (Some(index), key) => match self.options_for(key, index) {
                Some(options) => self.read_again(options),
                None => _ = self.pager.press(key),
            },
            (None, Key::Enter) => self.chosen = Some(self.picker.selected),
            (None, key) => _ = self.picker.press(key, self.readings.len()),
        }
        None
    }
}
