//! The story of a journey, shared by the report's screen, its lines and its file.

use explorer::rules::{Entry, Event, Expedition, Journey, Land};
use ratatui::style::Style;
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use crate::store::Ranking;
use crate::words;

/// Paragraphs, each with the style that a screen gives it.
pub fn paragraphs(
    expedition: &Expedition,
    journey: &Journey,
    ranking: Option<&Ranking>,
    messages: Messages,
) -> Vec<(String, Style)> {
    let figures = tr!(
        messages,
        "story-figures",
        score = words::score(expedition.score(), messages),
        treasures = expedition.tally().treasures,
        goal = expedition.plan().goal(),
        turns = expedition.turn(),
        health = expedition.health().get(),
    );
    let mut paragraphs = vec![(figures, theme::WARNING)];
    let chapters =
        expedition.journal().chunk_by(|_, next| !matches!(next.event, Event::Entered { .. }));
    for (&land, entries) in journey.lands.iter().zip(chapters) {
        paragraphs.extend(chapter(land, entries, messages));
    }
    paragraphs.push((words::carried(journey, messages), theme::STRONG));
    if let Some(Ranking { news, .. }) = ranking.filter(|ranking| !ranking.news.is_empty()) {
        let names: Vec<_> = news.iter().map(|&new| words::discovery(new, messages)).collect();
        paragraphs.push((tr!(messages, "story-new", names = names.join(", ")), theme::GOOD));
    }
    paragraphs
}

/// What happened in one land.
fn chapter(land: Land, entries: &[Entry], messages: Messages) -> [(String, Style); 2] {
    let events = || entries.iter().map(|entry| entry.event);
    let heading = tr!(
        messages,
        "story-land",
        land = words::land(land, messages),
        turn = entries.last().map_or(0, |entry| entry.turn),
        treasures = events().filter(|event| matches!(event, Event::FoundTreasure { .. })).count(),
        enemies = events().filter(|event| event.is_victory()).count(),
    );
    let taken: Vec<_> = events()
        .filter_map(|event| match event {
            Event::TookRelic { relic, .. } => Some(relic),
            _ => None,
        })
        .collect();
    let (mut starving, mut wounds) = (0, 0);
    for event in events() {
        let total =
            if matches!(event, Event::Starved { .. }) { &mut starving } else { &mut wounds };
        *total += i64::from(event.damage().unwrap_or(0));
    }
    let mut sentences = Vec::new();
    if !taken.is_empty() {
        sentences.push(tr!(messages, "story-took", names = words::relics(&taken, messages)));
    }
    sentences.push(match (wounds, starving) {
        (0, 0) => tr!(messages, "story-unhurt"),
        (_, 0) => tr!(messages, "story-wounded", wounds = wounds.to_string()),
        (0, _) => tr!(messages, "story-starved", starving = starving.to_string()),
        _ => tr!(
            messages,
            "story-battered",
            wounds = wounds.to_string(),
            starving = starving.to_string()
        ),
    });
    [(heading, theme::TITLE), (sentences.join(" "), Style::new())]
}
