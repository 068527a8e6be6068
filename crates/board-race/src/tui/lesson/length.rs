//! Step 3: how many play and for how long, with the board that this makes.

use race_app::lesson::{LengthStep, Search, Setting, Step};
use race_core::Board;
use race_words as words;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::{tr, width};

use crate::terminal::track;
use crate::tui::picker::Picker;
use crate::tui::screen::{self, Parent, Screen};

const LABEL_WIDTH: usize = 22;

pub(super) struct LengthForm {
    pub step: LengthStep,
    focus: Picker,
    messages: Messages,
}

impl LengthForm {
    pub fn new(step: LengthStep, messages: Messages) -> Self {
        Self { step, focus: Picker::default(), messages }
    }

    fn row(&self, setting: Setting) -> Line<'static> {
        let is_focused = setting == Setting::ALL[self.focus.selected];
        Line::from(vec![
            Span::styled(if is_focused { "► " } else { "  " }, theme::KEY),
            Span::raw(width::fit(&setting.label(self.messages), LABEL_WIDTH)),
            screen::setting(self.step.value(setting, self.messages), is_focused),
        ])
    }

    fn draw_board(&self, frame: &mut Frame<'_>, area: Rect) {
        let (m, search) = (self.messages, &self.step.search);
        let (text, style) = match search {
            Search::Due => (tr!(m, "generate-searching") + "…", theme::FAINT),
            Search::Failed => (tr!(m, "lesson-no-board"), theme::WARNING),
            Search::Found { board, .. } => (
                format!("{}: {}", words::board_name(board, m), words::board_size(board, m)),
                theme::STRONG,
            ),
        };
        let mut lines = widgets::wrapped(&text, area.width, style);
        if let Search::Found { questions_wanted: Some(count), .. } = *search {
            let note = tr!(m, "generate-repeats", count = count);
            lines.extend(widgets::wrapped(&note, area.width, theme::WARNING));
        }
        let picture = screen::draw_above(frame, area, lines);
        if let Search::Found { board, .. } = search {
            frame.render_widget(track::game::empty(board, picture.as_size(), m), picture);
        }
    }
}

impl Screen for LengthForm {
    /// It is `None` if the user goes back.
    type Answer = Option<Board>;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys = [
            ("↑↓", tr!(m, "key-choose")),
            ("←→", tr!(m, "key-change")),
            ("n", tr!(m, "lesson-key-another")),
            ("Enter", tr!(m, "key-save")),
            Parent::Menu.hint(m),
        ];
        let room = super::page(frame, Step::Length, &keys, m);
        let rows = Setting::ALL.map(|setting| self.row(setting));
        let board = screen::draw_above(frame, room, [&rows[..], &[Line::default()]].concat());
        self.draw_board(frame, board);
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        let setting = Setting::ALL[self.focus.selected];
        match (key.lowercase(), &self.step.search) {
            (Key::Enter, Search::Found { board, .. }) => return Some(Some((**board).clone())),
            (key, _) if Parent::Menu.is_way_back(key) => return Some(None),
            (Key::Left | Key::Char('-'), _) => self.step.change(setting, -1),
            (Key::Right | Key::Char('+'), _) => self.step.change(setting, 1),
            (Key::Char('n'), _) => self.step.try_another(),
            (Key::Tab, _) => _ = self.focus.press(Key::Down, Setting::ALL.len()),
            (key, _) => _ = self.focus.press(key, Setting::ALL.len()),
        }
        None
    }

    fn after_draw(&mut self) -> bool {
        self.step.search_if_due()
    }
}
