//! The legend, the rules and some tips.

use explorer::rules::{Cell, Plan, Round, Test};
use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Line;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use crate::ui::scroll::Scroll;
use crate::ui::style;

const WIDEST_TEXT: u16 = 96;

pub fn draw(frame: &mut Frame<'_>, scroll: &mut Scroll, plan: &Plan, messages: Messages) {
    let hints = [("↑↓", tr!(messages, "key-scroll")), ("?", tr!(messages, "key-back"))];
    let area = style::above_hints(frame, &hints);
    let panel = style::text_panel(&tr!(messages, "help"));
    let lines = lines(plan, panel.inner(area).width.min(WIDEST_TEXT), messages);
    scroll.draw(frame, (panel, area), lines.len(), |shown| lines[shown].to_vec());
}

fn lines(plan: &Plan, columns: u16, messages: Messages) -> Vec<Line<'static>> {
    let legend = [
        (style::HERO, tr!(messages, "legend-hero")),
        (style::cell(Cell::Treasure), tr!(messages, "legend-treasure")),
        (style::cell(Cell::Food), tr!(messages, "legend-food")),
        (style::cell(Cell::Obstacle), tr!(messages, "legend-obstacle")),
        (style::cell(Cell::Enemy), tr!(messages, "legend-enemy")),
        (style::cell(Cell::Void), tr!(messages, "legend-void")),
    ];
    let [first, second, third] =
        Round::ALL.map(|round| Test::Fight(round).limit(plan.assist).as_millis());
    let fights = tr!(messages, "help-fights", first = first, second = second, third = third);
    let sections = [
        (tr!(messages, "help-turns-title"), tr!(messages, "help-turns")),
        (tr!(messages, "help-fights-title"), fights),
        (tr!(messages, "help-tips-title"), tr!(messages, "help-tips")),
        (tr!(messages, "score"), tr!(messages, "help-score")),
    ];

    let explain = |(glyph, meaning)| Line::from(vec![glyph, format!("  {meaning}").into()]);
    let mut lines = Vec::from(legend.map(explain));
    for (title, text) in sections {
        lines.extend([Line::default(), Line::styled(title, theme::TITLE)]);
        lines.extend(widgets::wrapped(&text, columns, Style::new()));
    }
    lines
}
