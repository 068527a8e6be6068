//! Step 3: how many play and for how long, with the board that this makes.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::{tr, width};

use crate::terminal::track;
use crate::tui::picker::Picker;
use crate::tui::screen::{Parent, Screen};
use race_core::Board;
use race_core::board::draft::Draft;
use race_core::engine::position::MAX_PLAYERS;
use race_generate::{Group, Length, Request};
use race_words as words;

const MINUTES: [u8; 10] = [5, 10, 15, 20, 25, 30, 35, 40, 45, 60];
const USUAL_MINUTES: usize = 2;
const USUAL_PLAYERS: usize = 4;
const LABEL_WIDTH: usize = 22;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Players,
    Minutes,
}

const ROWS: [Row; 2] = [Row::Players, Row::Minutes];

enum Search {
    Due,
    /// With the number of questions that a game asks, if the list has fewer.
    Found(Box<Board>, Option<usize>),
    Failed,
}

pub(super) struct LengthForm {
    cards: Vec<Draft>,
    topic: Option<String>,
    pub players: usize,
    /// An index into [`MINUTES`].
    minutes: usize,
    seed: u64,
    focus: Picker,
    search: Search,
    messages: Messages,
}

impl LengthForm {
    pub fn new(cards: Vec<Draft>, topic: Option<String>, seed: u64, messages: Messages) -> Self {
        let (players, minutes) = (USUAL_PLAYERS, USUAL_MINUTES);
        Self {
            cards,
            topic,
            players,
            minutes,
            seed,
            focus: Picker::default(),
            search: Search::Due,
            messages,
        }
    }

    fn change(&mut self, step: isize) {
        let (value, range) = match ROWS[self.focus.selected] {
            Row::Players => (&mut self.players, 1..=MAX_PLAYERS),
            Row::Minutes => (&mut self.minutes, 0..=MINUTES.len() - 1),
        };
        if let Some(changed) = value.checked_add_signed(step).filter(|it| range.contains(it)) {
            *value = changed;
            self.search = Search::Due;
        }
    }

    fn row(&self, row: Row) -> Line<'static> {
        let (label, value) = match row {
            Row::Players => (tr!(self.messages, "lesson-players"), self.players),
            Row::Minutes => (tr!(self.messages, "lesson-minutes"), MINUTES[self.minutes].into()),
        };
        let is_focused = row == ROWS[self.focus.selected];
        Line::from(vec![
            Span::styled(if is_focused { "► " } else { "  " }, theme::KEY),
            Span::raw(width::fit(&label, LABEL_WIDTH)),
            Span::styled(
                format!("◄ {value} ►"),
                if is_focused { theme::SELECTED } else { Style::new() },
            ),
        ])
    }

    fn draw_board(&self, frame: &mut Frame<'_>, area: Rect) {
        let m = self.messages;
        let (text, style) = match &self.search {
            Search::Due => (tr!(m, "generate-searching") + "…", theme::FAINT),
            Search::Failed => (tr!(m, "lesson-no-board"), theme::WARNING),
            Search::Found(board, _) => (
                format!("{}: {}", words::board_name(board, m), words::board_size(board, m)),
                theme::STRONG,
            ),
        };
        let mut lines = widgets::wrapped(&text, area.width, style);
        if let Search::Found(_, Some(count)) = self.search {
            let note = tr!(m, "generate-repeats", count = count);
            lines.extend(widgets::wrapped(&note, area.width, theme::WARNING));
        }
        let heights = [Constraint::Length(widgets::cells(lines.len())), Constraint::Fill(1)];
        let [words, picture] = area.layout(&Layout::vertical(heights));
        frame.render_widget(Paragraph::new(lines), words);
        if let Search::Found(board, _) = &self.search {
            frame.render_widget(track::game::empty(board, picture.as_size(), m), picture);
        }
    }
}

impl Screen for LengthForm {
    /// `None` is going back.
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
        let room = super::page(frame, (3, tr!(m, "lesson-length")), &keys, m);
        let heights = [Constraint::Length(widgets::cells(ROWS.len())), Constraint::Fill(1)];
        let [form, board] = room.layout(&Layout::vertical(heights).spacing(1));
        frame.render_widget(Paragraph::new(Vec::from(ROWS.map(|row| self.row(row)))), form);
        self.draw_board(frame, board);
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        match (key.lowercase(), &self.search) {
            (Key::Enter, Search::Found(board, _)) => return Some(Some((**board).clone())),
            (key, _) if Parent::Menu.is_way_back(key) => return Some(None),
            (Key::Left | Key::Char('-'), _) => self.change(-1),
            (Key::Right | Key::Char('+'), _) => self.change(1),
            (Key::Char('n'), _) => {
                (self.seed, self.search) = (self.seed.wrapping_add(1), Search::Due);
            }
            (Key::Tab, _) => _ = self.focus.press(Key::Down, ROWS.len()),
            (key, _) => _ = self.focus.press(key, ROWS.len()),
        }
        None
    }

    fn after_draw(&mut self) -> bool {
        let Search::Due = self.search else { return false };
        let length = Length::Minutes(MINUTES[self.minutes].into());
        let request = Request {
            cards: self.cards.clone(),
            topic: self.topic.clone(),
            ..Request::new(length, Group::of(self.players))
        };
        self.search = request.search(self.seed, &mut |_| {}).map_or(Search::Failed, |board| {
            let wanted = request.questions_wanted(&board);
            Search::Found(Box::new(board), wanted)
        });
        true
    }
}
