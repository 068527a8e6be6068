//! The form, drawn or in lines.

use explorer::rules::Challenge;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::{Field, Form};
use crate::ui::display::Screen;
use crate::ui::hints::{self, Hint};
use crate::ui::{big_text, style};
use crate::words;

/// Draws the game's name, and gives `rows` of room below it. Together they are centred.
pub fn under_title(frame: &mut Frame<'_>, area: Rect, rows: u16, messages: Messages) -> Rect {
    // The gap under the motto is the first thing to go in a low window.
    let motto_rows = area.height.saturating_sub(3 + rows).clamp(1, 2);
    let parts = Layout::vertical([Length(3), Length(motto_rows), Length(rows)]).flex(Flex::Center);
    let [name, motto, rest] = area.layout(&parts);
    let letters = Paragraph::new(big_text::large("EXPLORER").to_vec());
    frame.render_widget(letters.style(Style::new().fg(theme::AMBER)), name);
    frame.render_widget(Line::from(tr!(messages, "motto")).centered(), motto);
    rest
}

impl Screen for Form {
    fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let area = hints::draw(frame, &self.hints(["↑↓".into(), "←→".into()], messages));
        let area = under_title(frame, area, 17, messages).centered_horizontally(Length(76));
        let area = style::draw_panel(frame, style::text_panel(&tr!(messages, "form")), area);
        let [fields, _, advice] = area.layout(&Layout::vertical([12, 1, 2].map(Length)));
        for (field, row) in Field::ALL.into_iter().zip(fields.rows()) {
            self.draw_field(frame, row, field, messages);
        }
        let lines = widgets::wrapped(&self.explanation(messages), advice.width, theme::FAINT);
        frame.render_widget(Paragraph::new(lines), advice);
    }

    fn describe(&self, messages: Messages) -> Vec<String> {
        let arrows = [tr!(messages, "plain-up-down"), tr!(messages, "plain-left-right")];
        let keys = hints::sentence(&self.hints(arrows, messages));
        let problem =
            self.problem(self.focus).map(|problem| format!(" ({})", problem.text(messages)));
        let value = self.value(self.focus, messages) + &problem.unwrap_or_default();
        vec![
            format!("{}. {keys}", tr!(messages, "form")),
            format!("{}: {value}", self.focus.label(messages)),
            self.explanation(messages),
        ]
    }
}

impl Form {
    fn hints(&self, [up_down, left_right]: [String; 2], messages: Messages) -> Vec<Hint> {
        let mut hints = vec![
            (up_down, tr!(messages, "key-field")),
            (left_right, tr!(messages, "key-change")),
            ("Enter".into(), tr!(messages, "key-set-out")),
            ("Ctrl-C".into(), tr!(messages, "key-quit")),
        ];
        if self.focus == Field::Challenges {
            hints[1].1 = tr!(messages, "key-choose");
            hints.insert(2, (tr!(messages, "key-name-space"), tr!(messages, "key-toggle")));
        }
        hints
    }

    fn draw_field(&self, frame: &mut Frame<'_>, row: Rect, field: Field, messages: Messages) {
        let is_focused = field == self.focus;
        let columns = Layout::horizontal([Length(18), Length(24), Fill(1)]).spacing(1);
        let [label_area, value_area, problem_area] = row.layout(&columns);
        let wide_area = value_area.union(problem_area);
        let (pointer, style) = if is_focused { ('›', theme::TITLE) } else { (' ', Style::new()) };
        let label = format!("{pointer} {}", field.label(messages));
        frame.render_widget(Span::styled(label, style), label_area);

        match field {
            Field::Text(text) => match self.fixed_text(text) {
                Some(fixed) => frame.render_widget(Span::styled(fixed, theme::FAINT), value_area),
                None => self.texts[text as usize].draw(frame, value_area, is_focused),
            },
            Field::Challenges if self.is_journey() => {
                frame.render_widget(Span::styled("–", theme::FAINT), wide_area);
            }
            Field::Challenges => frame.render_widget(self.checkboxes(messages), wide_area),
            Field::Game | Field::World | Field::Pace | Field::Assist => {
                let style = if is_focused { theme::SELECTED } else { Style::new() };
                let option = format!("‹ {} ›", self.value(field, messages));
                frame.render_widget(Span::styled(option, style), wide_area);
            }
        }
        if let Some(problem) = self.problem(field) {
            frame.render_widget(Span::styled(problem.text(messages), theme::BAD), problem_area);
        }
    }

    /// A box for each challenge, and a star if it has been won.
    fn checkboxes(&self, messages: Messages) -> Line<'static> {
        let trophies = self.context.history.trophies();
        let checkbox = |challenge| {
            let mark = if self.challenges.contains(challenge) { 'x' } else { ' ' };
            let is_selected =
                self.focus == Field::Challenges && self.challenge.chosen() == challenge;
            let style = if is_selected { theme::SELECTED } else { Style::new() };
            [
                Span::styled(format!("[{mark}] {}", words::challenge(challenge, messages)), style),
                Span::styled(if trophies.has(challenge) { "★ " } else { "  " }, theme::WARNING),
            ]
        };
        Challenge::ALL.into_iter().flat_map(checkbox).collect()
    }
}
