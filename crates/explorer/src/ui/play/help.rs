//! The legend, the keys, the rules and some tips.

use explorer::rules::{Cell, Challenge, Plan, Round, Test};
use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::commands::{Command, Commands};
use crate::ui::scroll::Scroll;
use crate::ui::{hints, style};
use crate::words;

const WIDEST_TEXT: u16 = 96;

pub fn draw(
    frame: &mut Frame<'_>,
    scroll: &mut Scroll,
    plan: &Plan,
    commands: &Commands,
    messages: Messages,
) {
    let keys = [
        ("↑↓".into(), tr!(messages, "key-scroll")),
        (commands.label(Command::Help), tr!(messages, "key-back")),
    ];
    let area = hints::draw(frame, &keys);
    let panel = style::text_panel(&tr!(messages, "help-title"));
    let columns = panel.inner(area).width.min(WIDEST_TEXT);

    let explain = |(glyph, meaning)| Line::from(vec![glyph, format!("  {meaning}").into()]);
    let mut lines = Vec::from(legend(plan, messages).map(explain));
    if plan.has(Challenge::Hunters) {
        let glyph = style::cell(Cell::Empty).patch_style(style::THREATENED);
        lines.push(explain((glyph, tr!(messages, "legend-threatened"))));
    }
    for (title, text) in sections(plan, commands, messages) {
        lines.extend([Line::default(), Line::styled(title, theme::TITLE)]);
        lines.extend(widgets::wrapped(&text, columns, Style::new()));
    }
    scroll.draw(frame, (panel, area), lines.len(), |shown| lines[shown].to_vec());
}

/// The same without the symbols of the map, a line for each topic.
pub fn describe(plan: &Plan, commands: &Commands, messages: Messages) -> Vec<String> {
    let cells = legend(plan, messages).into_iter().skip(1).map(|(_, meaning)| meaning);
    let sections = sections(plan, commands, messages).into_iter();
    cells.chain(sections.map(|(title, text)| format!("{title}: {text}"))).collect()
}

/// Each symbol of the map and its meaning, beginning with the hero's.
fn legend(plan: &Plan, messages: Messages) -> [(Span<'static>, String); 6] {
    let enemy = match (plan.has(Challenge::Hunters), plan.has(Challenge::Peace)) {
        (true, _) => tr!(messages, "legend-hunter"),
        (false, true) => tr!(messages, "legend-peaceful-enemy"),
        (false, false) => tr!(messages, "legend-enemy"),
    };
    [
        (style::HERO, tr!(messages, "legend-hero")),
        (style::cell(Cell::Treasure), tr!(messages, "legend-treasure")),
        (style::cell(Cell::Food), tr!(messages, "legend-food")),
        (style::cell(Cell::Obstacle), tr!(messages, "legend-obstacle")),
        (style::cell(Cell::Enemy), enemy),
        (style::cell(Cell::Void), tr!(messages, "legend-void")),
    ]
}

/// Titles and texts, beginning with the expedition's challenges.
fn sections(plan: &Plan, commands: &Commands, messages: Messages) -> Vec<(String, String)> {
    let [run, food, treasure, whistle] =
        [Command::Run, Command::Food, Command::Treasure, Command::Whistle]
            .map(|command| commands.label(command));
    let mut sections: Vec<_> = plan
        .challenges
        .iter()
        .map(|challenge| {
            let title =
                tr!(messages, "help-challenge-title", name = words::challenge(challenge, messages));
            (title, words::challenge_rules(challenge, &whistle, messages))
        })
        .collect();
    if plan.has(Challenge::Hunters) && plan.has(Challenge::Peace) {
        sections.push((
            words::challenges(plan.challenges, messages),
            tr!(messages, "help-hunters-in-peace"),
        ));
    }
    let travel = tr!(messages, "help-moving", run = run, food = food, treasure = treasure);
    let moving = format!("{} {travel}", words::movement_keys(commands.keymap, messages));
    sections.push((tr!(messages, "help-moving-title"), moving));
    sections.push((tr!(messages, "help-turns-title"), tr!(messages, "help-turns")));
    if !plan.has(Challenge::Peace) {
        let [first, second, third] =
            Round::ALL.map(|round| Test::Fight(round).limit(plan.assist).as_millis());
        let fights = tr!(messages, "help-fights", first = first, second = second, third = third);
        sections.push((tr!(messages, "help-fights-title"), fights));
    }
    sections.push((tr!(messages, "help-tips-title"), tr!(messages, "help-tips")));
    sections.push((tr!(messages, "score"), tr!(messages, "help-score")));
    sections
}
