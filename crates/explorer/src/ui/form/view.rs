//! Drawing the form.

use explorer::rules::{Assist, Name, NameError, OutOfRange};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::{Field, Form, Problem, World};
use crate::ui::{big_text, style};

/// Draws the game's name, and gives `rows` of room below it. Together they are centred.
pub fn under_title(frame: &mut Frame<'_>, area: Rect, rows: u16, messages: Messages) -> Rect {
    let parts = Layout::vertical([Length(3), Length(2), Length(rows)]).flex(Flex::Center);
    let [name, motto, rest] = area.layout(&parts);
    let letters = Paragraph::new(big_text::large("EXPLORER").to_vec());
    frame.render_widget(letters.style(Style::new().fg(theme::AMBER)), name);
    frame.render_widget(Line::from(tr!(messages, "motto")).centered(), motto);
    rest
}

impl Form {
    pub fn draw(&self, frame: &mut Frame<'_>, messages: Messages) {
        let hints = [
            ("↑↓", tr!(messages, "key-field")),
            ("←→", tr!(messages, "key-change")),
            ("Enter", tr!(messages, "key-set-out")),
            ("Ctrl-C", tr!(messages, "key-quit")),
        ];
        let area = style::above_hints(frame, &hints);
        let area = under_title(frame, area, 14, messages).centered_horizontally(Length(76));
        let area = style::inside(frame, style::text_panel(&tr!(messages, "form")), area);
        let [_, fields, _, advice] = area.layout(&Layout::vertical([1, 8, 1, 2].map(Length)));
        for (field, row) in Field::ALL.into_iter().zip(fields.rows()) {
            self.draw_field(frame, row, field, messages);
        }
        let lines = widgets::wrapped(&explain(self.focus, messages), advice.width, theme::FAINT);
        frame.render_widget(Paragraph::new(lines), advice);
    }

    fn draw_field(&self, frame: &mut Frame<'_>, row: Rect, field: Field, messages: Messages) {
        let is_focused = field == self.focus;
        let columns = Layout::horizontal([Length(18), Length(24), Fill(1)]).spacing(1);
        let [label_area, value_area, problem_area] = row.layout(&columns);
        let (pointer, style) = if is_focused { ('›', theme::TITLE) } else { (' ', Style::new()) };
        let label = format!("{pointer} {}", label(field, messages));
        frame.render_widget(Span::styled(label, style), label_area);

        match self.texts.get(field as usize) {
            _ if self.is_fixed(field) => {
                frame.render_widget(Span::styled(self.text(field), theme::FAINT), value_area);
            }
            Some(text) => text.draw(frame, value_area, is_focused),
            None => {
                let style = if is_focused { theme::SELECTED } else { Style::new() };
                let option = format!("‹ {} ›", self.option(field, messages));
                frame.render_widget(Span::styled(option, style), value_area.union(problem_area));
            }
        }
        if let Some(problem) = self.problem(field) {
            frame
                .render_widget(Span::styled(describe(problem, messages), theme::BAD), problem_area);
        }
    }

    fn option(&self, field: Field, messages: Messages) -> String {
        match (field, self.world.chosen(), self.pace.chosen(), self.assist.chosen()) {
            (Field::World, World::Fresh, ..) => tr!(messages, "world-fresh"),
            (Field::World, World::Daily, ..) => tr!(messages, "world-daily"),
            (Field::World, World::Numbered(seed), ..) => {
                tr!(messages, "seed-number", seed = seed.to_string())
            }
            (Field::Pace, _, None, _) => tr!(messages, "pace-turns"),
            (Field::Pace, _, Some(pace), _) => tr!(messages, "pace-live", millis = pace.get()),
            (.., Assist::MIN) => tr!(messages, "assist-none"),
            (.., assist) => tr!(messages, "assist-times", by = assist.get()),
        }
    }
}

fn label(field: Field, messages: Messages) -> String {
    match field {
        Field::Hero => tr!(messages, "hero"),
        Field::Title => tr!(messages, "expedition"),
        Field::Health => tr!(messages, "health"),
        Field::X => tr!(messages, "field-x"),
        Field::Y => tr!(messages, "field-y"),
        Field::World => tr!(messages, "field-world"),
        Field::Pace => tr!(messages, "field-pace"),
        Field::Assist => tr!(messages, "field-assist"),
    }
}

fn explain(field: Field, messages: Messages) -> String {
    match field {
        Field::Hero => tr!(messages, "about-hero"),
        Field::Title => tr!(messages, "about-title"),
        Field::Health => tr!(messages, "about-health"),
        Field::X => tr!(messages, "about-x"),
        Field::Y => tr!(messages, "about-y"),
        Field::World => tr!(messages, "about-world"),
        Field::Pace => tr!(messages, "about-pace"),
        Field::Assist => tr!(messages, "about-assist"),
    }
}

fn describe(problem: Problem, messages: Messages) -> String {
    match problem {
        // A text field lets no control character in.
        Problem::Name(NameError::Blank | NameError::Control) => tr!(messages, "problem-blank"),
        Problem::Name(NameError::TooLong) => tr!(messages, "problem-long", most = Name::LONGEST),
        Problem::Number(OutOfRange { min, max }) => {
            tr!(messages, "problem-number", min = min, max = max)
        }
    }
}
