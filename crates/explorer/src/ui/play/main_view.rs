//! The main screen: the land around the hero, beside the hero's state.

use explorer::rules::{Event, Expedition, Plan};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::status;
use crate::ui::style;

pub fn hints(plan: &Plan, messages: Messages) -> Vec<(&'static str, String)> {
    let mut hints = vec![
        ("wasd/←↑↓→", tr!(messages, "key-move")),
        (".", tr!(messages, "key-wait")),
        ("m", tr!(messages, "key-map")),
        ("?", tr!(messages, "key-help")),
        ("q", tr!(messages, "key-save-quit")),
    ];
    if plan.live.is_some() {
        hints.insert(2, ("p", tr!(messages, "key-pause")));
    }
    hints
}

pub fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    expedition: &Expedition,
    is_paused: bool,
    messages: Messages,
) {
    let [land, side] = area.layout(&Layout::horizontal([Fill(1), Length(status::COLUMNS)]));

    let plan = expedition.plan();
    let seed = tr!(messages, "seed-number", seed = plan.seed.to_string());
    let mut panel = widgets::panel(&style::names(plan, land.width.saturating_sub(4).into()))
        .title_bottom(style::caption(&seed, theme::FAINT));
    if status::is_critical(expedition) {
        panel = panel.border_style(Style::new().fg(theme::RED));
    }
    let land = style::inside(frame, panel, land);
    draw_land(frame, land, expedition);
    if is_paused {
        let pause = style::caption(&tr!(messages, "paused"), theme::SELECTED);
        frame.render_widget(pause.centered(), land);
    }
    status::draw(frame, side, expedition, messages);
}

fn draw_land(frame: &mut Frame<'_>, area: Rect, expedition: &Expedition) {
    let (columns, rows) = (i32::from(area.width / 2), i32::from(area.height));
    let hero = expedition.position();
    for (row, y) in (0..rows).zip(area.y..) {
        for (column, x) in (0..columns).zip((area.x + 1..).step_by(2)) {
            let glyph = match hero.offset(column - columns / 2, rows / 2 - row) {
                at if at != hero => style::visibility(expedition.visibility(at)),
                _ if was_just_hurt(expedition) => style::HERO.patch_style(theme::BAD),
                _ => style::HERO,
            };
            frame.render_widget(glyph, Rect::new(x, y, 1, 1));
        }
    }
}

fn was_just_hurt(expedition: &Expedition) -> bool {
    let mut latest =
        expedition.journal().iter().rev().take_while(|it| it.turn == expedition.turn());
    latest.any(|entry| {
        matches!(
            entry.event,
            Event::HitObstacle { .. } | Event::Starved { .. } | Event::TooSlow { .. }
        )
    })
}
