//! The legend, the keys, the rules and some tips.

use explorer::rules::{Cell, Challenge, Expedition, Journey, Plan, Round, Test};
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
    expedition: &Expedition,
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
    let plan = expedition.plan();
    let mut lines: Vec<_> = legend(plan, messages).into_iter().map(explain).collect();
    if plan.has(Challenge::Hunters) {
        let glyph = style::cell(Cell::Empty).patch_style(style::THREATENED);
        lines.push(explain((glyph, tr!(messages, "legend-threatened"))));
    }
    for (title, text) in sections(expedition, commands, messages) {
        lines.extend([Line::default(), Line::styled(title, theme::TITLE)]);
        lines.extend(widgets::wrapped(&text, columns, Style::new()));
    }
    scroll.draw(frame, (panel, area), lines.len(), |shown| lines[shown].to_vec());
}

/// The same without the symbols of the map, a line for each topic.
pub fn describe(expedition: &Expedition, commands: &Commands, messages: Messages) -> Vec<String> {
    let cells = legend(expedition.plan(), messages).into_iter().skip(1).map(|(_, meaning)| meaning);
    let sections = sections(expedition, commands, messages).into_iter();
    cells.chain(sections.map(|(title, text)| format!("{title}: {text}"))).collect()
}

/// Each symbol of the map and its meaning, beginning with the hero's.
fn legend(plan: &Plan, messages: Messages) -> Vec<(Span<'static>, String)> {
    let enemy = match (plan.has(Challenge::Hunters), plan.has(Challenge::Peace)) {
        (true, _) => tr!(messages, "legend-hunter"),
        (false, true) => tr!(messages, "legend-peaceful-enemy"),
        (false, false) => tr!(messages, "legend-enemy"),
    };
    let mut legend = vec![
        (style::HERO, tr!(messages, "legend-hero")),
        (style::cell(Cell::Treasure), tr!(messages, "legend-treasure")),
        (style::cell(Cell::Food), tr!(messages, "legend-food")),
        (style::cell(Cell::Obstacle), tr!(messages, "legend-obstacle")),
        (style::cell(Cell::ENEMY), enemy),
        (style::cell(Cell::Void), tr!(messages, "legend-void")),
    ];
    if plan.is_journey() {
        // A journey has a section for each kind of enemy, and its own for treasure.
        legend[1].1 = tr!(messages, "legend-journey-treasure");
        legend.remove(4);
    }
    legend
}

/// The land, the relics carried, the enemies met and the other relics that were offered.
fn journey_sections(
    expedition: &Expedition,
    journey: &Journey,
    commands: &Commands,
    messages: Messages,
) -> Vec<(String, String)> {
    let mut land = words::land_character(journey.land(), messages);
    if expedition.has(Challenge::Peace) {
        land =
            words::challenge_rules(Challenge::Peace, &commands.label(Command::Whistle), messages);
    }
    let mut sections = vec![(words::whereabouts(journey, messages), land)];
    sections.extend(journey.relics.iter().map(|&relic| {
        let title = tr!(messages, "help-carried", relic = words::relic(relic, messages));
        (title, words::relic_rule(relic, messages))
    }));
    sections.extend(journey.met.iter().map(|&foe| {
        let name = words::capitalized(&words::foe(foe, messages));
        (format!("{name} ({})", foe.symbol()), words::foe_rule(foe, messages))
    }));
    let others = journey.offered.iter().filter(|relic| !journey.relics.contains(relic));
    sections.extend(
        others.map(|&relic| (words::relic(relic, messages), words::relic_rule(relic, messages))),
    );
    let rules = tr!(messages, "help-journey", damage = expedition.ambush_damage());
    let rank = expedition.plan().rank.and_then(|rank| words::hardships(rank, messages));
    sections.push((
        tr!(messages, "help-journey-title"),
        format!("{rules} {}", rank.unwrap_or_default()),
    ));
    sections
}

/// Titles and texts, beginning with the expedition's challenges.
fn sections(
    expedition: &Expedition,
    commands: &Commands,
    messages: Messages,
) -> Vec<(String, String)> {
    let plan = expedition.plan();
    let whistle = commands.label(Command::Whistle);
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
    if let Some(journey) = expedition.journey() {
        sections.extend(journey_sections(expedition, journey, commands, messages));
    }
    let travel = tr!(
        messages,
        "help-moving",
        run = commands.label(Command::Run),
        explore = commands.label(Command::Explore),
        go = commands.label(Command::Go),
        food = commands.label(Command::Food),
        treasure = commands.label(Command::Treasure)
    );
    let moving = format!("{} {travel}", words::movement_keys(commands.keymap, messages));
    sections.push((tr!(messages, "help-moving-title"), moving));
    sections.push((tr!(messages, "help-turns-title"), tr!(messages, "help-turns")));
    if !plan.has(Challenge::Peace) {
        let [first, second, third] =
            Round::ALL.map(|round| expedition.limit(Test::Fight(round)).as_millis());
        let costs =
            Round::ALL.map(|round| expedition.damage(Test::Fight(round)).to_string()).join(", ");
        let fights = tr!(
            messages,
            "help-fights",
            first = first,
            second = second,
            third = third,
            costs = costs
        );
        sections.push((tr!(messages, "help-fights-title"), fights));
    }
    sections.push((tr!(messages, "help-tips-title"), tr!(messages, "help-tips")));
    let score = if plan.is_journey() {
        tr!(messages, "help-journey-score")
    } else {
        tr!(messages, "help-score")
    };
    sections.push((tr!(messages, "score"), score));
    sections
}
