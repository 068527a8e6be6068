//! The panel beside the map: bars, warnings and figures.

use explorer::rules::{
    Challenge, Expedition, Health, Hunger, Journey, LOW_HEALTH, LOW_HUNGER, Relic, TREASURES_TO_WIN,
};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use super::commands::{Command, Commands};
use crate::ui::style;
use crate::words;

pub const COLUMNS: u16 = 29;
const BAR: u16 = COLUMNS - 4;

/// Whether the hero is near death, or losing health with every turn.
pub fn is_critical(expedition: &Expedition) -> bool {
    expedition.health().get() <= LOW_HEALTH || expedition.hunger() == Hunger::MIN
}

pub fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    expedition: &Expedition,
    commands: &Commands,
    messages: Messages,
) {
    let (health, hunger) = (expedition.health().get(), expedition.hunger().get());
    let (treasures, goal) = (expedition.treasures_here() as i32, TREASURES_TO_WIN as i32);
    let (health_style, health_warning) = match health {
        ..=LOW_HEALTH => (theme::BAD, tr!(messages, "warning-health")),
        _ if expedition.risks_fatal_fight() => (theme::WARNING, tr!(messages, "warning-fight")),
        _ => (theme::GOOD, String::new()),
    };
    let (hunger_style, hunger_warning) = match hunger {
        0 => (theme::BAD, tr!(messages, "warning-starving")),
        1..=LOW_HUNGER => (theme::WARNING, tr!(messages, "warning-hunger")),
        _ => (theme::GOOD, String::new()),
    };
    let hunt_line = match (hunt(expedition, messages), expedition.turns_before_rest()) {
        (None, _) => Line::default(),
        (Some(text), _) if expedition.hunters().is_empty() => {
            Line::styled(text, theme::FAINT).centered()
        }
        (Some(text), 0) => warning(&text, theme::GOOD),
        (Some(text), _) => warning(&text, theme::BAD),
    };
    let figure = |label, value: String| {
        style::label_and_value(label, Span::styled(value, theme::STRONG), BAR)
    };
    let mut lines = vec![
        figure(tr!(messages, "health"), health.to_string()),
        bar(health, Health::MAX.get(), health_style),
        warning(&health_warning, health_style),
        figure(tr!(messages, "hunger"), hunger.to_string()),
        bar(hunger, Hunger::MAX.get(), hunger_style),
        warning(&hunger_warning, hunger_style),
        figure(tr!(messages, "treasures"), format!("{treasures} / {goal}")),
    ];
    if let Some(journey) = expedition.journey() {
        lines.push(hunt_line);
        lines.extend(relics(expedition, journey, commands, messages));
    } else {
        lines.extend([
            bar(treasures, goal, theme::WARNING),
            hunt_line,
            figure(tr!(messages, "position"), expedition.position().to_string()),
            figure(tr!(messages, "steps"), expedition.tally().steps.to_string()),
            figure(tr!(messages, "score"), words::score(expedition.score(), messages)),
        ]);
    }
    lines.push(figure(tr!(messages, "weather"), words::weather(expedition, messages)));
    let panel = style::text_panel(&tr!(messages, "turn-number", turn = expedition.turn()));
    frame.render_widget(Paragraph::new(lines).block(panel), area);
}

/// A line for each relic, with its key and its state, and one for each free place.
fn relics(
    expedition: &Expedition,
    journey: &Journey,
    commands: &Commands,
    messages: Messages,
) -> Vec<Line<'static>> {
    let line = |&relic: &Relic| {
        let key = if Relic::TOOLS.contains(&relic) {
            commands.label(Command::Use(relic))
        } else {
            "•".into()
        };
        let state = relic_state(relic, expedition, messages).unwrap_or_default();
        let style = if expedition.is_ready(relic) { theme::GOOD } else { theme::FAINT };
        let mut line = style::label_and_value(
            format!(" {}", words::relic(relic, messages)),
            Span::styled(state, style),
            BAR - 1,
        );
        line.spans.insert(0, Span::styled(key, theme::KEY));
        line
    };
    let mut lines: Vec<_> = journey.relics.iter().map(line).collect();
    lines
        .resize(journey.room.get() as usize, Line::styled(tr!(messages, "no-relic"), theme::FAINT));
    lines
}

/// What there is to know of a carried relic besides its rule.
pub fn relic_state(relic: Relic, expedition: &Expedition, messages: Messages) -> Option<String> {
    let journey = expedition.journey()?;
    Some(match relic {
        Relic::Knapsack => journey.provisions.to_string(),
        Relic::Cloak if journey.is_cloaked => tr!(messages, "state-hidden"),
        Relic::Cloak => tr!(messages, "state-seen"),
        _ if expedition.is_ready(relic) => {
            return (relic == Relic::Rope || Relic::TOOLS.contains(&relic))
                .then(|| tr!(messages, "state-ready"));
        }
        Relic::Hourglass if journey.stillness.get() > 0 => journey.stillness.to_string(),
        _ => tr!(messages, "state-spent"),
    })
}

/// A bar that looks empty only when the value is zero.
fn bar(value: i32, full: i32, style: Style) -> Line<'static> {
    let filled = (value as usize * usize::from(BAR)).div_ceil(full as usize);
    let rest = usize::from(BAR).saturating_sub(filled);
    Line::from(vec![
        Span::styled("█".repeat(filled), style),
        Span::styled("░".repeat(rest), theme::FAINT),
    ])
}

fn warning(text: &str, style: Style) -> Line<'static> {
    style::caption(text, style.reversed()).centered()
}

/// Where enemies strike: whether any is on the trail, and when they next rest.
pub fn hunt(expedition: &Expedition, messages: Messages) -> Option<String> {
    let turns = expedition.turns_before_rest();
    let text = if expedition.hunters().is_empty() {
        tr!(messages, "hunters-rest", turns = turns)
    } else {
        tr!(messages, "hunted", turns = turns)
    };
    let mut foes = expedition.in_sight().filter_map(|(_, cell)| cell.foe());
    (expedition.has(Challenge::Hunters) || foes.any(|foe| expedition.gait(foe).strikes()))
        .then_some(text)
}
